"""A page is worded as it is built, so another language takes a twin of it."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from textual.widget import Widget
from textual.widgets import Input, Tabs

from gah.tui.screens.parts.lists import Grid, Menu

if TYPE_CHECKING:
    from gah.tui.screens.parts.page import Page


async def hand_on(old: Page, new: Page) -> None:
    """Put the twin in a page's place, with the focus, the cursors and the typing as they were."""
    way = _way_to(old.focused) if old.focused else []
    typed = [box.value for box in old.query(Input)]
    tabs = [row.active for row in old.query(Tabs)]
    lines = [menu.highlighted for menu in old.query(Menu)]
    rows = [grid.highlighted for grid in old.query(Grid)]
    for name in old.KEPT:
        setattr(new, name, getattr(old, name))
    await old.app.switch_screen(new)
    for box, text in zip(new.query(Input), typed, strict=False):
        box.value = text
    for row, id in zip(new.query(Tabs), tabs, strict=False):
        row.active = id

    def point() -> None:
        for menu, line in zip(new.query(Menu), lines, strict=False):
            menu.highlighted = line
        for grid, index in zip(new.query(Grid), rows, strict=False):
            grid.point_at(index or 0)
        if way and (focused := _at(new, way)):
            new.set_focus(focused)

    new.call_later(point)  # before its first frame, and the next key
    if any(typed) or tabs:
        new.call_after_refresh(point)  # and again once those have filled its lists


def _way_to(widget: Widget) -> list[int]:
    """Its place among the children at each level, from the screen down."""
    nodes = [node for node in reversed(widget.ancestors_with_self) if isinstance(node, Widget)]
    return [list(parent.children).index(child) for parent, child in pairwise(nodes)]


def _at(widget: Widget, way: list[int]) -> Widget | None:
    """What can have the focus there. Longer words may have made a list of some radio buttons."""
    for index in way:
        if index < len(widget.children):
            widget = widget.children[index]
    return next((w for w in widget.walk_children(Widget, with_self=True) if w.focusable), None)
