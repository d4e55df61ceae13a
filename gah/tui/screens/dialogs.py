"""Small questions. Their texts are plain: nothing in them is read as markup."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from gah.tui.paint import plain, printable

Answer = TypeVar("Answer")


class TextBox(Input):
    """One line of text. It refuses control characters, which a paste could hand to the terminal."""

    def __init__(self, value: str = "", *, placeholder: str = "", framed: bool = False) -> None:
        super().__init__(
            printable(value),
            printable(placeholder),
            restrict=r"[^\x00-\x1f\x7f-\x9f]*",
            compact=not framed,
            classes="pane" if framed else "",
        )
        self.cursor_blink = False  # which would keep the CPU busy


class Dialog(ModalScreen[Answer]):
    """A titled box with a text and a row of buttons."""

    CSS_PATH = "screens.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "answer(False)", show=False),
        Binding("left,up", "app.focus_previous", show=False),
        Binding("right,down", "app.focus_next", show=False),
    ]

    def __init__(self, title: str, text: str, yes: str, no: str = "") -> None:
        super().__init__(classes="dialog")
        self._heading, self._text, self._labels = title, text, {"yes": yes, "no": no}

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="box", can_focus=False) as box:
            box.border_title = plain(self._heading)
            if self._text:
                yield Static(plain(self._text), classes="text")
            yield from self.compose_fields()
            with Horizontal(classes="buttons"):
                for id, label in self._labels.items():
                    if label:
                        yield Button(plain(label), id=id, compact=True)

    def compose_fields(self) -> ComposeResult:
        """Whatever stands between the text and the buttons."""
        return ()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.action_answer(event.button.id == "yes")

    def action_answer(self, is_yes: bool) -> None:
        """Close the dialog with its result."""
        raise NotImplementedError

    def finish(self, result: Answer) -> None:
        """Dismiss once, however many keys were already on their way."""
        if self.is_active:
            self.dismiss(result)


class Notice(Dialog[None]):
    """Something that has to be read."""

    def __init__(self, title: str, text: str) -> None:
        super().__init__(title, text, "OK")

    def action_answer(self, is_yes: bool) -> None:
        self.finish(None)


class Confirm(Dialog[bool]):
    """Yes or no. Enter takes the default, and Escape is no."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "answer(True)", show=False),
        Binding("n", "answer(False)", show=False),
    ]

    def __init__(
        self, title: str, text: str = "", *, yes: str = "Yes", no: str = "No", default: bool = True
    ) -> None:
        super().__init__(title, text, yes, no)
        self._default = default

    def on_mount(self) -> None:
        self.query_one("#yes" if self._default else "#no").focus()

    def action_answer(self, is_yes: bool) -> None:
        self.finish(is_yes)


class AskName(Dialog[str | None]):
    """One line of text, or None if the player backs out.

    `accept` is given the text and returns why it will not do, which keeps the dialog open.
    """

    def __init__(
        self,
        title: str,
        text: str = "",
        *,
        value: str = "",
        accept: Callable[[str], str | None] = lambda name: None,
    ) -> None:
        super().__init__(title, text, "OK", "Cancel")
        self._value, self._accept = value, accept

    def compose_fields(self) -> ComposeResult:
        yield TextBox(self._value)
        yield Static(id="refusal")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.action_answer(True)

    def action_answer(self, is_yes: bool) -> None:
        name = self.query_one(Input).value.strip()
        if not is_yes:
            self.finish(None)
        elif self.is_active and (reason := self._accept(name)):
            self.query_one("#refusal", Static).update(plain(reason))
            self.query_one(Input).focus()
        else:
            self.finish(name)
