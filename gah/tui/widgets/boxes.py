"""Containers that never scroll.

Textual lays a screen out a second time whenever the content of a container has changed its size,
in case a scroll bar is due. These spare it that, and the frame that follows.
"""

from textual.containers import Horizontal, Vertical, VerticalGroup
from textual.geometry import Size
from textual.reactive import var


class Column(Vertical):
    """Widgets one under the other, in all the room there is."""

    virtual_size = var(Size(0, 0), init=False)


class Row(Horizontal):
    """Widgets side by side, in all the room there is."""

    virtual_size = var(Size(0, 0), init=False)


class ShortColumn(VerticalGroup):
    """Widgets one under the other, no higher than they need."""

    virtual_size = var(Size(0, 0), init=False)
