"""The chat: all that was said, and a line to write."""

from __future__ import annotations

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from gah.kit.lines import Rows, paragraph, wrap
from gah.session.friends import LONGEST_LINE, Visit
from gah.text import msg
from gah.tui.dialogs.questions import AskName
from gah.tui.friends.header import remark_line
from gah.tui.widgets.picture import Picture


class ChatDialog(AskName):
    """Enter sends the line and goes back to the table. Without a line it only goes back."""

    DEFAULT_CSS = "ChatDialog.dialog .box Picture { margin: 1 0; max-height: 50vh; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll(-1)", show=False),
        Binding("down", "scroll(1)", show=False),
        Binding("pageup", "scroll(-8)", show=False),
        Binding("pagedown", "scroll(8)", show=False),
    ]

    def __init__(self, visit: Visit) -> None:
        super().__init__(msg("Chat"), accept=self._send, labels=(msg("Send"), msg("Close")))
        self._visit = visit
        self._picture = Picture(self._draw, visit.rules)
        self._box.max_length = LONGEST_LINE
        self._remarks = visit.remarks

    def _send(self, line: str) -> str | None:
        return self._visit.say(line) if line else None

    def compose_body(self) -> ComposeResult:
        yield self._picture
        yield from super().compose_body()

    def on_mount(self) -> None:
        self._picture.scroll_end(animate=False)

    def follow(self) -> None:
        """Show any lines that have come since."""
        if self._remarks != self._visit.remarks:
            self._remarks = self._visit.remarks
            self._picture.repaint()
            self._picture.scroll_end(animate=False)

    def action_scroll(self, rows: int) -> None:
        """Read what was said earlier."""
        self._picture.scroll_relative(y=rows, animate=False)

    def _draw(self, width: int, height: int) -> Rows:
        lines = (remark_line(self._visit, remark) for remark in self._remarks)
        rows = [row for line in lines for row in wrap(line, width, 2)]
        return rows or paragraph(msg("Everyone at the table reads what you write."), width, "muted")
