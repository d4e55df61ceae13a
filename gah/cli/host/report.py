"""What `gah host` prints."""

from __future__ import annotations

import json
from textwrap import fill
from typing import TYPE_CHECKING

from gah.hosting.addresses import LOOPBACK, addresses
from gah.session import Session
from gah.session.friends import Party
from gah.storage.saves import command_for
from gah.text import width_of

if TYPE_CHECKING:
    from gah.hosting.server import SshDoor

WIDTH = 79
ORDERS = """\
You can type here:
  who             who is at the table, and whose turn it is
  bot USER [BOT]  a bot plays for an absent friend, until they connect
  back USER       the game waits for that friend again
Ctrl+c stops the host."""


def as_json(door: SshDoor) -> str:
    """The line for a program."""
    seats = [{"user": each.user, "password": each.password} for each in door.invitations]
    return json.dumps({"port": door.port, "fingerprint": door.fingerprint, "seats": seats})


def opening(session: Session, door: SshDoor, address_before: str | None, *, as_json: bool) -> str:
    """Beside JSON this is a log, which should hold no password."""
    reach = [fill(f"Hosting {session.name} on {door.address}, port {door.port}.", WIDTH)]
    reach.append(fill(door.reach, WIDTH))
    if door.address == LOOPBACK:
        reach.append("For that, stop the host, and start it again with one of these:")
        reach += [
            f"  --listen {other.address:<16} {other.name}"
            + (", as last time" if other.address == address_before else "")
            for other in addresses()[1:]
        ]
    key = f"At first, ssh asks whether to trust the host. Its key should be:\n  {door.fingerprint}"
    again = f"After a stop, this goes on with the same passwords:\n  {_again(session, door)}"
    for_people = [again] if as_json else [_invitations(session, door), key, again, ORDERS]
    return "\n\n".join(["\n".join(reach), *for_people]) + "\n"


def _invitations(session: Session, door: SshDoor) -> str:
    names = [session.seats[each.seat].name for each in door.invitations]
    width = max(map(width_of, names))
    lines = ["Tell each friend their own command and password:"]
    for name, each in zip(names, door.invitations, strict=True):
        lines.append(f"  {name}{' ' * (width - width_of(name))}  {each.command}")
        lines.append(f"  {' ' * width}  password {each.password}")
    return "\n".join(lines)


def _again(session: Session, door: SshDoor) -> str:
    flags = () if door.address == LOOPBACK else ("--listen", door.address)
    return command_for("host", session.path, *flags)


def absent(session: Session, seat: int) -> str:
    """The state of a seat that the game waits for."""
    return f"{session.seats[seat].name} is away."


def states(party: Party) -> dict[object, str]:
    """How things stand, each under a key of its own."""
    session = party.session
    found: dict[object, str] = {seat: _state(party, seat) for seat in party.remote_seats}
    if session.is_over:
        found["end"] = "The game is over. Friends can look at the result until you stop the host."
    if session.problem:
        found["save"] = f"The game is not saved. {session.problem}"
    return found


def _state(party: Party, seat: int) -> str:
    name = party.session.seats[seat].name
    if level := party.stand_ins.get(seat):
        return f"The bot {level} plays for {name}."
    return f"{name} is at the table." if party.is_here(seat) else absent(party.session, seat)


def standing(party: Party) -> str:
    """The answer to `who`."""
    watcher = party.session.watch(None)
    seat = watcher.table.to_move
    watcher.close()
    turn = [] if seat is None else [f"The game waits for {party.session.seats[seat].name}."]
    return "\n".join([*states(party).values(), *turn])


def parting(session: Session, door: SshDoor) -> str:
    """The last words."""
    if session.problem:
        return f"The game is not saved. {session.problem}"
    if session.is_over:
        return "The host has stopped."
    return f"The host has stopped. The game is saved, and goes on with:\n  {_again(session, door)}"
