"""What the command palette offers: the screen's own actions, then those of the whole app."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.app import SystemCommand
from textual.screen import ModalScreen, Screen

from gah.text import say, sentence, tr
from gah.tui.look.languages import language_choices
from gah.tui.screens.places import PLACES
from gah.tui.widgets.footer import key_label

if TYPE_CHECKING:
    from gah.tui.app import GahApp
    from gah.tui.base_app import BaseApp

CURSOR_KEYS = ("up", "down", "left", "right", "pageup", "pagedown")


def commands_for(app: GahApp, screen: Screen[Any]) -> Iterator[SystemCommand]:
    """The commands for a screen."""
    yield from own_actions(app, screen)
    yield from _app_commands(app, screen)


def own_actions(app: BaseApp, screen: Screen[Any]) -> Iterator[SystemCommand]:
    """What a screen's keys do."""
    by_action = {
        active.binding.action: active for active in reversed(screen.active_bindings.values())
    }
    for node, binding, is_enabled, _ in by_action.values():
        is_own = node is screen and not binding.action.startswith(("app.", "screen."))
        if is_own and is_enabled and binding.description and binding.key not in CURSOR_KEYS:
            key = key_label(binding.key)
            title = tr("{does} ({key})", does=sentence(binding.description), key=key)
            run = partial(app.run_action, binding.action, screen)
            yield SystemCommand(title, say(binding.tooltip), run)


def _app_commands(app: GahApp, screen: Screen[Any]) -> Iterator[SystemCommand]:
    if not isinstance(screen, ModalScreen):
        yield from _places(app)
    if app.session and app.session.is_guided:
        title = tr("Stop the lessons") if app.settings.lessons else tr("Resume the lessons")
        yield SystemCommand(title, tr("The guided game goes on either way"), app.toggle_lessons)
    yield from look_commands(app)
    yield SystemCommand(tr("Quit"), tr("Save and leave the program"), app.exit)


def look_commands(app: BaseApp) -> Iterator[SystemCommand]:
    """Those that change only how this player's screen looks and reads."""
    for code, name in language_choices().items():
        change = partial(app.change_settings, language=code)
        title = tr("Language: {language}", language=name)
        yield SystemCommand(title, tr("Change the language"), change)
    for id, theme in app.themes.items():
        change = partial(app.change_settings, theme=id)
        title = tr("Theme: {theme}", theme=theme.name)
        yield SystemCommand(title, tr("Change the colours"), change)
    switch = partial(app.change_settings, ascii=not app.settings.ascii)
    title = tr("ASCII mode off") if app.settings.ascii else tr("ASCII mode on")
    yield SystemCommand(title, tr("For terminals without box characters"), switch)


def _places(app: GahApp) -> Iterator[SystemCommand]:
    for place in PLACES:
        if not (app.session and place.opens_games):
            yield SystemCommand(say(place.title), say(place.about), partial(place.open, app))
    if app.session and app.session.has_goals and not app.session.is_over:
        from gah.tui.screens.challenges.beginning import offer_to_begin_again

        again = partial(offer_to_begin_again, app, app.session)
        yield SystemCommand(tr("Begin again"), tr("The same challenge, from its start"), again)
    if app.session:
        yield SystemCommand(
            tr("Title screen"), tr("Save this game and put it away"), app.go_to_title
        )
