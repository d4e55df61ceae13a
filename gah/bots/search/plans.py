"""What a search is given, and what it finds."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from gah.engine.model.moves import Move
from gah.engine.model.state import State
from gah.frozen_classes import frozen_class


@frozen_class
class Effort:
    """How widely to search."""

    openings: int
    """The positions before the die from which every die is tried."""
    answers: int
    """The beam within one action or reward."""
    endings: int
    """The beam after the die."""
    positions: int
    """Past half of these no other opening is tried, and past all every beam narrows to one."""
    slack: float | None = None
    """With this, only the dice are tried that promise to come within so many VP of the best."""
    retries: int | None = None
    """With this, only so many of the rooms or cards that were tried before are tried again."""
    haste: float = inf
    """Past so many positions, of the additional actions that are open only the first is tried."""


class Plan(NamedTuple):
    """A position, and the moves that lead to it."""

    state: State
    moves: tuple[Move, ...]
    certain: int
    """How many of the moves come before anything is revealed, or 0 for all."""
    credit: float
    """The usual worth of the unknown cards that were drawn or looked at on the way."""
    value: float
    promise: float
    """The value if what is pending or ready works out. Beams are ranked by it."""

    def playable(self) -> list[Move]:
        """The moves up to the first reveal, after which it is time to plan again."""
        return list(self.moves[: self.certain or None])
