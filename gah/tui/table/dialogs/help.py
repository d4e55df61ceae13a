"""The help, in chapters."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from textual.app import ComposeResult
from textual.widgets import Tab, Tabs

from gah.engine.runtime.ruleset import Ruleset
from gah.text import msg
from gah.tui.dialogs.dialog import Answer
from gah.tui.table.dialogs.reading import CLOSE, Reading
from gah.tui.table.telling.inspection import Page
from gah.tui.widgets.text import plain

HOW_TO_TURN = msg("left and right turn the page")


class ChapterTabs(Tabs, can_focus=False):
    """The dialog's own arrow keys turn them."""


class Help(Reading):
    """Left and right turn to another chapter. Enter and Escape close it."""

    def __init__(
        self, chapters: Callable[[], Mapping[str, Sequence[Page]]], rules: Ruleset, more: Answer
    ) -> None:
        self._write_chapters, self._chapters, self._open = chapters, chapters(), 0
        super().__init__(msg("Help"), self._chapter, rules, more, CLOSE, opened_by="help")
        self._default, self._tabs = False, self._new_tabs()
        self.add_class("-tall")

    def _chapter(self) -> Sequence[Page]:
        return list(self._chapters.values())[self._open]

    def _new_tabs(self) -> ChapterTabs:
        tabs = (Tab(plain(name), id=f"chapter-{n}") for n, name in enumerate(self._chapters))
        return ChapterTabs(*tabs, active=f"chapter-{self._open}")

    def compose_body(self) -> ComposeResult:
        yield self._tabs
        yield from super().compose_body()

    def on_mount(self) -> None:
        self.query_one(".box").border_subtitle = plain(HOW_TO_TURN)

    def reword(self) -> None:
        """With new tabs, since another label would leave the underline as it was."""
        self._chapters, box = self._write_chapters(), self.query_one(".box")
        old, self._tabs = self._tabs, self._new_tabs()
        box.mount(self._tabs, after=old)
        old.remove()
        box.border_subtitle = plain(HOW_TO_TURN)
        super().reword()

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        if event.tab.id == self._tabs.active:  # else a later key has turned on meanwhile
            self._turn_to(int(self._tabs.active.removeprefix("chapter-")))

    def action_move(self, dx: int, dy: int) -> None:
        """Scroll by a row, or turn to another chapter."""
        if dx:
            self._turn_to((self._open + dx) % len(self._chapters))
            self._tabs.active = f"chapter-{self._open}"
        else:
            super().action_move(dx, dy)

    def _turn_to(self, chapter: int) -> None:
        if chapter != self._open:
            self._open = chapter
            self.show_afresh()
