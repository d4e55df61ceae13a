"""After the game: who won and how, and what to do next."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widgets import Static
from textual.worker import get_current_worker

from gah.session import Session, TableView, report_crash
from gah.text import listed
from gah.tui.screens.charts import draw_by_round, draw_by_source
from gah.tui.screens.page import TURN_PAGES, Menu, Page, Reader, hanging, styled
from gah.tui.screens.places import open_new_game
from gah.tui.screens.records import show_records
from gah.tui.screens.replay import ReplayScreen
from gah.tui.screens.review import review_text
from gah.tui.screens.scores import draw_sheet

MIN_CHART, MAX_CHART = 4, 20
REVIEW_OFFER = Content(
    "Press Enter, and the Strong bot goes through your turns. "
    "It lists the few where it would have done clearly better."
)


def verdict(table: TableView) -> str:
    """Who won, in a sentence."""
    scores = [player.vp for player in table.players]
    winners, best = listed(table.seats[seat].name for seat in table.winners), max(scores)
    if len(table.winners) > 1:
        return f"{winners} share the win with {best} VP"
    lead = best - sorted(scores)[-2]
    return f"{winners} won with {best} VP, " + (f"{lead} ahead" if lead else "on the tie-break")


class ResultsScreen(Page):
    """The list on the left shows a page as soon as it is highlighted, and acts on Enter."""

    HEADING = "Results"
    BACK = "the table"
    DEFAULT_CSS = """
    ResultsScreen #verdict { height: 1; text-align: center; text-wrap: nowrap; }
    ResultsScreen.-tall #verdict { margin: 1 0; }
    ResultsScreen Menu { width: 19; }
    ResultsScreen Reader { width: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *TURN_PAGES,
        Binding("q", "leave", "quit the game"),
    ]
    KEYS = (("down", "next"), ("enter", "choose"))

    @dataclass
    class Reviewed(Message):
        """The worker has finished the review."""

        text: Content

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._game = session, session.finished()
        self._view = self._game.table
        self._review = REVIEW_OFFER
        self._pages: dict[str, Callable[[], None]] = {
            "Score sheet": self._show_sheet,
            "VP by round": self._show_by_round,
            "VP by source": self._show_by_source,
            "Review": self._show_review,
            "Records": partial(show_records, self),
        }
        self._actions: dict[str, tuple[str, Callable[[], object]]] = {
            "Replay": ("StoryStep through the game, forwards and backwards.", self._replay),
            "Same seed again": ("A new game with the same cards and dice.", self._play_again),
            "New game": ("Choose the players and modules.", lambda: open_new_game(self.app)),
            "Title screen": ("This game stays among the saved games.", self._to_title),
        }

    def compose_body(self) -> ComposeResult:
        banner = styled(f"★  {verdict(self._view)}  ★", f"bold $seat{self._view.winners[0]}")
        yield Static(
            banner + styled("  (assisted)" if self._game.assisted else "", "$muted"), id="verdict"
        )
        with Horizontal():
            yield Menu(one_click=True)
            yield Reader()

    def on_mount(self) -> None:
        self.query_one(Menu).show([*map(Content, self._pages), None, *map(Content, self._actions)])
        self.query_one(Reader).border_subtitle = f"seed {self._game.seed}"

    def _highlighted(self) -> str:
        return [*self._pages, *self._actions][self.query_one(Menu).highlighted or 0]

    @property
    def _is_at_review(self) -> bool:
        return self._pages.get(self._highlighted()) == self._show_review

    def on_option_list_option_highlighted(self) -> None:
        if (name := self._highlighted()) in self._pages:
            self._pages[name]()
        else:
            self.query_one(Reader).show(name, Content(self._actions[name][0]))

    def on_option_list_option_selected(self) -> None:
        if self._is_at_review:
            self._begin_review()
        elif self.is_active and (action := self._actions.get(self._highlighted())):
            action[1]()

    def _show_sheet(self) -> None:
        self.query_one(Reader).show("Score sheet", partial(draw_sheet, self._view, self._view))

    def _show_by_round(self) -> None:
        reader = self.query_one(Reader)
        height = max(MIN_CHART, min(MAX_CHART, reader.size.height - len(self._view.players) - 1))
        reader.show("VP by round", partial(draw_by_round, self._view, height))

    def _show_by_source(self) -> None:
        self.query_one(Reader).show("VP by source", partial(draw_by_source, self._view))

    def _show_review(self) -> None:
        self.query_one(Reader).show("Review", partial(hanging, self._review))

    def _begin_review(self) -> None:
        if self._review is REVIEW_OFFER:
            self._review = styled("The Strong bot is going through your turns...", "$muted")
            self._show_review()
            self.run_worker(self._work_out_review, thread=True)

    def _work_out_review(self) -> None:
        worker = get_current_worker()
        try:
            text = review_text(self._game, lambda: worker.is_cancelled)
        except Exception as error:  # the bot tries moves that the game never made, plugins' too
            text = styled(report_crash(error), "$bad")
        self.post_message(self.Reviewed(text))

    def on_results_screen_reviewed(self, event: Reviewed) -> None:
        self._review = event.text
        if self._is_at_review:
            self._show_review()

    def _replay(self) -> None:
        self.app.push_screen(ReplayScreen(self._game.replay))

    def _play_again(self) -> None:
        self.app.play(self._session.again())

    def _to_title(self) -> None:
        self.app.go_to_title()

    def action_leave(self) -> None:
        """Leave the game, as from its table."""
        self.app.leave_table()
