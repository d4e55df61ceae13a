"""The screen of the records."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.worker import get_current_worker

from gah.session.records import with_details_from_saves
from gah.storage.profile.records import GameResult
from gah.text import msg
from gah.tui.screens.parts.lists import Grid
from gah.tui.screens.parts.page import BACK, Page, Reader
from gah.tui.screens.parts.tabs import PageTabs
from gah.tui.screens.records.book import RecordBook
from gah.tui.screens.records.matchups import COLUMNS, record_rows

TABS = {
    "overview": msg("Overview"),
    "trends": msg("Over time"),
    "sources": msg("VP by source"),
    "opponents": msg("Opponents"),
    "modules": msg("Modules"),
    "stars": msg("Stars"),
    "matchups": msg("Set-ups"),
}


class RecordsScreen(Page):
    """One player's games at a time. Assisted ones are left out until they are asked for."""

    KEPT = ("_book",)
    HEADING = msg("Records")
    AUTO_FOCUS = ""
    DEFAULT_CSS = "RecordsScreen #body PageTabs { margin: 0 0 1 0; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "tab(1)", msg("next page"), priority=True),
        Binding("left,shift+tab", "tab(-1)", show=False, priority=True),
        Binding("down", "scroll(1)", show=False),
        Binding("up", "scroll(-1)", show=False),
        Binding("pagedown", "turn(1)", show=False),
        Binding("pageup", "turn(-1)", show=False),
        Binding("enter", "play", msg("next to try"), tooltip=msg("Set up that game")),
        Binding("p", "player", msg("next player")),
        Binding("a", "assisted", msg("assisted"), tooltip=msg("Count assisted games too, or not")),
        BACK,
    ]

    @dataclass
    class Detailed(Message):
        """Saves have told more about results that an earlier release stored."""

        results: list[GameResult]

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self._book = RecordBook(name)
        self._tabs, self._reader, self._grid = PageTabs(TABS), Reader(), Grid(COLUMNS)
        self._grid.display = False

    def compose_body(self) -> ComposeResult:
        yield self._tabs
        yield self._reader
        yield self._grid

    def on_mount(self) -> None:
        self.app.announce(self._book.notices)
        if not all(result.sources for result in self._book.records.results):
            self.run_worker(self._read_saves, thread=True)

    def _read_saves(self) -> None:
        worker, results = get_current_worker(), self._book.records.results
        if (detailed := with_details_from_saves(results, lambda: worker.is_cancelled)) != results:
            self.post_message(self.Detailed(detailed))

    def on_records_screen_detailed(self, event: Detailed) -> None:
        self._book.replace_results(event.results)
        if not self._grid.display:
            self._show()

    def on_tabs_tab_activated(self) -> None:
        self._show()

    def _show(self) -> None:
        book, page = self._book, self._tabs.active
        matchups = book.records.matchups() if page == "matchups" else []
        self._reader.display, self._grid.display = not matchups, bool(matchups)
        self.remark(msg("Every player") if matchups else book.caption)
        self.set_focus(self._grid if matchups else None)
        if matchups:
            self._grid.show(record_rows(matchups, book.packs), highlighted=1)
        else:
            self._reader.show(book.painter(page))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Only the keys that would do something on this page are offered."""
        page = self._tabs.active
        is_personal = page not in ("stars", "matchups")
        return {
            "play": page in ("overview", "opponents") and not self._is_at_table,
            "player": is_personal and len(self._book.players) > 1,
            "assisted": is_personal and bool(self._book.assisted),
        }.get(action, True)

    @property
    def _is_at_table(self) -> bool:
        return bool(self.app.session and not self.app.session.is_over)

    def action_tab(self, step: int) -> None:
        """Go to the next page, or to the one before."""
        self._tabs.turn(step)

    def action_scroll(self, rows: int) -> None:
        """Scroll the page."""
        self._reader.action_scroll_by(rows)

    def action_player(self) -> None:
        """Show the games of the next name."""
        self._book.turn_to_next_player()
        self._show()

    def action_assisted(self) -> None:
        """Count assisted games too, or leave them out again."""
        self._book.with_assisted = not self._book.with_assisted
        self._show()

    def action_play(self) -> None:
        """Go to the new-game screen, with the opponent to try in the second seat."""
        from gah.tui.screens.new_game.screen import NewGameScreen

        if self.is_active:
            settings = replace(self.app.settings, last_game=self._book.next_game())
            self.app.push_screen(NewGameScreen(settings))
