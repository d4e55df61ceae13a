"""Positions against an opponent who runs a hotel."""

import gah
from tests.plugins.unique_hotels.staging import PACK
from tests.staging import me, needs, position, stage

pytestmark = needs("official-solo")

COUTURE, STARS, SUSHI, TOLL = HOTELS = (
    "hautel-couture",
    "nine-stars-inn",
    "sushi-resort",
    "toll-bridge-hotel",
)
NOTES = "opponent-hotel"
QUIET = (197, 197)
"""On Easy, a card that takes no guest and makes no Politics step."""
POLITICS = ("twenty-krones", "two-floors", "three-of-each-colour")


def new_game(hotel, seat="official:easy", packs=(), seed=1):
    options = {"unique-hotels.opponent": hotel}
    return gah.new_game(seats=["human", seat], packs=[PACK, *packs], seed=seed, options=options)


def against(hotel, notes=None, cards=QUIET, opponent=None, packs=(), then=None, **position):
    """Easy Leopold runs a hotel, whose notes are these, and draws these cards next."""

    def arrange(table):
        for name in (NOTES, "official-solo"):
            for key, value in table.notes(name).items():
                table.note(name, key, type(value)())
        for key, value in (notes or {}).items():
            table.note(NOTES, key, value)
        table.set_pile("official-cards", (f"card-{card}" for card in cards))
        if then:
            then(table)

    return stage(
        seats=["human", "official:easy"],
        packs=[PACK, *packs],
        options={"unique-hotels.opponent": hotel},
        others=[{"held": [("opponent_hotel", hotel)], **(opponent or {})}],
        arrange=arrange,
        **position,
    )


def hotel_of(game):
    return position(game, 1).held("opponent_hotel")[0]


def note(game, key):
    return position(game).notes(NOTES).get(key)


def hotel_vp(game, seat=1):
    return [line.vp for line in me(game, seat).ledger if line.line == "Unique hotel"]


def tolls(cogwheels, **position):
    notes = {f"toll.{space}": count for space, count in cogwheels.items()}
    return against(TOLL, notes, **position)
