"""Tells which clicks were aimed at what is on the screen now."""

from math import inf

from textual.events import MouseDown

DOUBLE_CLICK_SECONDS = 0.5
WOBBLE = 1
"""By so many cells the pointer may move between the halves of a double click."""


class Clicks:
    """A scene is whatever a click is aimed at: a screen, and the question on it."""

    def __init__(self) -> None:
        self.scene_changed_at = -inf
        self._last: MouseDown | None = None
        self._scene: object = None
        self._is_dropped = False

    def admits_press(self, press: MouseDown, scene: object) -> bool:
        """Not one from before the scene, nor the rest of a double click that has brought it."""
        is_late = press.time < self.scene_changed_at
        self._is_dropped = is_late or (scene != self._scene and self._is_double(press))
        if not self._is_dropped:
            self._last, self._scene = press, scene
        return not self._is_dropped

    def admits_release(self, scene: object) -> bool:
        """Only in the scene of its press."""
        return not self._is_dropped and scene == self._scene

    def _is_double(self, press: MouseDown) -> bool:
        if self._last is None:
            return False
        distance = max(map(abs, press.screen_offset - self._last.screen_offset))
        return distance <= WOBBLE and press.time - self._last.time < DOUBLE_CLICK_SECONDS
