"""The review, as a page of the results. Master works on it only while it is open."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.worker import get_current_worker

from gah.kit.lines import Line, Rows, in_a_row, paragraph, words, wrap
from gah.kit.tracks import bar
from gah.session import report_crash
from gah.session.finished import FinishedGame, Review, ReviewedTurn
from gah.text import msg, plural, term
from gah.tui.screens.parts.lists import Grid, GridColumn
from gah.tui.screens.parts.page import Reader
from gah.tui.screens.review.chart import ReviewChart
from gah.tui.screens.review.habits import HABITS
from gah.tui.screens.review.replay import ReplayScreen
from gah.tui.screens.review.turn import TurnScreen
from gah.tui.screens.review.ways import draw_bands, draw_ways, turn_name
from gah.tui.widgets.picture import Picture

if TYPE_CHECKING:
    from gah.tui.app import GahApp

COLUMNS = (
    GridColumn(msg("Costly turn"), 16),
    GridColumn(term("of a turn", "Cost"), 6),
    GridColumn(msg("Master's turn"), 30, share=1, from_width=60),
)
BAR = 14


class ReviewPage(Vertical):
    """The chart, over a list of the costly turns and the one under the cursor."""

    SCOPED_CSS = False  # it goes by the screen's classes
    DEFAULT_CSS = """
    ReviewPage {
        ReviewChart { height: 55%; min-height: 7; max-height: 20; }
        ReviewChart, #status { padding: 0 1; overflow: hidden; }
        Reader { display: none; }
    }
    .-tall ReviewPage { margin-bottom: 1; ReviewChart { height: 48%; } #status { margin-top: 1; } }
    .-wide.-tall ReviewPage, .-vast.-tall ReviewPage {
        Grid { width: 27; }
        Reader { display: block; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", msg("open on the table"), priority=True),
        Binding("p", "player", msg("next player")),
    ]

    app: GahApp

    @dataclass
    class News(Message):
        """The worker has more to show, or has failed."""

        fault: str = ""

    def __init__(self, game: FinishedGame) -> None:
        super().__init__()
        self._game, self._fault = game, ""
        self._costly: list[ReviewedTurn] = []
        self._chart = ReviewChart(game.table, game.reviews[0])
        self._status = Picture(self._draw_status, id="status")
        self._list, self._ways = Grid(COLUMNS), Reader(self._draw_ways, game.table.rules)

    @property
    def _review(self) -> Review:
        return self._chart.review

    @property
    def _chosen(self) -> ReviewedTurn | None:
        return self._costly[self._list.highlighted or 0] if self._costly else None

    def compose(self) -> ComposeResult:
        yield self._chart
        yield self._status
        with Horizontal():
            yield self._list
            yield self._ways

    def begin(self) -> None:
        """Take the keys, and let Master go on where it stopped."""
        self._fault = ""
        self._list.focus()
        self._catch_up()
        self.run_worker(partial(self._work, self._review), thread=True, exclusive=True)

    def stop(self) -> None:
        """The page is left."""
        self.workers.cancel_node(self)

    def _work(self, review: Review) -> None:
        worker = get_current_worker()
        try:
            review.work(lambda: worker.is_cancelled, lambda: self.post_message(self.News()))
        except Exception as error:  # the bot tries moves that the game never made, plugins' too
            self.post_message(self.News(report_crash(error)))

    def on_review_page_news(self, event: News) -> None:
        self._fault = event.fault or self._fault
        self._catch_up()

    def _catch_up(self) -> None:
        costly = [turn for turn in self._review.turns if turn.costly]
        if costly != self._costly:
            row = self._list.highlighted if costly[:1] == self._costly[:1] else 0
            self._costly = costly
            self._list.show(list(map(_row, costly)), row or 0)
            self.refresh_bindings()
        self._list.show_header = bool(costly)
        self._status.repaint()
        self._point()

    def _point(self) -> None:
        cursor = self._chosen.moves if self._chosen else None
        if cursor != self._chart.cursor:
            self._chart.cursor = cursor
            self._ways.show(self._draw_ways)
        self._chart.repaint()

    def _draw_status(self, width: int, height: int) -> Rows:
        review = self._review
        if self._fault:
            return paragraph(self._fault, width, "bad")
        if not review.is_done:
            text = msg("Master is going through your turns: {done} of {all}")
            said = words(text.fill(done=review.judged, all=review.count or "?"), "muted")
            return wrap(in_a_row([bar(review.judged, review.count or 1, BAR), said]), width)
        lines = [words(self._summary())]
        if self._game.table.rules.challenge:
            lines.append(words(msg("Master plays for VP, whatever the goals."), "muted"))
        return wrap(in_a_row(lines), width)

    def _summary(self) -> str:
        review = self._review
        if not review.count:
            return msg("There is no whole turn of yours to go through.")
        if not self._costly:
            return msg("Well played: Master found no turn that it would play clearly better.")
        if review.habit and (habit := HABITS.get(review.habit[0])):
            return habit.fill(n=review.habit[1])
        return plural(
            "Master would have played {n} of your {all} turns clearly better.",
            "Master would have played {n} of your {all} turns clearly better.",
            len(self._costly),
            all=review.count,
        )

    def _draw_ways(self, width: int, height: int) -> Rows:
        if not self._chosen or not (costly := self._chosen.costly):
            return []
        return [*draw_bands(costly, width), *draw_ways(costly, width, merits_first=True)]

    def on_data_table_row_highlighted(self) -> None:
        self._point()

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def on_review_chart_picked(self, event: ReviewChart.Picked) -> None:
        """A costly turn opens beside Master's, and any other in the replay."""
        if event.turn in self._costly:
            self._list.move_cursor(row=self._costly.index(event.turn))
            self.action_open()
        elif self.screen.is_active:
            replay = self._game.replay
            self.app.push_screen(ReplayScreen(replay, replay.index_after(event.turn.moves)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Only the keys that would do something are offered."""
        return {"open": bool(self._costly), "player": len(self._game.reviews) > 1}.get(action, True)

    def action_open(self) -> None:
        """Show the turn under the cursor on the table."""
        if self._chosen and self.screen.is_active:
            self.app.push_screen(TurnScreen(self._game, self._review, self._chosen))

    def action_player(self) -> None:
        """Turn to the next human."""
        reviews = self._game.reviews
        self._chart.review = reviews[(reviews.index(self._review) + 1) % len(reviews)]
        self.begin()


def _row(turn: ReviewedTurn) -> list[Line]:
    assert turn.costly
    cost = words(msg("{vp} VP", vp=turn.costly.cost), "accent")
    merit = turn.costly.better.merits[0]
    return [words(turn_name(turn)), cost, words(merit)]
