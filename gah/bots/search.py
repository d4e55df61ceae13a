"""A beam search over the whole of one's own turn."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gah.bots.evaluation import Evaluator
from gah.bots.thumb import suggest
from gah.bots.weights import Weights
from gah.bots.worth import is_foreign, turns_left, worth_of
from gah.engine.effects.dice import read_space_move
from gah.engine.effects.goods import Give
from gah.engine.effects.staff import HireLookedAt
from gah.engine.entries import KRONES
from gah.engine.flow import Flow
from gah.engine.moves import END, PASS, Move
from gah.engine.position import Position
from gah.engine.state import State
from gah.engine.view import View
from gah.engine.vocabulary import Effect

MAX_STEPS = 12
"""Additional actions in a row. It only binds where a card can be used without end."""
MAX_MOVES = 150
DOUBT = 0.7
"""The share of its promise that a line loses for ending the turn with a check-in left."""
SAMENESS = 1.2
"""The VP that a position loses in a beam for each better one with the same guests and dice."""


@dataclass(frozen=True)
class Effort:
    """How widely to search."""

    openings: int
    """The positions before the die from which every die is tried."""
    answers: int
    """The beam within one action or reward."""
    endings: int
    """The beam after the die."""
    positions: int
    """Past this many, every beam narrows to one."""


class Stopped(Exception):
    """The caller no longer wants a move."""


class Line(NamedTuple):
    """A position, and the moves that lead to it."""

    state: State
    moves: tuple[Move, ...]
    certain: int
    """How many of the moves come before anything is revealed, or 0 for all."""
    credit: float
    """The usual worth of the unknown cards that were drawn or looked at on the way."""
    value: float
    promise: float
    """The value if what is pending or ready works out. Beams are ranked by it."""

    def playable(self) -> list[Move]:
        """The moves up to the first reveal, after which it is time to plan again."""
        return list(self.moves[: self.certain or None])


class Search:
    """Plans for the seat to move in `root`, a guess at the game.

    It plays on past a drawn guest or Staff card, but never takes, hires or values the made-up one.
    """

    def __init__(
        self,
        root: State,
        effort: Effort,
        weights: Weights,
        should_stop: Callable[[], bool] | None = None,
    ) -> None:
        self.positions = 0
        self._root, self._effort, self._should_stop = root, effort, should_stop
        self._seat = root.to_move
        self.evaluator = Evaluator(root, self._seat, weights)
        self._worth, self._turns = worth_of(root.rules), turns_left(root, self._seat)
        self._seen: set[Hashable] = set()
        self._looks: dict[Hashable, float] = {}
        self._pending: dict[int, tuple[Effect, float]] = {}

    def lines(self) -> list[Line]:
        """The ways found to finish the turn or the question, best first."""
        start = self._line(self._root, (), 0, 0.0)
        lines = self._resolve([start])
        done = [line for line in lines if not self._is_in_turn(line.state)]
        lines = [line for line in lines if self._is_in_turn(line.state)]
        lines = self._extend(lines, self._effort.openings + 2)
        openings = [line for line in lines if self._is_die_due(line.state)]
        lines = [line for line in lines if not self._is_die_due(line.state)]
        openings = [line for line in openings if any(m.verb == "die" for m in line.state.legal)]
        for opening in self._best(openings, self._effort.openings):
            for move in self._dice(opening.state):
                lines += self._resolve(self._children(opening, [move]))
        done += [line for line in lines if not self._is_in_turn(line.state)]
        lines = [line for line in lines if self._is_in_turn(line.state)]
        done += self._extend(lines, self._effort.endings)
        if not done:  # no die can be paid for
            return [start._replace(moves=(suggest(View(self._root, self._seat)),))]
        return sorted((self._ended(line) for line in done), key=lambda line: -line.value)

    def _is_in_turn(self, state: State) -> bool:
        is_mine = state.to_move == self._seat == self._root.turn.seat
        return is_mine and not state.stack

    def _is_die_due(self, state: State) -> bool:
        return self._is_in_turn(state) and not state.turn.die_taken

    def _ended(self, line: Line) -> Line:
        if self._is_in_turn(line.state) and END in line.state.legal:
            # Ready guests are rare at the end of a turn, so the fit knows their worth poorly.
            can_check_in = any(move.verb == "checkin" for move in line.state.legal)
            doubt = DOUBT * (line.promise - line.value) * (can_check_in and self._turns > 1)
            return line._replace(moves=(*line.moves, END), value=line.value - doubt)
        return line

    def _extend(self, lines: list[Line], width: int) -> list[Line]:
        """These lines, and those that go on with additional actions or a guest."""
        found, frontier = list(lines), lines
        for _ in range(MAX_STEPS):
            open_lines = [line for line in frontier if self._additional(line.state)]
            frontier = [
                child
                for line in self._best(open_lines, width)
                for move in self._additional(line.state)
                for child in self._resolve(self._children(line, [move]))
            ]
            if not frontier:
                break
            found += frontier
        return found

    def _additional(self, state: State) -> list[Move]:
        """The moves other than the die. A serve is only worth its price if it fills an order."""
        if not self._is_in_turn(state):
            return []
        player, moves, served = state.players[self._seat], [], set()
        for move in state.legal:
            if move.verb == "serve" and len(move.args) == 2 and move.args[1] in player.cafe:
                lacking = player.cafe[move.args[1]].items()
                short = sum([max(0, amount - player.stock[item]) for item, amount in lacking])
                if move.args[1] not in served and short <= (
                    "order_slack" in player.powers.modifiers
                ):
                    served.add(move.args[1])
                    moves.append(move)
            elif move.verb != "die" and move != END and move != PASS:
                moves.append(move)
        return self._known(state, moves)

    def _dice(self, state: State) -> list[Move]:
        """The dice, without a copy of an action that its own space offers as strongly for less."""
        moves = [move for move in state.legal if move.verb == "die"]
        if "die" in state.players[self._seat].powers.triggers:
            return moves
        me, kept = Position(state, self._seat), []
        for move in moves:
            parts = read_space_move(move)
            if parts and parts.action and not parts.marked and parts.action in state.dice:
                space, action = parts.space, parts.action
                is_dearer = me.space_cost(space) > me.space_cost(action)
                if is_dearer and me.strength(space) <= me.strength(action):
                    continue
            kept.append(move)
        return kept

    def _known(self, state: State, moves: Sequence[Move]) -> list[Move]:
        if state.queue == self._root.queue:
            return list(moves)
        strangers = set(state.queue).difference(self._root.queue)
        return [move for move in moves if strangers.isdisjoint(move.args)]

    def _resolve(self, lines: list[Line]) -> list[Line]:
        """Answer questions until none is pending, and keep the best outcomes."""
        settled: list[Line] = []
        while lines:
            asking: list[Line] = []
            for line in lines:
                (asking if self._answers(line) else settled).append(line)
            lines = [
                child
                for line in self._best(asking, self._effort.answers)
                for child in self._children(line, self._answers(line))
            ]
        return self._best(settled, self._effort.answers + 1)

    def _answers(self, line: Line) -> list[Move]:
        state = line.state
        if not state.stack or state.to_move != self._seat or len(line.moves) > MAX_MOVES:
            return []
        if line.certain and self._root.turn.seat != self._seat:
            return []  # what follows may be another round, or another packet of a draft
        if (give := _only_give(state)) and self._turns > 1:
            gives = state.offers[0].moves
            if give.limit < sum(give.items.values()):
                return list(gives)
            # Items that are free to hand out can go in any order, so one order will do.
            return [move for move in gives if move.args[0] == gives[0].args[0]]
        return self._known(state, state.legal)

    def _children(self, line: Line, moves: Iterable[Move]) -> list[Line]:
        """The positions after each move, without those that were reached another way."""
        if self._should_stop and self._should_stop():
            raise Stopped
        children = []
        for move in moves:
            child = self._play(line, move)
            state = child.state
            key: tuple[Hashable, ...] = (
                child.promise,
                state.dice,
                state.queue,
                len(state.stack),
                *state.players[self._seat].stock.values(),
                *state.legal,
            )
            if state.stack and is_foreign(state.stack[-1][0].effect):
                key += (repr(state.stack[-1][0].effect),)  # a plugin's move may only show here
            if key not in self._seen:
                self._seen.add(key)
                children.append(child)
        return children

    def _play(self, line: Line, move: Move | None) -> Line:
        """Play a move, and the obvious ones that follow it."""
        state, moves, certain, credit = line.state.copy(), line.moves, line.certain, line.credit
        flow, player = Flow(state), state.players[self._seat]
        while move:
            hand = player.hand
            flow.play(move)
            moves += (move,)
            if any(event.reveals for event in state.log):
                certain = certain or len(moves)
                credit += self._forget(flow, hand)
            state.log.clear()
            move = self._obvious(state) if len(moves) < MAX_MOVES else None
        return self._line(state, moves, certain, credit)

    def _forget(self, flow: Flow, hand: tuple[str, ...]) -> float:
        """Take made-up Staff cards away again, and return what such cards are usually worth."""
        state, player, credit = flow.state, flow.state.players[self._seat], 0.0
        known = hand + self._root.players[self._seat].looking
        turns = turns_left(state, self._seat)
        looked_at = sum(card not in known for card in player.looking)
        if looked_at and state.phase != "setup":
            for task in state.stack[-1]:
                if isinstance(task.effect, HireLookedAt):
                    key = (task.effect, looked_at, turns, min(player.stock[KRONES], 4))
                    if key not in self._looks:
                        me = Position(state, self._seat)
                        self._looks[key] = self._worth.look(task.effect, looked_at, me, turns)
                    credit += self._looks[key]
            player.looking = ()
        if drawn := sum(card not in known for card in player.hand):
            credit += self._worth.price({"card": drawn}, turns)
            player.hand = tuple([card for card in player.hand if card in known])
        if drawn or looked_at:
            flow.settle()
        return credit

    def _obvious(self, state: State) -> Move | None:
        """A claim, or handing out items for which no two guests compete."""
        if self._is_in_turn(state):
            return next((move for move in state.legal if move.verb == "claim"), None)
        if state.to_move == self._seat and self._turns > 1 and (give := _only_give(state)):
            cafe, wanted = state.players[self._seat].cafe, 0
            for item, amount in give.items.items():
                lacks = [order[item] for order in cafe.values() if item in order]
                if amount and len(lacks) > 1 and sum(lacks) > amount:
                    return None
                wanted += min(amount, sum(lacks))
            if wanted <= give.limit:
                return state.legal[0]
        return None

    def _line(self, state: State, moves: tuple[Move, ...], certain: int, credit: float) -> Line:
        self.positions += 1
        value, promise = self.evaluator.value(state)
        for frame in state.stack:
            for task in frame:
                if task.seat == self._seat:
                    promise += self._pending_worth(task.effect)
        return Line(state, moves, certain, credit, value + credit, value + credit + promise)

    def _pending_worth(self, effect: Effect) -> float:
        # The effect is kept with its worth, so that its id cannot be used again.
        if id(effect) not in self._pending:
            vp = 1.0 if isinstance(effect, Give) else self._worth.effects([effect], self._turns)
            self._pending[id(effect)] = effect, 0.7 * vp
        return self._pending[id(effect)][1]

    def _best(self, lines: list[Line], width: int) -> list[Line]:
        if self.positions > self._effort.positions:
            width = 1
        if len(lines) <= width:
            return lines
        alike: dict[Hashable, int] = {}
        ranked: list[tuple[float, int, Line]] = []
        for line in sorted(lines, key=lambda line: -line.promise):
            kind = (line.state.queue, line.state.dice)
            alike[kind] = alike.get(kind, -1) + 1
            ranked.append((SAMENESS * alike[kind] - line.promise, len(ranked), line))
        return [line for _, _, line in sorted(ranked)[:width]]


def _only_give(state: State) -> Give | None:
    if state.stack and len(state.offers) == 1 and isinstance(state.offers[0].choice, Give):
        return state.offers[0].choice
    return None
