"""How a plugin shows things on the table, without knowing the app."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from gah.engine.moves import Move

if TYPE_CHECKING:
    from gah.engine.position import Position


@dataclass(frozen=True)
class Cell:
    """A run of plain text in a panel."""

    text: str
    style: str = ""
    """Any of `bold`, `dim`, `good`, `bad`, `accent`, `seat0` to `seat3`, a colour, an item."""
    move: Move | None = None
    """What choosing it plays. It is lit while the move is legal, and else says why not."""
    card: tuple[str, str] | None = None
    """The kind and id of the entry that inspecting it shows."""


Rows = Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Panel:
    """A board of a plugin's own."""

    id: str
    title: str
    draw: Callable[[Position, int], Rows]
    """Gives the rows for the viewing seat and a width of 36 or more. No rows hide the panel."""


@dataclass(frozen=True)
class Marker:
    """A few characters that a plugin puts beside something on the table."""

    place: Literal["guest", "space", "die", "room", "politics"]
    id: str
    """The id of the guest, marked die or Politics card, a space's number, or a room's name."""
    text: str
    meaning: str
    """What it stands for, in a sentence."""
    style: str = ""
    seat: int | None = None
    """Whose hotel a room is in."""
