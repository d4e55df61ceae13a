"""One human's turns as Master sees them. It is worked out bit by bit, and can be shown at once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from gah.engine.game import Game
from gah.engine.model.moves import Move
from gah.session.table.table_view import TableView, table_for
from gah.session.thinking import ShouldStop
from gah.text import id_of

if TYPE_CHECKING:
    from gah.bots.coaching.review import PlayedTurn, Slip, Way

HABIT = 2
"""What Master did better in fewer turns than these is no habit of the player's."""


class ReviewedWay(NamedTuple):
    """One way to play a turn."""

    moves: Sequence[Move]
    steps: Sequence[str]
    merits: Sequence[str]
    """What it has over the other way."""
    after: TableView


class CostlyTurn(NamedTuple):
    """A turn beside Master's, which is clearly better."""

    cost: int
    before: TableView
    played: ReviewedWay
    better: ReviewedWay


class ReviewedTurn(NamedTuple):
    """A turn, with as much as is known of it so far."""

    round: int
    number: int
    """Among the seat's turns of the round, from 1."""
    moves: int
    """How many moves of the game came before it."""
    lead: int
    """The VP by which the seat could expect to win after it; alone, to score."""
    is_judged: bool = False
    costly: CostlyTurn | None = None


class Review:
    """`work` fills it in, on any thread, while another reads it."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game = game
        self._played: Sequence[PlayedTurn] | None = None
        self._turns: dict[int, ReviewedTurn] = {}
        self.seat = seat
        self.final_lead = _lead(game.scores(), seat)

    @property
    def turns(self) -> list[ReviewedTurn]:
        """Those that have been looked at, from the first."""
        return list(self._turns.copy().values())

    @property
    def count(self) -> int:
        """How many turns there are in all, once the work has begun."""
        return len(self._played or ())

    @property
    def judged(self) -> int:
        """How many of them Master has been through."""
        return sum(turn.is_judged for turn in self.turns)

    @property
    def is_done(self) -> bool:
        """Whether there is nothing more to come."""
        return self._played is not None and self.judged == self.count

    @property
    def habit(self) -> tuple[str, int] | None:
        """The id of what Master's turns were most often ahead in first, and in how many."""
        counts = Counter(id_of(turn.costly.better.merits[0]) for turn in self.turns if turn.costly)
        return next((most for most in counts.most_common(1) if most[1] >= HABIT), None)

    def work(self, should_stop: ShouldStop, on_news: Callable[[], object]) -> None:
        """Go on where it was stopped: first the whole chart, which is quick, and then each turn."""
        from gah.bots.coaching.forecast import expected_scores  # only a review pays for the search
        from gah.bots.coaching.review import slip_in, turns_of
        from gah.bots.search.beam import Stopped

        played = self._played = self._played or list(turns_of(self._game, self.seat))
        on_news()
        with suppress(Stopped):
            for index, turn in enumerate(played):
                if index not in self._turns:
                    lead = _lead(expected_scores(turn.start, turn.end, should_stop), self.seat)
                    round = turn.start.round
                    number = sum(other.start.round == round for other in played[: index + 1])
                    self._turns.setdefault(index, ReviewedTurn(round, number, turn.first, lead))
                    on_news()
            for index, turn in enumerate(played):
                if not (known := self._turns[index]).is_judged:
                    slip = slip_in(turn, should_stop)
                    costly = self._costly(slip) if slip else None
                    self._turns[index] = known._replace(is_judged=True, costly=costly)
                    on_news()

    def _costly(self, slip: Slip) -> CostlyTurn:
        def shown(way: Way) -> ReviewedWay:
            after = table_for(way.turn.end, self.seat)
            return ReviewedWay(way.turn.moves, way.steps, way.merits, after)

        before = table_for(slip.played.turn.start, self.seat)
        return CostlyTurn(round(slip.cost), before, shown(slip.played), shown(slip.better))


def _lead(scores: Sequence[float], seat: int) -> int:
    rivals = (score for other, score in enumerate(scores) if other != seat)
    return round(scores[seat] - max(rivals, default=0))
