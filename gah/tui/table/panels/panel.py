"""What every panel of the table has: spots to point at, a key, and the signs that it explains."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.geometry import Offset, Region
from textual.message import Message

from gah.kit import signs
from gah.kit.canvas import Canvas
from gah.kit.lines import Cell, Line, Rows, in_a_row, words
from gah.text import say
from gah.text.spelling import voice
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.display import Display
from gah.tui.widgets.picture import Picture

RIGHT_BUTTON = 3
Sign = tuple[Line, str]
"""A sign as it is drawn, and what it means."""


def key(
    keys: str, action: str, does: str, about: str = "", id: str = "", show: bool = False
) -> Binding:
    """One of the table's keys. It has priority, so that keys typed ahead keep their order."""
    return Binding(keys, action, does, show, None, True, about, f"table.{id or action}")


class TablePanel(Picture, can_focus=True, inherit_bindings=False):
    """It draws one thing on the table, and says where that thing's spots lie."""

    FOCUS_ON_CLICK = False
    NAME: ClassVar[str] = ""
    KEYS: ClassVar[Sequence[Binding]] = ()
    """They work wherever the cursor is, so the screen binds them."""

    @dataclass
    class Clicked(Message):
        """A spot was clicked, in the frame of the question with this number."""

        spot: Spot
        number: int
        inspects: bool
        is_repeat: bool

    @dataclass
    class Hovered(Message):
        """The pointer has come to another spot, or to none."""

        spot: Spot | None
        number: int

    def __init__(self, shown: Display, name: str = "") -> None:
        super().__init__(rules=shown.table.rules)
        self.shown = shown
        self.panel = name or self.NAME
        self.spots: dict[Spot, Region] = {}
        """Where each lies among the rows."""
        self.lost: list[str] = []
        """Any text that the last drawing had no room for."""
        self._inputs: object = None
        self._hovered: Spot | None = None

    def lay_out(self, width: int, height: int) -> Rows:
        """The rows for a size, with each spot noted in `spots`."""
        return ()

    def signs(self) -> Iterable[Sign]:
        """What the help says about this panel."""
        return ()

    def inputs(self) -> object:
        """All that the drawing depends on, so that a key redraws only the panels it changes."""
        shown = self.shown
        mine = [spot for spot in (shown.cursor, *shown.picked) if spot and spot.panel == self.panel]
        return (
            shown.table,
            mine,
            {spot for spot in shown.lit if spot.panel == self.panel},
            shown.keys,
        )

    def update_to(self, shown: Display, *, is_layout_due: bool = False) -> None:
        """Take the next frame."""
        self.shown = shown
        inputs = (self.inputs(), voice()) if self.is_shown else None
        if inputs != self._inputs or inputs is None:
            self._inputs = inputs
            (self.repaint_after_layout if is_layout_due else self.repaint)()

    def draw(self, width: int, height: int) -> Rows:
        self.spots, self.lost = {}, []
        return self.lay_out(width, height)

    def finished(self, canvas: Canvas) -> Rows:
        """The rows of a canvas that the panel has drawn on."""
        self.lost += canvas.lost
        return canvas.rows()

    # What panels draw alike

    @property
    def has_cursor(self) -> bool:
        """Whether the cursor is anywhere on it."""
        return self.shown.cursor is not None and self.shown.cursor.panel == self.panel

    def is_chosen(self, spot: Spot) -> bool:
        """Whether a spot has the cursor, or is picked."""
        return spot == self.shown.cursor or spot in self.shown.picked

    def heading(self, text: str, action: str = "") -> Line:
        """The panel's name with its key, lit while the cursor rests on the panel as a whole."""
        name = say(text).upper()
        title = words(name, "accent bold")
        if self.shown.cursor == Spot(self.panel):
            title = words(f"{signs.CURSOR}{name} ", "bold on:accent")
        return in_a_row([title, words(self.shown.keys.get(action, ""), "muted")])

    def pointer(self, spot: Spot) -> Cell:
        """The sign that tells, without colour, how a spot stands."""
        if spot == self.shown.cursor:
            return Cell(signs.CURSOR, "bold on:accent")
        if spot in self.shown.picked:
            return Cell(signs.TICK, "bold on:accent")
        return Cell(signs.CHOOSABLE if spot in self.shown.lit else " ", "accent")

    def marks(self, place: str, id: str) -> Line:
        """What plugins put beside something."""
        rules, found = self.shown.table.rules, []
        for marker in self.shown.table.markers(place, id):
            is_tile = marker.style in rules.items
            found.append(
                words(
                    marker.text, f"bold on:{marker.style}" if is_tile else marker.style or "accent"
                )
            )
        return in_a_row(found)

    # The mouse, and the cursor's place

    def on_screen(self, spot: Spot) -> Region | None:
        """Where a spot lies on the screen, as far as it is in view."""
        self.paint()
        if (place := self.spots.get(spot)) is None:
            return None
        moved = place.translate(self.content_region.offset - self.scroll_offset)
        return moved.intersection(self.content_region) or None

    def stops_on_screen(self) -> dict[Spot, Region]:
        """The same for each of its own spots that is in view, or if it has none, for itself."""
        self.paint()
        view = self.content_region
        corner = view.offset - self.scroll_offset
        own = {s: p.translate(corner) for s, p in self.spots.items() if s.panel == self.panel}
        places = own or {Spot(self.panel): view}
        return {spot: seen for spot, place in places.items() if (seen := place.intersection(view))}

    def spot_at(self, at: Offset) -> Spot:
        """The smallest spot at a place among the rows, or else the whole panel."""
        under = [spot for spot, place in self.spots.items() if place.contains_point(at)]
        return min(under, key=lambda spot: self.spots[spot].area, default=Spot(self.panel))

    def _spot_under(self, event: events.MouseEvent) -> Spot:
        return self.spot_at(self.pointed_at(event))

    def on_focus(self, event: events.Focus) -> None:
        self._note_focus(event, has_focus=True)

    def on_blur(self, event: events.Blur) -> None:
        self._note_focus(event, has_focus=False)

    def _note_focus(self, event: events.Event, *, has_focus: bool) -> None:
        """The panel draws its own cursor, so Textual need not restyle and repaint it."""
        event.prevent_default()
        self.set_reactive(TablePanel.has_focus, has_focus)

    def on_click(self, event: events.Click) -> None:
        event.stop()
        inspects = event.button == RIGHT_BUTTON
        spot = self._spot_under(event)
        self.post_message(self.Clicked(spot, self.shown.number, inspects, event.chain > 1))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        spot = self._spot_under(event)
        self._hover(spot if spot.id else None)

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, spot: Spot | None) -> None:
        if spot != self._hovered:
            self._hovered = spot
            self.post_message(self.Hovered(spot, self.shown.number))
