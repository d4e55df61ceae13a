"""The settings screen. A change shows at once and is remembered."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from gah.storage.profile.settings import SPEEDS, settings_path
from gah.text import sentence
from gah.tui.dialogs.questions import AskName
from gah.tui.keymap import changeable, checked_keymap
from gah.tui.look.themes import THEMES
from gah.tui.screens.form import Field, Form, Value
from gah.tui.widgets.footer import key_label

if TYPE_CHECKING:
    from textual.binding import Binding

    from gah.tui.app import GahApp

SWITCH = {"off": False, "on": True}


def _values(app: GahApp, setting: str, choices: Mapping[str, object]) -> list[Value]:
    now = getattr(app.settings, setting)
    return [
        Value(label, partial(app.change_settings, **{setting: value}), value == now)
        for label, value in choices.items()
    ]


def hand_over_field(app: GahApp, section: str) -> Field:
    """The switch for the hand-over screen, which the new-game screen offers too."""
    about = "With several humans, hide the table between turns, so that hands stay secret."
    return Field(section, "Hand-over screen", about, _values(app, "hand_over", SWITCH))


class SettingsScreen(Form):
    """Looks, pace and keys."""

    HEADING = "Settings"

    def fields(self) -> list[Field]:
        app = self.app
        return [
            Field(
                "Looks",
                "Theme",
                "In every theme, letters and marks say all that the colours do.",
                _values(app, "theme", {name: name for name in THEMES}),
            ),
            Field(
                "Looks",
                "ASCII mode",
                "Plain characters only, for terminals and fonts that lack box characters.",
                _values(app, "ascii", SWITCH),
            ),
            Field(
                "Play",
                "Opponents' speed",
                "How fast an opponent's turn is told. Any key skips the telling.",
                _values(app, "speed", {speed: speed for speed in SPEEDS}),
            ),
            hand_over_field(app, "Play"),
            *(self._key(id, binding) for id, binding in changeable(app.BINDINGS).items()),
        ]

    def _key(self, id: str, binding: Binding) -> Field:
        keys = self.app.keymap_in_force.get(id, binding.key)
        label = sentence(binding.description or id)
        about = f'Enter changes it. Under [keys] in {settings_path()} it is "{id}".'
        shown = ", ".join(key_label(key) for key in keys.split(","))
        return Field("Keys", label, about, [Value(shown, partial(self._ask_key, id, label, keys))])

    def _ask_key(self, id: str, label: str, now: str) -> None:
        def accept(keys: str) -> str | None:
            wanted = {other: key for other, key in self.app.keymap_in_force.items() if other != id}
            keymap, faults = checked_keymap(
                wanted | ({id: keys} if keys else {}), self.app.BINDINGS
            )
            if faults:
                return faults[0]
            self.app.change_settings(keys=keymap)
            return None

        text = "Type a key's name, such as j, f2 or ctrl+j, or nothing for the usual key."
        self.app.push_screen(AskName(label, text, value=now, accept=accept))
