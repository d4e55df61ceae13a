"""What the app needs of `gah.hosting`, which stands above it and is handed in by the command."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Protocol

from gah.session import Session
from gah.session.friends import Party


class OfferedAddress(Protocol):
    """An address of this computer, with what it means to listen on it."""

    @property
    def address(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def meaning(self) -> str: ...


class WayIn(Protocol):
    """What one friend has to be told."""

    @property
    def seat(self) -> int: ...

    @property
    def command(self) -> str: ...

    @property
    def password(self) -> str: ...


class Door(Protocol):
    """A server that lets a party's friends in."""

    address: str
    port: int
    fingerprint: str
    notices: deque[str]

    @property
    def reach(self) -> str: ...

    @property
    def invitations(self) -> Sequence[WayIn]: ...

    def listen(self, callback: Callable[[], None]) -> Callable[[], None]: ...

    def close(self) -> None: ...

    async def wait_closed(self) -> None: ...


class Doors(Protocol):
    """The ways to open one. Each may raise `GahError`."""

    def check_installed(self) -> None: ...

    def addresses(self) -> Sequence[OfferedAddress]: ...

    def last_address(self, session: Session) -> str | None: ...

    async def open_door(self, party: Party, address: str, port: int | None) -> Door: ...
