"""A finished game, position by position."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from gah.engine.game import Game, View
from gah.engine.model.seating import HUMAN
from gah.engine.model.state import State
from gah.engine.runtime.timeline import Timeline
from gah.session.notices import Advice
from gah.session.story import LogLine
from gah.session.table.table_view import TableView, table_for
from gah.session.thinking import ShouldStop


class Frame(NamedTuple):
    """The position after a play, over the shoulder of the human who is to move or moved last."""

    table: TableView
    log: Sequence[LogLine]
    """Up to this moment."""
    mover: int | None
    """None in the first frame."""
    label: str
    """The first move of the play, in words."""
    moves: int
    """How many moves lead to it."""


class _AfterPlay(NamedTuple):
    state: State
    events: int
    moves: int


class Replay:
    """A frame for each play, from the start or from as far back as a save's history leads."""

    def __init__(self, past: Timeline, log: Sequence[LogLine]) -> None:
        self._past, self._log = past, log
        again = self._beginning()
        self._positions = [_AfterPlay(again.state.copy(), len(again.state.log), len(again.moves))]
        for start, end in pairwise([*(start for start, _ in past.plays), len(past.moves)]):
            again.play(past.moves[start:end])
            self._positions.append(_AfterPlay(again.state.copy(), len(again.state.log), end))

    def _beginning(self) -> Timeline:
        past, origin = self._past, self._past.checkpoints[0]
        return Timeline(origin.state, past.moves[: origin.moves], past.state.log[: origin.events])

    def __len__(self) -> int:
        return len(self._positions)

    def frame(self, index: int) -> Frame:
        """One of them, from 0."""
        state, events, moves = self._positions[index]
        seats = state.setup.seats
        movers = [past.state.to_move for past in self._positions[: index + 1] if past.state.legal]
        candidates = (*reversed(movers), *range(len(seats)))
        viewer = next((seat for seat in candidates if seats[seat].kind == HUMAN), 0)
        table, log = table_for(state, viewer), self._log[:events]
        if not index:
            return Frame(table, log, None, "", moves)
        before, _, first = self._positions[index - 1]
        label = View(before, before.to_move).describe(self._past.moves[first])
        return Frame(table, log, before.to_move, label, moves)

    def start_of_round(self, round: int) -> int:
        """The index of a round's first frame; past the last round, that of the last frame."""
        starts = (n for n, position in enumerate(self._positions) if position.state.round >= round)
        return next(starts, len(self) - 1)

    def index_after(self, moves: int) -> int:
        """That of the last frame to which no more than so many moves lead."""
        return bisect_right(self._positions, moves, key=lambda position: position.moves) - 1

    def hint(
        self, index: int, should_stop: ShouldStop, progress: Callable[[float], None]
    ) -> Advice:
        """For whoever is to move in a frame, from what they could see. Any thread may ask."""
        from gah.bots.coaching.hints import hint  # only a hint pays for the search

        state = self._positions[index].state
        found = hint(View(state, state.to_move), should_stop, progress)
        return Advice(index, found.moves, found.words, found.reason)

    def game_after(self, moves: int) -> Game:
        """For the session: a game of its own, with the first moves of this one."""
        again = self._beginning()
        starts = {start for start, _ in self._past.plays}
        again.replay(self._past.moves[len(again.moves) : moves], starts)
        return Game(again)
