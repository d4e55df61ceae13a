"""Sits a test at the table, with or without an app."""

import asyncio
from contextlib import asynccontextmanager

from textual.events import Key

from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.dialogs.dialog import Dialog
from gah.tui.table.choosing.chooser import Chooser
from gah.tui.table.screen import TableScreen
from gah.tui.table.telling import asking
from tests.session.evening import game_of, question_of
from tests.staging import stage
from tests.tui.driving import PATIENCE, User, running

SOLO = ("human", "automa:easy")
MODULES = ("ballrooms", "celebrities", "unique-hotels", "some-more")
SIZES = {"80x24": (80, 24), "120x36": (120, 36), "180x50": (180, 50)}
ROOMY = SIZES["120x36"]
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


def mid_game(**changes):
    return stage(**{"seats": SOLO, **MID_GAME, **changes})


def chooser_of(game):
    question = question_of(game)
    return Chooser(question.table, question)


def said(chooser, spot=None):
    """What stands under the table while the cursor is on a spot."""
    consequence, details = asking.about(chooser, spot or chooser.cursor)
    return " ".join("".join(cell.text for cell in line) for line in (*consequence, *details))


class Player(User):
    """A user at the table."""

    def __init__(self, pilot):
        super().__init__(pilot)
        self.screen = next(s for s in self.app.screen_stack if isinstance(s, TableScreen))
        self.session = self.app.session
        self.game = game_of(self.session)

    @property
    def popup(self):
        """The title of the dialog on top, if there is one."""
        dialog = self.app.screen
        return dialog._heading if isinstance(dialog, Dialog) else None

    @property
    def cursor(self):
        return self.screen.chooser.cursor

    @property
    def in_view(self):
        """The names of the panels that are not hidden."""
        return {panel.panel for panel in self.screen.top.panels if panel.is_shown}

    @property
    def is_assisted(self):
        return self.screen.director.watcher.notices.assisted

    @property
    def is_waiting(self):
        """Whether the table is in front and asks nothing."""
        chooser = self.screen.chooser
        is_open = self.screen.is_attached and self.screen.is_active
        return is_open and not chooser.question and not chooser.table.is_over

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
            if self.is_waiting:
                await self.until(lambda: not self.is_waiting)
            if is_so():
                await self.settle()
                return count
            # One pause, not a user's three: whole games look at little but the position.
            self.app.post_message(Key("enter", None))
            await self.pilot.pause(0)
        raise AssertionError(f"Enter does not get any further:\n{self.text}")

    async def click_spot(self, spot, **how):
        await self.pilot.click(offset=self._offset_of(spot), **how)
        await self.settle()

    async def hover(self, spot):
        await self.pilot.hover(offset=self._offset_of(spot))
        await self.settle()

    def _offset_of(self, spot):
        place = self.screen.top.place_of(spot)
        assert place, f"{spot} is not in view:\n{self.text}"
        return place.offset


@asynccontextmanager
async def at_table(game, size=(80, 24), **settings):
    """A game or a session in the app, with opponents that take no time unless asked to."""
    Settings(**{"speed": "instant", **settings}).save()
    session = game if isinstance(game, Session) else Session.begin(game)
    async with running(session, size) as user:
        yield Player(user.pilot)
        assert not user.app.crash_message
