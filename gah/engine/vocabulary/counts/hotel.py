"""What cards count in a hotel."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import field
from typing import TYPE_CHECKING, Literal

from gah.engine.model.events import Filter, matches
from gah.engine.model.hotel import Layout
from gah.engine.model.pieces import ColourId, Times
from gah.engine.vocabulary.counts.kinds import (
    ROOMS,
    Worded,
    colour_in,
    narrowed,
)
from gah.frozen_classes import frozen_class
from gah.text import (
    msg,
    plural,
    term,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset


@frozen_class(kw_only=True)
class Rooms(Worded):
    """Your rooms."""

    state: Literal["occupied", "vacant", "any"] = "occupied"
    """`any` counts every Room tile."""
    colour: ColourId | None = None
    """Only those of this colour."""
    floor: Times | None = None
    """Only those on this floor, from 1 at the bottom."""
    where: Filter | None = field(default=None, hash=False)
    """Only those with these facts, as for `prepare`."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        colour = colour_in(self.colour, self.where, rules)
        rooms = self._of_colour(colour, n) if colour else self._all(n)
        rooms = narrowed(rooms, ROOMS, self.where, rules)
        if self.floor:
            return msg("{rooms} on floor {floor}", rooms=rooms, floor=self.floor)
        return rooms

    def _all(self, n: int) -> str:
        if self.state == "occupied":
            return plural("occupied room", "occupied rooms", n)
        if self.state == "vacant":
            return plural("vacant room", "vacant rooms", n)
        return plural("room", "rooms", n)

    def _of_colour(self, colour: str, n: int) -> str:
        if self.state == "occupied":
            return plural("occupied {colour} room", "occupied {colour} rooms", n, colour=colour)
        if self.state == "vacant":
            return plural("vacant {colour} room", "vacant {colour} rooms", n, colour=colour)
        return plural("{colour} room", "{colour} rooms", n, colour=colour)

    def _shortened(self, rules: Ruleset, n: int) -> tuple[str, Hashable] | None:
        if self.where:
            return None
        ending = (Rooms, self.state == "any", self.floor, n == 1)
        if self.colour:
            leads = {
                "occupied": term("rooms in a list", "occupied {colour}"),
                "vacant": term("rooms in a list", "vacant {colour}"),
                "any": term("rooms in a list", "{colour}"),
            }
            return leads[self.state].fill(colour=rules.colours[self.colour].name, n=n), ending
        if self.state == "occupied":
            return term("rooms in a list", "occupied", n=n), ending
        return (term("rooms in a list", "vacant", n=n), ending) if self.state == "vacant" else None

    def value(self, position: Position) -> int:
        me = position._me
        if self.state == "occupied":
            mask = me.occupied
        else:
            mask = me.tiles if self.state == "any" else me.tiles & ~me.occupied
        if self.floor or self.where:
            mask &= self.spaces(position._layout)
        elif self.colour:  # Politics cards ask at every move
            mask &= position.rules.layouts[me.hotel].colours.get(self.colour, 0)
        return mask.bit_count()

    def spaces(self, layout: Layout) -> int:
        """Those of a hotel that it is about, whatever lies on them."""
        mask = layout.colours.get(self.colour, 0) if self.colour else layout.everything
        if self.floor:
            mask &= sum(layout.floors[self.floor - 1 : self.floor])
        if self.where:
            mask &= sum(layout.bits[r.name] for r in layout.rooms if matches(self.where, r._facts))
        return mask

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        return ROOMS.filter_faults(self.where or {}, rules)


@frozen_class(kw_only=True)
class Full(Worded):
    """The parts of your hotel in which every room is occupied."""

    of: Literal["floors", "columns", "groups", "colours"]
    """Which parts."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return {
            "floors": plural("fully occupied floor", "fully occupied floors", n),
            "columns": plural("fully occupied column", "fully occupied columns", n),
            "groups": plural("fully occupied group", "fully occupied groups", n),
            "colours": plural("fully occupied colour", "fully occupied colours", n),
        }[self.of]

    def value(self, position: Position) -> int:
        me = position._me
        if not me.occupied:
            return 0
        layout, missing = position.rules.layouts[me.hotel], ~me.occupied
        parts = layout.colours.values() if self.of == "colours" else getattr(layout, self.of)
        full = 0
        for part in parts:
            if not part & missing:
                full += 1
        return full
