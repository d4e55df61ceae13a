"""Collects garbage between moves. With four screens, a collection takes as long as a frame."""

from __future__ import annotations

import asyncio
import gc
import sys
from contextvars import Context
from time import thread_time

from textual._styles_cache import StylesCache

LULL_SECONDS, BUSY_SECONDS = 0.1, 0.01
BACKSTOP = 60_000
"""Python's own collector steps in only if there is no lull for so many new objects."""
MOST_DEAD_APPS = 2
MOST_GROWTH = 60_000
"""In Python's blocks of memory, about 5 MB. Then what has outlived a sweep is looked at again."""


class Sweeper:
    """Within `with`, it takes over from Python's collector. It rests while nothing happens."""

    def __init__(self) -> None:
        self._usual = gc.get_threshold()
        self._timer: asyncio.TimerHandle | None = None
        self._dead_apps, self._blocks = 0, sys.getallocatedblocks()

    def __enter__(self) -> None:
        gc.set_threshold(BACKSTOP)

    def __exit__(self, *error: object) -> None:
        if self._timer:
            self._timer.cancel()
        gc.set_threshold(*self._usual)

    def put_off(self) -> None:
        """Something has been typed or drawn, and more may follow."""
        if self._timer:
            self._timer.cancel()
        loop = asyncio.get_running_loop()  # the caller's context would keep its app alive
        self._timer = loop.call_later(
            LULL_SECONDS, self._try_sweep, thread_time(), context=Context()
        )

    def _try_sweep(self, began: float) -> None:
        if thread_time() - began > BUSY_SECONDS:  # a slow move, whose frames are still to come
            self.put_off()
        else:
            self._sweep()

    def note_dead_app(self) -> None:
        """An app is megabytes of cycles, so they must not pile up while no lull comes."""
        self._dead_apps += 1
        if self._dead_apps > MOST_DEAD_APPS:
            self._sweep()
        self.put_off()

    def _sweep(self) -> None:
        StylesCache.get_inner_outer.cache_clear()  # it holds the lines of widgets long gone
        if self._dead_apps or sys.getallocatedblocks() > self._blocks + MOST_GROWTH:
            gc.collect()
            self._dead_apps, self._blocks = 0, sys.getallocatedblocks()
        elif gc.get_count()[0] > self._usual[0]:
            gc.collect(1)
