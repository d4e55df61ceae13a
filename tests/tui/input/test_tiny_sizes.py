"""No key and no click breaks any screen, however little room it has."""

import pytest
from textual.widgets import Select

from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.screens.title.screen import TitleScreen
from tests.sweeps import sweep
from tests.tui.driving import played, saved
from tests.tui.input.reading import click, hover, keys, read

FROM_THE_TITLE = {
    "title": "",
    "new game": "n",
    "saved games": "s",
    "rules": "r",
    "cards": "b",
    "mods": "m",
    "records": "h",
    "settings": "o",
    "palette": "ctrl+p",
    "table": "c",
    "help": "c question_mark",
    "name": "c n",
    "score sheet": "c z",
    "results": None,
}
CASES = [*((name, (1, 1)) for name in FROM_THE_TITLE), ("title", (5, 3)), ("table", (5, 3))]


def its_keys(screen):
    """One for each action. Those that lead from the title to another screen have their own test."""
    by_action = {active.binding.action: key for key, active in screen.active_bindings.items()}
    elsewhere = FROM_THE_TITLE.values() if isinstance(screen, TitleScreen) else ["ctrl+p"]
    return [key for key in by_action.values() if key not in elsewhere]


async def back_to(app, screen):
    while screen in app.screen_stack[:-1]:
        await app.pop_screen()


async def go_to(user, name):
    if user.app.session:
        user.app.go_to_title()
        await user.settle()
    await back_to(user.app, user.app.screen_stack[1])
    if FROM_THE_TITLE[name] is None:
        user.app.play(Session.begin(played()))
    await read(user, *(keys(key, [0]) for key in (FROM_THE_TITLE[name] or "").split()))
    return user.app.screen


@pytest.mark.parametrize(("name", "size"), sweep(CASES, ("palette", (1, 1)), CASES[-1]))
async def test_every_key_and_click(launch, monkeypatch, name, size):
    Settings(speed="instant").save()
    saved(played(round=2))
    async with launch(size=size) as user:
        app, screen = user.app, await go_to(user, name)
        inputs = [keys(key, [0], 2 * n) for n, key in enumerate(its_keys(screen))]
        corner = size[0] - 1, size[1] - 1
        with monkeypatch.context() as patch:
            patch.setattr(app, "exit", lambda: None)
            for events in (*inputs, hover(corner), click(corner)):
                await read(user, events)
                await back_to(app, screen)
                screen = screen if app.screen is screen else await go_to(user, name)
        await user.resize(80, 24)
        assert not app.crash_message and len(user.words.split()) > 5


async def test_the_keys_of_an_open_dropdown(launch):
    async with launch(size=(1, 1)) as user:
        dropdown = (await go_to(user, "new game")).query(Select).first()
        for key in ("pagedown", "pageup", "end", "home", "down", "up", "a", "enter"):
            dropdown.action_show_overlay()
            await user.settle()
            await read(user, keys(key, [0]))
        assert user.screen_name == "NewGameScreen" and not user.app.crash_message
