"""Sits a test at the table, with or without an app."""

import asyncio
from contextlib import asynccontextmanager

from gah.tui.paint import words
from gah.tui.panels.scene import Tableau
from gah.tui.table.chooser import Chooser
from textual.events import Key

from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.table import asking
from tests.session.evening import game_of, question_of
from tests.tui.driving import PATIENCE, User, running

SOLO = ("human", "automa:easy")
MODULES = ("ballrooms", "celebrities", "unique-hotels", "some-more")
SIZES = {"80x24": (80, 24), "120x36": (120, 36)}
MID_GAME = {
    "round": 3,
    "vp": 24,
    "krones": 7,
    "emperor": 3,
    "kitchen": {"strudel": 1, "wine": 1},
    "cafe": {"court-councillor": {"cake": 1}, "countess": {"cake": 2}},
    "occupied": "a1 b1 a2",
    "vacant": "c1 b2",
    "hand": ("porter", "chef", "butler", "concierge"),
    "staff": ("barkeeper", "groom"),
    "dice": {1: 3, 2: 2, 4: 2, 5: 1, 6: 1},
    "others": [{"vp": 31, "emperor": 6, "occupied": "a1 b1 c1 d1 e1 e2"}],
}


def chooser_of(game):
    return Chooser(Tableau((question := question_of(game)).table), question)


def said(chooser, spot=None):
    """What stands under the table while the cursor is on a spot."""
    return " ".join(map(words, asking.detail(chooser, spot or chooser.cursor)))


class Player(User):
    """A user at the table."""

    def __init__(self, pilot):
        super().__init__(pilot)
        self.screen = self.app.screen
        self.session = self.app.session
        self.game = game_of(self.session)

    @property
    def popup(self):
        return self.screen.popups[-1].title if self.screen.popups else None

    async def until(self, is_so):
        for _ in range(PATIENCE):
            await self.settle()
            if is_so():
                return
            await asyncio.sleep(0.02)
        raise AssertionError(f"It never happened:\n{self.text}")

    async def enter_until(self, is_so):
        """Press Enter alone, and return how often."""
        for count in range(2000):
            if self.screen.busy:
                await self.until(lambda: not self.screen.busy)
            if is_so():
                await self.settle()
                return count
            # One pause, not a user's three: whole games look at little but the position.
            self.app.post_message(Key("enter", None))
            await self.pilot.pause(0)
        raise AssertionError(f"Enter does not get any further:\n{self.text}")

    async def click_spot(self, spot, **how):
        place = self.screen.table.spots_in_view()[spot]
        await self.pilot.click(offset=place.offset, **how)
        await self.settle()


@asynccontextmanager
async def at_table(game, size=(80, 24), **settings):
    """A game or a session in the app, with opponents that take no time unless asked to."""
    Settings(**{"speed": "instant", **settings}).save()
    session = game if isinstance(game, Session) else Session.begin(game)
    async with running(session, size) as user:
        yield Player(user.pilot)
        assert not user.app.crash_message
