"""The plain records that a table is made of. A price is in krones, as it stands now."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from gah.engine.model.components import Action
from gah.engine.model.entries import Entry, Guest, Politics
from gah.engine.runtime.panels import Cell as Cell
from gah.engine.runtime.panels import Marker as Marker


class QueuePlace(NamedTuple):
    """A place in the queue of guests."""

    card: Guest | None
    """None in the moment between a guest's leaving and the next one's being drawn."""
    price: int
    has_room: bool
    """Whether you have a prepared room that the guest would take."""


class SpaceView(NamedTuple):
    """An Action space."""

    number: int
    action: Action
    dice: tuple[str, ...]
    """The id of each marked die, then "" for each plain one."""
    fee: int
    strength: int
    """Yours, without a boost."""


class RoomSpace(NamedTuple):
    """One space of a hotel."""

    name: str
    floor: int
    column: int
    colour: str
    vp: int
    """Printed on it, and scored when it is prepared."""
    group: int
    state: Literal["empty", "vacant", "occupied"]
    price: int | None
    """What preparing it costs, with any discount on offer; None once it is prepared."""


class FloorView(NamedTuple):
    """A floor of a hotel."""

    number: int
    printed_price: int
    price: int
    """That of its dearest space, with any discount on offer."""
    vp: int
    """What each occupied room on it scores at the end."""


class GroupView(NamedTuple):
    """Rooms of one colour that touch."""

    number: int
    colour: str
    rooms: tuple[str, ...]
    occupied: int
    bonus: Mapping[str, int]
    """The goods that it pays when full."""

    @property
    def size(self) -> int:
        """How many rooms it has."""
        return len(self.rooms)


class CafeGuest(NamedTuple):
    """A guest at a table of a café."""

    id: str
    card: Guest
    lacks: Mapping[str, int]
    is_complete: bool
    has_room: bool
    """Whether a prepared room would suit it."""
    suits: tuple[str, ...]
    """Every space of the hotel that has a colour which it takes."""


class HeldCard(NamedTuple):
    """A Staff card, or anything else that a seat holds."""

    id: str
    card: Entry
    where: Literal["looking", "hand", "play"]
    price: int | None = None
    """What hiring it costs, with any discount on offer for it; None once it is in play."""
    state: Literal["ready", "used", "passive"] = "passive"
    """Whether it is in play and can be used. A passive card works by itself, or not yet."""
    worth: int | None = None
    """The VP that a game-end card would score now."""


class PoliticsRace(NamedTuple):
    """A Politics card on the table."""

    id: str
    card: Politics
    claims: tuple[int, ...]
    """The seats that have claimed it, earliest first."""
    progress: tuple[tuple[int, int], ...]
    """For each seat, how far it has come and how far it has to go in all."""
    places: tuple[int, ...]
    """The VP of each place, taken or free."""

    @property
    def next_vp(self) -> int | None:
        """What the next claim scores, if a place is free."""
        return next(iter(self.places[len(self.claims) :]), None)


class TurnPlace(NamedTuple):
    """A number of the Turn Order."""

    seat: int
    die: int
    """The face of the die that covers it, or 0."""
    is_covered: bool
    is_on: bool
    """Whether this is the turn under way."""


class Board(NamedTuple):
    """A plugin's panel that has something to show. `TableView.board` gives its rows."""

    id: str
    title: str
    plugin: str
    """The package that draws it."""
    seat: int | None
    """The opponent that it belongs beside."""
