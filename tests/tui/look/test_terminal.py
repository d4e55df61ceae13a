import subprocess
import sys

import pytest

from gah.tui.look.contrast import LEGIBLE, contrast
from gah.tui.look.depths.sixteen import BRIGHT, TERMINALS
from gah.tui.look.themes import THEMES
from tests.tui.look.terminals import DEPTHS, on_terminal, seen, tour

NUMBERS = {"256": range(16, 256), "16": range(16)}


@pytest.mark.parametrize("depth", ["true", "256", "16"])
@pytest.mark.parametrize("theme", THEMES)
async def test_every_word_is_legible_in_the_colours_that_the_terminal_has(theme, depth):
    async with on_terminal(DEPTHS[depth], theme=theme) as user:
        async for place in tour(user):
            runs = seen(user)
            if place == "ctrl+p":  # which fades the table on purpose
                continue
            words = {run for run in runs if any(map(str.isalnum, run.text))}
            faint = {
                (run.text, *(colour.hex for colour in run.colours(terminal)))
                for run in words
                for terminal in TERMINALS
                if contrast(*run.colours(terminal)) < LEGIBLE
            }
            assert words
            assert not faint, place
            if depth in NUMBERS:
                used = {c.number for _, s in runs for c in (s.color, s.bgcolor) if c}
                assert used <= set(NUMBERS[depth]), place
            if depth == "16":
                assert all(style.bgcolor.number < BRIGHT for _, style in runs), place


async def test_no_colour_code_is_sent_under_no_color():
    async with on_terminal(DEPTHS["none"]) as user:
        async for place in tour(user):
            assert not [run for run in seen(user) if run.style.color or run.style.bgcolor], place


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
        "app.terminal.follow(app.settings); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "gah.tui.look.terminal" in modules
    assert not {"gah.tui.look.ascii", "gah.tui.look.depths", "anyascii"} & set(modules)
