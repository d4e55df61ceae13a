"""The help, in chapters."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from textual.app import ComposeResult
from textual.widgets import Tab, Tabs

from gah.engine.runtime.ruleset import Ruleset
from gah.text import msg
from gah.tui.dialogs.dialog import Answer
from gah.tui.table.dialogs.reading import CLOSE, Reading
from gah.tui.table.telling.inspection import Page
from gah.tui.widgets.text import plain


class ChapterTabs(Tabs, can_focus=False):
    """The dialog's own arrow keys turn them."""


class Help(Reading):
    """Left and right turn to another chapter. Enter and Escape close it."""

    def __init__(
        self, chapters: Mapping[str, Sequence[Page]], rules: Ruleset, more: Answer
    ) -> None:
        self._chapters = list(chapters.values())
        super().__init__(msg("Help"), self._chapters[0], rules, more, CLOSE, opened_by="help")
        self._default, self._open = False, 0
        self._tabs = [Tab(plain(name), id=f"chapter-{n}") for n, name in enumerate(chapters)]
        self.add_class("-tall")

    def compose_body(self) -> ComposeResult:
        yield ChapterTabs(*self._tabs)
        yield from super().compose_body()

    def on_mount(self) -> None:
        self.query_one(".box").border_subtitle = plain(msg("left and right turn the page"))

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        if event.tab.id == event.tabs.active:  # else a later key has turned on meanwhile
            self._turn_to(self._tabs.index(event.tab))

    def action_move(self, dx: int, dy: int) -> None:
        """Scroll by a row, or turn to another chapter."""
        if dx:
            self._turn_to((self._open + dx) % len(self._tabs))
            self.query_one(Tabs).active = f"chapter-{self._open}"
        else:
            super().action_move(dx, dy)

    def _turn_to(self, chapter: int) -> None:
        if chapter != self._open:
            self._open = chapter
            self.show_pages(self._chapters[chapter])
