"""How a plugin shows things on the table, without knowing the app."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Literal

from gah.engine.model.moves import Move
from gah.frozen_classes import frozen_class
from gah.text import width_of

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position


@frozen_class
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


def wrap_cells(
    items: Iterable[Cell | Sequence[Cell]], width: int, label: Cell | None = None, gap: str = " "
) -> list[list[Cell]]:
    """Lay out cells, or runs of cells that stay together, in as many rows as a width needs.

    The first row starts with `label`, and the others are indented as far.
    """
    indent = width_of(label.text) if label else 0
    rows: list[list[Cell]] = []
    for item in items:
        cells = [item] if isinstance(item, Cell) else list(item)
        longer = [*rows[-1], Cell(gap), *cells] if rows else []
        if longer and sum(width_of(cell.text) for cell in longer) <= width:
            rows[-1] = longer
        else:
            rows.append([Cell(" " * indent) if rows else label, *cells] if label else cells)
    return rows


@frozen_class
class Panel:
    """A board of a plugin's own. One with an opponent's id is shown beside that opponent."""

    id: str
    title: str
    draw: Callable[[Position, int], Rows]
    """Gives the rows for the viewing seat and a width of 36 or more. No rows hide the panel."""


@frozen_class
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
