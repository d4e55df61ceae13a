"""The events and quantities of the base game."""

from gah.engine.vocabulary.topics.events import EVENTS
from gah.engine.vocabulary.topics.quantities import QUANTITIES

__all__ = ["EVENTS", "QUANTITIES"]
