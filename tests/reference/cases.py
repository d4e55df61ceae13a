"""Turns the positions of the reference cases into games and back."""

from gah.engine.back_doors import timeline_of
from gah.engine.model.state import GUEST_DECK, GUEST_DISCARDS, STAFF_DECK, STAFF_DISMISSED
from gah.packs.loading.catalog import rules_for
from tests.staging import me, rooms, stage

RULES = rules_for([])
CARDS = {
    card.number: card.id
    for kind in (RULES.guests, RULES.staff, RULES.politics)
    for card in kind.values()
}
NUMBERS = {id: number for number, id in CARDS.items()}
TILES = {tile.name.split()[-1]: tile.id for tile in RULES.tiles.values()}
FIRST_STEPS = {"turn": "turns", "emperor": "emperor-scoring", "final": "final-holdings"}


def card(number):
    return CARDS[int(number)]


def cards(numbers):
    return [card(number) for number in numbers]


def tile_of(case):
    """The Emperor tile that is scored after a case's round, if any."""
    before = case["before"]
    label = dict(zip((3, 5, 7), before["emperor_tiles"], strict=True)).get(before["round"])
    return RULES.tiles[TILES[label]] if label else None


def build(case):
    """The game in a case's `before` position."""
    before = case["before"]
    seats = [
        {
            **{key: player[key] for key in ("krones", "vp", "emperor", "kitchen")},
            **{key: player[key] for key in ("vacant", "occupied")},
            "cafe": {card(guest): items for guest, items in player["cafe"].items()},
            "hand": cards(player["hand"]),
            "staff": cards(player["staff"]),
        }
        for player in before["players"]
    ]

    def arrange(table):
        state = table._state
        used = before.get("slots_used", [])
        state.covered = tuple(int(slot + 1 in used) for slot in range(len(state.order)))
        state.waiting = tuple(before.get("passed", []))
        for seat, player in enumerate(before["players"]):
            for usable in state.players[seat].powers.activations:
                if usable.holding.number in player["used"]:
                    table.at(seat).add_tally(usable.key, span="round")

    return stage(
        seats=["human"] * len(seats),
        round=before["round"],
        step=FIRST_STEPS[case["kind"]],
        dice=dict(enumerate(before.get("dice", []), 1)),
        queue=cards(before["queue"]),
        guest_deck=cards(before["guest_deck"]),
        staff_deck=cards(before["staff_deck"]),
        politics={card(number): tuple(claims) for number, claims in before["politics"].items()},
        tiles=[TILES[label] for label in before["emperor_tiles"]],
        others=seats[1:],
        arrange=arrange,
        **seats[0],
    )


def observe_player(game, seat):
    """A seat in the cases' notation. Final scoring, which the engine runs on into, is left out."""
    player = me(game, seat)
    return {
        "krones": player.krones,
        "vp": player.vp - sum(e.vp for e in player.ledger if e.round > RULES.numbers.rounds),
        "emperor": player.emperor,
        "kitchen": {item: amount for item, amount in player.kitchen.items() if amount},
        "cafe": {
            str(NUMBERS[guest.id]): {
                item: amount - guest.lacks.get(item, 0)
                for item, amount in RULES.guests[guest.id].order.items()
                if amount > guest.lacks.get(item, 0)
            }
            for guest in player.cafe
        },
        "vacant": sorted(rooms(game, "vacant", seat).split()),
        "occupied": sorted(rooms(game, "occupied", seat).split()),
        "hand": _numbers(player.hand),
        "staff": _numbers(player.staff),
        "used": _numbers(player.spent),
    }


def observe_table(game):
    """The common parts of the position, in the cases' notation."""
    state = timeline_of(game).state
    return {
        "to_move": game.seat_to_move,
        "slots_used": [slot for slot, face in enumerate(state.covered, 1) if face],
        "passed": sorted(state.waiting),
        "dice": list(game.view(0).dice),
        "queue": [NUMBERS[guest] for guest in state.queue],
        "politics": {str(NUMBERS[id]): list(claims) for id, claims in state.politics.items()},
    }


def observe_cards(game):
    """Which cards have left and joined the piles since the game was built."""
    old, new = timeline_of(game).checkpoints[0].state.piles, timeline_of(game).state.piles
    log = timeline_of(game).state.log
    drawn = sum(event.facts["cards"] for event in log if event.kind in ("draw", "look"))
    end = len(old[STAFF_DECK]) - drawn
    assert new[STAFF_DECK][:end] == old[STAFF_DECK][drawn:]
    return {
        "guests_drawn": len(old[GUEST_DECK]) - len(new[GUEST_DECK]),
        "staff_drawn": drawn,
        "guests_discarded": _numbers(new[GUEST_DISCARDS]),
        "staff_to_bottom": _numbers(new[STAFF_DECK][end:]),
        "staff_discarded": _numbers(new[STAFF_DISMISSED]),
    }


def _numbers(ids):
    return sorted(NUMBERS[id] for id in ids)
