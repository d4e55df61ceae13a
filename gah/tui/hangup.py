"""Ends the app in good order when it is told to stop, its terminal goes, or a thread fails."""

from __future__ import annotations

import asyncio
import os
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from gah.session import report_crash
from gah.tui.input.jobs import is_in_background

if TYPE_CHECKING:
    from gah.tui.app import GahApp

STDIN = 0
GRACE_SECONDS = 5
MOST_THREADS = 1024
"""On Windows each waiting timer, so each notice, holds one of the loop's threads. With asyncio's
few, workers and other timers would queue behind them. A thread is only made when it is needed."""
SIGNALS = [
    getattr(signal, name) for name in ("SIGHUP", "SIGINT", "SIGTERM") if hasattr(signal, name)
]


@contextmanager
def watch_for_the_end(app: GahApp) -> Iterator[asyncio.AbstractEventLoop]:
    """Give the event loop to run the app in. The end comes on that loop, so between two moves."""
    runner = asyncio.Runner()
    loop = runner.get_loop()
    loop.set_default_executor(ThreadPoolExecutor(MOST_THREADS))

    def end() -> None:
        if os.isatty(STDIN):
            app.exit()
        else:
            # There is nothing to restore, and Textual would wait for ever to write its goodbye.
            app.put_game_away()
            os._exit(0)

    def end_soon(*_: object) -> None:
        if is_in_background():  # it has given the terminal back, and may not touch it
            os._exit(0)
        _at_the_latest(lambda: None)
        if not loop.is_closed():
            loop.call_soon_threadsafe(end)

    def fail_soon(error: BaseException | None) -> None:
        if not os.isatty(STDIN):
            end_soon()
        elif isinstance(error, Exception) and not loop.is_closed():
            _at_the_latest(
                lambda: print(app.crash_message or report_crash(error), file=sys.__stderr__)
            )
            loop.call_soon_threadsafe(app.call_later, app.fail, error)

    def fail_in_the_loop(_: object, context: dict[str, Any]) -> None:
        fail_soon(context.get("exception"))

    for number in SIGNALS:
        signal.signal(number, end_soon)
    if hasattr(select, "poll"):
        threading.Thread(target=_await_hangup, args=(end_soon,), daemon=True).start()
    loop.set_exception_handler(fail_in_the_loop)
    usual_hook, threading.excepthook = threading.excepthook, lambda args: fail_soon(args.exc_value)
    with runner:
        try:
            yield loop
        finally:
            threading.excepthook = usual_hook
            loop.set_exception_handler(lambda *_: None)  # tasks that were cut short


def _at_the_latest(last_words: Callable[[], None]) -> None:
    """A terminal that stopped reading can hold the loop in a write. Every move is saved already."""

    def leave() -> None:
        try:
            last_words()
        finally:
            os._exit(1)

    last_resort = threading.Timer(GRACE_SECONDS, leave)
    last_resort.daemon = True
    last_resort.start()


def _await_hangup(then: Callable[[], None]) -> None:
    """A closed terminal sends no SIGHUP to a process that it does not control."""
    poll = select.poll()
    poll.register(STDIN, select.POLLHUP)
    if any(events & select.POLLHUP for _, events in poll.poll()):
        then()
