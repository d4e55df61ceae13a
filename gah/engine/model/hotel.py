"""The geometry of a Hotel board. Sets of rooms are bit masks, bottom left first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from string import ascii_lowercase

from gah.engine.model.events import Facts
from gah.frozen import Frozen


@dataclass(frozen=True, slots=True)
class Room:
    """One space of a Hotel board."""

    name: str
    """Column letter and floor: `a1` is bottom left."""
    floor: int
    column: int
    colour: str
    vp: int
    """Printed VP, scored when a tile is put here."""
    group: int
    """The number of its group, from 0."""

    @property
    def _facts(self) -> Facts:
        """What cards can filter it by."""
        return Frozen(room=self.name, colour=self.colour, floor=self.floor, column=self.column)


Space = tuple[str, int] | None
"""A room's colour and printed VP, or a gap."""


class Layout:
    """A Hotel board, worked out once from rows of spaces, bottom floor first."""

    def __init__(self, grid: Sequence[Sequence[Space]]) -> None:
        spaces = {
            (floor, column): space
            for floor, row in enumerate(grid, 1)
            for column, space in enumerate(row, 1)
            if space
        }
        number = {place: index for index, place in enumerate(spaces)}
        self.width = max(column for _, column in spaces)
        self.everything = (1 << len(spaces)) - 1
        floors, columns = [0] * len(grid), [0] * self.width
        self.colours: dict[str, int] = {}
        steps: dict[int, int] = {}
        for (floor, column), (colour, _) in spaces.items():
            index = number[floor, column]
            floors[floor - 1] |= 1 << index
            columns[column - 1] |= 1 << index
            self.colours[colour] = self.colours.get(colour, 0) | 1 << index
            for beside in number.keys() & {(floor, column + 1), (floor + 1, column)}:
                step = number[beside] - index
                steps[step] = steps.get(step, 0) | 1 << index
        self.floors, self.columns = tuple(floors), tuple(columns)
        self.steps = tuple(sorted(steps.items()))
        """How many bits further a neighbour lies, each with the rooms that have one there."""
        areas = {p: self.area(1 << number[p], self.colours[spaces[p][0]]) for p in spaces}
        self.groups = tuple(dict.fromkeys(areas.values()))
        self.rooms = tuple(
            Room(
                name=f"{ascii_lowercase[column - 1]}{floor}",
                floor=floor,
                column=column,
                colour=colour,
                vp=vp,
                group=self.groups.index(areas[floor, column]),
            )
            for (floor, column), (colour, vp) in spaces.items()
        )
        self.named: Mapping[str, Room] = {room.name: room for room in self.rooms}
        self.bits: Mapping[str, int] = {room.name: 1 << i for i, room in enumerate(self.rooms)}
        self._known_masks = lru_cache(maxsize=1024)(self._rooms_in)

    @cached_property
    def facts(self) -> Mapping[str, Facts]:
        """Those of each room, by its name, for the events that tell of it."""
        return {room.name: room._facts for room in self.rooms}

    def neighbours(self, mask: int) -> int:
        """The spaces that share an edge with one of `mask`."""
        found = 0
        for step, rooms in self.steps:
            found |= (mask & rooms) << step | mask >> step & rooms
        return found

    def rooms_in(self, mask: int) -> list[Room]:
        """The rooms of a mask, by floor from the bottom and then from the left."""
        return [*self._known_masks(mask)]

    def _rooms_in(self, mask: int) -> list[Room]:
        rooms = []
        while mask:
            lowest = mask & -mask
            rooms.append(self.rooms[lowest.bit_length() - 1])
            mask ^= lowest
        return rooms

    def area(self, mask: int, within: int) -> int:
        """All of some rooms that can be reached from `mask`, from edge to edge."""
        while (grown := mask | self.neighbours(mask) & within) != mask:
            mask = grown
        return mask
