"""A beam search over the whole of one's own turn."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gah.bots.evaluation.evaluator import Evaluator
from gah.bots.evaluation.weights import Weights
from gah.bots.evaluation.worth import is_foreign, turns_left, worth_of
from gah.bots.search import shortlist
from gah.bots.search.quick_choice import suggest
from gah.engine.game import View
from gah.engine.model.entries import KRONES
from gah.engine.model.moves import END, Move
from gah.engine.model.pieces import Effect
from gah.engine.model.state import State
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.position import Position
from gah.engine.vocabulary.effects.goods import Give
from gah.engine.vocabulary.effects.staff import HireLookedAt

MAX_STEPS = 12
"""Additional actions in a row. It only binds where a card can be used without end."""
MAX_MOVES = 150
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
    """Past half of these no other opening is tried, and past all every beam narrows to one."""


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
        self._evaluator = Evaluator(root, self._seat, weights)
        self._worth, self._turns = worth_of(root.rules), turns_left(root, self._seat)
        self._seen: set[Hashable] = set()
        self._looks: dict[Hashable, float] = {}
        self._pending: dict[int, tuple[Effect, float]] = {}

    def lines(self) -> list[Line]:
        """The ways found to finish the turn or the question, best first."""
        start = self._valued(Line(self._root, (), 0, 0.0, 0.0, 0.0))
        openings, lines = [], []
        for line in self._extend(self._resolve([start]), self._effort.openings + 2):
            if not self._is_in_turn(line.state) or line.state.turn.die_taken:
                lines.append(line)
            elif any(move.verb == "die" for move in line.state.legal):
                openings.append(line)
        openings.sort(key=lambda line: -line.promise)
        for opening in self._best(openings, self._effort.openings):
            if lines and self.positions > self._effort.positions / 2:
                break
            for move in shortlist.dice(opening.state):
                lines += self._follow(opening, move)
        if not lines:  # no die can be paid for
            return [start._replace(moves=(suggest(View(self._root, self._seat)),))]
        lines = self._extend(lines, self._effort.endings)
        return sorted(map(self._ended, lines), key=lambda line: -line.value)

    def _is_in_turn(self, state: State) -> bool:
        return state.to_move == self._seat == self._root.turn.seat and not state.stack

    def _ended(self, line: Line) -> Line:
        if not self._is_in_turn(line.state):
            return line
        # Ready guests are rare at the end of a turn, so the fit knows their worth poorly:
        # putting off a check-in has to win by more than it promises.
        can_check_in = any(move.verb == "checkin" for move in line.state.legal)
        doubt = (line.promise - line.value) * (can_check_in and self._turns > 1)
        return line._replace(moves=(*line.moves, END), value=line.value - doubt)

    def _extend(self, lines: list[Line], width: int) -> list[Line]:
        """These lines, and those that go on with additional actions or a guest."""
        found, frontier = list(lines), lines
        for _ in range(MAX_STEPS):
            frontier = [
                child
                for line in self._best(list(filter(self._additional, frontier)), width)
                for move in self._additional(line)
                for child in self._follow(line, move)
            ]
            found += frontier
        return found

    def _additional(self, line: Line) -> Sequence[Move]:
        if not self._is_in_turn(line.state):
            return ()
        return self._known(line.state, shortlist.additional_actions(line.state))

    def _answers(self, line: Line) -> Sequence[Move]:
        state = line.state
        if not state.stack or state.to_move != self._seat or len(line.moves) > MAX_MOVES:
            return ()
        if line.certain and self._root.turn.seat != self._seat:
            return ()  # what follows may be another round, or another packet of a draft
        # In the last turn, an item may be better off in the kitchen.
        gifts = shortlist.gifts(state) if self._turns > 1 else ()
        return gifts or self._known(state, state.legal)

    def _known(self, state: State, moves: Sequence[Move]) -> Sequence[Move]:
        if state.queue == self._root.queue:
            return moves
        strangers = set(state.queue).difference(self._root.queue)
        return [move for move in moves if strangers.isdisjoint(move.args)]

    def _follow(self, line: Line, move: Move) -> list[Line]:
        """The best outcomes of a move with all that it sets off."""
        line = self._play(line, move)
        lines = [self._play(line, answer) for answer in self._answers(line)] or [line]
        return self._resolve(self._new(lines))

    def _resolve(self, lines: list[Line]) -> list[Line]:
        """Answer questions until none is pending, and keep the best outcomes."""
        settled: list[Line] = []
        while lines:
            asking: list[Line] = []
            for line in lines:
                (asking if self._answers(line) else settled).append(line)
            lines = self._new(
                self._play(line, answer)
                for line in self._best(asking, self._effort.answers)
                for answer in self._answers(line)
            )
        return self._best(settled, self._effort.answers + 1)

    def _new(self, lines: Iterable[Line]) -> list[Line]:
        """These lines with their values, but not the positions that were reached another way."""
        new = []
        for line in map(self._valued, lines):
            state = line.state
            stock, top = state.players[self._seat].stock, state.stack and state.stack[-1][0].effect
            # A plugin's move may show in nothing but the question that it opens.
            question = repr(top) if top and is_foreign(top) else len(state.stack)
            key = (line.promise, question, state.dice, state.queue, *stock.values(), *state.legal)
            if key not in self._seen:
                self._seen.add(key)
                new.append(line)
        return new

    def _play(self, line: Line, move: Move | None) -> Line:
        """Play a move, and the obvious ones that follow it. The result is not yet valued."""
        if self._should_stop and self._should_stop():
            raise Stopped
        state, moves, certain, credit = line.state.copy(), line.moves, line.certain, line.credit
        flow, player = Flow(state), state.players[self._seat]
        while move:
            hand = player.hand
            flow.play(move)
            moves += (move,)
            for event in state.log:
                if event.reveals:
                    certain = certain or len(moves)
                    credit += self._forget(flow, hand)
                    break
            state.log.clear()
            move = self._obvious(state) if len(moves) < MAX_MOVES else None
        return Line(state, moves, certain, credit, 0.0, 0.0)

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
        if self._is_in_turn(state):
            return next((move for move in state.legal if move.verb == "claim"), None)
        is_asked = state.to_move == self._seat and self._turns > 1
        return shortlist.obvious_gift(state) if is_asked else None

    def _valued(self, line: Line) -> Line:
        self.positions += 1
        value, promise = self._evaluator.value(line.state)
        for frame in line.state.stack:
            for task in frame:
                if task.seat == self._seat:
                    promise += self._pending_worth(task.effect)
        value += line.credit
        return Line(line.state, line.moves, line.certain, line.credit, value, value + promise)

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
