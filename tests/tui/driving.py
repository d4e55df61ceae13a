"""Drives the app as a player does: by keys, by clicks on words, and by reading the screen."""

import asyncio
from contextlib import asynccontextmanager
from functools import cache

from rich.cells import cell_len
from textual.events import Key, Paste
from textual.keys import _character_to_key, key_to_character

import gah
from gah.cli.play import doors
from gah.session import Session
from gah.storage.save_file import SaveFile
from gah.tui.app import GahApp
from gah.tui.widgets.steady import _busy, come_to_rest
from tests.staging import play_randomly

SOLO = ("human", "automa:easy")
AWKWARD_NAMES = ("[/", "[b]x", "山田太郎", "Zoë $1 \\")
PATIENCE = 400


def _has_work(screen):
    is_dirty = screen._layout_required or screen._scroll_required or screen._repaint_required
    return is_dirty or screen._dirty_widgets or screen._callbacks or vars(screen).get("_settling")


class User:
    """Pilot's own `press` and `pause` sleep until the CPU is idle; these only drain the queues."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        """The whole screen."""
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def words(self):
        """The screen, or the dialog on it, without frames and line breaks."""
        strips = self.app.screen._compositor.render_strips()
        for box in self.app.screen.query(".box"):
            strips = [strip.crop(box.region.x, box.region.right) for strip in strips]
        text = " ".join(strip.text for strip in strips)
        return " ".join(text.translate(dict.fromkeys(map(ord, "│┃▁▂▃▄▅▆▇"), " ")).split())

    @property
    def screen_name(self):
        return type(self.app.screen).__name__

    @property
    def notices(self):
        return " ".join(notice.message for notice in self.app._notifications)

    async def settle(self):
        """Until the screen has its frame, and has done what was to follow that."""
        for _ in range(PATIENCE):
            await come_to_rest(self.app)
            if not self.app.screen_stack or self.app._exit:
                return
            if not _has_work(self.app.screen):
                # A widget that is in the middle of a message, such as the footer as it is
                # rebuilt, has nothing in its queue.
                await self.pilot._wait_for_screen()
                if not self.app.screen_stack or not (_has_work(self.app.screen) or _busy(self.app)):
                    return
            self.app.screen._on_timer_update()
        raise AssertionError("The screen does not come to rest.")

    async def press(self, *keys):
        for key in keys:
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(Key(name, key if len(key) == 1 else key_to_character(key)))
            await self.settle()

    async def type(self, text):
        """Paste over the text of the box that has the focus."""
        self.app.focused.clear()
        self.app.post_message(Paste(text))
        await self.settle()

    async def click(self, words):
        """Click on the first place where these words stand, but not behind a dialog."""
        screen = self.app.screen
        for y, line in enumerate(self.text.splitlines()):
            x = cell_len(line.partition(words)[0])
            if words in line and screen.get_widget_at(x, y)[0] is not screen:
                await self.pilot.click(offset=(x, y))
                return await self.settle()
        raise AssertionError(f"{words!r} is not on the screen:\n{self.text}")

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def open(self, screen):
        await self.app.push_screen(screen)
        await self.settle()

    async def wait_for(self, words):
        for _ in range(PATIENCE):
            if words in self.words:
                return
            await asyncio.sleep(0.05)
        raise AssertionError(f"{words!r} never came:\n{self.text}")


@asynccontextmanager
async def running(session=None, size=(80, 24)):
    """The app, with someone in front of it."""
    app = GahApp(session, doors=doors)
    try:
        async with app.run_test(size=size) as pilot:
            user = User(pilot)
            await user.settle()
            yield user
    finally:
        app.put_game_away()


@cache
def _played(seats, round):
    game = gah.new_game(seats=seats, seed=5)
    return play_randomly(game, until=lambda game: game.view(0).round >= round)


def played(seats=SOLO, round=99):
    """A game of random moves up to the start of a round, or to its end."""
    return _played(seats, round).copy()


def saved(game, name=""):
    """Put a game in the saves folder, and return its path."""
    save_file = SaveFile.begin(game)
    if name:
        save_file.save_as(name)
    save_file.close()
    return save_file.path


def finished(seats=SOLO, assisted=False):
    """A session whose game has just ended, and so is in the records."""
    game = played(seats)
    last = game.history[-1]
    game.undo()
    save_file = SaveFile.begin(game)
    save_file.assisted = assisted
    game.play(last)
    save_file.save()
    return Session(save_file)
