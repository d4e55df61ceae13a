"""Stands between a socket and asyncssh, which by itself reads and buffers without limit."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import cast

from gah.hosting import limits
from gah.session.friends.allowance import Allowance

READ_SIZE = 1024
"""So little that other connections have their turn within a few milliseconds."""


class Wire(asyncio.BufferedProtocol):
    """Reads at a limited rate, and not at all from a client that does not read."""

    _transport: asyncio.Transport

    def __init__(self, ssh: Callable[[Wire], asyncio.Protocol]) -> None:
        self.is_clogged = False
        """Whether the client has left much unread."""
        self.on_drained: Callable[[], None] = lambda: None
        self.bytes_left: float = limits.LOGIN_BYTES
        self._buffer = bytearray(READ_SIZE)
        self._allowance = Allowance(limits.WIRE_BYTES)
        self._rest: asyncio.TimerHandle | None = None
        self._ssh = ssh(self)

    def rest(self, seconds: float) -> None:
        """Read nothing for a while."""
        if seconds and not self._rest:
            self._rest = asyncio.get_running_loop().call_later(seconds, self._wake)
            self._transport.pause_reading()

    def _wake(self) -> None:
        self._rest = None
        self._read_on()

    def _read_on(self) -> None:
        if not (self._rest or self.is_clogged):
            self._transport.resume_reading()

    # What asyncio calls

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(limits.UNSENT_BYTES)
        self._ssh.connection_made(transport)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.bytes_left -= nbytes
        if self.bytes_left < 0:
            self._transport.abort()
        else:
            self.rest(self._allowance.borrow(nbytes))
            self._ssh.data_received(bytes(self._buffer[:nbytes]))

    def pause_writing(self) -> None:
        self.is_clogged = True
        self._transport.pause_reading()

    def resume_writing(self) -> None:
        self.is_clogged = False
        self._read_on()
        self.on_drained()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._rest:
            self._rest.cancel()
        self._ssh.connection_lost(exc)
