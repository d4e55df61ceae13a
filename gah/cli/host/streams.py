"""Standard input and output for a host. Neither can hold up the game, whatever becomes of them."""

from __future__ import annotations

import errno
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from queue import Full, Queue
from threading import Thread
from typing import TextIO

from gah.session.thinking import Dispatch
from gah.text.finishing import escaped

MOST_UNREAD = 1000
LAST_WORDS_SECONDS = 1
LONGEST_LINE = 1000
BACKGROUND_SECONDS = 2


class Bulletin:
    """Writes in a thread. What a reader leaves unread for long, or is not there for, is lost."""

    def __init__(self, stream: TextIO | None) -> None:
        self._texts: Queue[str | None] = Queue(MOST_UNREAD)
        self._thread = Thread(target=self._write, args=(stream,), daemon=True)
        self._thread.start()

    def say(self, text: str) -> None:
        """Write some lines."""
        if text:
            with suppress(Full):
                self._texts.put_nowait("\n".join(map(escaped, text.split("\n"))))

    def note(self, text: str) -> None:
        """Write a line with the time."""
        self.say(f"{datetime.now():%Y-%m-%d %H:%M:%S}  {escaped(text)}")

    def close(self) -> None:
        """Give the last lines a moment."""
        with suppress(Full):
            self._texts.put_nowait(None)
        self._thread.join(LAST_WORDS_SECONDS)

    def _write(self, stream: TextIO | None) -> None:
        """Past the stream's buffer, whose lock Python needs in order to exit."""
        while stream and (text := self._texts.get()) is not None:
            data = (text + "\n").encode(stream.encoding, "backslashreplace")
            with suppress(OSError, ValueError):
                while data:
                    data = data[os.write(stream.fileno(), data) :]


def read_lines(dispatch: Dispatch, take: Callable[[str], None]) -> None:
    """Hand over each line of standard input, for as long as there is any."""
    if sys.platform != "win32":
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # or the shell would stop `gah host &`
    if sys.__stdin__:
        Thread(target=_read, args=(sys.__stdin__.fileno(), dispatch, take), daemon=True).start()


def _read(stdin: int, dispatch: Dispatch, take: Callable[[str], None]) -> None:
    rest = b""
    while len(rest) <= LONGEST_LINE and (data := _next_bytes(stdin)):
        *lines, rest = (rest + data).split(b"\n")
        for line in lines:
            dispatch(partial(take, line.decode(errors="replace")))


def _next_bytes(stdin: int) -> bytes:
    while True:
        try:
            return os.read(stdin, LONGEST_LINE)
        except OSError as error:
            if error.errno != errno.EIO or not os.isatty(stdin):
                return b""
            time.sleep(BACKGROUND_SECONDS)  # the terminal is another job's, until `fg`
