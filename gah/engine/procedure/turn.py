"""The moves of a turn, when no effect is pending."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from gah.engine.model.entries import KRONES
from gah.engine.model.events import NO_FACTS, NO_SOURCE, Deed, Source
from gah.engine.model.moves import END, PASS, Move, move
from gah.engine.model.state import UNCOVERED, Offer, Task, Turn
from gah.engine.vocabulary.effects.control import Use
from gah.engine.vocabulary.effects.dice import Reroll, TakeDie
from gah.engine.vocabulary.effects.goods import Give
from gah.engine.vocabulary.effects.lodging import NextRoom, check_ins
from gah.engine.vocabulary.topics.deeds import claiming, giving, occupying

if TYPE_CHECKING:
    from gah.engine.model.pieces import Choice
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.table import Table

TAKE_DIE = TakeDie()
REROLL = Reroll()


def next_turn(table: Table) -> bool:
    """Begin the next turn, or re-roll for those who passed. False once the round is over."""
    state = table._state
    if UNCOVERED not in state.covered or not any(state.dice):
        return False
    first = state.covered.index(UNCOVERED)
    for number in range(first, len(state.order)):
        if state.covered[number] == UNCOVERED and state.order[number] not in state.waiting:
            _begin(table.at(state.order[number]))
            return True
    table.at(state.order[first]).offer(REROLL)
    return True


def _begin(table: Table) -> None:
    table._state.turn = Turn(table.seat)
    table.emit("turn")
    if table._me.is_opponent:
        table.rules.opponents[table.seats[table.seat].kind].take_turn(table)
        _end(table, END)


def standing_tasks(position: Position) -> list[Task]:
    """What a turn offers beside the base moves: cards to use, and plugins' moves."""
    choices = [*map(Use, position._me.powers.activations), *_plugin_choices(position)]
    return [_standing_task(choice, position.seat) for choice in choices]


def _plugin_choices(position: Position) -> Sequence[Choice]:
    offers = position.rules.registry.offers
    return offers["turn"] + offers["die"] if position.die_is_due else offers["turn"]


def _standing_task(choice: Choice, seat: int) -> Task:
    if not isinstance(choice, Use):
        return Task(choice, seat, Source(NO_SOURCE.line))
    card = choice.usable.holding
    return Task(choice, seat, Source(card.line, card.name, card.id))


def allowed_moves(position: Position) -> tuple[list[Move], list[Offer]]:
    """What is left of `list_moves` for a seat that is under restrictions."""
    moves, offers = list_moves(position)
    offered = {move for offer in offers for move in offer.moves}
    allowed = [m for m in moves if m in offered or not position._ban_on(deeds_of(position, m))]
    if position.die_is_due and len(allowed) < len(moves):
        if not any(move.verb == "die" for move in allowed):
            allowed += TAKE_DIE.idle_moves(position)  # no restriction leaves a turn without an end
    return allowed, offers


def list_moves(position: Position) -> tuple[list[Move], list[Offer]]:
    """Every legal move but for restrictions on the turn's own, and the offers among them."""
    state, me, rules = position._state, position._me, position.rules
    turn, registry = state.turn, rules.registry
    moves: list[Move] = []
    if me.cafe:
        _add_cafe_moves(position, moves)
    for card, claims in state.politics.items():
        if turn.seat not in claims and rules.politics[card].is_met(position):
            if position.may_claim(card):
                moves.append(move("claim", card))
    offers = []
    if me.powers.activations or registry.offers["turn"] or registry.offers["die"]:
        offers = _standing_offers(position)
        for offer in offers:
            moves += offer.moves
    if turn.die_taken:
        moves.append(END)
        return moves, offers
    if me.powers.modifiers or registry.adjusters:
        may_buy = position.free_tables and may_buy_guest(position)
    else:
        may_buy = not turn.guests_bought and len(me.cafe) < rules.numbers.cafe_tables
    if may_buy:
        moves += _guest_moves(position)
    dice = TAKE_DIE.moves(position)
    moves += dice
    if not turn.begun:
        moves.append(PASS)
    elif not dice and _is_stuck(position):
        moves += TAKE_DIE.idle_moves(position)
    return moves, offers


def closing_moves(position: Position) -> Sequence[Move]:
    """All that is left of a turn that has gone on for too long: its die, and then its end."""
    if position._state.turn.die_taken:
        return (END,)
    return position.allowed(TAKE_DIE) or TAKE_DIE.idle_moves(position)


def deeds_of(position: Position, move: Move) -> Iterable[Deed]:
    """What one of the turn's own moves does."""
    guests = position.rules.guests
    match move.verb, move.args:
        case "die", _:
            return TAKE_DIE.deeds(position, move)
        case "take", (guest,):
            return [("take_guest", guests[guest].facts)]
        case "serve", (item, guest):
            return giving(position, item, guest, is_serve=True)
        case "checkin", (guest,):
            return [("accommodate", {**guests[guest].facts, "floor": 0})]
        case "checkin", (guest, name):
            room = position.rooms[name]
            stay = {**guests[guest].facts, "floor": room.floor}
            return [("accommodate", stay), occupying(position, room)]
        case "claim", (card,):
            return [claiming(position, card)]
        case "pass", _:
            return [("pass", NO_FACTS)]
    return ()


def may_buy_guest(position: Position) -> bool:
    """Whether the turn's guest step is still open."""
    return position._state.turn.guests_bought < position.quantity("guests_per_turn", 1)


def serve_cost(position: Position) -> int:
    """What one serve costs."""
    return position.quantity("serve_cost", position.rules.numbers.serve_cost)


def _add_cafe_moves(position: Position, moves: list[Move]) -> None:
    me = position._me
    stock, has_slack = me.stock, position._is_changed("order_slack")
    can_serve = None  # its price is worked out once, and only if there is something to serve
    for guest, lacking in me.cafe.items():
        if not lacking or (has_slack and position.is_complete(guest)):
            if (card := position.rules.guests[guest]).rooms != 1:
                moves += check_ins(position, card)
            elif me.tiles != me.occupied:
                for room in position.vacant_rooms():
                    if position.suits(guest, room):
                        moves.append(move("checkin", guest, room.name))
        for item in lacking:
            if stock[item]:
                if can_serve is None:
                    can_serve = serve_cost(position) <= stock[KRONES]
                if can_serve:
                    moves.append(move("serve", item, guest))


def _guest_moves(position: Position) -> Sequence[Move]:
    queue, costs = position._state.queue, position.rules.numbers.queue_costs
    if position._is_changed("guest_cost"):
        costs = tuple(map(position.guest_cost, queue))
    return _affordable_guests(queue, costs, position._me.stock[KRONES])


@lru_cache(maxsize=256)
def _affordable_guests(
    queue: tuple[str, ...], costs: tuple[int, ...], krones: int
) -> tuple[Move, ...]:
    prices = zip(queue, costs, strict=False)
    return tuple([move("take", guest) for guest, cost in prices if cost <= krones])


def _standing_offers(position: Position) -> list[Offer]:
    offers, powers = [], position._me.powers
    unspent = [Use(usable) for usable in powers.activations if not usable.is_spent(position)]
    for choice in (*unspent, *_plugin_choices(position)):
        if moves := position.allowed(choice) if powers.bans else choice.moves(position):
            offers.append(Offer(choice, _standing_task(choice, position.seat), moves))
    return offers


def _is_stuck(position: Position) -> bool:
    """No die can be paid for: either a fee is in the way, or no plugin has another way out."""
    actions = position.rules.actions
    fees = (
        position.quantity("action_fee", actions[space].fee, {"space": space, "die": space})
        for space in actions
        if position.dice_on(space)
    )
    ways_out = (position.allowed(choice) for choice in position.rules.registry.offers["die"])
    return all(fees) or not any(ways_out)


def _take(table: Table, move: Move) -> None:
    table._state.turn.guests_bought += 1
    table.buy_guest(move.args[0])


def _serve(table: Table, move: Move) -> None:
    item, guest = move.args
    table.pay_krones(serve_cost(table))
    table._signal("serve")
    table.give(item, guest)
    if (more := table.quantity("serve_size", table.rules.numbers.serve_size) - 1) > 0:
        table.first(Give(table.kitchen, more, is_serve=True))


def _check_in(table: Table, move: Move) -> None:
    guest = table.rules.guests[move.args[0]]
    room = table.rooms[move.args[1]] if guest.rooms else None
    table.accommodate(guest.id, room)
    if room and guest.rooms > 1:
        table.first(NextRoom(guest, (room,)), source=Source(guest.line, guest.name, guest.id))


def _claim(table: Table, move: Move) -> None:
    table.claim(move.args[0])


def _pass(table: Table, move: Move) -> None:
    table._state.waiting += (table.seat,)
    table.emit("pass")
    _leave_turn(table)


def _end(table: Table, move: Move) -> None:
    table._signal("turn_end")
    _leave_turn(table)


def _leave_turn(table: Table) -> None:
    table._state.turn = Turn()
    table._state.clear_tallies("turn")


PLAYS: dict[str, Callable[[Table, Move], None]] = {
    "take": _take,
    "die": TAKE_DIE.play,
    "serve": _serve,
    "checkin": _check_in,
    "claim": _claim,
    "pass": _pass,
    "end": _end,
}
