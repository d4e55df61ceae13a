"""The app on one terminal or another, and what that terminal would show."""

from contextlib import asynccontextmanager
from functools import cache
from typing import NamedTuple

import pytest
from rich.style import Style
from textual.color import Color

import gah
from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.look.depths.sixteen import BRIGHT, TERMINALS
from tests.session.evening import question_of
from tests.tui.driving import running

MODULES = ("ballrooms", "celebrities", "unique-hotels", "some-more")
DEPTHS = {
    "true": {},
    "256": {"COLORTERM": ""},
    "16": {"COLORTERM": "", "TERM": "xterm"},
    "none": {"NO_COLOR": "1"},
}


@cache
def _half_played(name):
    game = gah.new_game(seats=[f"human:{name}", "automa:normal"], packs=MODULES, seed=5)
    while game.view(0).round < 4 or question_of(game).is_pending:
        game.play(question_of(game).suggestion)
    return game


@asynccontextmanager
async def on_terminal(environment, size=(120, 36), name="Ada", **settings):
    """Someone at a table with every module, halfway through the game."""
    with pytest.MonkeyPatch.context() as patch:
        for variable, value in environment.items():
            patch.setenv(variable, value)
        Settings(speed="instant", **settings).save()
        async with running(Session.begin(_half_played(name).copy()), size) as user:
            yield user


async def tour(user):
    """Stops at the table, a board, some dialogs and the command palette, and says where it is."""
    yield "table"
    for key in ("o", "question_mark", "z", "ctrl+p"):
        await user.press(key)
        yield key
        await user.press("escape")


async def tour_of_the_screens(user):
    """Stops at the title, and at each screen that it leads to without a game."""
    user.app.go_to_title()
    await user.settle()
    yield "title"
    for key in "nsrbhmo":
        await user.press(key)
        assert user.screen_name != "TitleScreen"
        yield user.screen_name
        await user.press("escape")


class Seen(NamedTuple):
    text: str
    style: Style

    def colours(self, terminal="xterm"):
        """The pen and the paper. Bold brightens the first eight colours, as on many terminals."""
        pen = _shown(self.style.color, terminal, BRIGHT if self.style.bold else 0)
        paper = _shown(self.style.bgcolor, terminal)
        return (paper, pen) if self.style.reverse else (pen, paper)


def _shown(colour, terminal, brighter=0):
    if colour.number is not None and colour.number < 2 * BRIGHT:
        return Color.parse(f"#{TERMINALS[terminal].split()[colour.number | brighter]}")
    return Color.from_rich_color(colour)


def seen(user):
    """Every run of the screen that has one style."""
    strips = user.app.screen._compositor.render_strips()
    return [Seen(text, style or Style()) for strip in strips for text, style, _ in strip if text]
