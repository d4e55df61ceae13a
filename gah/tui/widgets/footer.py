"""The bar of a screen's keys."""

from typing import Any

from textual.app import ComposeResult
from textual.keys import key_to_character
from textual.screen import Screen
from textual.widgets import Footer

from gah.text import joined, readable, say_as, term, width_of
from gah.text.spelling import voice
from gah.text.template import NARROW

ALWAYS = 2
"""So many of the last keys are shown at any width."""
PADDING = 3
_NAMES = {
    "enter": term("key", "enter"),
    "escape": term("key", "esc"),
    "space": term("key", "space"),
    "tab": term("key", "tab"),
    "shift": term("key", "shift"),
    "backspace": term("key", "backspace"),
    "delete": term("key", "delete"),
    "home": term("key", "home"),
    "end": term("key", "end"),
    "pageup": term("key", "pgup"),
    "pagedown": term("key", "pgdn"),
    "up": term("key", "up"),
    "down": term("key", "down"),
    "left": term("key", "left"),
    "right": term("key", "right"),
}
"""Keyboards print these in their own language."""


def key_label(key: str) -> str:
    """`?` for `question_mark` and `^p` for `ctrl+p`, but `enter` and `space` by name."""
    character = key_to_character(key) or ""
    if character.isprintable() and character.strip():
        return character
    return joined((_NAMES.get(part, part) for part in key.replace("ctrl+", "^").split("+")), "+")


class KeyFooter(Footer):
    """Textual's footer, in the reader's language and with only the keys that fit whole."""

    def __init__(self) -> None:
        super().__init__(show_command_palette=False)
        self._bindings_ready = True  # or the screen's first frame would be laid out twice
        self._composed_for: object = None

    @property
    def _occasion(self) -> object:
        active = self.screen.active_bindings.values()
        shown = [(a.binding, a.enabled) for a in active if a.binding.show]
        return shown, self.app.size.width, voice()

    def compose(self) -> ComposeResult:
        self._composed_for = self._occasion
        keys: list[Any] = list(super().compose())
        narrow = {key: readable(say_as(NARROW, key.description)) for key in keys}
        for key in keys:
            key.set_reactive(type(key).compact, self.compact)  # which spares it two restylings
            key.key_display, key.description = map(readable, (key_label(key.key), key.description))
        for key in sorted(keys, key=lambda key: len(narrow[key]) - len(key.description)):
            if not self._fits(keys):
                key.description = narrow[key]
        while not self._fits(keys):
            del keys[max(0, len(keys) - ALWAYS - 1)]
        return keys

    def _fits(self, keys: list[Any]) -> bool:
        needed = sum(width_of(key.key_display + key.description) + PADDING for key in keys)
        return needed <= self.app.size.width

    def on_resize(self) -> None:
        self.bindings_changed(self.screen)

    def bindings_changed(self, screen: Screen[Any]) -> None:
        """It is rebuilt only if it would differ, and not at each move of the focus."""
        if screen.is_active and self.app.app_focus and self._occasion != self._composed_for:
            self._composed_for = self._occasion
            super().bindings_changed(screen)
