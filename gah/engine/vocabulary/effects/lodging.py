"""Checking in a guest who needs several rooms, or none."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from gah.engine.model.abilities.wishes import BY_ROOM, Lie, rooms_needed
from gah.engine.model.entries import Guest
from gah.engine.model.events import Deed
from gah.engine.model.hotel import Layout, Room
from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Choice
from gah.engine.vocabulary.topics.deeds import occupying
from gah.text import msg

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

_CONNECTED = ("touching", "side_by_side", "stacked")


def check_ins(position: Position, guest: Guest) -> list[Move]:
    """The ways to check in a guest whose order is complete. A move names only its first room."""
    if not guest.rooms:
        return [move("checkin", guest.id)] if guest.may_leave_by(BY_ROOM) else []
    return [
        move("checkin", guest.id, room.name)
        for room in position.vacant_rooms()
        if position.suits(guest.id, room)
        and (guest.rooms == 1 or _suite(position, guest, [room]).bit_count() >= guest.rooms)
    ]


def _suite(position: Position, guest: Guest, taken: Sequence[Room]) -> int:
    """The rooms that a guest has taken, and all that it could take with them."""
    layout = position._layout
    free = sum(layout.bits[room.name] for room in taken)
    for room in position.vacant_rooms():
        if position.suits(guest.id, room) and not position._ban_on([occupying(position, room)]):
            free |= layout.bits[room.name]
    return suite_around(layout, guest.lie, taken, free)


def suite_around(layout: Layout, lie: Lie, taken: Sequence[Room], free: int) -> int:
    """Those of the `free` rooms that lie as they should, seen from those that are `taken`."""
    if lie in ("side_by_side", "same_floor"):
        free &= layout.floors[taken[0].floor - 1]
    elif lie == "stacked":
        free &= layout.columns[taken[0].column - 1]
    own = sum(layout.bits[room.name] for room in taken)
    return layout.area(own, free) if lie in _CONNECTED else free


class NextRoom(Choice):
    """Pick one more of the rooms that a guest needs."""

    optional = False

    def __init__(self, guest: Guest, taken: tuple[Room, ...]) -> None:
        self.guest, self.taken = guest, taken

    def describe(self, rules: Ruleset) -> str:
        rooms = rooms_needed(self.guest.rooms, self.guest.lie)
        text = msg("choose the next room of {guest}, who needs {rooms}")
        return text.fill(guest=self.guest.name, rooms=rooms)

    def moves(self, position: Position) -> Sequence[Move]:
        layout = position._layout
        own = sum(layout.bits[room.name] for room in self.taken)
        rooms = _suite(position, self.guest, self.taken) & ~own
        if self.guest.lie in _CONNECTED:
            rooms &= layout.neighbours(own)
        return [move("occupy", room.name) for room in layout.rooms_in(rooms)]

    def play(self, table: Table, move: Move) -> None:
        room = table.rooms[move.args[0]]
        table.occupy(room)
        if len(self.taken) + 1 < self.guest.rooms:
            table.first(NextRoom(self.guest, (*self.taken, room)))

    def label(self, position: Position, move: Move) -> str:
        return msg("Give {guest} room {room} too", guest=self.guest.name, room=move.args[0])

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return [occupying(position, position.rooms[move.args[0]])]

    def refusal(self, position: Position, move: Move) -> str | None:
        return why_not_lodged(self.guest) if move.verb == "occupy" else None


def why_not_lodged(guest: Guest) -> str:
    """The refusal of a room that cannot be one of the several that a guest needs."""
    reason = msg("{guest} needs {rooms}, all vacant and to its liking")
    rooms = rooms_needed(guest.rooms, guest.lie)
    return reason.fill(guest=guest.name, rooms=rooms).named("too-few-rooms")
