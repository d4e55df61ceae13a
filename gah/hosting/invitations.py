"""What each friend is told."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from anyascii import anyascii

from gah.engine.model.seating import HUMAN, MAX_NAME_LENGTH, Seat

SSH_PORT = 22


class Invitation(NamedTuple):
    """The way to one seat."""

    seat: int
    user: str
    password: str
    command: str


def users_of(seats: Sequence[Seat]) -> dict[int, str]:
    """For each human seat, a name that needs no quotes in any shell: `Zoë B.` is `zoeb`."""
    users: dict[int, str] = {}
    for number, seat in enumerate(seats):
        if seat.kind == HUMAN:
            letters = re.sub("[^a-z0-9]", "", anyascii(seat.text.partition(":")[2]).lower())
            user = letters[:MAX_NAME_LENGTH] or f"player{number + 1}"
            while user in users.values():
                user += str(number + 1)
            users[number] = user
    return users


def ssh_command(user: str, address: str, port: int) -> str:
    """All that a friend has to type."""
    return f"ssh {user}@{address}" if port == SSH_PORT else f"ssh -p {port} {user}@{address}"
