import pytest

from gah.tui.app import GahApp
from gah.tui.keymap import checked_keymap


@pytest.mark.parametrize(
    ("wanted", "keymap"),
    [
        ({"table.undo": "Ctrl+Z, backspace"}, {"table.undo": "ctrl+z,backspace"}),
        ({"table.undo": "r", "table.redo": "u"}, {"table.undo": "r", "table.redo": "u"}),
        ({"table.undo": "<", "app.commands": "f1"}, {"table.undo": "<", "app.commands": "f1"}),
    ],
)
def test_good_keys_are_taken(wanted, keymap):
    assert checked_keymap(wanted, GahApp.BINDINGS) == (keymap, [])


@pytest.mark.parametrize(
    ("wanted", "fault"),
    [
        ({"table.unod": "j"}, "Did you mean table.undo?"),
        ({"table.undo": "control-z"}, "'control-z' is not a key"),
        ({"table.undo": "hyperspace+z"}, "is not a key"),
        ({"table.undo": ""}, "'' is not a key"),
        ({"table.undo": "?"}, "belongs to table.help"),
        ({"table.undo": "ctrl+c"}, "belongs to quit"),
        ({"table.undo": "r", "table.redo": "q"}, "belongs to table.redo"),
    ],
)
def test_bad_keys_are_reported_and_left_out(wanted, fault):
    keymap, faults = checked_keymap({**wanted, "table.log": "f5"}, GahApp.BINDINGS)
    assert keymap == {"table.log": "f5"}
    assert fault in faults[-1]
