"""Slow work, done off the owner's thread."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from threading import Event, Thread
from time import monotonic, process_time, thread_time
from typing import TypeVar

T = TypeVar("T")
ShouldStop = Callable[[], bool]
Dispatch = Callable[[Callable[[], None]], object]
"""Called from any thread, it has the owner's thread run something soon."""

PAUSE_SECONDS, LONGEST_PAUSE = 0.01, 0.25
BUSY_SECONDS = 0.001
"""If the other threads have had so much of the processor since the last look, they are drawing."""
LEAST_TURN = 0.05
"""So long the work goes on after its longest pause, so that busy screens cannot starve it."""


class Thinker:
    """Works on one thing at a time. All but the work itself runs on the owner's thread."""

    def __init__(self, dispatch: Dispatch, gives_way: Callable[[], bool] = lambda: False) -> None:
        self._dispatch, self._gives_way = dispatch, gives_way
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
        gives_way = self._gives_way()

        def finish(outcome: Callable[[], None]) -> None:
            if not stop.is_set():
                self._stop = None
                outcome()

        def run() -> None:
            try:
                outcome = partial(then, work(giving_way(stop) if gives_way else stop.is_set))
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


def giving_way(stop: Event) -> ShouldStop:
    """A `ShouldStop` that also waits while screens are drawn. Python would halve their speed."""
    others, next_look = -BUSY_SECONDS, 0.0

    def are_others_busy() -> bool:
        nonlocal others
        before, others = others, process_time() - thread_time()
        return others - before >= BUSY_SECONDS

    def should_stop() -> bool:
        nonlocal next_look
        began = monotonic()
        while next_look <= began and not stop.is_set() and are_others_busy():
            stop.wait(PAUSE_SECONDS)
            if monotonic() - began > LONGEST_PAUSE:
                next_look = monotonic() + LEAST_TURN
        return stop.is_set()

    should_stop()  # the move that has set this work off is being drawn
    return should_stop
