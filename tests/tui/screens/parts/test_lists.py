from rich.style import Style
from textual.events import Click

from gah.tui.screens.parts.lists import Grid, Menu


async def click_as_last_painted(user, widget, **meta):
    """A click that was read together with the keys that emptied the list."""
    widget.post_message(Click(widget, 1, 1, 0, 0, 1, False, False, False, style=Style(meta=meta)))
    await user.settle()


async def test_a_click_on_a_row_that_has_just_gone_does_nothing(launch):
    async with launch() as user:
        await user.press("r")
        await user.type("zeppelin")
        await click_as_last_painted(user, user.app.screen.query_one(Menu), option=5)
        assert "0 of" in user.text
        await user.press("escape", "b")
        await user.type("baroness")
        grid = user.app.screen.query_one(Grid)
        await click_as_last_painted(user, grid, row=9, column=1)
        await click_as_last_painted(user, grid, row=-1, column=6)
        assert grid.highlighted == 0 and "↑" not in user.text
