"""Short animations, at the speed in the settings."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from textual import constants
from textual.timer import Timer
from textual.widget import Widget

FRAME = 1 / 30
PACES = {"slow": 1.2, "normal": 1.0, "fast": 0.6, "instant": 0.0}
"""How long a moment lasts at each speed, against the normal one."""


class _Running(NamedTuple):
    start: float
    seconds: float
    draw: Callable[[float], None]


class Motion:
    """Its timer runs only while something moves."""

    def __init__(self, owner: Widget) -> None:
        self._owner = owner
        self._running: list[_Running] = []
        self._timer: Timer | None = None

    @property
    def _pace(self) -> float:
        if constants.TEXTUAL_ANIMATIONS == "none":
            return 0
        return PACES[self._owner.app.settings.speed]  # type: ignore[attr-defined]

    @property
    def is_on(self) -> bool:
        """Whether anything moves at all."""
        return self._pace > 0

    def play(self, seconds: float, draw: Callable[[float], None], delay: float = 0) -> None:
        """Call `draw` with a progress that grows from 0, and surely once with 1."""
        if not self.is_on:
            draw(1)
            return
        self._running.append(_Running(monotonic() + delay * self._pace, seconds * self._pace, draw))
        self._timer = self._timer or self._owner.set_interval(FRAME, self._tick)
        if not delay:
            draw(0)

    def finish(self) -> None:
        """Bring everything to its end at once."""
        self._tick(float("inf"))

    def _tick(self, now: float | None = None) -> None:
        now = monotonic() if now is None else now
        running, self._running = (
            self._running,
            [r for r in self._running if now < r.start + r.seconds],
        )
        for start, seconds, draw in running:
            if now >= start:
                draw(1 if now >= start + seconds else (now - start) / seconds)
        if self._timer and not self._running:
            self._timer.stop()
            self._timer = None
