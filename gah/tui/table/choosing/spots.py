"""The names of the panels, and of the spots on them."""

from typing import NamedTuple

from gah.engine.model.moves import Move
from gah.kit.lines import Cell
from gah.session import Board, SpaceView

HEADER = "header"
GUESTS = "guests"
DICE = "dice"
HOTEL = "hotel"
CAFE = "cafe"
STAFF = "staff"
POLITICS = "politics"
EMPEROR = "emperor"
PROMPT = "prompt"
NEWS = "news"
COMMAND = "command"
"""Not a panel: a spot of this name runs one of the screen's actions when it is clicked."""
OWN_PANELS = (GUESTS, DICE, HOTEL, CAFE, STAFF, POLITICS, EMPEROR)
"""Those of every table, in the order that Tab visits them."""


class Spot(NamedTuple):
    """Something on the table that the cursor can rest on. Without an id it is a whole panel."""

    panel: str
    id: str = ""
    card: tuple[str, str] | None = None
    """The kind and id of the entry that it shows."""
    move: Move | None = None


def rival(seat: int) -> str:
    """The panel of another seat."""
    return f"rival-{seat}"


def board(id: str) -> str:
    """The panel of a plugin's board."""
    return f"board-{id}"


def panel_of(shown: Board) -> str:
    """Where a board is drawn: an opponent's lies beside its hotel."""
    return board(shown.id) if shown.seat is None else rival(shown.seat)


def cell(panel: str, linked: Cell) -> Spot | None:
    """A part of a plugin's board, if it stands for a move or a card."""
    return Spot(panel, "cell", linked.card, linked.move) if linked.card or linked.move else None


def command(action: str) -> Spot:
    """A word that stands for a key."""
    return Spot(COMMAND, action)


def queue(guest: str) -> Spot:
    """A guest on offer."""
    return Spot(GUESTS, guest, ("guest", guest))


def cafe(guest: str) -> Spot:
    """A guest at one of your tables."""
    return Spot(CAFE, guest, ("guest", guest))


def room(name: str) -> Spot:
    """A space of your hotel."""
    return Spot(HOTEL, name)


def staff(card: str, kind: str = "staff") -> Spot:
    """A card that you hold, look at or have in play."""
    return Spot(STAFF, card, (kind, card))


def politics(card: str) -> Spot:
    """A Politics card."""
    return Spot(POLITICS, card, ("politics", card))


def die(space: SpaceView, marked: str = "") -> Spot:
    """An Action space. It stands for its last die, and any other marked one has its own spot."""
    is_own = marked and marked != space.dice[-1]
    return Spot(DICE, f"{space.number} {marked}" if is_own else str(space.number))


def space_of(spot: Spot) -> int:
    """The Action space that a spot is on, or 0."""
    return int(spot.id[0]) if spot.panel == DICE and spot.id else 0


def option(move: Move) -> Spot:
    """A move that is offered as a button."""
    return Spot(PROMPT, str(move), move=move)
