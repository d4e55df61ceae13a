"""The first step of hosting: a new game, or a saved one."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Label

from gah.engine.model.errors import GahError
from gah.engine.model.seating import HUMAN
from gah.kit.lines import Rows
from gah.packs.loading.catalog import available_packs
from gah.session import Session
from gah.storage import saves
from gah.storage.profile.settings import Settings
from gah.storage.saves import SaveInfo
from gah.text import joined, msg
from gah.tui.dialogs.mishaps import not_opened
from gah.tui.dialogs.questions import Notice
from gah.tui.friends.host.address import TITLE
from gah.tui.friends.host.doors import Doors
from gah.tui.friends.host.opening import OpeningScreen
from gah.tui.screens.new_game.draft import Draft
from gah.tui.screens.new_game.screen import NewGameScreen
from gah.tui.screens.new_game.showcase import empty_street
from gah.tui.screens.parts.lists import Menu
from gah.tui.screens.parts.names import is_human, scores_line
from gah.tui.screens.parts.page import BACK, Page, Reader
from gah.tui.screens.saved_games import SaveGlimpse
from gah.tui.widgets.text import plain

if TYPE_CHECKING:
    from gah.tui.app import GahApp

HOW = msg(
    "The game runs on this computer, with your modules and mods. Each friend joins it with one "
    "ssh command, and installs nothing."
)
TWO_PEOPLE = (HUMAN, HUMAN)


def begin_hosting(app: GahApp) -> None:
    """Open the first step, or say what has to be installed."""
    try:
        if not app.doors:
            raise GahError(msg("This app was started without its server."))
        doors = app.doors()
        doors.check_installed()
    except GahError as error:
        app.push_screen(Notice(TITLE, error.message))
    else:
        app.push_screen(FriendsScreen(doors))


class FriendsScreen(Page):
    """A new game comes first, and then the saves, the newest first."""

    HEADING = TITLE
    DEFAULT_CSS = """
    FriendsScreen {
        #how { width: 100%; padding: 0 1; margin-bottom: 1; }
        Menu { height: auto; min-height: 1; max-height: 35%; margin-bottom: 1; }
        &.-tiny #how { display: none; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("n", "new_game", msg("new game")), BACK]

    def __init__(self, doors: Doors) -> None:
        super().__init__()
        self._doors = doors
        self._saves: list[SaveInfo] = []
        self._menu, self._street = Menu(), Reader(_draw_street, Draft(TWO_PEOPLE).rules())
        self._glimpse = SaveGlimpse(available_packs())

    def compose_body(self) -> ComposeResult:
        yield Label(plain(HOW), id="how")
        yield self._menu
        yield self._street
        yield self._glimpse

    def on_screen_resume(self) -> None:
        try:
            self._saves = saves.list_saves()
        except GahError as error:
            self.app.announce([error.message])
        rows = [plain(msg("New game"), "bold $accent"), *map(_row, self._saves)]
        self._menu.show(rows, self._menu.highlighted or 0)
        self.on_option_list_option_highlighted()

    @property
    def _save(self) -> SaveInfo | None:
        return self._saves[row - 1] if (row := self._menu.highlighted) else None

    def on_option_list_option_highlighted(self) -> None:
        save = self._save
        self._street.display, self._glimpse.display = not save, bool(save)
        if save:
            self._glimpse.look_at(save)

    def on_option_list_option_selected(self) -> None:
        if not (save := self._save):
            self.action_new_game()
        elif self.is_active:
            self._open(save.path)

    def action_new_game(self) -> None:
        """Choose the players and the modules."""
        if self.is_active:
            self.app.push_screen(NewPartyScreen(self.app.settings, self._doors))

    def _open(self, path: Path) -> None:
        try:
            session = Session.open(path)
        except GahError as error:
            self.app.push_screen(not_opened(error, self._open))
            return
        if len(session.own_seats) > 1:
            self.app.push_screen(OpeningScreen(self._doors, session))
        else:
            session.close()
            text = msg(
                "This game has only one human, and that seat would be yours. "
                "Choose a game with two or more, or begin a new one."
            )
            self.app.push_screen(Notice(msg("No seat for a friend"), text))


def _row(save: SaveInfo) -> Content:
    if not (header := save.header):
        return plain(joined([save.name, save.fault], ": "), "$bad")
    standing = msg("Round {round}: {scores}", round=header.round, scores=scores_line(header))
    if header.finished:
        return (
            plain(save.name)
            + "  "
            + plain(joined([msg("over"), scores_line(header)], ": "), "$muted")
        )
    return plain(save.name, "bold") + "  " + plain(standing, "$muted")


def _draw_street(width: int, height: int) -> Rows:
    draft = Draft(TWO_PEOPLE)
    rules = draft.rules()
    return empty_street(rules, draft.players(), rules.options["base.side"].default, width, height)


class NewPartyScreen(NewGameScreen):
    """It begins with two humans, unless the last game had as many."""

    HEADING = msg("New game with friends")
    START = msg("Invite the friends")
    HUMANS = msg("You, or a friend at another computer. Give each a name.")
    IS_AT_ONE_KEYBOARD = False

    def __init__(self, settings: Settings, doors: Doors) -> None:
        last = settings.last_game
        if sum(map(is_human, last.seats)) < len(TWO_PEOPLE):
            settings = replace(settings, last_game=replace(last, seats=TWO_PEOPLE))
        super().__init__(settings)
        self._doors = doors

    def action_start(self) -> None:
        if sum(map(is_human, self._choices.draft.seats)) >= len(TWO_PEOPLE):
            super().action_start()
        elif self.is_active:
            text = msg("Seat at least two humans: you, and a friend.")
            self.app.push_screen(Notice(msg("No seat for a friend"), text))

    def begin(self, session: Session) -> None:
        self.app.push_screen(OpeningScreen(self._doors, session))
