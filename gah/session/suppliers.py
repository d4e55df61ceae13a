"""Who supplies the moves of a seat."""

from typing import Literal, NamedTuple

from gah.engine.model.seating import BOT, Seat


class Supplier(NamedTuple):
    """A person at this keyboard or at another, a bot, or for a solo opponent the rules."""

    kind: Literal["keyboard", "remote", "bot", "rules"]
    level: str = ""
    """That of a bot."""

    @property
    def is_person(self) -> bool:
        """Whether it is someone, here or elsewhere."""
        return self.kind in ("keyboard", "remote")


KEYBOARD = Supplier("keyboard")
REMOTE = Supplier("remote")
RULES = Supplier("rules")


def usual_supplier(seat: Seat) -> Supplier:
    """Who supplies a seat when a game is opened."""
    if seat.is_opponent:
        return RULES
    return Supplier("bot", seat.level) if seat.kind == BOT else KEYBOARD
