"""One connection, from its first byte to a seat. Whatever it is not granted here, SSH refuses."""

from __future__ import annotations

import asyncio
from math import inf
from typing import Protocol

import asyncssh

from gah.hosting import limits
from gah.hosting.ssh.line import GuestLine
from gah.hosting.ssh.porter import Porter
from gah.hosting.ssh.wire import Wire
from gah.text import msg, say

WELCOME = msg("Type the password that the host gave you. Nothing shows while you type.")


class Reception(Protocol):
    """What a login needs of its door."""

    is_open: bool
    porter: Porter
    logins: set[Login]

    def seat_for(self, user: str, password: str, address: str) -> int | None: ...

    def admit(self, seat: int, line: GuestLine) -> None: ...


class Login(asyncssh.SSHServer):
    """It takes a password, and then gives terminals. It forwards nothing, as its base class."""

    _connection: asyncssh.SSHServerConnection
    _deadline: asyncio.TimerHandle
    _seat: int

    def __init__(self, door: Reception, wire: Wire) -> None:
        self._door, self._wire = door, wire
        self._lines: list[GuestLine] = []
        self._is_welcomed = False
        self.address = "0.0.0.0"
        self.mistakes = 0

    @property
    def is_seated(self) -> bool:
        """Whether it has a terminal at the table."""
        return any(line.is_seated for line in self._lines)

    def drop(self) -> None:
        """End the connection at once."""
        self._connection.abort()

    async def wait_closed(self) -> None:
        """Until the connection has ended."""
        await self._connection.wait_closed()

    def _drop_in(self, seconds: float) -> None:
        self._deadline = asyncio.get_running_loop().call_later(seconds, self.drop)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self.address = (conn.get_extra_info("peername") or [self.address])[0]
        self._drop_in(limits.LOGIN_SECONDS if self._door.is_open else 0)
        self._door.logins.add(self)
        self._wire.rest(self._door.porter.arrive(self))

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._door.porter.leave(self)
        self._door.logins.discard(self)

    # The password

    def begin_auth(self, username: str) -> bool:
        if not self._is_welcomed:
            self._is_welcomed = True
            self._connection.send_auth_banner(f"Grand Austria Hotel\n{say(WELCOME)}\n")
        return True

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        """A client can cut the wait short with another try, so each is counted before it."""
        if self.mistakes < limits.MOST_TRIES:
            seat = self._door.seat_for(username, password, self.address)
            self.mistakes += seat is None
            await asyncio.sleep(self._door.porter.judge(self, is_right=seat is not None))
            if seat is not None:
                self._seat = seat
                return True
        if self.mistakes >= limits.MOST_TRIES:
            raise asyncssh.PermissionDenied("Too many wrong passwords")
        return False

    # The terminal

    def session_requested(self) -> GuestLine | bool:
        self._lines = [line for line in self._lines if line.is_open]
        if self.is_seated or len(self._lines) >= limits.MOST_CHANNELS:
            return False
        self._lines.append(line := GuestLine(self._wire, self._sit_down, self._get_up))
        return line

    def _sit_down(self, line: GuestLine) -> None:
        self._deadline.cancel()
        for other in self._lines:
            if other is not line:
                other.hang_up("", 1)
        self._wire.bytes_left = inf
        self._door.porter.leave(self)
        self._door.admit(self._seat, line)

    def _get_up(self) -> None:
        """The client closes the connection once it has read all. If not, the host does."""
        if not self.is_seated:
            self._deadline.cancel()
            self._drop_in(limits.GOODBYE_SECONDS)
