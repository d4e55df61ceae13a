"""Opens a party's door to friends. This file can be imported without the optional packages."""

from __future__ import annotations

from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING

from gah.engine.model.errors import GahError, SaveError
from gah.hosting.addresses import LOOPBACK, addresses, checked_address
from gah.hosting.keyring import read_keyring
from gah.session import Session
from gah.shell import pip_command
from gah.text import msg

if TYPE_CHECKING:
    from gah.hosting.server import SshDoor
    from gah.session.friends import Party

__all__ = ["addresses", "check_installed", "last_address", "open_door"]

PACKAGES = ("asyncssh", "ifaddr")
EXTRA = "grand-austria-hotel[host]"


def check_installed() -> None:
    """Raise a `GahError` that names the extra, unless it is there."""
    if not all(map(find_spec, PACKAGES)):
        text = msg("Hosting needs the optional extra {extra}, for asyncssh. To get it: {command}")
        raise GahError(text.fill(extra=EXTRA, command=pip_command("install", EXTRA)))


def last_address(session: Session) -> str | None:
    """Where a game was last hosted. It is only ever offered: the host chooses each time."""
    with suppress(SaveError):  # opening the door will tell of it
        if game := read_keyring().games.get(session.id):
            return game.address or None
    return None


async def open_door(party: Party, address: str | None = None, port: int | None = None) -> SshDoor:
    """Listen, on this computer alone unless an address is given, or raise `GahError`.

    Without a port, a game has the one that it had before. 0 stands for any that is free.
    """
    check_installed()
    from gah.hosting.server import SshDoor

    door = SshDoor(party, checked_address(LOOPBACK if address is None else address), port)
    await door.open()
    return door
