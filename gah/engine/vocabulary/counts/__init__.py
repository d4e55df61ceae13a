"""The counts of the base game."""

from gah.engine.vocabulary.counts.cards import BestCopy, Claims, Guests, StaffCards
from gah.engine.vocabulary.counts.hotel import Full, Rooms
from gah.engine.vocabulary.counts.numbers import (
    Behind,
    Chosen,
    EventFact,
    Every,
    Round,
    Sets,
    Stock,
)

__all__ = [
    "Behind",
    "BestCopy",
    "Chosen",
    "Claims",
    "EventFact",
    "Every",
    "Full",
    "Guests",
    "Rooms",
    "Round",
    "Sets",
    "StaffCards",
    "Stock",
]
