import pytest

from gah.engine.model.errors import SaveError
from gah.session import Session
from gah.storage.files import disk
from gah.storage.profile.settings import Settings
from tests.session.evening import game_of
from tests.tui.driving import played


async def run_command(user, title):
    await user.press("ctrl+p")
    await user.type(title)
    for _ in range(200):
        if user.app.screen.query_one("CommandList").option_count in range(1, 8):
            break
        await user.pilot.pause(0.02)
    await user.press("enter")


def commands(user):
    return {c.title: c.callback for c in user.app.get_system_commands(user.app.screen)}


async def test_the_palette_reaches_the_tables_actions_and_the_other_screens(launch):
    async with launch(Session.begin(played(round=2))) as user:
        wanted = {"Undo (u)", "Hint (t)", "Rules", "Cards", "Settings", "Quit"}
        assert wanted <= commands(user).keys()
        assert "New game" not in commands(user)
        await run_command(user, "scores")
        await user.wait_for("IF IT ENDED NOW")
        commands(user)["Theme: light"]()
        commands(user)["Title screen"]()
        await user.wait_for("Continue")
        assert len(user.app.screen_stack) == 2
    assert Settings.load().theme == "light"


async def test_keys_come_from_the_settings_file_and_its_faults_are_told(launch, write_file):
    keys = '[keys]\ntable.scores = "f2"\ntable.unod = "j"\n'
    write_file("settings.toml", f'theme = "[/"\n{keys}')
    async with launch(Session.begin(played(round=2))) as user:
        assert "Did you mean table.undo?" in user.notices and "no theme '[/'" in user.notices
        await user.press("z")
        assert user.screen_name == "TableScreen"
        await user.press("f2")
        assert user.screen_name == "ScoreSheet"


async def test_damaged_settings_are_announced(launch, write_file):
    write_file("settings.toml", "theme = ")
    async with launch() as user:
        assert user.screen_name == "TitleScreen" and "settings.toml" in user.notices


async def test_leaving_a_game_that_cannot_be_saved_asks_first(launch, monkeypatch):
    def fail(*args, **keywords):
        raise SaveError("The disk is full.")

    monkeypatch.setattr(disk, "write_whole", fail)
    async with launch(Session.begin(played(round=2))) as user:
        await user.press("q")
        assert user.screen_name == "Confirm" and "The disk is full." in user.words
        await user.press("enter")
        assert user.screen_name == "TableScreen"


async def test_a_plugin_that_raises_is_named_and_the_game_goes_on(launch, monkeypatch, gah_home):
    session = Session.begin(played(round=2))
    history = game_of(session).history
    broken = {"__name__": "gah_automa.turn"}
    exec("def play(flow, move): raise KeyError('[/')", broken)
    async with launch(session, size=(200, 36)) as user:
        with monkeypatch.context() as patch:
            patch.setattr("gah.session.history.History.play", broken["play"])
            await user.press("x")
        assert "in the plugin 'automa'" in user.words and "crash report" in user.words
        await user.press("enter")
        assert user.screen_name == "TableScreen" and game_of(session).history == history
    assert len(list((gah_home / "crashes").iterdir())) == 1


@pytest.mark.parametrize("no_color", [False, True])
async def test_the_highlight_shows_without_hues(launch, monkeypatch, no_color):
    if no_color:
        monkeypatch.setenv("NO_COLOR", "1")
    async with launch() as user:
        await user.press("r")
        await user.press("down")
        rows = user.app.screen._compositor.render_strips()

        def manners(title):
            style = next(s.style for row in rows for s in row.crop(0, 30) if title in s.text)
            return {name for name in ("bold", "reverse", "underline") if getattr(style, name)}

        assert manners("How to win") and not manners("Your turn")
