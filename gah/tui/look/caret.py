"""The terminal's own cursor follows the choice, since a braille display shows the line it is on."""

from typing import Any

from rich.control import Control
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.widget import Widget


class Caret:
    """Finds the choice after each frame.

    A widget that draws choices of its own says where the present one is, in `choice_region`.
    On any other screen it is what has the focus, or the highlight of a list that is steered from
    there, as the command palette's is: whichever moved last.
    """

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._places: dict[Widget, Offset] = {}
        self._leader: Widget | None = None

    def follow(self) -> None:
        """Move the cursor, if the choice has moved."""
        app = self._app
        if not app.screen_stack:
            return
        before, self._places = self._places, _places(app.screen)
        moved = (
            widget for widget, place in self._places.items() if before.get(widget, place) != place
        )
        stays = self._leader if self._leader in self._places else next(iter(self._places), None)
        self._leader = next(moved, stays)
        place = self._places[self._leader] if self._leader else app.cursor_position
        if place != app.cursor_position:
            app.cursor_position = place
            if app._driver and app.is_running:  # Textual would move it only with the next frame
                app._driver.write(Control.move_to(*place).segment.text)
                app._driver.flush()


def _places(screen: Screen[Any]) -> dict[Widget, Offset]:
    widgets = list(screen._compositor.visible_widgets)
    for widget in widgets:
        if region := getattr(widget, "choice_region", None):
            return {widget: _first_words(screen, region)}
    steered = [w for w in widgets if not w.can_focus and _highlight(w) is not None]
    return {widget: _place_in(widget) for widget in (screen.focused, *steered) if widget}


def _first_words(screen: Screen[Any], region: Region) -> Offset:
    """The top row of a room or a die is only drawing, and would tell a reader nothing."""
    try:
        widget, whole = screen.get_widget_at(*region.offset)
    except NoWidget:  # it is scrolled out of view
        return region.offset
    rows = widget.render_lines(region.intersection(whole).translate(-whole.offset))
    worded = (y for y, row in enumerate(rows) if any(map(str.isalnum, row.text)))
    return region.offset + Offset(0, next(worded, 0))


def _place_in(widget: Widget) -> Offset:
    if isinstance(typing := getattr(widget, "cursor_screen_offset", None), Offset):
        return typing
    region = widget.content_region
    row = (_highlight(widget) or 0) - widget.scroll_offset.y
    return region.offset + Offset(0, max(0, min(row, region.height - 1)))


def _highlight(widget: Any) -> int | None:
    """The chosen row of a list or a table. Their classes are too slow to import for asking."""
    if hasattr(widget, "_index_to_line"):
        row: int | None = widget._index_to_line.get(widget.highlighted)
    elif hasattr(widget, "cursor_row"):
        row = widget._get_row_region(widget.cursor_row).y
    else:
        row = None
    return row
