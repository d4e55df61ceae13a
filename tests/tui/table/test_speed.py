"""What keeps the table quick, in counts. tests/benchmarks has the times."""

import asyncio
import subprocess
import sys

import pytest
from textual._compositor import Compositor
from textual.app import App
from textual.css.stylesheet import Stylesheet
from textual.widget import Widget

import gah
from gah.session import OpenQuestion, Session
from gah.storage.profile.settings import Settings
from gah.tui.table.choosing import look_ahead, spots
from gah.tui.table.panels.panel import TablePanel
from gah.tui.widgets import steady
from tests.session.evening import question_of
from tests.tui.driving import PATIENCE, SOLO, saved
from tests.tui.input.reading import keys, read
from tests.tui.table.games import MODULES

START = """
import sys
from pathlib import Path
import gah.cli
from gah.session import Session
from gah.tui.app import GahApp
from gah.tui.table.choosing import look_ahead

look_ahead.LULL = 1000  # what is loaded while the player looks at the first frame does not count

async def look(pilot):
    await pilot.pause()
    pilot.app.exit([type(pilot.app.screen).__name__, *sys.modules])

gah.cli.make_parser()
print(*GahApp(Session.open(Path(sys.argv[1]))).run(headless=True, auto_pilot=look))
"""
NOT_YET = (
    "gah.tui.screens",
    "gah.tui.dialogs",
    "gah.tui.table.dialogs",
    "gah.tui.commands",
    "gah.tui.friends",
    "gah.session.friends",
    "gah.hosting",
    "gah.bots.coaching",
    "gah.bots.training",
    "gah.packs.authoring",
    "gah.packs.checking",
    "gah.packs.loading.catalog",
    "gah.packs.reading.sources",
    "gah.simulation",
    "gah_official_solo",
    "textual.widgets._data_table",
    "textual.widgets._markdown",
    "markdown_it",
)


def before_a_die():
    game = gah.new_game(seats=SOLO, packs=MODULES, seed=1)
    while (question := question_of(game)).is_pending or question.suggestion.verb != "die":
        game.play(question.suggestion)
    return game


@pytest.fixture
def calls(monkeypatch):
    """Notes what a method is called with, from now on."""

    def watch(owner, name):
        noted, method = [], getattr(owner, name)

        def noting(*arguments, **options):
            noted.append(arguments)
            return method(*arguments, **options)

        monkeypatch.setattr(owner, name, noting)
        return noted

    return watch


def running_timers(app):
    pumps = [app, *(node for s in app.screen_stack for node in s.walk_children(with_self=True))]
    timers = (timer for pump in pumps for timer in pump._timers)
    return [t for t in timers if t._task and not t._task.done() and t._active.is_set()]


async def rest(user):
    """Wait until no timer runs, which has to happen."""
    for _ in range(PATIENCE):
        await user.settle()
        if not running_timers(user.app):
            return
        await asyncio.sleep(0.02)
    raise AssertionError(f"Still running: {running_timers(user.app)}")


def test_the_first_frame_of_a_resumed_game_imports_no_other_screen_and_no_dialog():
    command = [sys.executable, "-c", START, str(saved(before_a_die()))]
    screen, *modules = subprocess.check_output(command, text=True).split()

    assert screen == "TableScreen"
    assert [name for name in modules if name.startswith(NOT_YET)] == []


async def test_a_cursor_key_redraws_only_its_panels_and_the_prompt(launch, calls):
    async with launch(Session.begin(before_a_die()), (180, 50)) as user:
        await user.press("g")
        await rest(user)
        drawn, restyled = calls(TablePanel, "draw"), calls(Stylesheet, "apply")
        repainted = calls(Compositor, "render_full_update")

        await user.press("right")
        await rest(user)
        assert {panel.panel for panel, *_ in drawn} == {spots.GUESTS, spots.PROMPT}

        await user.press("h")
        await rest(user)
        assert {panel.panel for panel, *_ in drawn} == {spots.GUESTS, spots.HOTEL, spots.PROMPT}
        assert (restyled, repainted) == ([], [])


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_bringing_a_panel_forward_restyles_few_widgets_but_all_that_need_it(
    launch, calls, size
):
    async with launch(Session.begin(before_a_die()), size) as user:
        top = user.app.screen.top
        widgets = top.walk_children(Widget, with_self=True)
        await user.press("g")
        updates = calls(Stylesheet, "update_nodes")

        for key in "sgog":
            updates.clear()
            await user.press(key)
            styles = [widget.styles.base.css for widget in widgets]
            assert sum(len(nodes) for _, nodes in updates) < len(widgets) / 2

            user.app.stylesheet.update(top)
            assert [widget.styles.base.css for widget in widgets] == styles


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_each_key_is_one_frame_and_that_frame_is_final(launch, monkeypatch, size):
    monkeypatch.setattr(steady, "LONGEST_PAUSE", 60)
    async with launch(Session.begin(before_a_die()), size) as user:
        await rest(user)
        shown, display = [], App._display

        def note(app, screen, update):
            if update:
                shown.append([line.text for line in screen._compositor.render_strips()])
            display(app, screen, update)

        monkeypatch.setattr(App, "_display", note)
        for second, key in enumerate(("o", "o", "s", "g", "i", "escape")):
            shown.clear()
            await read(user, keys(key, [2 * second]))
            await rest(user)
            assert shown == [user.text.split("\n")], key


async def test_the_dice_are_tried_before_the_cursor_comes_to_them(launch, calls, monkeypatch):
    monkeypatch.setattr(look_ahead, "LULL", 0.001)
    async with launch(Session.begin(before_a_die()), (120, 36)) as user:
        await rest(user)
        foretold, prompts = calls(OpenQuestion, "_foretell"), set()

        for key in "123456":
            await user.press(key)
            prompts.add(str(user.app.screen.top.shown.prompt.consequence))

        assert len(prompts) > 3
        assert user.app.screen.chooser.question not in [question for question, *_ in foretold]


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_a_key_that_moves_panels_is_one_layout(launch, calls, size):
    async with launch(Session.begin(before_a_die()), size) as user:
        await user.press("o", "g")  # the tabs are labelled when they first show
        await rest(user)
        layouts = calls(Compositor, "_arrange_root")

        for key in "sgog":
            layouts.clear()
            await user.press(key)
            await rest(user)
            assert len(layouts) <= 1, key


async def test_closing_a_dialog_lays_out_nothing(launch, calls):
    """That layout came when the dialog was gone: on a busy machine, after the table's frame."""
    async with launch(Session.begin(before_a_die()), (80, 24)) as user:
        await user.press("g", "i")
        await rest(user)
        assert user.app.screen.is_modal
        layouts = calls(Compositor, "_arrange_root")

        await user.press("escape")
        await rest(user)
        assert (user.screen_name, layouts) == ("TableScreen", [])


async def test_the_first_dialog_parses_no_large_style_sheet(launch, monkeypatch):
    monkeypatch.setattr(look_ahead, "LULL", 0.001)
    async with launch(Session.begin(before_a_die()), (80, 24)) as user:
        await rest(user)

        assert any(where.startswith("Button.") for _, where in user.app.stylesheet.source)


async def test_no_timer_runs_while_the_app_waits(launch, calls, monkeypatch):
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "full")
    Settings(speed="fast").save()
    async with launch(Session.begin(before_a_die()), (120, 36)) as user:
        await rest(user)

        started = calls(Widget, "set_interval")
        for _ in range(12):
            await user.press("enter")
            await rest(user)
            if started and not user.app.screen.is_modal:
                break
        assert started  # a moment has played, and has ended

        await user.press("?")
        assert user.app.screen.is_modal
        await rest(user)

        user.app.go_to_title()
        await rest(user)
        assert user.screen_name == "TitleScreen"
