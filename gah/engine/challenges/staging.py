"""Lays out a challenge's starting position."""

from __future__ import annotations

from collections.abc import Iterable

from gah.engine.challenges.course import STAGED
from gah.engine.challenges.entries import PLAYER, challenge_of
from gah.engine.challenges.goals import NOTES
from gah.engine.challenges.starting_position import SeatPosition, StartingPosition, moves_in
from gah.engine.model.chance import FACES
from gah.engine.model.entries import VP
from gah.engine.model.errors import IllegalMove, SetupError
from gah.engine.model.events import OTHER_LINE, Event
from gah.engine.model.moves import parse_move
from gah.engine.model.state import (
    GUEST_DECK,
    NOBODY,
    SPARE_POLITICS,
    SPARE_TILES,
    STAFF_DECK,
    Player,
    State,
    Turn,
)
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.table import Table
from gah.engine.views.refusals import why_not
from gah.engine.vocabulary.sources import STARTING_POSITION
from gah.text.quoting import quoted, suggestion

_SPARE = {
    "guest": GUEST_DECK,
    "staff": STAFF_DECK,
    "politics": SPARE_POLITICS,
    "emperor": SPARE_TILES,
}
"""Where a card goes that the position has no place for."""
_MOST_SETUP_MOVES = 1_000


class FaultyPosition(SetupError):
    """What shows only when a position is laid out. `field` is within `position`."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"position.{field}: {problem}")
        self.field, self.problem = field, problem


class _TurnStarts(list[Event]):
    """A log that keeps the state as each turn is announced, before any card reacts."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.states: list[State] = []

    def append(self, event: Event) -> None:
        super().append(event)
        if event.kind == "turn":
            self.states.append(self._state.copy())


def staged(new: State) -> State:
    """The state in which the position's first turn is about to begin, if the challenge has one."""
    if not (position := challenge_of(new.rules).position):
        return new
    state = _played_up_to(new.copy(), moves_in(position.after))
    state.turn, state.step_is_done, state.legal, state.offers = Turn(), False, (), ()
    _set_the_moment(state, position)
    _move_cards(state, position)
    for seat, (path, furnishing) in enumerate(position.seats):
        _furnish(state, state.players[seat], furnishing, path)
    for name, notes in position.notes.items():
        state.notes[name].update(notes)
    state.notes[NOTES] = {STAGED: 1}
    state.index_powers()
    return state.copy()


def _played_up_to(state: State, moves: list[str]) -> State:
    """Moves that end within the setup lead to the very first turn, before any opponent's."""
    log = state.log = _TurnStarts(state)
    flow, has_begun = Flow(state), False
    flow.settle()
    for number, text in enumerate(moves, 1):
        has_begun = bool(log.states)
        try:
            move = parse_move(text)
            if move not in state.legal:
                raise IllegalMove(why_not(state, move))
        except IllegalMove as error:
            problem = f"move {number}, {quoted(text)}, cannot be played: {error}"
            raise FaultyPosition("after", problem) from None
        flow.play(move)
    if has_begun:
        if state.winners or state.turn.begun or state.turn.seat == NOBODY:
            raise FaultyPosition("after", "must end where a turn begins; add or drop moves")
        return log.states[-1]
    for _ in range(_MOST_SETUP_MOVES):
        if log.states or state.winners:
            break
        flow.play(state.legal[-1])  # `done` or `pass`, wherever there is one
    if not log.states:
        raise FaultyPosition("after", "the setup does not end by itself; give its moves")
    return log.states[0]


def _set_the_moment(state: State, position: StartingPosition) -> None:
    table, steps = Table(state, PLAYER), state.rules.registry.steps
    start = position.start_player if position.after else position.start_player or PLAYER
    is_new_round = position.round not in (None, state.round)
    if is_new_round:
        state.round = position.round or state.round
        state.clear_tallies("round")
    is_reordered = is_new_round or start is not None or position.dice_taken is not None
    dice = state.rules.dice_for(len(state.players))
    if is_reordered:
        state.start = state.start if start is None else start
        next(step for step in steps if step.id == "turn-order").run(table.at(state.start))
        taken = position.dice_taken or ()
        state.covered = (*taken, *state.covered[len(taken) :])
        if taken or not all(state.dice):
            state.dice = (1,) * max(1, dice - len(taken))
            table.roll()
    if position.dice:
        spaces = zip(FACES, position.dice, strict=True)
        state.dice = tuple(face for face, count in spaces for _ in range(count))
    state.dice += (0,) * (dice - len(state.dice))


def _move_cards(state: State, position: StartingPosition) -> None:
    """Clear what the position replaces, take its cards from wherever they are, and lay them out."""
    named = {(kind, id) for _, kind, id in position.cards(state.rules)}

    def without_named(kind: str, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(id for id in ids if (kind, id) not in named)

    def kept(kind: str, ids: Iterable[str], replacement: object) -> tuple[str, ...]:
        if replacement is None:
            return without_named(kind, ids)
        state.piles[_SPARE[kind]] += without_named(kind, ids)
        return ()

    for name, pile in state.rules.registry.piles.items():
        state.piles[name] = without_named(pile.kind, state.piles[name])
    seats = [position.you, *position.others, *[SeatPosition()] * len(state.players)]
    for player, seat in zip(state.players, seats, strict=False):
        player.cafe = {id: player.cafe[id] for id in kept("guest", player.cafe, seat.cafe)}
        player.hand = kept("staff", player.hand, seat.hand) + (seat.hand or ())
        player.staff = kept("staff", player.staff, seat.staff) + (seat.staff or ())
        player.held = tuple(h for h in player.held if h not in named and h[0] not in seat.held)
    queue = kept("guest", state.queue, position.queue) + (position.queue or ())
    empty = len(state.rules.numbers.queue_costs) - len(queue)
    state.queue = Table(state, PLAYER).draw(GUEST_DECK, empty) + queue
    if position.politics is not None:
        kept("politics", state.politics, position.politics)
        state.politics = dict(position.politics)
    if position.tiles is not None:
        kept("emperor", state.emperor_tiles, position.tiles)
        state.emperor_tiles = position.tiles
    for name, top in position.piles.items():
        state.piles[name] = top + state.piles[name]


def _furnish(state: State, player: Player, seat: SeatPosition, path: str) -> None:
    if seat.stock.get(VP, player.stock[VP]) != player.stock[VP]:
        player.ledger = ((state.round, OTHER_LINE, STARTING_POSITION, seat.stock[VP]),)
    player.stock.update(seat.stock)
    for guest, items in (seat.cafe or {}).items():
        lacking = {i: n - items.get(i, 0) for i, n in state.rules.guests[guest].order.items()}
        player.cafe[guest] = {item: amount for item, amount in lacking.items() if amount}
    player.held += tuple((kind, id) for kind, ids in seat.held.items() for id in dict.fromkeys(ids))
    if seat.accommodated is not None:
        earlier = max(1, state.round - 1)
        player.accommodated = tuple((guest, earlier) for guest in seat.accommodated)
    if (seat.hotel, seat.vacant, seat.occupied) != (None, None, None):
        _build_rooms(state, player, seat, path)


def _build_rooms(state: State, player: Player, seat: SeatPosition, path: str) -> None:
    player.hotel = seat.hotel or player.hotel
    layout = state.rules.layouts[player.hotel]

    def mask(field: str, rooms: tuple[str, ...] | None, present: int) -> int:
        for room in rooms or ():
            if room not in layout.bits:
                problem = f"there is no room {quoted(room)}; {suggestion(room, layout.bits)}"
                raise FaultyPosition(f"{path}.{field}", problem)
        if rooms is None:
            return present & layout.everything
        return sum(layout.bits[room] for room in set(rooms))

    vacant = mask("vacant", seat.vacant, player.tiles & ~player.occupied)
    occupied = mask("occupied", seat.occupied, player.occupied)
    player.occupied = occupied if seat.vacant is None else occupied & ~vacant
    player.tiles = vacant | occupied
    player.paid_groups = sum(group for group in layout.groups if not group & ~player.occupied)
