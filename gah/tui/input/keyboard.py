"""Finds what a key is meant to do on the screen in front, before Textual looks at its bindings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, runtime_checkable

from textual.binding import Binding
from textual.events import Key

from gah.text import msg
from gah.tui.input.layouts import stand_ins

if TYPE_CHECKING:
    from gah.tui.base_app import BaseApp

SUSPEND = "ctrl+z"
MOVING_KEYS = ("up", "down", "left", "right", "pageup", "pagedown", "tab", "shift+tab")
ERASING_KEYS = ("backspace", "delete")
MOVING_ACTIONS = {
    f"table.{id}"
    for id in (
        "up",
        "down",
        "left",
        "right",
        "page_up",
        "page_down",
        "next_panel",
        "previous_panel",
    )
}


@runtime_checkable
class TakesKeys(Protocol):
    """A screen with keys beyond its bindings, and a place to say why one did nothing."""

    def intercept(self, event: Key) -> bool: ...

    def refuse(self, reason: str) -> None: ...


class Keyboard:
    """A key that is bound, or typed into a text box, is always itself."""

    def __init__(self, app: BaseApp) -> None:
        self._app = app

    def may_repeat(self, event: Key) -> bool:
        """Whether holding it down goes on moving or typing. No other key acts twice."""
        if self._is_typed(event) or (event.key in ERASING_KEYS and self._has_text_box):
            return True
        own = self._own_keys()
        for key in (event.key, *stand_ins(event.key, event.character)):
            if key in own:
                return own[key] in MOVING_ACTIONS
        return event.key.removeprefix("shift+") in MOVING_KEYS

    def place(self, event: Key) -> Key | None:
        """The key for Textual to go on with, or None if it has been dealt with."""
        if self._is_typed(event):
            return event
        app, screen, bound = self._app, self._app.screen, self._app.active_bindings
        is_own = event.key in self._own_keys()
        others = [] if is_own else stand_ins(event.key, event.character)
        for meant in (event, *(Key(key, None) for key in others)):
            active = bound.get(meant.key)
            if active and active.node is app:
                return meant
            if meant.key == SUSPEND and not active and SUSPEND not in self._own_keys():
                self._suspend()
                return None
            if isinstance(screen, TakesKeys) and screen.intercept(meant):
                return None
            if active:
                return meant
        if isinstance(screen, TakesKeys) and (letter := event.character or "").isalpha():
            screen.refuse(self._why_not(letter))
        return event

    def _suspend(self) -> None:
        if not self._app.step_aside():
            self._app.announce([msg("The game cannot be suspended in this terminal.")])

    def _why_not(self, letter: str) -> str:
        if letter.isascii():
            return msg("{letter} is not a key here; the help lists them", letter=letter)
        return msg("{letter} is not a key here; switch to a Latin keyboard layout", letter=letter)

    def _own_keys(self) -> dict[str, str]:
        """Those that the player has bound, each with the id of its action."""
        changed = (Binding(keys, id) for id, keys in self._app.keymap_in_force.items())
        return {binding.key: binding.action for binding in Binding.make_bindings(changed)}

    @property
    def _has_text_box(self) -> bool:
        return self._is_typed(Key("a", "a"))

    def _is_typed(self, event: Key) -> bool:
        focused = self._app.focused
        return focused is not None and focused.check_consume_key(event.key, event.character)
