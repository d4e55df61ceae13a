"""The events, quantities and deeds of the base game."""

from gah.engine.vocabulary.topics.deeds import DEEDS
from gah.engine.vocabulary.topics.events import EVENTS
from gah.engine.vocabulary.topics.extra_events import EXTRA_EVENTS
from gah.engine.vocabulary.topics.quantities import QUANTITIES

__all__ = ["DEEDS", "EVENTS", "EXTRA_EVENTS", "QUANTITIES"]
