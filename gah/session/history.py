"""A game's plays: making them, taking them back, and looking into one that is past."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import NamedTuple

from gah.engine.back_doors import timeline_of
from gah.engine.game import Game
from gah.engine.model.events import Event
from gah.engine.model.moves import DONE, Move
from gah.engine.model.state import State
from gah.engine.runtime.flow import Flow
from gah.session.choosing.trial import moves_game_on

OPENING = -1
"""The number of the play that nobody made: all that happened before the first move."""


class Moment(NamedTuple):
    """An event, and the game with every secret as it stood then."""

    event: Event
    state: State


class Play(NamedTuple):
    """Moves that were made together, played over again."""

    mover: int | None
    moves: Sequence[Move]
    before: State
    start: int
    """Where its events begin in the log."""
    moments: Sequence[Moment]


class Undo(NamedTuple):
    """What an undo would take back."""

    plays: int
    reveals: bool
    """Whether a die or a card came to light, so that it makes the game assisted."""
    movers: frozenset[int]
    """Every seat that would lose a choice."""


class _Recorder(list[Event]):
    """A log that keeps the state as it stood at each event."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.moments: list[Moment] = []

    def append(self, event: Event) -> None:
        super().append(event)
        state = self._state.copy()
        state.legal = state.offers = ()  # in the middle of a move, nobody is asked
        self.moments.append(Moment(event, state))


class History:
    """The game with its secrets. Nothing that it returns may reach a watcher unblanked."""

    def __init__(self, game: Game) -> None:
        self._game, self._timeline = game, timeline_of(game)
        self._plays: dict[int, Play] = {}
        self._undone: list[list[Play]] = []
        """The plays that each undo took back, in the order they were made."""

    @property
    def state(self) -> State:
        """The present."""
        return self._timeline.state

    @property
    def origin(self) -> State:
        """Where the game began."""
        return self._timeline.checkpoints[0].state

    @property
    def moves(self) -> tuple[Move, ...]:
        """All so far."""
        return tuple(self._timeline.moves)

    @property
    def latest(self) -> int:
        """The number of the last play, from 0."""
        return len(self._timeline.plays) - 1

    def branch(self) -> History:
        """That of a copy of the game."""
        return History(self._game.copy())

    def start_of(self, number: int) -> int:
        """Where a play's events begin in the log."""
        timeline = self._timeline
        return timeline.checkpoints[0].events if number == OPENING else timeline.plays[number][1]

    def recall(self, number: int) -> Play:
        """A play with its moments. It is replayed from a checkpoint, so no move pays for them."""
        if number not in self._plays:
            self._plays[number] = self._opening() if number == OPENING else self._replay(number)
        return self._plays[number]

    def _opening(self) -> Play:
        origin = self._timeline.checkpoints[0]
        state = origin.state.copy()
        log = state.log = _Recorder(state)
        Flow(state).settle()
        return Play(None, (), origin.state, origin.events, log.moments)

    def _replay(self, number: int) -> Play:
        timeline = self._timeline
        first, start = timeline.plays[number]
        end = timeline.plays[number + 1][0] if number < self.latest else len(timeline.moves)
        origin = next(point for point in reversed(timeline.checkpoints) if point.moves <= first)
        state = origin.state.copy()
        flow = Flow(state)
        flow.settle()
        for move in timeline.moves[origin.moves : first]:
            flow.play(move)
        before, moves = state.copy(), timeline.moves[first:end]
        log = state.log = _Recorder(state)
        for move in moves:
            flow.play(move)
        return Play(before.to_move, moves, before, start, log.moments)

    def last_by(self, seats: Container[int | None]) -> int:
        """The number of the last play by one of some seats, or `OPENING`."""
        numbers = range(self.latest, OPENING, -1)
        return next((n for n in numbers if self.recall(n).mover in seats), OPENING)

    @property
    def is_mid_choice(self) -> bool:
        """Whether the last play, which revealed nothing, left its seat a step that it must take."""
        now = self.state
        if not now.stack or DONE in now.legal or self.latest == OPENING:
            return False
        if any(
            e.reveals or moves_game_on(e, now.rules) for e in now.log[self.start_of(self.latest) :]
        ):
            return False
        then = self.recall(self.latest).before
        if (then.to_move, then.turn.seat, then.step) != (now.to_move, now.turn.seat, now.step):
            return False
        waited = [(task.effect, task.source.name) for frame in then.stack for task in frame]
        return any((offer.choice, offer.task.source.name) not in waited for offer in now.offers)

    def play(self, moves: Sequence[Move]) -> None:
        """Play all of the moves or none."""
        self._game.play(*moves)
        self._undone.clear()

    def to_undo(self, seats: Container[int | None]) -> Undo | None:
        """What it takes to go back to the last choice of one of some seats."""
        if (first := self.last_by(seats)) == OPENING:
            return None
        plays = [self.recall(number) for number in range(first, self.latest + 1)]
        reveals = any(event.reveals for event in self.state.log[plays[0].start :])
        return Undo(len(plays), reveals, frozenset(play.before.to_move for play in plays))

    def undo(self, count: int) -> None:
        """Take back the last plays."""
        numbers = range(self.latest + 1 - count, self.latest + 1)
        self._undone.append([self.recall(number) for number in numbers])
        for number in numbers:
            self._timeline.undo()
            del self._plays[number]

    def can_redo(self, seats: Container[int | None]) -> bool:
        """Whether one of some seats took a choice back, and nothing was played since."""
        return bool(self._undone) and self._undone[-1][0].mover in seats

    @property
    def movers_to_redo(self) -> frozenset[int | None]:
        """The seats whose plays the last undo took back."""
        return frozenset(play.mover for plays in self._undone[-1:] for play in plays)

    def redo(self) -> None:
        """Play again what the last undo took back."""
        for play in self._undone.pop():
            self._game.play(*play.moves)
