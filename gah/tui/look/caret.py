"""The terminal's own cursor follows the choice, since a braille display shows the line it is on."""

from collections.abc import Iterator
from typing import Any

from rich.control import Control
from textual.app import App
from textual.geometry import Offset
from textual.screen import Screen
from textual.widget import Widget


class Caret:
    """Finds the choice after each frame.

    A widget that draws choices of its own says where the present one is, in `choice_offset`.
    On any other screen it is what has the focus, or the highlight of a list that is steered from
    there, as the command palette's is: whichever moved last.
    """

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._places: list[Offset] = []

    def follow(self) -> None:
        """Move the cursor, if the choice has moved."""
        app = self._app
        if not app.screen_stack:
            return
        before, self._places = self._places, list(_places(app.screen))
        moved = (place for place in self._places if place not in before)
        if app.cursor_position in self._places:
            place = next(moved, app.cursor_position)
        else:
            place = next(iter(self._places), app.cursor_position)
        if place != app.cursor_position:
            app.cursor_position = place
            if app._driver and app.is_running:  # Textual would move it only with the next frame
                app._driver.write(Control.move_to(*place).segment.text)
                app._driver.flush()


def _places(screen: Screen[Any]) -> Iterator[Offset]:
    widgets = list(screen._compositor.visible_widgets)
    for widget in widgets:
        if (place := getattr(widget, "choice_offset", None)) is not None:
            yield place
            return
    if screen.focused:
        yield _place_in(screen.focused)
    yield from (_place_in(w) for w in widgets if _highlight(w) is not None and not w.can_focus)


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
