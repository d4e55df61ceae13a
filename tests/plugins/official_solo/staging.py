"""Leopold and Elisabeth sit at seat 0 in staged games, so that one card is played at once."""

from gah.engine.back_doors import position_of, timeline_of
from tests.staging import position, stage

LEVELS = ("easy", "medium", "hard")
A, B, C = "twenty-krones", "two-floors", "three-of-each-colour"
ALL_ROOMS = [column + floor for floor in "1234" for column in "abcde"]
BLUE_ROOMS = "a1 e1 a3 c3 a4 c4 e4"
# Blue 10, red 3, yellow 5, blue 4 and green 0 VP, as `stage` lays them out.
EARL, MAJOR, POET, PRINCESS, POLO = "earl", "major", "poet", "princess", "m-polo"


def plays(*cards, level="hard", steps=None, private=(), then=None, player=None, **position):
    """The position after the first of these cards. The others are next in the deck."""

    def arrange(table):
        table.set_pile("official-cards", (f"card-{card}" for card in cards))
        table.set_pile("official-cards-played", ())
        table.set_pile("official-staff", private)
        for card in (A, B, C):
            table.note("official-solo", f"steps.{card}", (steps or {}).get(card, 0))
        if then:
            then(table)

    position.setdefault("guest_deck", ["dame", "duchess", "sculptor"])
    seats = [f"official:{level}", "human"]
    return stage(seats=seats, arrange=arrange, others=[player or {}], **position)


def events(game, kind):
    return [event for event in timeline_of(game).state.log if event.kind == kind]


def taken(game):
    return [guest for guest, _ in position(game).accommodated]


def die_taken(game):
    return position(game).faces_taken[-1]


def countdown(game):
    return [position(game).notes("official-solo")[f"steps.{card}"] for card in (A, B, C)]


def panel(game, width=76):
    seen = position_of(game.view(1))
    rows = seen.rules.registry.panels["official"].draw(seen, width)
    return ["".join(cell.text for cell in row) for row in rows]
