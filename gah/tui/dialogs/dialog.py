"""The one kind of dialog: a titled box with a body and up to two answers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.screen import ModalScreen
from textual.widgets import Button

from gah.tui.widgets.picture import Picture
from gah.tui.widgets.steady import SteadyScreen
from gah.tui.widgets.text import MessageLabel, plain


def nothing() -> None:
    """What most ways of closing a dialog lead to."""


class Answer(NamedTuple):
    """A button, and what it leads to."""

    label: str
    then: Callable[[], object] = nothing


class Dialog(ModalScreen[None], SteadyScreen):
    """Enter gives the answer that has the focus, and Escape the second one, or the only one.

    The keys have priority and an answer acts at once, so keys typed ahead keep their order.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "confirm", show=False, priority=True, id="table.choose"),
        Binding("escape", "cancel", show=False, priority=True, id="table.back"),
    ]
    AUTO_FOCUS = ""

    def __init__(
        self, title: str, yes: Answer, no: Answer | None = None, *, default: bool | None = True
    ) -> None:
        """With None for the default, no answer has the focus at first."""
        super().__init__(classes="dialog")
        self._heading, self._default = title, default
        self._answers = {"yes": yes, "no": no} if no else {"yes": yes}

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="box") as box:
            box.border_title = plain(self._heading)
            yield from self.compose_body()
            with HorizontalGroup(classes="buttons"):
                for id, answer in self._answers.items():
                    yield Button(plain(answer.label), id=id, compact=True)

    def compose_body(self) -> ComposeResult:
        """What stands above the buttons."""
        return ()

    def on_mount(self) -> None:
        # A dialog that opens as the app ends is mounted without its buttons.
        button = self.query_one_optional("#yes" if self._default else "#no")
        self.set_focus(None if self._default is None else button, scroll_visible=False)

    def reword(self) -> None:
        self.query_one(".box").border_title = plain(self._heading)
        for id, answer in self._answers.items():
            button = self.query_one(f"#{id}", Button)
            button.label = plain(answer.label)
            button.refresh(layout=True)
        for text in self.query(MessageLabel):
            text.reword()
        for picture in self.query(Picture):
            picture.repaint()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.action_answer(event.button.id == "yes")

    def action_confirm(self) -> None:
        """Give the answer that has the focus."""
        focused = self.focused
        is_yes = focused.id == "yes" if isinstance(focused, Button) else self._default
        if is_yes is not None:
            self.action_answer(is_yes)

    def action_cancel(self) -> None:
        """Back out."""
        self.action_answer("no" not in self._answers)

    def action_answer(self, is_yes: bool) -> None:
        """Close with one of the answers."""
        self.finish(self._answers["yes" if is_yes else "no"].then)

    def finish(self, then: Callable[[], object] = nothing) -> None:
        """Close once, however many keys were already on their way."""
        if self.is_active:
            self.app.pop_screen()
            then()


def read_styles(app: App[Any]) -> None:
    """Textual otherwise parses a widget's style sheet as the first of its kind is mounted."""
    for widget in (Button(), HorizontalGroup(), VerticalGroup()):
        widget._post_register(app)
    app.stylesheet.parse()
