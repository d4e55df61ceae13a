"""The screens that the title screen and the command palette both lead to."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from gah.engine.model.errors import GahError
from gah.engine.runtime.ruleset import Ruleset
from gah.packs.loading.catalog import available_packs, rules_for
from gah.session import Session

if TYPE_CHECKING:
    from gah.tui.app import GahApp


class Place(NamedTuple):
    """A way to a screen."""

    title: str
    key: str
    about: str
    open: Callable[[GahApp], object]
    opens_games: bool = False


def open_new_game(app: GahApp) -> None:
    from gah.tui.screens.new_game import NewGameScreen

    app.push_screen(NewGameScreen(app.settings))


def _guided_game(app: GahApp) -> None:
    from gah.tui.dialogs.questions import Notice
    from gah.tui.guide import welcome

    if not app.settings.lessons:
        app.change_settings(lessons=True)
    app.play(Session.guided())
    text = welcome(_chosen_rules(app), app.keymap_in_force)
    app.push_screen(Notice("Welcome to the Grand Austria Hotel", text))


def _saved_games(app: GahApp) -> None:
    from gah.tui.screens.saved_games import SavedGamesScreen

    app.push_screen(SavedGamesScreen())


def _rules(app: GahApp) -> None:
    from gah.tui.screens.rules import RulesScreen

    packs = _chosen_rules(app).packs if app.session else ["base", *available_packs()]
    app.push_screen(RulesScreen(dict.fromkeys(packs)))


def _cards(app: GahApp) -> None:
    from gah.tui.screens.cards import CardBrowser

    app.push_screen(CardBrowser(_chosen_rules(app)))


def _chosen_rules(app: GahApp) -> Ruleset:
    """Those of the open game, or else of the last choice on the new-game screen."""
    if app.session:
        return app.session.rules
    try:
        return rules_for(app.settings.last_game.packs, app.settings.last_game.seats)
    except GahError:
        return rules_for(())


def _records(app: GahApp) -> None:
    from gah.tui.screens.records import RecordsScreen

    app.push_screen(RecordsScreen())


def _mods(app: GahApp) -> None:
    from gah.tui.screens.mods import ModsScreen

    app.push_screen(ModsScreen())


def _settings(app: GahApp) -> None:
    from gah.tui.screens.settings import SettingsScreen

    app.push_screen(SettingsScreen())


PLACES = (
    Place("New game", "n", "Alone or with friends, with any modules", open_new_game, True),
    Place("Learn to play", "l", "A guided first game, a step at a time", _guided_game, True),
    Place("Saved games", "s", "Continue, rename, copy or delete", _saved_games, True),
    Place("Rules", "r", "Read them, or search them", _rules),
    Place("Cards", "b", "Browse every card of the chosen packs", _cards),
    Place("Records", "h", "Games, wins, best and mean scores", _records),
    Place("Mods", "m", "The packs found, and what each does", _mods),
    Place("Settings", "o", "Theme, speed, ASCII mode and keys", _settings),
)
