"""Containers that cost a frame less than Textual's own, since they only arrange their children."""

from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget


def background_lines(container: Widget, crop: Region) -> list[Strip]:
    """The lines of a container, which are all alike unless it has a border above or below.

    Textual cuts up each line of a container, even where a child covers it. These share the cuts.
    """
    if container.styles.border.spacing.height:
        return Widget.render_lines(container, crop)
    return Widget.render_lines(container, crop._replace(height=1)) * crop.height


class Column(Widget):
    """Widgets one under the other, in all the room there is. It never scrolls."""

    DEFAULT_CSS = "Column { width: 1fr; height: 1fr; layout: vertical; overflow: hidden; }"

    virtual_size = var(Size(0, 0), init=False)
    """A change of Textual's own lays the screen out once more, in case a scroll bar is due."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return background_lines(self, crop)


class Row(Column):
    """The same, side by side."""

    DEFAULT_CSS = "Row { layout: horizontal; }"


class ShortColumn(Column):
    """One that is no higher than its widgets need."""

    DEFAULT_CSS = "ShortColumn { height: auto; }"
