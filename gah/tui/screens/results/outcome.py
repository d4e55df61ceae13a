"""Who won and how: all that the last table tells by itself."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widgets import Button, Label

from gah.kit import signs
from gah.kit.lines import Rows
from gah.session import TableView
from gah.text import joined, listed, msg
from gah.tui.screens.parts.page import Page, Reader
from gah.tui.screens.parts.tabs import PageTabs
from gah.tui.screens.results.charts import draw_by_round, draw_by_source
from gah.tui.screens.results.count import draw_count
from gah.tui.screens.results.sheet import draw_sheet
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
}
PAGE_KEYS = (
    Binding("right,tab", "tab(1)", msg("next page"), priority=True),
    Binding("left,shift+tab", "tab(-1)", show=False, priority=True),
    Binding("down", "scroll(1)", show=False),
    Binding("up", "scroll(-1)", show=False),
    Binding("pagedown", "turn(1)", msg("read on")),
    Binding("pageup", "turn(-1)", show=False),
)
WAYS_OUT = (Binding("q", "leave", msg("quit the game")), Binding("escape", "back", msg("back")))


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


class OutcomeScreen(Page):
    """It opens on the final count. No key waits for that to end."""

    HEADING = msg("Results")
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    OutcomeScreen {
        #verdict { width: 100%; text-align: center; }
        #next { align-horizontal: center; }
        #next Button { margin: 0 1; background: $piece-card; text-style: none; min-width: 4; }
        #next Button:hover { background: $cursor; }
        &.-vast.-tall #next { margin-top: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [*PAGE_KEYS]

    def __init__(
        self, table: TableView, next_steps: Sequence[Binding], tabs: Mapping[str, str] = TABS
    ) -> None:
        super().__init__()
        self._table, self._next_steps = table, next_steps
        self._motion, self._progress = Motion(self), 0.0
        self._painters: dict[str, Painter] = {
            "count": self._draw_count,
            "sheet": partial(draw_sheet, table, table),
            "by-round": partial(draw_by_round, table),
            "by-source": partial(draw_by_source, table),
        }
        self._tabs = PageTabs(tabs)
        self._reader = Reader(self._draw_count, table.rules)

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
        if self._tabs.active != "count":
            self._motion.finish()
        await self.show_page(self._tabs.active)

    async def show_page(self, page: str) -> None:
        """Bring the page of a tab into view."""
        if page in self._painters:
            self._reader.show(self._painters[page])

    def action_tab(self, step: int) -> None:
        """Go to the next page, or to the one before."""
        self._tabs.turn(step)

    def action_scroll(self, rows: int) -> None:
        """Scroll the page."""
        self._reader.action_scroll_by(rows)

    def action_leave(self) -> None:
        """Leave the game, as from its table."""
        self.app.leave_table()
