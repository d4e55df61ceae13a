"""Builds the positions that rule tests start from. Play goes through the public API."""

from contextlib import contextmanager
from random import Random

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.game import Game
from gah.engine.model.state import GUEST_DECK, GUEST_DISCARDS, STAFF_DECK, Turn
from gah.engine.runtime.position import Position
from gah.engine.runtime.table import Table
from gah.engine.runtime.timeline import Timeline
from gah.packs.loading.catalog import available_packs

QUEUE = ("earl", "major", "poet", "princess", "m-polo")
POLITICS = ("twenty-krones", "two-floors", "three-of-each-colour")
TILES = ("a-three-krones", "b-five-krones", "c-eight-vp")
DICE = {1: 2, 2: 2, 3: 2, 4: 2, 5: 1, 6: 1}


def stage(
    *,
    seats=("human", "human"),
    packs=(),
    options=None,
    seed=1,
    round=1,
    step="turns",
    dice=DICE,
    queue=QUEUE,
    guest_deck=(),
    staff_deck=(),
    politics=POLITICS,
    tiles=TILES,
    others=(),
    arrange=None,
    **mine,
):
    """A game in which seat 0 is start player and, at the step `turns`, about to begin a turn.

    Keywords such as `krones`, `cafe` or `staff` furnish seat 0 (see `furnish`), and `others` is
    a list of such dicts for the next seats. `dice` maps a space to a number of dice; marked dice
    are the first of them. The decks start with the cards given. `arrange(table)` may change
    anything else. A later `step`, such as "round-end" or "final-holdings", is run at once.
    """
    game = gah.new_game(seats=seats, packs=packs, options=options, seed=seed)
    while timeline_of(game).state.phase == "setup":
        game.play(game.legal_moves()[-1])
    state = timeline_of(game).state.copy()
    table = Table(state, 0)
    steps = state.rules.registry.steps
    ids = [step.id for step in steps]
    state.stack, state.turn, state.start, state.round = [], Turn(), 0, round
    steps[ids.index("turn-order")].run(table)
    state.step, state.step_is_done = ids.index(step), False
    state.dice = tuple(space for space, count in dice.items() for _ in range(count))
    state.dice += (0,) * (len(timeline_of(game).state.dice) - len(state.dice))
    state.politics = dict(politics) if isinstance(politics, dict) else dict.fromkeys(politics, ())
    state.emperor_tiles = tuple(tiles)
    for seat, fields in enumerate([mine, *others, *[{}] * 3][: len(seats)]):
        furnish(state, seat, **fields)
    _deal(state, queue, guest_deck, staff_deck)
    state.index_powers()
    if arrange:
        arrange(table)
    return Game(Timeline(state))


def furnish(
    state,
    seat,
    *,
    krones=10,
    vp=0,
    emperor=0,
    kitchen=None,
    cafe=None,
    ready=(),
    vacant=(),
    occupied=(),
    hand=(),
    staff=(),
    held=(),
    accommodated=(),
    hotel="night",
):
    """Replace all that a seat has.

    `cafe` lists guests, or maps them to the items on them; `ready` lists guests with complete
    orders. Rooms are given as "a1 b1". `held` lists (kind, id). Full groups have been paid.
    """
    player, rules = state.players[seat], state.rules
    player.hotel = hotel
    player.stock = dict.fromkeys(player.stock, 0) | (kitchen or {})
    player.stock.update(krones=0 if player.is_opponent else krones, vp=vp, emperor=emperor)
    player.ledger = ((1, "Other", "staged", vp),) if vp else ()
    served = cafe if isinstance(cafe, dict) else {guest: {} for guest in cafe or ()}
    player.cafe = {
        guest: {
            item: amount - items.get(item, 0)
            for item, amount in rules.guests[guest].order.items()
            if amount > items.get(item, 0)
        }
        for guest, items in served.items()
    } | {guest: {} for guest in ready}
    layout = rules.layouts[hotel]
    player.occupied = _mask(layout, occupied)
    player.tiles = player.occupied | _mask(layout, vacant)
    player.paid_groups = sum(group for group in layout.groups if not group & ~player.occupied)
    player.hand, player.staff, player.held = tuple(hand), tuple(staff), tuple(held)
    player.accommodated = tuple((guest, 1) for guest in accommodated)
    player.tallies = {}


def _mask(layout, rooms):
    return sum(layout.bits[name] for name in (rooms.split() if isinstance(rooms, str) else rooms))


def _deal(state, queue, guest_deck, staff_deck):
    """Put every card that the position does not mention under the tops of the decks."""
    rules = state.rules
    state.piles[GUEST_DECK] = state.piles[GUEST_DISCARDS] = state.piles[STAFF_DECK] = ()
    placed = {("guest", guest) for guest in guest_deck} | {("staff", card) for card in staff_deck}
    for player in state.players:
        placed |= {("guest", guest) for guest in player.cafe}
        placed |= {("staff", card) for card in player.hand + player.staff}
    for name, pile in rules.registry.piles.items():
        state.piles[name] = tuple(c for c in state.piles[name] if (pile.kind, c) not in placed)
        placed |= {(pile.kind, card) for card in state.piles[name]}
    guests = [g for g in dict.fromkeys([*queue, *rules.guests]) if ("guest", g) not in placed]
    size = len(rules.numbers.queue_costs)
    state.queue = tuple(guests[:size])
    state.piles[GUEST_DECK] = (*guest_deck, *guests[size:])
    state.piles[STAFF_DECK] = (*staff_deck, *(c for c in rules.staff if ("staff", c) not in placed))


def needs(*packs):
    """Skip a test when a module that it also needs has been removed."""
    missing = [pack for pack in packs if pack not in available_packs()]
    return pytest.mark.skipif(bool(missing), reason=f"needs {', '.join(missing)}")


def me(game, seat=0):
    """A seat as it sees itself."""
    return game.view(seat).players[seat]


def position(game, seat=0):
    """The plugins' queries, with nothing hidden."""
    return Position(timeline_of(game).state, seat)


def kitchen(game, seat=0):
    return position(game, seat).kitchen


def rooms(game, state, seat=0):
    """The names of a seat's rooms in a state, as "a1 b1"."""
    return " ".join(room.name for room in me(game, seat).rooms if room.state == state)


def moves(game, verb=None):
    """The legal moves as text, or those with one verb."""
    return [str(move) for move in game.legal_moves() if verb in (None, move.verb)]


def play_randomly(game, seed=0, until=lambda game: False):
    random = Random(seed)
    while not game.is_over and not until(game):
        game.play(random.choice(game.legal_moves()))
    return game


@contextmanager
def refused(reason):
    """Expect an illegal move, with a reason that contains this text."""
    with pytest.raises(gah.IllegalMove) as error:
        yield
    assert reason in str(error.value)
