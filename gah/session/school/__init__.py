"""Lessons and the guided game. Only a game that is taught loads any of this."""

from gah.session.school.guidance import Guidance, Saying

__all__ = ["Guidance", "Saying"]
