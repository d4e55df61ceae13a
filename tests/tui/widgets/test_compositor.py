"""What the terminal shows after any keys is what Textual's own compositor would draw afresh."""

import pyte
import pytest
from textual._compositor import Compositor
from textual.app import App

from gah.session import Session
from tests.sweeps import sweep
from tests.tui.table.test_speed import before_a_die, rest

KEYS = ("o", "o", "s", "i", "escape", "1", "enter", "?", "escape", "right", "enter", "u")
SIZES = ((80, 24), (120, 36), (180, 50))


def looks(terminal):
    lines = (terminal.buffer[y] for y in range(terminal.lines))
    cells = ([line[x] for x in range(terminal.columns)] for line in lines)
    return [[(c.data, c.bg, c.data.strip() and (c.fg, c.bold)) for c in line] for line in cells]


def drawn_afresh(app, monkeypatch):
    with monkeypatch.context() as patch:
        for screen in app.screen_stack:
            patch.setattr(screen._compositor, "__class__", Compositor)
        update = app.screen._compositor.render_update(True, app._background_screens)
    terminal = pyte.Screen(*app.size)
    pyte.Stream(terminal).feed(update.render_segments(app.console))
    return terminal


@pytest.mark.parametrize("size", sweep([(size,) for size in SIZES], (SIZES[0],)))
async def test_the_frames_add_up_to_the_whole_screen(launch, monkeypatch, size):
    terminal, display = pyte.Screen(*size), App._display

    def show(app, screen, update):
        if update:
            pyte.Stream(terminal).feed(update.render_segments(app.console))
        display(app, screen, update)

    monkeypatch.setattr(App, "_display", show)
    async with launch(Session.begin(before_a_die()), size) as user:
        deepest = 0
        for key in KEYS:
            await user.press(key)
            await rest(user)
            deepest = max(deepest, len(user.app.screen_stack))
            afresh = drawn_afresh(user.app, monkeypatch)

            assert terminal.display == afresh.display, key
            assert looks(terminal) == looks(afresh), key
        assert deepest > 3  # a dialog has lain over a dialog
