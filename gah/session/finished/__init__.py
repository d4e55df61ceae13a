"""A game that is over, and so has no secrets left: its result, its replay and its review."""

from gah.session.finished.game import FinishedGame
from gah.session.finished.replay import Frame, Replay
from gah.session.finished.review import CostlyTurn, Review, ReviewedTurn, ReviewedWay

__all__ = ["CostlyTurn", "FinishedGame", "Frame", "Replay", "Review", "ReviewedTurn", "ReviewedWay"]
