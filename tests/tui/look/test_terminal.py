import os
import subprocess
import sys
from itertools import product

import pytest

from gah.storage.profile.settings import Settings
from gah.tui.look.contrast import LEGIBLE, contrast
from gah.tui.look.depths.sixteen import BRIGHT, TERMINALS
from gah.tui.look.themes import PALETTES
from tests.sweeps import sweep
from tests.tui.look.terminals import DEPTHS, on_terminal, seen, tour, tour_of_the_screens

NUMBERS = {"true": [None], "256": range(16, 256), "16": range(16), "none": []}
LOOKS = [*product(PALETTES, ["true", "256", "16"]), ("dark", "none")]
WITH_THE_SCREENS = [("dark", "true"), ("light", "true"), ("dark", "16"), ("dark", "none")]


def faint_words(runs):
    words = {run for run in runs if any(map(str.isalnum, run.text))}
    assert words
    return {
        (run.text, *(colour.hex for colour in run.colours(terminal)))
        for run in words
        for terminal in TERMINALS
        if contrast(*run.colours(terminal)) < LEGIBLE
    }


def check_colours(runs, depth, place):
    used = {c.number for _, style in runs for c in (style.color, style.bgcolor) if c}
    assert used <= set(NUMBERS[depth]), place
    if depth == "16":
        assert all(style.bgcolor.number < BRIGHT for _, style in runs), place
    if depth != "none" and place != "ctrl+p":  # which fades the table on purpose
        assert not faint_words(runs), place


@pytest.mark.parametrize(("theme", "depth"), sweep(LOOKS, ("dark", "16")))
async def test_every_word_is_legible_in_the_colours_that_the_terminal_has(theme, depth):
    async with on_terminal(DEPTHS[depth], theme=theme) as user:
        async for place in tour(user):
            check_colours(seen(user), depth, place)
        if (theme, depth) in WITH_THE_SCREENS:
            async for place in tour_of_the_screens(user):
                check_colours(seen(user), depth, place)


@pytest.mark.parametrize(
    ("environment", "is_careful"),
    [
        ({"LANG": "ja_JP.UTF-8"}, True),
        ({"LANG": "ko_KR.UTF-8", "LC_CTYPE": "C.UTF-8"}, True),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "de_AT.UTF-8"}, False),
        ({"LANG": "kok_IN"}, False),
        ({"TERM": "linux"}, True),
    ],
)
async def test_the_surroundings_choose_safe_characters_and_the_player_can_refuse(
    launch, monkeypatch, environment, is_careful
):
    for variable, value in {"LC_ALL": "", "LC_CTYPE": "", **environment}.items():
        monkeypatch.setenv(variable, value)
    async with launch() as user:
        filters = user.app.get_line_filters()
        user.app.change_settings(safe_characters=False)
        assert len(filters) - len(user.app.get_line_filters()) == (1 if is_careful else 0)


def test_a_capable_terminal_imports_no_filter():
    script = (
        "import sys; from gah.tui.app import GahApp; app = GahApp();"
        "app.terminal.follow(app.settings, app.palette); print(*sys.modules)"
    )
    env = os.environ | {"TEXTUAL_COLOR_SYSTEM": "truecolor"}  # Windows reads no COLORTERM
    modules = subprocess.check_output([sys.executable, "-c", script], env=env, text=True).split()
    assert "gah.tui.look.terminal" in modules
    assert not {"gah.tui.look.ascii", "gah.tui.look.depths", "anyascii"} & set(modules)


@pytest.mark.parametrize(("depth", "is_ascii"), [("256", False), ("16", True), ("none", False)])
async def test_a_list_can_be_clicked_on_any_terminal(launch, monkeypatch, depth, is_ascii):
    for variable, value in DEPTHS[depth].items():
        monkeypatch.setenv(variable, value)
    Settings(ascii=is_ascii).save()
    async with launch() as user:
        await user.click("Records")

        assert user.screen_name == "RecordsScreen"
