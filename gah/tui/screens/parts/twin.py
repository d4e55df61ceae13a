"""A page is worded as it is built, so another language takes a twin of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.widgets import Input, Tabs

from gah.tui.screens.parts.lists import Grid, Menu

if TYPE_CHECKING:
    from gah.tui.screens.parts.page import Page


async def hand_on(old: Page, new: Page) -> None:
    """Put the twin in a page's place, with the focus, the cursors and the typing as they were."""
    app, chain = old.app, old.focus_chain
    focus = chain.index(old.focused) if old.focused in chain else None
    typed = [box.value for box in old.query(Input)]
    tabs = [row.active for row in old.query(Tabs)]
    lines = [menu.highlighted for menu in old.query(Menu)]
    rows = [grid.highlighted for grid in old.query(Grid)]
    for name in old.KEPT:
        setattr(new, name, getattr(old, name))
    await app.switch_screen(new)
    for box, text in zip(new.query(Input), typed, strict=False):
        box.value = text
    for row, id in zip(new.query(Tabs), tabs, strict=False):
        row.active = id

    def point() -> None:
        for menu, line in zip(new.query(Menu), lines, strict=False):
            menu.highlighted = line
        for grid, index in zip(new.query(Grid), rows, strict=False):
            grid.move_cursor(row=index)
        if focus is not None and focus < len(new.focus_chain):
            new.set_focus(new.focus_chain[focus])

    new.call_after_refresh(point)  # once the typing has filled the lists
