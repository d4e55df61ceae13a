"""What holds for all of the screens and dialogs around the table."""

from pathlib import Path

import pytest
from gah.tui.screens.cards import CardBrowser
from gah.tui.screens.dialogs import AskName, Confirm, Notice
from gah.tui.screens.rules import RulesScreen
from gah.tui.screens.scores import ScoreSheet
from textual.command import CommandPalette

from gah.packs.loading.catalog import rules_for
from gah.session import Session
from gah.storage.format.header import SaveMetadata
from gah.storage.save_file import SaveFile
from gah.tui.app import GahApp
from gah.tui.look.ascii import REPERTOIRES
from gah.tui.screens import saved_games
from gah.tui.screens.results import ResultsScreen
from tests.session.evening import table_of
from tests.tui.driving import AWKWARD_NAMES, User, finished, played, saved

FOUR = tuple(f"human:{name}" for name in AWKWARD_NAMES)
WITH_NAMES = ("title", "saved-games", "records", "sheet", "results", "by-round", "by-source")


def results():
    return ResultsScreen(Session(SaveFile(played(FOUR), Path("unsaved.toml"), SaveMetadata())))


SCREENS = {
    "title": (None, "down"),
    "new-game": (None, "n down down down"),
    "seat": (None, "n down down down enter down"),
    "saved-games": (None, "s"),
    "records": (None, "h"),
    "mods": (None, "m down"),
    "settings": (None, "o down"),
    "rules": (lambda: RulesScreen(["base"], "die"), ""),
    "cards": (lambda: CardBrowser(rules_for([])), "b a r"),
    "sheet": (lambda: ScoreSheet(table_of(played(FOUR, round=5))), ""),
    "results": (results, ""),
    "by-round": (results, "down"),
    "by-source": (results, "down down"),
    "replay": (results, "end up up up enter pagedown pagedown"),
    "confirm": (lambda: Confirm("[/", "[b]x " * 40), "right"),
    "notice": (lambda: Notice("[/", "[b]x"), ""),
    "name": (lambda: AskName("[/", "[b]x", accept=lambda name: "[/ is taken"), "a enter"),
    "commands": (CommandPalette, ""),
}


async def visit(user, name):
    make, keys = SCREENS[name]
    if make:
        await user.open(make())
    await user.press(*keys.split())


@pytest.fixture(autouse=True)
def past_games(name, monkeypatch):
    if name in ("records", "saved-games"):
        finished(FOUR).close()
    if name in ("title", "saved-games"):
        saved(played(FOUR, round=5), "[b]Friday[/")
    monkeypatch.setattr(saved_games, "_date", lambda header: "2027-01-01 20:15")


@pytest.mark.parametrize("name", SCREENS)
async def test_it_survives_any_size_in_ascii_mode_with_names_as_plain_text(
    launch, write_file, name
):
    write_file("settings.toml", "ascii = true")
    async with launch() as user:
        await visit(user, name)
        screen, focused = user.app.screen, user.app.focused
        choice = getattr(focused, "highlighted", None), getattr(focused, "value", None)
        for size in ((20, 5), (41, 11), (250, 70)):
            await user.resize(*size)
            assert user.text.isascii()
            assert focused is None or focused.region.area
        for player in AWKWARD_NAMES if name in WITH_NAMES else ():
            assert REPERTOIRES["ascii"].spell(player) in user.text
        await user.resize(80, 24)
        assert (user.app.screen, user.app.focused) == (screen, focused)
        if name not in ("new-game", "settings"):  # these space their rows out when there is room
            assert (
                getattr(focused, "highlighted", None),
                getattr(focused, "value", None),
            ) == choice


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["80x24", "120x36"])
@pytest.mark.parametrize("name", [n for n in SCREENS if n not in ("notice", "name", "commands")])
def test_snapshot(snap_compare, name, size):
    app = GahApp()
    assert snap_compare(app, terminal_size=size, run_before=lambda pilot: visit(User(pilot), name))
