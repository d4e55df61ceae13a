"""Small questions. Their texts are plain: nothing in them is read as markup."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Input

from gah.text import msg
from gah.tui.dialogs.dialog import Answer, Dialog, nothing
from gah.tui.widgets.text import MessageLabel, TextBox

OK_OR_CANCEL = msg("OK"), msg("Cancel")


def _text(text: str) -> VerticalScroll:
    return VerticalScroll(MessageLabel(text), classes="text", can_focus=False)


class Notice(Dialog):
    """Something that has to be read."""

    def __init__(self, title: str, text: str, then: Callable[[], object] = nothing) -> None:
        super().__init__(title, Answer(msg("OK"), then))
        self._text = text

    def compose_body(self) -> ComposeResult:
        yield _text(self._text)


class Confirm(Dialog):
    """Yes or no. Enter takes the default, and Escape is no."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "answer(True)", show=False, priority=True),
        Binding("n", "answer(False)", show=False, priority=True),
        Binding("left,up", "app.focus_previous", show=False, priority=True),
        Binding("right,down", "app.focus_next", show=False, priority=True),
    ]

    def __init__(
        self, title: str, text: str, yes: Answer, no: Answer, *, default: bool | None = True
    ) -> None:
        super().__init__(title, yes, no, default=default)
        self._text = text

    def compose_body(self) -> ComposeResult:
        if self._text:
            yield _text(self._text)


class AskName(Dialog):
    """One line of text.

    `accept` is given the text and returns why it will not do, which keeps the dialog open.
    """

    def __init__(
        self,
        title: str,
        text: str = "",
        *,
        value: str = "",
        accept: Callable[[str], str | None],
        then: Callable[[], object] = nothing,
        labels: tuple[str, str] = OK_OR_CANCEL,
    ) -> None:
        super().__init__(title, Answer(labels[0], then), Answer(labels[1]))
        self._text, self._accept = text, accept
        self._box, self._refusal = TextBox(value), MessageLabel(id="refusal")

    def compose_body(self) -> ComposeResult:
        if self._text:
            yield _text(self._text)
        yield self._box
        yield self._refusal

    def on_mount(self) -> None:
        self.call_next(self._box.focus)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """In the box, Enter waits in line behind the letters that were typed before it."""
        return action != "confirm" or self.focused is not self._box

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.action_answer(True)

    def action_answer(self, is_yes: bool) -> None:
        if is_yes and self.is_active and (reason := self._accept(self._box.value.strip())):
            self._refusal.show(reason)
            self._box.focus()
        else:
            super().action_answer(is_yes)
