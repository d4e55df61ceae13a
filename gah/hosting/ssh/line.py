"""A guest's terminal, at the other end of an SSH channel."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

import asyncssh

from gah.hosting import limits
from gah.hosting.ssh.wire import Wire
from gah.text import is_printable

USUAL_COLUMNS, USUAL_ROWS = 80, 24
VARIABLES = (
    *("COLORTERM", "NO_COLOR", "TERM_PROGRAM"),
    *("GAH_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG"),
)
"""Those of the client's that the app is given."""
MAX_VALUE = 100
NEEDS_TERMINAL = "The game needs a full-screen terminal. Run ssh in one, without -T or a pipe."


class LineUser(Protocol):
    """Whoever draws on a line and reads its keys."""

    def receive(self, data: bytes) -> None: ...

    def resize(self) -> None: ...

    def catch_up(self) -> None: ...


class GuestLine(asyncssh.SSHServerSession[bytes]):
    """It grants a terminal with the game. Its base class refuses commands and file transfer."""

    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(
        self, wire: Wire, sit_down: Callable[[GuestLine], None], get_up: Callable[[], None]
    ) -> None:
        self._wire, self._sit_down, self._get_up = wire, sit_down, get_up
        self._user: LineUser | None = None
        self._is_full = False
        self.is_open = True
        self.is_seated = False
        self.on_lost: Callable[[], None] = lambda: None

    @property
    def size(self) -> tuple[int, int]:
        """In a larger terminal than the limit, the game keeps to the top left."""
        columns, rows, *_ = self._channel.get_terminal_size()
        return (
            min(columns or USUAL_COLUMNS, limits.MOST_COLUMNS),
            min(rows or USUAL_ROWS, limits.MOST_ROWS),
        )

    @property
    def environ(self) -> dict[str, str]:
        """What the client has said of its terminal and its language."""
        sent = self._channel.get_environment_bytes()
        values = {name: sent.get(name.encode(), b"").decode(errors="replace") for name in VARIABLES}
        values["TERM"] = self._channel.get_terminal_type() or ""
        return {
            name: value
            for name, value in values.items()
            if 0 < len(value) <= MAX_VALUE and is_printable(value)
        }

    @property
    def is_stalled(self) -> bool:
        """Whether the client has left so much unread that it should be sent no more."""
        return self._is_full or self._wire.is_clogged

    def attach(self, user: LineUser) -> None:
        """Pass all that happens on. What was typed before was not aimed at any screen."""
        self._user, self._wire.on_drained = user, user.catch_up

    def write(self, text: str) -> None:
        """Send text, unless the client has gone."""
        if self.is_open and not self._channel.is_closing():
            self._channel.write(text.encode(errors="replace"))

    def hang_up(self, last_words: str, status: int = 0) -> None:
        """End the client's ssh with a line of text."""
        if self.is_open:
            self.write(last_words.replace("\n", "\r\n") + "\r\n" if last_words else "")
            self._channel.exit(status)
            self._end()

    def _end(self) -> None:
        was_seated, self.is_open, self.is_seated = self.is_seated, False, False
        if was_seated:
            self.on_lost()
            self._get_up()

    # What asyncssh calls

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(limits.UNSENT_BYTES)

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        if self._channel.get_terminal_type() in (None, "dumb"):
            self.hang_up(NEEDS_TERMINAL, 1)
        elif self.is_open:
            # asyncssh would keep every variable that a client goes on sending.
            vars(self._channel)["_process_env_request"] = lambda packet: False
            self.is_seated = True
            self._sit_down(self)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._user:
            self._user.receive(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._user:
            self._user.resize()

    def eof_received(self) -> bool:
        """A client without a keyboard can still watch."""
        return True

    def pause_writing(self) -> None:
        self._is_full = True

    def resume_writing(self) -> None:
        self._is_full = False
        if self._user:
            self._user.catch_up()

    def connection_lost(self, exc: Exception | None) -> None:
        self._end()
