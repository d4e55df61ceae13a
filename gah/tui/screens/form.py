"""A screen of labelled choices, with a few lines about the highlighted one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.events import Click
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from gah.tui.dialogs.dialog import Answer, Dialog
from gah.tui.screens.page import WIDE, Menu, Page, clickable, fitted, stacked, styled
from gah.tui.widgets.text import plain

SECTION_WIDTH, MIN_LABEL, MAX_LABEL = 9, 24, 32
MAX_INLINE = 38
"""Values that need more room than this side by side are picked from a list."""


@dataclass(frozen=True)
class Value:
    """One answer to a field."""

    label: str
    choose: Callable[[], object]
    is_chosen: bool = False
    about: str = ""
    refusal: Callable[[], str | None] = lambda: None
    """Why it cannot be chosen now. It is asked only when the value is about to be shown."""


@dataclass(frozen=True)
class Field:
    """One row. With a single value it is a button, or a tick box if `is_tick`."""

    section: str
    label: str
    about: str
    values: Sequence[Value]
    is_tick: bool = False

    @property
    def is_listed(self) -> bool:
        """Whether its values are too many to stand side by side."""
        return len(self.values) > 1 and sum(len(v.label) + 4 for v in self.values) > MAX_INLINE

    @property
    def chosen(self) -> int:
        """The index of the chosen value."""
        return next((index for index, value in enumerate(self.values) if value.is_chosen), 0)


class Rows(Menu):
    """The fields. Left and right belong to the form, and so does a click on one value."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "screen.step(-1)", show=False),
        Binding("right", "screen.step(1)", show=False),
        Binding("space", "select", show=False),
    ]

    def on_click(self, event: Click) -> None:
        if (value := event.style.meta.get("value")) is not None:
            event.prevent_default()
            self.highlighted = event.style.meta["option"]
            self.call_next(self.run_action, f"screen.pick({value})")


class Form(Page):
    """Subclasses give `fields`, which is asked again after every change."""

    DEFAULT_CSS = """
    Form #about { height: 4; padding: 0 2; }
    Form.-tall #about { height: 6; }
    """
    KEYS = (("enter", "choose"), ("right", "next value"))

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[Field | None] = []

    def fields(self) -> list[Field]:
        """The rows, in order."""
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield Rows(one_click=True)
        yield Static(id="about")

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        """Show the fields as they are now, and stay on the highlighted one."""
        was_on, fields = self._field(), self.fields()
        is_roomy = len(fields) + len({field.section for field in fields}) < self.size.height - 9
        label_width = MAX_LABEL if self.size.width >= WIDE else MIN_LABEL
        self._rows, options = [], []
        for before, field in zip([None, *fields], fields, strict=False):
            is_first = before is None or before.section != field.section
            if before and is_first and is_roomy:
                self._rows.append(None)
                options.append(Option(" ", disabled=True))
            self._rows.append(field)
            options.append(Option(_row(field, is_first, label_width)))
        labels = [field and (field.section, field.label) for field in self._rows]
        place = was_on and (was_on.section, was_on.label)
        self.query_one(Rows).show(options, labels.index(place) if place and place in labels else 0)

    def _field(self) -> Field | None:
        index = self.query_one(Rows).highlighted
        return self._rows[index] if index is not None and index < len(self._rows) else None

    def on_option_list_option_highlighted(self) -> None:
        if field := self._field():
            self._explain(field, [] if field.is_listed else field.values)

    def _explain(self, field: Field, values: Sequence[Value]) -> None:
        refusals = dict.fromkeys(reason for value in values if (reason := value.refusal()))
        lines = [styled(f"Not possible: {reason}", "$bad") for reason in refusals]
        texts = (field.values[field.chosen].about, field.about)
        self.query_one("#about", Static).update(stacked([*lines, *map(plain, filter(None, texts))]))

    def on_option_list_option_selected(self) -> None:
        if not self.is_active or not (field := self._field()):
            return
        if field.is_listed:
            self.app.push_screen(Picker(field, self.action_pick))
        else:
            self._advance(field, 1)

    def action_step(self, step: int) -> None:
        """Choose the next or the previous value that is allowed."""
        if (field := self._field()) and (len(field.values) > 1 or field.is_tick):
            self._advance(field, step)

    def _advance(self, field: Field, step: int) -> None:
        count = len(field.values)
        indexes = [(field.chosen + step * n) % count for n in range(1, max(count, 2))]
        allowed = (index for index in indexes if not field.values[index].refusal())
        self.action_pick(next(allowed, indexes[0]))

    def action_pick(self, index: int | None) -> None:
        """Choose a value of the highlighted field, or say why not."""
        if index is None or not (field := self._field()):
            return
        value = field.values[index]
        if value.refusal():
            self._explain(field, [value])
            return
        value.choose()
        if self.is_active:
            self.redraw()


def _row(field: Field, is_first: bool, label_width: int) -> Content:
    section = fitted(styled(field.section if is_first else "", "bold $accent"), SECTION_WIDTH)
    first = field.values[0]
    if field.is_tick:
        reason = first.refusal()
        box = f"[{'x' if first.is_chosen else '-' if reason else ' '}] {field.label}"
        style = "dim" if reason else "bold $good" if first.is_chosen else ""
        label = fitted(styled(box, style), max(label_width - 2, cell_len(box))) + "  "
        return section + label + styled((reason or first.label).split("\n")[0], "$muted")
    if not field.section:
        return styled(field.label, "bold $accent") + styled(f"   {first.label}", "$muted")
    label = section + fitted(field.label, label_width - 1) + " "
    if field.is_listed or len(field.values) == 1:
        return label + styled(field.values[field.chosen].label, "bold") + styled(" ›", "$muted")
    return label + Content("  ").join(_radio(v, index) for index, v in enumerate(field.values))


def _radio(value: Value, index: int) -> Content:
    mark, style = ("●", "bold $good") if value.is_chosen else ("○", "")
    if not value.is_chosen and value.refusal():
        mark, style = "-", "dim strike"
    return clickable(styled(f"{mark} {value.label}", style), value=str(index))


class Picker(Dialog):
    """One of a field's many values. Those that are refused are grey, and say why."""

    DEFAULT_CSS = "Picker #why { height: 4; margin-top: 1; }"

    def __init__(self, field: Field, pick: Callable[[int], None]) -> None:
        super().__init__(field.label, Answer("Cancel"))
        self._field, self._pick = field, pick

    def compose_body(self) -> ComposeResult:
        yield Menu(classes="", one_click=True)
        yield Static(id="why")

    def on_mount(self) -> None:
        rows = (styled(v.label, "dim strike" if v.refusal() else "") for v in self._field.values)
        self.query_one(Menu).show(rows, self._field.chosen)
        self.call_next(self.query_one(Menu).focus)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        value = self._field.values[event.option_index]
        reason = value.refusal()
        text = (
            styled(f"Not possible: {reason}", "$bad") if reason else styled(value.about, "$muted")
        )
        self.query_one("#why", Static).update(text)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if not self._field.values[event.option_index].refusal():
            self.finish(lambda: self._pick(event.option_index))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "confirm" or not isinstance(self.focused, Menu)
