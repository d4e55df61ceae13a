"""A game's past: its moves, its log, and the checkpoints that undo replays from."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple

from gah.engine.model.errors import IllegalMove
from gah.engine.model.events import Event
from gah.engine.model.moves import Move, parse_move
from gah.engine.model.state import State
from gah.engine.runtime.flow import Flow
from gah.text import msg


class Checkpoint(NamedTuple):
    """A position to replay from, and how many moves and events lie before it."""

    state: State
    moves: int
    events: int


def _not_legal(state: State, move: Move) -> IllegalMove:
    return IllegalMove(msg("Cannot play '{move}' now.", move=str(move)))


class Timeline:
    """The current state, and how it came about."""

    __slots__ = ("checkpoints", "flow", "moves", "plays", "state")

    def __init__(
        self, origin: State, moves: Sequence[Move] = (), log: Sequence[Event] = ()
    ) -> None:
        """Start from `origin`. Any `moves` and `log` lie before it and cannot be undone."""
        self.checkpoints: tuple[Checkpoint, ...] = (Checkpoint(origin, len(moves), len(log)),)
        self.moves = list(moves)
        self.plays: list[tuple[int, int]] = []
        """Where each play that can be undone began, in moves and in events."""
        self._resume(self.checkpoints[0], list(log))

    def _resume(self, checkpoint: Checkpoint, log: list[Event]) -> None:
        self.state = checkpoint.state.copy()
        self.state.log = log
        self.flow = Flow(self.state)
        self.flow.settle()

    def copy(self) -> Timeline:
        """An independent copy."""
        twin = Timeline.__new__(Timeline)
        twin.checkpoints = self.checkpoints
        twin.moves = self.moves.copy()
        twin.plays = self.plays.copy()
        twin.state = self.state.copy()
        twin.state.log = self.state.log.copy()
        twin.flow = Flow(twin.state)
        return twin

    def play(
        self,
        moves: Sequence[Move | str],
        refusal: Callable[[State, Move], IllegalMove] = _not_legal,
    ) -> list[Event]:
        """Play all of the moves or, whatever goes wrong, none. `refusal` explains a wrong one."""
        state = self.state
        start = (len(self.moves), len(state.log))
        is_touched = False
        try:
            for given in moves:
                move = given if isinstance(given, Move) else parse_move(given)
                if move not in state.legal:
                    raise refusal(state, move)
                is_touched = True
                self.flow.play(move)
                self.moves.append(move)
        except BaseException:
            if is_touched:
                self._rewind(start[0])
            raise
        if is_touched:
            self.plays.append(start)
        return state.log[start[1] :]

    def replay(self, moves: Iterable[Move | str], starts: Container[int]) -> None:
        """Play saved moves. Each joins the play before it, unless `starts` has its index."""
        for move in moves:
            joins = bool(self.plays) and len(self.moves) not in starts
            self.play([move])
            if joins:
                self.plays.pop()
            if not self.state.stack and not self.state.turn.begun:
                self.checkpoint()  # so that a later undo replays one turn and not the game

    def go_on_from(self, state: State) -> None:
        """Put a saved position in place of the present one, and keep the past."""
        self.checkpoints += (Checkpoint(state, len(self.moves), len(self.state.log)),)
        self._resume(self.checkpoints[-1], self.state.log)

    def last_play(self) -> tuple[list[Move], list[Event]]:
        """The moves and events that `undo` would take back."""
        if not self.plays:
            raise IllegalMove(msg("There is nothing to undo."))
        moves, events = self.plays[-1]
        return self.moves[moves:], self.state.log[events:]

    def undo(self) -> list[Move]:
        """Take back the last play, and return its moves."""
        moves, _ = self.last_play()
        self._rewind(self.plays.pop()[0])
        return moves

    def _rewind(self, length: int) -> None:
        del self.moves[length:]
        self.checkpoints = tuple(point for point in self.checkpoints if point.moves <= length)
        checkpoint = self.checkpoints[-1]
        self._resume(checkpoint, self.state.log[: checkpoint.events])
        for move in self.moves[checkpoint.moves :]:
            self.flow.play(move)

    def checkpoint(self) -> Checkpoint:
        """The latest position with no effect pending. It is only worked out when asked for."""
        latest = self.checkpoints[-1]
        if latest.moves == len(self.moves):
            return latest
        if self.state.stack:
            replay = Timeline(latest.state)
            found = latest
            for count, move in enumerate(self.moves[latest.moves :], latest.moves + 1):
                replay.flow.play(move)
                if not replay.state.stack:
                    events = latest.events + len(replay.state.log)
                    found = Checkpoint(replay.state.copy(), count, events)
        else:
            found = Checkpoint(self.state.copy(), len(self.moves), len(self.state.log))
        if found is not latest:
            self.checkpoints += (found,)
        return found
