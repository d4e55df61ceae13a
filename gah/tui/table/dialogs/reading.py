"""Something to read at the table: cards in full, the log, the help or a hint."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType

from gah.engine.runtime.ruleset import Ruleset
from gah.kit.lines import Line, Rows
from gah.text import msg
from gah.tui.dialogs.dialog import Answer, Dialog
from gah.tui.table import keys
from gah.tui.table.telling.inspection import Page
from gah.tui.widgets.picture import Picture

CLOSE = Answer(msg("Close"))
_TOGGLES = ("help", "inspect", "log", "leave")


class Reading(Dialog):
    """The arrows scroll it. The key that opened it closes it again, and so does that for quit.

    It asks for its pages once for each language.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        *keys.ARROWS,
        *keys.PAGES,
        *(
            replace(binding, action=f"put_away({binding.action!r})")
            for binding in keys.BINDINGS
            if binding.action in _TOGGLES
        ),
    ]

    def __init__(
        self,
        title: str,
        pages: Callable[[], Sequence[Page]],
        rules: Ruleset,
        yes: Answer = CLOSE,
        no: Answer | None = None,
        *,
        opened_by: str = "",
        from_the_end: bool = False,
    ) -> None:
        super().__init__(title, yes, no)
        self.add_class("-reading" if title else "-cards")
        self._write, self._pages = pages, pages()
        self._opened_by, self._from_the_end = opened_by, from_the_end
        self._picture = Picture(self._draw, rules)

    def _draw(self, width: int, height: int) -> Rows:
        rows: list[Line] = []
        for page in self._pages:
            rows += [[], *map(list, page(width))]
        return rows[1:]

    def show_afresh(self) -> None:
        """Ask for the pages again, and show them from their top."""
        self._pages = self._write()
        self._picture.show(self._draw)

    def reword(self) -> None:
        self._pages = self._write()
        super().reword()

    def compose_body(self) -> ComposeResult:
        yield self._picture

    def on_mount(self) -> None:
        if self._from_the_end:
            self._picture.scroll_end(animate=False)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:  # beside the box
            self.action_cancel()

    def action_move(self, dx: int, dy: int) -> None:
        """Scroll by a row, or go to the other answer."""
        if dx:
            self.focus_next()
        self._picture.scroll_relative(y=dy, animate=False)

    def action_page(self, pages: int) -> None:
        """Scroll by all but one of the rows in view."""
        self._picture.scroll_relative(
            y=pages * max(1, self._picture.size.height - 1), animate=False
        )

    def action_put_away(self, action: str) -> None:
        """Close, if this is a key that does."""
        if action in (self._opened_by, "leave"):
            self.finish()
