"""Labelled rows, each around one of Textual's controls.

A control never changes itself. It asks its field for a value, which may be refused, and then
shows whichever value is the chosen one.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Self

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.widgets import Button, Checkbox, Label, OptionList, RadioButton, RadioSet, Select

from gah.frozen_classes import frozen_class
from gah.kit import signs
from gah.text import msg, readable, width_of
from gah.tui.widgets.text import plain


@frozen_class
class Value:
    """One answer to a field."""

    label: str
    choose: Callable[[], object]
    is_chosen: bool = False
    about: str = ""
    refusal: Callable[[], str | None] = lambda: None
    """Why it cannot be chosen now. It is asked only when the value is about to be shown."""


class _Name(Label):
    """A field's label, which stands for its control under the mouse."""

    ALLOW_SELECT = False

    def __init__(self, field: Field) -> None:
        super().__init__(plain(field.label), classes="name")
        self._field = field
        if field.among:
            self.styles.width = max(width_of(readable(label)) for label in field.among) + 1

    def on_click(self) -> None:
        self._field.use()


class Field(HorizontalGroup):
    """`values` gives the same number of values each time, as they stand now.

    `among` are labels that share a column, which is then only as wide as they need.
    """

    DEFAULT_CSS = """
    Field {
        padding-right: 1;
        border-left: blank;
        &:focus-within { background: $cursor; border-left: outer $accent; }
        & > .name { width: 24; padding-right: 1; }
    }
    """

    @dataclass
    class Changed(Message):
        """A value was chosen."""

    @dataclass
    class Pointed(Message):
        """The player is at a field, and should be told about it."""

        field: Field
        about: Sequence[str]
        refusals: Sequence[str]

    def __init__(
        self,
        label: str,
        values: Callable[[], Sequence[Value]],
        about: str = "",
        *,
        when: Callable[[], bool] = lambda: True,
        among: Sequence[str] = (),
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.label, self.values, self.among = label, values, among
        self._about, self._when = about, when

    def compose(self) -> ComposeResult:
        if self.label:
            yield _Name(self)

    def on_mount(self) -> None:
        self.bring_up_to_date()

    def bring_up_to_date(self) -> None:
        """Show the values as they stand, or hide a field that has no part now."""
        self.display = self._when()
        if self.display:
            self.show(self.values())

    def show(self, values: Sequence[Value]) -> None:
        """Set the control."""
        raise NotImplementedError

    @property
    def chosen(self) -> int:
        """The index of the chosen value."""
        return next((index for index, value in enumerate(self.values()) if value.is_chosen), 0)

    def in_view(self) -> Sequence[Value]:
        """The values whose refusals are told while the player is at this field."""
        return self.values()

    def explain(self, value: Value | None = None) -> None:
        """Tell about one value, or about the field as it stands."""
        refusals = (each.refusal() for each in ([value] if value else self.in_view()))
        about = (value or self.values()[self.chosen]).about, self._about
        self.post_message(
            self.Pointed(self, [*filter(None, about)], [*dict.fromkeys(filter(None, refusals))])
        )

    def on_descendant_focus(self) -> None:
        self.explain()

    def use(self) -> None:
        """Do what a click on its label asks for."""
        self.children[-1].focus()

    def pick(self, index: int) -> None:
        """Choose a value, or say why not."""
        if not self.screen.is_active:  # a second Enter was on its way when a dialog opened
            return
        value = self.values()[index]
        if value.refusal():
            self.bring_up_to_date()
            self.explain(value)
        elif not value.is_chosen:
            value.choose()
            self.post_message(self.Changed())
            self.explain()

    def action_step(self, step: int) -> None:
        """Choose the next or the previous value that is allowed."""
        values, chosen = self.values(), self.chosen
        indexes = [(chosen + step * n) % len(values) for n in range(1, max(len(values), 2))]
        self.pick(next((index for index in indexes if not values[index].refusal()), indexes[0]))


STEPS = (
    Binding("left", "step(-1)", show=False),
    Binding("right", "step(1)", msg("next value")),
)


class _Radio(RadioButton):
    """Its sign tells whether it is on, where Textual's own tells it by colour alone."""

    BUTTON_LEFT = BUTTON_RIGHT = ""

    def __init__(self, label: str, pick: Callable[[], None]) -> None:
        super().__init__(plain(label), compact=True)
        self._pick = pick

    def toggle(self) -> Self:
        self._pick()
        return self

    def render(self) -> Content:
        self.BUTTON_INNER = signs.PIP if self.value else "-" if self.has_class("-refused") else "○"
        return super().render()


class _Radios(RadioSet, inherit_bindings=False):
    """Its keys are its field's, which leaves up and down to the form."""

    def action_next_button(self) -> None:
        """It has no cursor apart from the button that is on."""


class RadioField(Field):
    """A few values side by side."""

    DEFAULT_CSS = """
    RadioField RadioSet.-textual-compact {
        layout: horizontal;
        background: transparent;
        &:focus { background-tint: transparent; }
        & > RadioButton {
            width: auto;
            margin-right: 1;
            color: $muted;
            & > .toggle--button { color: $muted; background: transparent; }
        }
        & > RadioButton.-on { color: $good; text-style: bold; }
        & > RadioButton.-on > .toggle--button { color: $good; }
        & > RadioButton.-refused { text-style: strike; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [*STEPS, Binding("enter,space", "step(1)", show=False)]

    def compose(self) -> ComposeResult:
        yield from super().compose()
        with _Radios(compact=True):
            for index, value in enumerate(self.values()):
                yield _Radio(value.label, partial(self.pick, index))

    def show(self, values: Sequence[Value]) -> None:
        for button, value in zip(self.query(RadioButton), values, strict=True):
            with button.prevent(RadioButton.Changed):
                button.value = value.is_chosen
            button.set_class(bool(value.refusal()), "-refused")


class _Dropdown(Select[int], inherit_bindings=False):
    """Up and down do not open it, but are left to the form."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "show_overlay", msg("list")),
        Binding("escape", "close", msg("close the list"), priority=True),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != ("show_overlay" if self.expanded else "close")

    def action_close(self) -> None:
        """Leave the value as it is."""
        self.expanded = False
        self.focus()


class ListField(Field):
    """One of many values, from a list that drops down. Those refused are struck out there."""

    DEFAULT_CSS = """
    ListField Select.-textual-compact {
        width: 1fr;
        & > SelectCurrent { background: transparent; padding: 0; text-style: bold; }
        &:focus > SelectCurrent { background-tint: transparent; }
        & > SelectOverlay {
            min-width: 16;
            min-height: 2;
            max-height: 14;
            background: $piece-card;
            & > .option-list--option { padding: 0 1; }
        }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [*STEPS]

    def compose(self) -> ComposeResult:
        yield from super().compose()
        options = [(plain(value.label), index) for index, value in enumerate(self.values())]
        yield _Dropdown(
            options, value=self.chosen, allow_blank=False, type_to_search=False, compact=True
        )

    def on_mount(self) -> None:
        self.watch(self.query_one(Select), "expanded", self._mark_refusals, init=False)
        self.watch(self.query_one(OptionList), "highlighted", self._explain_row, init=False)

    def _mark_refusals(self, is_open: bool) -> None:
        for index, value in enumerate(self.values() if is_open else ()):
            label = plain(value.label, "$muted strike" if value.refusal() else "")
            self.query_one(OptionList).replace_option_prompt_at_index(index, label)

    def _explain_row(self, index: int | None) -> None:
        if index is not None and self.query_one(Select).expanded:
            self.explain(self.values()[index])

    def in_view(self) -> Sequence[Value]:
        return ()

    def use(self) -> None:
        self.query_one(_Dropdown).action_show_overlay()

    def show(self, values: Sequence[Value]) -> None:
        with (dropdown := self.query_one(_Dropdown)).prevent(Select.Changed):
            dropdown.value = self.chosen

    def on_select_changed(self, event: Select.Changed) -> None:
        event.stop()
        if isinstance(event.value, int) and event.value != self.chosen:
            self.call_after_refresh(self.pick, event.value)  # once the list has closed


class _Tick(Checkbox):
    """Empty while it is off, where Textual's own only changes colour."""

    BUTTON_LEFT = BUTTON_RIGHT = ""

    def __init__(self, label: str, pick: Callable[[], None]) -> None:
        super().__init__(plain(label), compact=True)
        self._pick = pick

    def toggle(self) -> Self:
        self._pick()
        return self

    def render(self) -> Content:
        sign = signs.TICK if self.value else "-" if self.has_class("-refused") else " "
        self.BUTTON_INNER = f"[{sign}]"
        return super().render()


class TickField(Field):
    """Its two values are off and on."""

    DEFAULT_CSS = """
    TickField Checkbox.-textual-compact {
        width: 1fr;
        background: transparent;
        &:focus { background-tint: transparent; }
        & > .toggle--button { color: $muted; background: transparent; }
        &.-on > .toggle--button { color: $background; background: $good; text-style: bold; }
        &.-refused { color: $muted; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", msg("switch")),
    ]

    def compose(self) -> ComposeResult:
        self._box = _Tick(self.label, partial(self.action_step, 1))
        yield self._box

    def show(self, values: Sequence[Value]) -> None:
        _, on = values
        self._box.value = on.is_chosen
        self.call_after_refresh(self._mark_refusal)  # which may have to load a pack

    def _mark_refusal(self) -> None:
        _, on = self.values()
        self._box.set_class(not on.is_chosen and bool(on.refusal()), "-refused")


class ButtonField(Field):
    """Its one value is a button, which asks for what it shows."""

    DEFAULT_CSS = """
    ButtonField Button.-style-default {
        width: 1fr;
        min-width: 4;
        line-pad: 1;
        text-align: left;
        content-align: left middle;
        background: transparent;
        &:hover { background: $cursor; }
        &:focus { text-style: bold; background-tint: transparent; }
    }
    """

    def compose(self) -> ComposeResult:
        yield from super().compose()
        button = Button(compact=True)
        button.active_effect_duration = 0  # during which it would ignore Enter
        yield button

    def show(self, values: Sequence[Value]) -> None:
        self.query_one(Button).label = plain(values[0].label)

    def use(self) -> None:
        super().use()
        self.pick(0)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.pick(0)
