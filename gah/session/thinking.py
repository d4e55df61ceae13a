"""Slow work, done off the owner's thread."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from threading import Event, Thread
from typing import TypeVar

T = TypeVar("T")
ShouldStop = Callable[[], bool]
Dispatch = Callable[[Callable[[], None]], object]
"""Called from any thread, it has the owner's thread run something soon."""


class Thinker:
    """Works on one thing at a time. All but the work itself runs on the owner's thread."""

    def __init__(self, dispatch: Dispatch) -> None:
        self._dispatch = dispatch
        self._stop: Event | None = None

    @property
    def is_busy(self) -> bool:
        """Whether a result is still to come."""
        return self._stop is not None

    def think(
        self,
        work: Callable[[ShouldStop], T],
        then: Callable[[T], None],
        failed: Callable[[Exception], None],
    ) -> None:
        """Drop any other work, and pass the result of this or its error on, unless cancelled."""
        self.cancel()
        self._stop = stop = Event()

        def finish(outcome: Callable[[], None]) -> None:
            if not stop.is_set():
                self._stop = None
                outcome()

        def run() -> None:
            try:
                outcome = partial(then, work(stop.is_set))
            except Exception as error:
                outcome = partial(failed, error)
            if not stop.is_set():
                self._dispatch(partial(finish, outcome))

        Thread(target=run, name="gah-thinking", daemon=True).start()

    def cancel(self) -> None:
        """Tell the work to stop, and ignore whatever it comes to."""
        if self._stop:
            self._stop.set()
        self._stop = None
