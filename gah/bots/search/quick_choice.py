"""The quick choice behind the cursor: check in, claim, fill the nearest order, never pass.

It looks no further than one move and uses no fitted weights, so it is instant and predictable.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from gah.bots.evaluation.worth import is_foreign, turns_left, worth_of
from gah.engine.back_doors import known_state, position_of, timeline_of
from gah.engine.game import View
from gah.engine.model.entries import EMPEROR, KRONES, VP
from gah.engine.model.errors import IllegalMove, PackError
from gah.engine.model.hotel import Room
from gah.engine.model.moves import DONE, END, PASS, Move, goods_in
from gah.engine.model.pieces import Choice, Effect
from gah.engine.model.state import NOBODY, State
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.position import Position
from gah.engine.views.view_records import forecast_emperor
from gah.engine.vocabulary.effects.control import Use
from gah.engine.vocabulary.effects.dice import TakeDie, read_space_move
from gah.engine.vocabulary.effects.goods import Divide, SplitItems
from gah.engine.vocabulary.effects.rooms import PrepareRoom
from gah.engine.vocabulary.effects.staff import Hire
from gah.text import msg

# What comes first in a turn. `done` and `end` stand at 0, so a move below that is left alone.
CLAIM, CHECK_IN, SERVE, TAKE, USE, DIE, NEVER = 700, 600, 500, 400, 300, 100, -1000
SPARE_ROOMS = 3
FOLLOW_UPS, MAX_ANSWERS = 3, 6
PATIENCE = 60
"""The moves after which a bot winds up its turn. Only a mod's loop makes a turn so long."""


def suggest(view: View, among: Sequence[Move] = ()) -> Move:
    """A sensible answer to the open question, whatever it is, or the best of some of its moves."""
    require_question(view)
    moves = among or view.legal_moves
    if not among and not patience_left(known_state(view)):
        moves = [move for move in moves if move in (DONE, END) or move.verb == "die"] or moves
    return max(moves, key=MoveRanker(view).rank)


def patience_left(state: State) -> int:
    """How many more moves a bot would make before it winds up the turn."""
    return PATIENCE if state.turn.seat == NOBODY else max(0, PATIENCE - state.moves_in_step)


def require_question(view: View) -> None:
    """Raise unless the game is waiting for this view's seat."""
    if not view.legal_moves:
        raise IllegalMove(msg("The game is over.") if view.is_over else msg("It is not your turn."))


class MoveRanker:
    """Ranks the moves of one question. `done` and `end` stand at 0."""

    def __init__(self, view: View) -> None:
        self.view, self.state, self.me = view, known_state(view), position_of(view)
        self.rules = self.me.rules
        self.worth = worth_of(self.rules)
        self.turns = turns_left(self.state, view.seat)
        self.vacant = self.me.vacant_rooms()
        self.roomless = self._roomless()
        self.lacking = sum(map(Counter, self.me.cafe.values()), Counter[str]())

    def rank(self, move: Move) -> float:
        if move in (DONE, END):
            return 0
        if move == PASS and not self.state.stack:
            return NEVER
        choice = self._choice(move)
        # A plugin may use one of the base game's verbs in a sense of its own.
        if move.verb in _RANKS and (choice is None or not is_foreign(choice)):
            return _RANKS[move.verb](self, move)
        return self._try(move)

    def _choice(self, move: Move) -> Choice | None:
        return next((offer.choice for offer in self.state.offers if move in offer.moves), None)

    def _roomless(self) -> list[str]:
        """The guests left without a room once the others, nearest first, have had theirs."""
        me, free, roomless = self.me, list(self.vacant), []
        for guest in sorted(me.cafe, key=lambda g: (self._takes_any_room(g), self._lacks(g))):
            if room := next((room for room in free if me.suits(guest, room)), None):
                free.remove(room)
            elif self.rules.guests[guest].rooms:
                roomless.append(guest)
        return roomless

    def _takes_any_room(self, guest: str) -> bool:
        return self.rules.colours[self.rules.guests[guest].colour].any_room

    def _lacks(self, guest: str) -> int:
        return sum(self.me.cafe[guest].values())

    def _missing(self, order: Mapping[str, int]) -> dict[str, int]:
        """What the kitchen cannot supply of an order."""
        return {item: n - have for item, n in order.items() if (have := self.me.stock(item)) < n}

    def _room(self, room: Room) -> float:
        """Higher rooms and nearly full groups first."""
        occupied = self.me.occupied_rooms()
        group = [other for other in self.me.rooms.values() if other.group == room.group]
        left = sum(other not in occupied for other in group)
        return room.floor + self.rules.colours[room.colour].bonus(len(group)) / max(1, left) ** 2

    def _goods(self, goods: Mapping[str, int]) -> float:
        """Items by the orders that they fill, and tracks by how badly they are needed."""
        left, value = dict(goods), 0.0
        for guest in sorted(self.me.cafe, key=self._lacks):
            order = self.me.cafe[guest]
            given = {item: min(n, left.get(item, 0)) for item, n in order.items()}
            left.update({item: left.get(item, 0) - n for item, n in given.items()})
            rest = {item: n - given[item] for item, n in order.items()}
            value += 1.5 * sum(given.values())
            if any(given.values()) and not self._missing(rest):
                value += 2 if guest in self.roomless else 4
        forecast, krones = forecast_emperor(self.me), self.me.krones
        for what, amount in left.items():
            value += 0.6 * amount
            if what == KRONES:
                value += 0.3 * min(amount, 20 - krones) + min(amount, max(0, 3 - krones))
            elif what == EMPEROR and forecast:
                space, urgency = self.me.stock(EMPEROR), 1 / (1 + forecast.round - self.me.round)
                avoids_penalty = space < forecast.safe_space <= space + amount
                value += 0.35 * amount + (3 * urgency if avoids_penalty else 0)
        return value

    def _card(self, card: str) -> float:
        return self.worth.holding(self.rules.staff[card], self.me, self.turns)

    def _krones(self, amount: int) -> float:
        return self.worth.price({KRONES: amount}, self.turns)

    def _effect(self, effect: Effect, krones: int) -> float:
        me = self.me
        if me._me.powers.bans and isinstance(effect, Choice) and me.why_forbidden(effect):
            return 0
        match effect:
            case SplitItems() | Divide():
                return max((self._goods(goods_in(m.args)) for m in effect.moves(me)), default=0)
            case PrepareRoom():
                rooms = [room for room in me.reachable_rooms() if me.room_cost(room) <= krones]
                housed = sum(any(me.suits(g, room) for room in rooms) for g in self.roomless)
                wanted = max(0, SPARE_ROOMS - len(self.vacant)) if self.turns > 2 else 0
                spare = min(len(rooms), wanted)
                return 5 * min(housed, effect.times) + 1.5 * min(spare, effect.times)
            case Hire():
                costs = {card: me.hire_cost(card, effect.krones_off) for card in me.hand}
                gains = (
                    self._card(c) - self._krones(cost)
                    for c, cost in costs.items()
                    if cost <= krones
                )
                return 0.35 * max(gains, default=0)
        return self.worth.effects([effect], self.turns)

    # One method for each of the base game's verbs

    def claim(self, move: Move) -> float:
        return CLAIM

    def check_in(self, move: Move) -> float:
        if len(move.args) == 1:  # a guest who needs no room
            return CHECK_IN
        guest, room = move.args[0], self.me.rooms[move.args[1]]
        others = (other for other in self.me.cafe if other != guest)
        is_wanted = any(self.rules.guests[other].colour == room.colour for other in others)
        return (
            CHECK_IN + self._room(room) - (20 if is_wanted and self._takes_any_room(guest) else 0)
        )

    def serve(self, move: Move) -> float:
        guest = move.args[1]
        if self._missing(self.me.cafe[guest]) or guest in self.roomless:
            return NEVER
        return SERVE - self._lacks(guest)

    def give(self, move: Move) -> float:
        guest = move.args[1]
        missing = sum(self._missing(self.me.cafe[guest]).values())
        return SERVE - 5 * missing - self._lacks(guest) - (3 if guest in self.roomless else 0)

    def take(self, move: Move) -> float:
        me, guest = self.me, self.rules.guests[move.args[0]]
        cost = me.guest_cost(guest.id, free=bool(self.state.stack))
        missing = self._missing(Counter(guest.order) + self.lacking)
        rivals = sum(self.rules.guests[other].colour == guest.colour for other in me.cafe)
        has_room = sum(me.suits(guest.id, room) for room in self.vacant) > rivals
        splits = self.rules.splits.values()
        dice = sum((sum(missing.get(item, 0) for item in split) + 1) // 2 for split in splits)
        if not has_room or self.roomless:
            dice += 1
        is_wise = dice <= min(self.turns - 1, 4) or not dice or (not me.cafe and self.turns > 3)
        appeal = 0.3 * self.worth.guest(guest.id, self.turns) + (3 if has_room else 0)
        return (TAKE if is_wise else -TAKE) + appeal - 1.5 * cost - dice - sum(missing.values())

    def act(self, move: Move) -> float:
        me, parts, with_die = self.me, read_space_move(move), move.verb == "die"
        if parts is None or not parts.action:
            return 1
        cost = me.space_cost(parts.space, with_die=with_die)
        strength = me.strength(parts.space, with_die=with_die)
        if parts.boost:
            cost, strength = cost + me.boost_cost, strength + 1
        effects = self.rules.action_effects(parts.action, strength)
        value = sum(self._effect(effect, me.krones - cost) for effect in effects)
        return DIE + value - cost * (1.6 if me.krones > 3 else 2.6) + (0.5 if parts.marked else 0)

    def gain(self, move: Move) -> float:
        return USE + self._goods(goods_in(move.args))

    def prepare(self, move: Move) -> float:
        room, choice = self.me.rooms[move.args[0]], self._choice(move)
        assert isinstance(choice, PrepareRoom)
        cost = self.me.room_cost(room, choice.krones_off)
        if choice.occupy or any(self.me.suits(guest, room) for guest in self.roomless):
            return USE + 0.3 * self._room(room) - cost
        alike = sum(other.colour == room.colour for other in self.vacant)
        is_spare = len(self.vacant) < SPARE_ROOMS and self.turns > 1 and cost < self.me.krones - 1
        if is_spare or cost <= room.vp:
            return DIE + 0.3 * self._room(room) + room.vp - cost - 2 * alike
        return -cost

    def occupy(self, move: Move) -> float:
        room = self.me.rooms[move.args[0]]
        is_wanted = any(self.rules.guests[guest].colour == room.colour for guest in self.me.cafe)
        return DIE + self._room(room) - (5 if is_wanted else 0)

    def fill(self, move: Move) -> float:
        return SERVE + self._lacks(move.args[0]) - (2 if move.args[0] in self.roomless else 0)

    def hire(self, move: Move) -> float:
        choice = self._choice(move)
        assert isinstance(choice, Hire)
        cost = self.me.hire_cost(move.args[0], choice.krones_off)
        return self._card(move.args[0]) - self._krones(cost) + 0.1

    def keep(self, move: Move) -> float:
        return self._card(move.args[0]) - self._krones(self.rules.staff[move.args[0]].cost)

    def part_with(self, move: Move) -> float:
        return -self.keep(move)

    def give_back(self, move: Move) -> float:
        return self.me.stock(move.args[0]) - self.lacking[move.args[0]]

    def send_away(self, move: Move) -> float:
        return self._lacks(move.args[0]) + (2 if move.args[0] in self.roomless else 0)

    def look(self, move: Move) -> float:
        return USE

    def use(self, move: Move) -> float:
        choice = self._choice(move)
        assert isinstance(choice, Use)
        ability = choice.usable.ability
        if choice.replaces or ability.pay:
            return self._try(move)
        # Without a limit or a price, it could be used for ever.
        is_finite = ability.limit or self.state.stack
        return USE if is_finite and self.worth.effects(ability.then, self.turns) >= 0 else NEVER

    # Any other move is tried out

    @cached_property
    def _guess(self) -> State:
        return timeline_of(self.view.guess(0)).state

    @cached_property
    def _as_it_stands(self) -> float:
        return self._rough(self._after(DONE) if DONE in self.state.legal else self._guess)

    def _try(self, move: Move) -> float:
        try:
            state = self._after(move)
        except PackError:  # cards that set each other off without end
            return NEVER
        gain = self._rough(state) - self._as_it_stands
        if self.state.stack:
            return gain + 0.01
        pending = (task.effect for frame in state.stack for task in frame)
        if turns_left(state, self.me.seat) < self.turns or TakeDie in map(type, pending):
            return DIE / 2 + gain  # a plain die is easier to follow than another way to take one
        return USE + gain if gain > 0.5 else gain - 1

    def _after(self, move: Move) -> State:
        state = self._guess.copy()
        Flow(state).play(move)
        # A plugin's move may only open a question, and show what it is for after the answers.
        for _ in range(FOLLOW_UPS):
            if state.to_move != self.me.seat or not state.stack or DONE in state.legal:
                break
            if not is_foreign(state.offers[0].choice):
                break
            answers = [(state.copy(), answer) for answer in state.legal[:MAX_ANSWERS]]
            for twin, answer in answers:
                Flow(twin).play(answer)
            state = max((twin for twin, _ in answers), key=self._rough)
        return state

    def _rough(self, state: State) -> float:
        me, worth, turns = Position(state, self.me.seat), self.worth, self.turns
        value = me.stock(VP) + 1.5 * me.krones + me.stock(EMPEROR) + sum(me.kitchen.values())
        value += 4 * len(me.accommodated) + 3 * len(me.occupied_rooms()) + len(me.vacant_rooms())
        value += sum(self.rules.guests[g].size - sum(o.values()) for g, o in me.cafe.items())
        pending = (task.effect for frame in state.stack for task in frame if task.seat == me.seat)
        return (
            value
            + 0.5 * worth.effects(pending, turns)
            + sum(worth.holding(holding, me, turns) for holding in me.holdings())
            + sum(outlook(me) for outlook in self.rules.registry.outlooks)
        )


_RANKS: Mapping[str, Callable[[MoveRanker, Move], float]] = {
    "claim": MoveRanker.claim,
    "checkin": MoveRanker.check_in,
    "serve": MoveRanker.serve,
    "give": MoveRanker.give,
    "take": MoveRanker.take,
    "die": MoveRanker.act,
    "action": MoveRanker.act,
    "gain": MoveRanker.gain,
    "prepare": MoveRanker.prepare,
    "occupy": MoveRanker.occupy,
    "fill": MoveRanker.fill,
    "hire": MoveRanker.hire,
    "keep": MoveRanker.keep,
    "bottom": MoveRanker.part_with,
    "dismiss": MoveRanker.part_with,
    "return": MoveRanker.give_back,
    "evict": MoveRanker.send_away,
    "look": MoveRanker.look,
    "use": MoveRanker.use,
}
