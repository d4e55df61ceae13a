"""While guests are at the table, an error that nobody has caught ends nobody's game."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


@contextmanager
def surviving(report: Callable[[BaseException], None]) -> Iterator[None]:
    """Take over the errors of the loop and of all threads, and report them on the loop."""
    loop = asyncio.get_running_loop()
    usual_handler, usual_hook = loop.get_exception_handler(), threading.excepthook

    def report_soon(error: BaseException | None) -> None:
        if error:
            with suppress(RuntimeError):  # the loop has ended
                loop.call_soon_threadsafe(report, error)

    loop.set_exception_handler(lambda _, context: report_soon(context.get("exception")))
    threading.excepthook = lambda args: report_soon(args.exc_value)
    try:
        yield
    finally:
        loop.set_exception_handler(usual_handler)
        threading.excepthook = usual_hook
