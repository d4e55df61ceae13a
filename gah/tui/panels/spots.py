"""The names of the panels, and of the spots on them."""

from gah.engine.model.moves import Move
from gah.session import TableView
from gah.tui.paint import Spot

HEADER = "header"
GUESTS = "guests"
DICE = "dice"
HOTEL = "hotel"
CAFE = "cafe"
STAFF = "staff"
POLITICS = "politics"
EMPEROR = "emperor"
PROMPT = "prompt"
LOG = "log"
FOOTER = "footer"
RIVAL = "rival-"
BOARD = "board-"
COMMAND = "command"
"""Not a panel: a spot of this name runs one of the screen's actions when it is clicked."""


def rival(seat: int) -> str:
    """The panel of another seat."""
    return f"{RIVAL}{seat}"


def board(id: str) -> str:
    """The panel of a plugin."""
    return f"{BOARD}{id}"


def command(action: str) -> Spot:
    """A word that stands for a key."""
    return Spot(COMMAND, action)


def tab(panel: str) -> Spot:
    """The name of a panel that is out of view."""
    return command(f"bring({panel!r})")


def queue(guest: str) -> Spot:
    """A guest on offer."""
    return Spot(GUESTS, guest, ("guest", guest))


def cafe(guest: str) -> Spot:
    """A guest at one of your tables."""
    return Spot(CAFE, guest, ("guest", guest))


def room(name: str, panel: str = HOTEL) -> Spot:
    """A space of a hotel."""
    return Spot(panel, name)


def staff(card: str, kind: str = "staff") -> Spot:
    """A card that you hold, look at or have in play."""
    return Spot(STAFF, card, (kind, card))


def politics(card: str) -> Spot:
    """A Politics card."""
    return Spot(POLITICS, card, ("politics", card))


def die(table: TableView, space: int, marked: str = "") -> Spot:
    """An Action space. It stands for its last die, and any other marked one has its own spot."""
    action = ("action", table.rules.actions[space].id)
    is_own = marked and marked != table.spaces[space].dice[-1]
    return Spot(DICE, f"{space} {marked}" if is_own else str(space), action)


def space_of(spot: Spot) -> int:
    """The Action space that a spot is on, or 0."""
    return int(spot.id[0]) if spot.panel == DICE and spot.id else 0


def option(move: Move) -> Spot:
    """A move that is offered as a button."""
    return Spot(PROMPT, str(move), move=move)
