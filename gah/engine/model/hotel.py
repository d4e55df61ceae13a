"""The geometry of a Hotel board. Sets of rooms are bit masks, bottom left first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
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


class Layout:
    """A Hotel board, worked out once from rows of (colour, printed VP), bottom floor first."""

    def __init__(self, grid: Sequence[Sequence[tuple[str, int]]]) -> None:
        self.width = width = len(grid[0])
        cells = [cell for row in grid for cell in row]
        self.everything = (1 << len(cells)) - 1
        self.floors = tuple(((1 << width) - 1) << (floor * width) for floor in range(len(grid)))
        self.columns = tuple(
            sum(1 << index for index in range(column, len(cells), width)) for column in range(width)
        )
        self.colours: dict[str, int] = {}
        for index, (colour, _) in enumerate(cells):
            self.colours[colour] = self.colours.get(colour, 0) | 1 << index
        areas = [self.area(1 << i, self.colours[colour]) for i, (colour, _) in enumerate(cells)]
        self.groups = tuple(dict.fromkeys(areas))
        self.rooms = tuple(
            Room(
                name=f"{ascii_lowercase[index % width]}{index // width + 1}",
                floor=index // width + 1,
                column=index % width + 1,
                colour=colour,
                vp=vp,
                group=self.groups.index(areas[index]),
            )
            for index, (colour, vp) in enumerate(cells)
        )
        self.named: Mapping[str, Room] = {room.name: room for room in self.rooms}
        self.bits: Mapping[str, int] = {room.name: 1 << i for i, room in enumerate(self.rooms)}
        self._known_masks = lru_cache(maxsize=1024)(self._rooms_in)

    def neighbours(self, mask: int) -> int:
        """The spaces that share an edge with one of `mask`."""
        sideways = (mask & ~self.columns[-1]) << 1 | (mask & ~self.columns[0]) >> 1
        return (sideways | mask << self.width | mask >> self.width) & self.everything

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
        """A mask with all the rooms of another that it reaches, from edge to edge."""
        while (grown := mask | self.neighbours(mask) & within) != mask:
            mask = grown
        return mask
