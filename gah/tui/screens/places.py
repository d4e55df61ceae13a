"""The screens that the title screen and the command palette both lead to."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from textual.content import Content
from textual.screen import Screen

from gah.engine.model.errors import GahError
from gah.packs.loading.catalog import available_packs
from gah.session import Session
from gah.text import msg
from gah.tui.widgets.text import plain

if TYPE_CHECKING:
    from gah.tui.app import GahApp


class Place(NamedTuple):
    """A way to a screen."""

    title: str
    key: str
    about: str
    open: Callable[[GahApp], object]
    opens_games: bool = False


def place_row(place: Place) -> Content:
    """Its line in a menu."""
    return plain(place.key, "bold $accent") + "  " + plain(place.title)


def screen_after(session: Session) -> Screen[None]:
    """What follows the end of a game."""
    if not (challenge := session.rules.challenge):
        return _results(session)
    from gah.packs.loading.daily import day_of
    from gah.tui.screens.challenges.daily import DailyScreen
    from gah.tui.screens.challenges.ending import EndingScreen

    day = day_of(challenge.id)
    return DailyScreen(day, session) if day else EndingScreen(session)


def results_of(session: Session) -> Place:
    """The way from there to the results that every game has."""
    about = msg("Score sheet, replay and review")
    return Place(msg("Results"), "r", about, lambda app: app.push_screen(_results(session)))


def _results(session: Session) -> Screen[None]:
    from gah.tui.screens.results.screen import ResultsScreen

    return ResultsScreen(session)


def _season(app: GahApp, start_on: str = "") -> None:
    from gah.tui.screens.season.map import SeasonScreen

    app.push_screen(SeasonScreen(start_on))


def _puzzles(app: GahApp, start_on: str = "") -> None:
    from gah.tui.screens.season.puzzles import PuzzlesScreen

    app.push_screen(PuzzlesScreen(start_on))


def _daily(app: GahApp) -> None:
    from gah.tui.screens.challenges.daily import DailyScreen

    app.push_screen(DailyScreen())


def open_new_game(app: GahApp) -> None:
    from gah.tui.screens.new_game.screen import NewGameScreen

    app.push_screen(NewGameScreen(app.settings))


def _friends(app: GahApp) -> None:
    from gah.tui.friends.host.games import begin_hosting

    begin_hosting(app)


def _school(app: GahApp, start_on: str = "") -> None:
    from gah.tui.screens.school import SchoolScreen

    app.push_screen(SchoolScreen(start_on))


def _saved_games(app: GahApp) -> None:
    from gah.tui.screens.saved_games import SavedGamesScreen

    app.push_screen(SavedGamesScreen())


def _rules(app: GahApp) -> None:
    from gah.tui.screens.library.rules import RulesScreen

    packs = app.session.rules.packs if app.session else ["base", *available_packs()]
    app.push_screen(RulesScreen(dict.fromkeys(packs)))


def _cards(app: GahApp) -> None:
    from gah.tui.screens.library.card_index import whole_box
    from gah.tui.screens.library.cards import CardBrowser

    mods = (*app.settings.last_game.packs, *app.settings.kept_mods)
    rules = app.session.rules if app.session else whole_box(mods)
    app.push_screen(CardBrowser(rules))


def _records(app: GahApp) -> None:
    from gah.tui.screens.records.screen import RecordsScreen

    app.push_screen(RecordsScreen())


def _mods(app: GahApp) -> None:
    from gah.tui.screens.library.mods import ModsScreen

    app.push_screen(ModsScreen())


def _my_box(app: GahApp) -> None:
    from gah.storage.box import MyBox
    from gah.tui.dialogs.questions import Notice
    from gah.tui.screens.box.screen import MyBoxScreen

    try:
        app.push_screen(MyBoxScreen(MyBox()))
    except GahError as error:
        app.push_screen(Notice(msg("My box"), error.message))


def _settings(app: GahApp) -> None:
    from gah.tui.screens.settings import SettingsScreen

    app.push_screen(SettingsScreen())


PLACES = (
    Place(msg("New game"), "n", msg("At this keyboard, with any modules"), open_new_game, True),
    Place(msg("Play with friends"), "f", msg("They join from their own computers"), _friends, True),
    Place(msg("Learn to play"), "l", msg("Short lessons, and a guided game"), _school, True),
    Place(msg("A season in Vienna"), "v", msg("A solo campaign, for stars"), _season, True),
    Place(msg("Puzzles"), "p", msg("Find the best turn in a real game"), _puzzles, True),
    Place(msg("Daily game"), "d", msg("The same for everyone, and new each day"), _daily, True),
    Place(msg("Saved games"), "s", msg("Continue, rename, copy or delete"), _saved_games, True),
    Place(msg("Rules"), "r", msg("Read them, or search them"), _rules),
    Place(msg("Cards"), "b", msg("Sort, filter and search them all"), _cards),
    Place(msg("Records"), "h", msg("Your scores, and whom to play next"), _records),
    Place(msg("Mods"), "m", msg("The packs found, and what each does"), _mods),
    Place(msg("My box"), "x", msg("Enter the values of your own copy"), _my_box),
    Place(msg("Settings"), "o", msg("Theme, speed, ASCII mode and keys"), _settings),
)
TITLE = Place(msg("Title screen"), "t", msg("Your games stay saved"), lambda app: app.go_to_title())
SECTIONS: dict[str, tuple[str, Callable[[GahApp, str], object]]] = {
    "school": (msg("The lessons"), _school),
    "campaign": (msg("The map"), _season),
    "puzzles": (msg("Puzzles"), _puzzles),
}
"""The name of the screen that lists a section's challenges, and how to open it at one of them."""
