"""Effects on the hotel."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.hotel import Room
from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Choice, Internal, Times
from gah.engine.vocabulary.effects.priced import Priced, Repeated
from gah.text.english import counted, needs_krones

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

NO_LIMIT = 99


def _floors(max_floor: int) -> str:
    return "" if max_floor == NO_LIMIT else f" up to floor {max_floor}"


def _room_of(position: Position, move: Move, verb: str) -> Room | None:
    return position.rooms.get(move.args[0]) if move.verb == verb and len(move.args) == 1 else None


def why_not_vacant(position: Position, room: Room) -> str | None:
    """Why nobody can move into a room."""
    if room in position.occupied_rooms():
        return f"{room.name} is occupied"
    return None if room in position.vacant_rooms() else f"{room.name} is not prepared"


@dataclass(frozen=True, kw_only=True)
class PrepareRoom(Priced):
    """Prepare rooms next to those that you have."""

    max_floor: Times = NO_LIMIT
    """The highest floor allowed."""
    occupy: bool = False
    """Whether each is occupied at once."""

    def describe(self, rules: Ruleset) -> str:
        occupy = f" and occupy {'it' if self.times == 1 else 'them'}" if self.occupy else ""
        return f"prepare {self.some('room')}{_floors(self.max_floor)}{self.terms()}{occupy}"

    def brief(self, rules: Ruleset) -> str:
        noun = "full " * self.occupy + "low " * (self.max_floor != NO_LIMIT) + "room"
        return "prepare " + self.few(noun) + self.terms(brief=True)

    def moves(self, position: Position) -> Sequence[Move]:
        krones, off = position.krones, self.krones_off
        return [
            move("prepare", room.name)
            for room in position.reachable_rooms()
            if room.floor <= self.max_floor and position.room_cost(room, off) <= krones
        ]

    def play(self, table: Table, move: Move) -> None:
        room = table.rooms[move.args[0]]
        table.pay_krones(table.room_cost(room, self.krones_off))
        table.prepare(room)
        if self.occupy:
            table.occupy(room)
        self.go_on(table)

    def label(self, position: Position, move: Move) -> str:
        room = position.rooms[move.args[0]]
        cost = position.room_cost(room, self.krones_off)
        return f"Prepare {room.name} for {counted(cost, 'krone') if cost else 'free'}"

    def refusal(self, position: Position, move: Move) -> str | None:
        if (room := _room_of(position, move, "prepare")) is None:
            return None
        if room not in position.empty_rooms():
            return f"{room.name} is prepared already"
        if room not in position.reachable_rooms():
            first = len(position.empty_rooms()) == len(position.rooms)
            return (
                "the first room is a1" if first else f"{room.name} is not next to a room of yours"
            )
        if room.floor > self.max_floor:
            return f"only up to floor {self.max_floor}"
        return needs_krones(position.room_cost(room, self.krones_off), position.krones)


@dataclass(frozen=True, kw_only=True)
class Occupy(Repeated):
    """Occupy vacant rooms of any colour, without a guest."""

    max_floor: Times = NO_LIMIT
    """The highest floor allowed."""

    def describe(self, rules: Ruleset) -> str:
        return f"occupy {self.some('vacant room')}{_floors(self.max_floor)}"

    def brief(self, rules: Ruleset) -> str:
        return f"occupy {self.few('room')}"

    def moves(self, position: Position) -> Sequence[Move]:
        rooms = position.vacant_rooms()
        return [move("occupy", room.name) for room in rooms if room.floor <= self.max_floor]

    def play(self, table: Table, move: Move) -> None:
        table.occupy(table.rooms[move.args[0]])
        self.go_on(table)

    def refusal(self, position: Position, move: Move) -> str | None:
        if (room := _room_of(position, move, "occupy")) is None:
            return None
        return why_not_vacant(position, room) or f"only up to floor {self.max_floor}"


@dataclass(frozen=True, kw_only=True)
class RemoveRoom(Choice):
    """Remove rooms, each from the highest floor that has one."""

    optional = False
    state: Literal["vacant", "occupied"]
    """Which rooms."""
    times: Times = 1
    """How many."""
    one_per_floor: bool = False
    """Whether each comes from a lower floor than the last."""
    max_floor: Annotated[int, Internal] = NO_LIMIT

    def describe(self, rules: Ruleset) -> str:
        rooms = counted(self.times, f"{self.state} room")
        return f"remove {rooms}, highest first" + ", one per floor" * self.one_per_floor

    def brief(self, rules: Ruleset) -> str:
        return f"lose {counted(self.times, f'{self.state} room')}"

    def _rooms(self, position: Position) -> list[Room]:
        rooms = position.vacant_rooms() if self.state == "vacant" else position.occupied_rooms()
        return [room for room in rooms if room.floor <= self.max_floor]

    def possible(self, position: Position) -> bool:
        rooms = self._rooms(position)
        return len({room.floor for room in rooms} if self.one_per_floor else rooms) >= self.times

    def moves(self, position: Position) -> Sequence[Move]:
        rooms = self._rooms(position)
        return [move("remove", room.name) for room in rooms if room.floor == rooms[-1].floor]

    def play(self, table: Table, move: Move) -> None:
        room = table.rooms[move.args[0]]
        table.remove_room(room)
        if self.times > 1:
            below = room.floor - self.one_per_floor
            table.later(replace(self, times=self.times - 1, max_floor=below))

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "remove":
            return None
        return f"it has to be one of the highest {self.state} rooms"
