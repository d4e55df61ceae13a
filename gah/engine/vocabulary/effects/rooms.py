"""Effects on the hotel."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.events import Deed
from gah.engine.model.hotel import Room
from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Internal, Times
from gah.engine.vocabulary.effects.priced import Narrowed, Priced, Repeated, price_label
from gah.engine.vocabulary.topics.deeds import occupying
from gah.frozen_classes import frozen_class
from gah.text import (
    msg,
    plural,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

NO_LIMIT = 99


def _up_to(rooms: str, floor: int) -> str:
    if floor == NO_LIMIT:
        return rooms
    return msg("{rooms} up to floor {floor}", rooms=rooms, floor=floor)


def _too_high(floor: int) -> str:
    return msg("only up to floor {floor}", floor=floor).named("too-high")


def _room_of(position: Position, move: Move, verb: str) -> Room | None:
    return position.rooms.get(move.args[0]) if move.verb == verb and len(move.args) == 1 else None


def _among(choice: Narrowed, position: Position, rooms: list[Room]) -> list[Room]:
    if not (choice.where or choice.unless or choice.same or choice.other):
        return rooms
    return [room for room in rooms if choice._admits(position, room._facts)]


def why_not_vacant(position: Position, room: Room) -> str | None:
    """Why nobody can move into a room."""
    if room in position.occupied_rooms():
        return msg("{room} is occupied", room=room.name).named("occupied")
    if room not in position.vacant_rooms():
        return msg("{room} is not prepared", room=room.name).named("not-prepared")
    return None


@frozen_class(kw_only=True)
class PrepareRoom(Priced):
    """Prepare rooms next to those that you have."""

    _facts_as = "prepare"

    max_floor: Times = NO_LIMIT
    """The highest floor allowed."""
    occupy: bool = False
    """Whether each is occupied at once."""
    anywhere: bool = False
    """Whether any empty space will do, and not only one next to your rooms."""

    def describe(self, rules: Ruleset) -> str:
        rooms: str = plural("up to {n} room", "up to {n} rooms", self.times)
        rooms = self._things(msg("a room") if self.times == 1 else rooms, self.times, rules)
        if self.anywhere:
            rooms = msg("{rooms} anywhere", rooms=rooms)
        prepare = self.at_its_price(
            rules,
            msg("prepare {rooms} free"),
            msg("prepare {rooms} for {discount} less"),
            msg("prepare {rooms} at full price"),
            rooms=_up_to(rooms, self.max_floor),
        )
        if not self.occupy:
            return prepare
        return plural(
            "{prepare} and occupy it", "{prepare} and occupy them", self.times, prepare=prepare
        )

    def brief(self, rules: Ruleset) -> str:
        if self._is_narrowed or self.anywhere:
            return self.describe(rules)
        rooms = self._briefly_occupied(rules) if self.occupy else self._briefly_vacant(rules)
        if self.max_floor == NO_LIMIT:
            return rooms
        if self.max_floor == 1:
            return msg("{rooms} on floor 1", rooms=rooms)
        return msg("{rooms} on floors 1-{floor}", rooms=rooms, floor=self.max_floor)

    def _briefly_vacant(self, rules: Ruleset) -> str:
        if self.times == 1:
            return self.at_its_price(
                rules, msg("free room"), msg("room for {discount} less"), msg("prepare a room")
            )
        return self.at_its_price(
            rules,
            plural("{n} free room", "{n} free rooms", self.times),
            plural("{n} room for {discount} less", "{n} rooms for {discount} less", self.times),
            plural("prepare {n} room", "prepare {n} rooms", self.times),
        )

    def _briefly_occupied(self, rules: Ruleset) -> str:
        if self.times == 1:
            return self.at_its_price(
                rules,
                msg("free occupied room"),
                msg("occupied room for {discount} less"),
                msg("prepare an occupied room"),
            )
        return self.at_its_price(
            rules,
            plural("{n} free occupied room", "{n} free occupied rooms", self.times),
            plural(
                "{n} occupied room for {discount} less",
                "{n} occupied rooms for {discount} less",
                self.times,
            ),
            plural("prepare {n} occupied room", "prepare {n} occupied rooms", self.times),
        )

    def moves(self, position: Position) -> Sequence[Move]:
        krones, off = position.krones, self.krones_off
        rooms = position.empty_rooms() if self.anywhere else position.reachable_rooms()
        if self.where or self.unless or self.same or self.other:
            rooms = _among(self, position, rooms)
        return [
            move("prepare", room.name)
            for room in rooms
            if room.floor <= self.max_floor and position.room_cost(room, off) <= krones
        ]

    def play(self, table: Table, move: Move) -> None:
        room = table.rooms[move.args[0]]
        table.pay_krones(table.room_cost(room, self.krones_off))
        table.prepare(room)
        if self.occupy:
            table.occupy(room)
        self.go_on(table, move)

    def label(self, position: Position, move: Move) -> str:
        room = position.rooms[move.args[0]]
        cost = position.room_cost(room, self.krones_off)
        return price_label(
            position.rules,
            cost,
            msg("Prepare {room} for {krones}"),
            msg("Prepare {room} for free"),
            room=room.name,
        )

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        room = position.rooms[move.args[0]]
        yield "prepare", room._facts
        if self.occupy:
            yield occupying(position, room)

    def refusal(self, position: Position, move: Move) -> str | None:
        if (room := _room_of(position, move, "prepare")) is None:
            return None
        if room not in position.empty_rooms():
            return msg("{room} is prepared already", room=room.name).named("prepared")
        if reason := self._why_not_admitted(position, room._facts):
            return reason
        if room not in position.reachable_rooms() and not self.anywhere:
            if len(position.empty_rooms()) == len(position.rooms):
                return msg("the first room is a1").named("first-room")
            return msg("{room} is not next to a room of yours", room=room.name).named("not-next")
        if room.floor > self.max_floor:
            return _too_high(self.max_floor)
        return position.too_dear(position.room_cost(room, self.krones_off))


@frozen_class(kw_only=True)
class Occupy(Repeated):
    """Occupy vacant rooms of any colour, without a guest."""

    _facts_as = "prepare"

    max_floor: Times = NO_LIMIT
    """The highest floor allowed."""

    def describe(self, rules: Ruleset) -> str:
        rooms: str = plural("up to {n} vacant room", "up to {n} vacant rooms", self.times)
        if self.times == 1:
            rooms = msg("a vacant room")
        rooms = self._things(rooms, self.times, rules)
        return msg("occupy {rooms}", rooms=_up_to(rooms, self.max_floor))

    def brief(self, rules: Ruleset) -> str:
        if self._is_narrowed:
            return self.describe(rules)
        if self.times == 1:
            return msg("occupy a room")
        return plural("occupy {n} room", "occupy {n} rooms", self.times)

    def moves(self, position: Position) -> Sequence[Move]:
        rooms = _among(self, position, position.vacant_rooms())
        return [move("occupy", room.name) for room in rooms if room.floor <= self.max_floor]

    def play(self, table: Table, move: Move) -> None:
        table.occupy(table.rooms[move.args[0]])
        self.go_on(table, move)

    def label(self, position: Position, move: Move) -> str:
        return msg("Occupy {room}", room=move.args[0])

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return [occupying(position, position.rooms[move.args[0]])]

    def refusal(self, position: Position, move: Move) -> str | None:
        if (room := _room_of(position, move, "occupy")) is None:
            return None
        reason = why_not_vacant(position, room) or self._why_not_admitted(position, room._facts)
        return reason or _too_high(self.max_floor)


@frozen_class(kw_only=True)
class RemoveRoom(Narrowed):
    """Remove rooms, each from the highest floor that has one."""

    _facts_as = "prepare"
    optional = False
    state: Literal["vacant", "occupied"]
    """Which rooms."""
    times: Times = 1
    """How many."""
    one_per_floor: bool = False
    """Whether each comes from a lower floor than the last."""
    max_floor: Annotated[int, Internal] = NO_LIMIT

    def describe(self, rules: Ruleset) -> str:
        rooms = self._things(self._amount(), 0, rules)
        if self.one_per_floor:
            return msg("remove {rooms}, highest first, one per floor", rooms=rooms)
        return msg("remove {rooms}, highest first", rooms=rooms)

    def brief(self, rules: Ruleset) -> str:
        if self._is_narrowed:
            return self.describe(rules)
        return msg("lose {rooms}", rooms=self._amount())

    def _amount(self) -> str:
        if self.state == "vacant":
            return plural("{n} vacant room", "{n} vacant rooms", self.times)
        return plural("{n} occupied room", "{n} occupied rooms", self.times)

    def _rooms(self, position: Position) -> list[Room]:
        rooms = position.vacant_rooms() if self.state == "vacant" else position.occupied_rooms()
        return [room for room in _among(self, position, rooms) if room.floor <= self.max_floor]

    def possible(self, position: Position) -> bool:
        rooms = self._rooms(position)
        return len({room.floor for room in rooms} if self.one_per_floor else rooms) >= self.times

    def moves(self, position: Position) -> Sequence[Move]:
        rooms = self._rooms(position)
        return [move("remove", room.name) for room in rooms if room.floor == rooms[-1].floor]

    def play(self, table: Table, move: Move) -> None:
        room = table.rooms[move.args[0]]
        table.remove_room(room)
        if self.then:
            self._follow(table, move)
        if self.times > 1:
            below = room.floor - 1 if self.one_per_floor else room.floor
            table.later(replace(self, times=self.times - 1, max_floor=below))

    def label(self, position: Position, move: Move) -> str:
        return msg("Remove {room}", room=move.args[0])

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "remove":
            return None
        if self.state == "vacant":
            return msg("it has to be one of the highest vacant rooms").named("not-highest")
        return msg("it has to be one of the highest occupied rooms").named("not-highest")
