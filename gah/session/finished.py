"""A game that is over, and so has no secrets left: its result, its replay and its review."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from gah.engine.back_doors import timeline_of
from gah.engine.game import Game, View
from gah.engine.model.moves import Move
from gah.engine.model.seating import HUMAN
from gah.engine.model.state import State
from gah.engine.runtime.timeline import Timeline
from gah.session.story import LogLine
from gah.session.table.table_view import TableView, table_for
from gah.session.thinking import ShouldStop

if TYPE_CHECKING:
    from gah.bots.coaching.review import Slip


class Frame(NamedTuple):
    """The position after a play, over the shoulder of the human who played last."""

    table: TableView
    log: Sequence[LogLine]
    """Up to this moment."""
    mover: int | None
    """None in the first frame."""
    label: str
    """The first move of the play, in words."""


class _AfterPlay(NamedTuple):
    state: State
    events: int
    move: Move | None


class Replay:
    """A frame for each play, from the start or from as far back as a save's history leads."""

    def __init__(self, past: Timeline, log: Sequence[LogLine]) -> None:
        self._log, origin = log, past.checkpoints[0]
        again = Timeline(origin.state, past.moves[: origin.moves], past.state.log[: origin.events])
        self._positions = [_AfterPlay(again.state.copy(), len(again.state.log), None)]
        for start, end in pairwise([*(start for start, _ in past.plays), len(past.moves)]):
            again.play(past.moves[start:end])
            position = _AfterPlay(again.state.copy(), len(again.state.log), past.moves[start])
            self._positions.append(position)

    def __len__(self) -> int:
        return len(self._positions)

    def frame(self, index: int) -> Frame:
        """One of them, from 0."""
        state, events, move = self._positions[index]
        seats = state.setup.seats
        movers = [position.state.to_move for position in self._positions[: max(1, index)]]
        candidates = (*reversed(movers), *range(len(seats)))
        viewer = next((seat for seat in candidates if seats[seat].kind == HUMAN), 0)
        table, log = table_for(state, viewer), self._log[:events]
        if move is None:
            return Frame(table, log, None, "")
        before = self._positions[index - 1].state
        return Frame(table, log, before.to_move, View(before, before.to_move).describe(move))

    def start_of_round(self, round: int) -> int:
        """The index of a round's first frame; past the last round, that of the last frame."""
        starts = (n for n, position in enumerate(self._positions) if position.state.round >= round)
        return next(starts, len(self) - 1)


class Review(NamedTuple):
    """The turns of a human in which the Master bot would have done clearly better."""

    seat: int
    slips: Sequence[Slip]


class FinishedGame:
    """It keeps a copy, so it stays as it is whatever is undone in the session."""

    def __init__(self, game: Game, log: Sequence[LogLine], *, assisted: bool) -> None:
        self._game, self._log = game.copy(), log
        state = timeline_of(game).state
        self.table = table_for(state, None)
        self.seed = state.seed
        self.assisted = assisted

    @cached_property
    def replay(self) -> Replay:
        """The game, position by position."""
        return Replay(timeline_of(self._game), self._log)

    def review(
        self, should_stop: ShouldStop, progress: Callable[[float], None] | None = None
    ) -> list[Review]:
        """A review for each human. It takes a while, and may be called from any thread.

        `progress` is told the share that is done, on that thread.
        """
        from gah.bots.coaching.review import review  # only a review pays for the search

        humans = [player.seat for player in self.table.players if player.kind == HUMAN]
        reviews: list[Review] = []

        def tell(share: float) -> None:
            if progress:
                progress((len(reviews) + share) / len(humans))

        for seat in humans:
            reviews.append(Review(seat, review(self._game, seat, should_stop, tell)))
        return reviews
