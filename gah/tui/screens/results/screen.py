"""After the game: who won and how, and what to do next."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widgets import Button, Label

from gah.engine.model.seating import HUMAN
from gah.kit import signs
from gah.kit.lines import Rows
from gah.session import Session, TableView
from gah.text import joined, listed, msg
from gah.tui.screens.parts.page import Page, Reader
from gah.tui.screens.parts.tabs import PageTabs
from gah.tui.screens.places import open_new_game
from gah.tui.screens.results.charts import draw_by_round, draw_by_source
from gah.tui.screens.results.count import draw_count
from gah.tui.screens.results.sheet import draw_sheet
from gah.tui.screens.review.page import ReviewPage
from gah.tui.screens.review.replay import ReplayScreen
from gah.tui.screens.review.turn import TurnScreen
from gah.tui.widgets.footer import key_label
from gah.tui.widgets.motion import Motion
from gah.tui.widgets.picture import Painter
from gah.tui.widgets.text import plain

COUNT_SECONDS = 0.7
TABS = {
    "count": msg("Final count"),
    "sheet": msg("Score sheet"),
    "by-round": msg("VP by round"),
    "by-source": msg("VP by source"),
    "review": msg("Review"),
    "records": msg("Records"),
}
NEXT_STEPS = (
    Binding("r", "replay", msg("Replay"), False, tooltip=msg("Step through the game")),
    Binding("s", "again", msg("Same seed again"), False, tooltip=msg("The same cards and dice")),
    Binding("n", "new_game", msg("New game"), False, tooltip=msg("Choose players and modules")),
    Binding("t", "title", msg("Title screen"), False, tooltip=msg("This game stays saved")),
)
ORDINARY = ("again", "new_game")
"""The steps that follow only a game which is no challenge."""
WAYS_ON = Binding("escape", "back", msg("What next"))


def verdict(table: TableView) -> str:
    """Who won, in a sentence."""
    scores = [player.vp for player in table.players]
    winners, best = listed(table.seats[seat].name for seat in table.winners), max(scores)
    if len(scores) == 1:
        return msg("{who} finished with {vp} VP", who=winners, vp=best)
    if len(table.winners) > 1:
        return msg("{winners} share the win with {vp} VP", winners=winners, vp=best)
    if lead := best - sorted(scores)[-2]:
        return msg("{who} won with {vp} VP, {lead} ahead", who=winners, vp=best, lead=lead)
    return msg("{who} won with {vp} VP, on the tie-break", who=winners, vp=best)


class ResultsScreen(Page):
    """It opens on the final count. No key waits for that to end."""

    HEADING = msg("Results")
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    ResultsScreen {
        #verdict { width: 100%; text-align: center; }
        #next { align-horizontal: center; }
        #next Button { margin: 0 1; background: $piece-card; text-style: none; min-width: 4; }
        #next Button:hover { background: $cursor; }
        &.-vast.-tall #next { margin-top: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "tab(1)", msg("next page"), priority=True),
        Binding("left,shift+tab", "tab(-1)", show=False, priority=True),
        Binding("down", "scroll(1)", show=False),
        Binding("up", "scroll(-1)", show=False),
        Binding("pagedown", "turn(1)", msg("read on")),
        Binding("pageup", "turn(-1)", show=False),
        Binding("enter", "records", msg("all records")),
        *NEXT_STEPS,
        Binding("q", "leave", msg("quit the game")),
        Binding("escape", "back", msg("back")),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._game = session, session.finished()
        self._table = table = self._game.table
        self._motion, self._progress = Motion(self), 0.0
        self._painters: dict[str, Painter] = {
            "count": self._draw_count,
            "sheet": partial(draw_sheet, table, table),
            "by-round": partial(draw_by_round, table),
            "by-source": partial(draw_by_source, table),
        }
        has_review = bool(self._game.reviews)
        self._tabs = PageTabs({id: t for id, t in TABS.items() if id != "review" or has_review})
        self._reader = Reader(self._draw_count, table.rules)
        self._review: ReviewPage | None = None

    @property
    def _next_steps(self) -> Sequence[Binding]:
        """After a challenge, the screen below has the ways on."""
        if not self._table.rules.challenge:
            return NEXT_STEPS
        return [*(step for step in NEXT_STEPS if step.action not in ORDINARY), WAYS_ON]

    def compose_body(self) -> ComposeResult:
        yield Label(id="verdict")
        yield self._tabs
        yield self._reader
        with HorizontalGroup(id="next"):
            for step in self._next_steps:
                label = plain(step.description) + "  " + plain(key_label(step.key), "bold $accent")
                button = Button(label, action=f"screen.{step.action}", compact=True)
                button.can_focus = False
                yield button

    def on_mount(self) -> None:
        challenge = self._table.rules.challenge
        facts = [challenge.name if challenge else msg("seed {seed}", seed=self._game.seed)]
        self.remark(joined([*facts, msg("assisted")] if self._game.assisted else facts))
        self._motion.play(COUNT_SECONDS, self._count_to)

    def _count_to(self, progress: float) -> None:
        self._progress = progress
        self._reader.repaint()
        banner = plain(msg("The final count"), "$muted")
        if progress == 1:
            text = joined([signs.BONUS, verdict(self._table), signs.BONUS], "  ")
            banner = plain(text, f"bold $seat{self._table.winners[0]}")
        if progress in (0, 1):
            self.query_one("#verdict", Label).update(banner)

    def _draw_count(self, width: int, height: int) -> Rows:
        return draw_count(
            self._table, self._progress, width, height, coarse=self.app.terminal.is_coarse
        )

    async def on_tabs_tab_activated(self) -> None:
        page = self._tabs.active
        if page != "count":
            self._motion.finish()
        if page == "review" and not self._review:
            self._review = ReviewPage(self._game)
            await self.query_one("#body").mount(self._review, after=self._reader)
        self._reader.display = page != "review"
        self.set_focus(None)
        if self._review:
            self._review.display = page == "review"
            (self._review.begin if page == "review" else self._review.stop)()
        if page == "records" and page not in self._painters:
            self._painters[page] = self._open_records()
        if page in self._painters:
            self._reader.show(self._painters[page])
        self.refresh_bindings()

    def on_screen_suspend(self) -> None:
        """The review goes on only behind one of its own turns."""
        if self._review and TurnScreen not in map(type, self.app.screen_stack[-1:]):
            self._review.stop()

    def on_screen_resume(self) -> None:
        if self._review and self._review.display:
            self._review.begin()

    def _open_records(self) -> Painter:
        from gah.tui.screens.records.book import RecordBook

        book = RecordBook(self._player)
        book.with_assisted = self._game.assisted
        self.app.announce(book.notices)
        return book.painter("overview")

    @property
    def _player(self) -> str:
        return next((seat.name for seat in self._table.seats if seat.kind == HUMAN), "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The other pages of the records open from their first."""
        if action in ORDINARY:
            return not self._table.rules.challenge
        return action != "records" or self._tabs.active == "records"

    def action_records(self) -> None:
        """Open all of the records."""
        from gah.tui.screens.records.screen import RecordsScreen

        if self.is_active:
            self.app.push_screen(RecordsScreen(self._player))

    def action_tab(self, step: int) -> None:
        """Go to the next page, or to the one before."""
        self._tabs.turn(step)

    def action_scroll(self, rows: int) -> None:
        """Scroll the page."""
        self._reader.action_scroll_by(rows)

    def action_replay(self) -> None:
        """Step through the game."""
        if self.is_active:
            self.app.push_screen(ReplayScreen(self._game.replay))

    def action_again(self) -> None:
        """Begin a game with the same cards and dice."""
        if self.is_active:
            self.app.play(self._session.again())

    def action_new_game(self) -> None:
        """Choose another game."""
        if self.is_active:
            open_new_game(self.app)

    def action_title(self) -> None:
        """Put the game away."""
        self.app.go_to_title()

    def action_leave(self) -> None:
        """Leave the game, as from its table."""
        self.app.leave_table()
