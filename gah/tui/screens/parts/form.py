"""A column of fields."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Label

from gah.kit.lines import Line, paragraph
from gah.text import msg, readable, say, width_of
from gah.tui.screens.parts.fields import Field, ListField, RadioField, TickField, Value
from gah.tui.widgets.text import plain

if TYPE_CHECKING:
    from gah.tui.app import GahApp

SIDE_BY_SIDE = 38
"""Values that need more cells than these are picked from a list."""
RADIO_WIDTH = 4


class Form(VerticalScroll, can_focus=False, inherit_bindings=False):
    """Up and down go from field to field. After any change, each field shows how it stands."""

    DEFAULT_CSS = """
    Form {
        width: 42;
        scrollbar-gutter: stable;
        .section { width: 100%; padding-left: 1; }
        .choice { layout: vertical; }
        Field.choice > .name { width: 100%; }
        .choice > RadioSet.-textual-compact, .choice > Select { margin-left: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", msg("next")),
    ]

    def on_field_changed(self) -> None:
        self.bring_up_to_date()

    def bring_up_to_date(self) -> None:
        """Ask each field for its values again."""
        for field in self.query(Field):
            field.bring_up_to_date()


def section(title: str, note: str = "") -> Label:
    """A heading among the fields."""
    text = plain(say(title).upper(), "bold $accent") + " " + plain(note, "$muted")
    return Label(text, classes="section")


def choice_field(
    label: str,
    values: Callable[[], Sequence[Value]],
    about: str,
    when: Callable[[], bool] = lambda: True,
) -> Field:
    """Radio buttons if the values fit side by side, and else a list."""
    width = sum(width_of(readable(value.label)) + RADIO_WIDTH for value in values())
    kind = RadioField if width <= SIDE_BY_SIDE else ListField
    return kind(label, values, about, when=when, classes="choice")


def setting_values(app: GahApp, setting: str, choices: Iterable[tuple[str, object]]) -> list[Value]:
    """The values of one of the app's settings, from their labels and what each sets it to."""
    now = getattr(app.settings, setting)
    return [
        Value(label, partial(app.change_settings, **{setting: value}), value == now)
        for label, value in choices
    ]


def switch_field(
    app: GahApp, setting: str, label: str, about: str, when: Callable[[], bool] = lambda: True
) -> Field:
    """A tick for a setting that is on or off."""
    values = partial(setting_values, app, setting, [("", False), ("", True)])
    return TickField(label, values, about, when=when)


def hand_over_field(app: GahApp, when: Callable[[], bool] = lambda: True) -> Field:
    """The switch for the hand-over screen, which two screens offer."""
    about = msg("With several humans, hide the table between turns, so that hands stay secret.")
    return switch_field(app, "hand_over", msg("Hand-over screen"), about, when)


def notes(about: Iterable[str], refusals: Iterable[str], width: int) -> list[Line]:
    """What is told of the field that the player is at."""
    refused = (msg("Not possible: {reason}", reason=reason) for reason in refusals)
    return [
        *(row for text in refused for row in paragraph(text, width, "bad")),
        *(row for text in about for row in paragraph(text, width)),
    ]
