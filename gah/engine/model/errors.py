"""Errors whose message is written for the player."""

from functools import cached_property

from gah.text import Message


class GahError(Exception):
    """The base of every error that gah raises on purpose."""

    @cached_property
    def message(self) -> str:
        """What a screen can `say`, or put into another message. `str(error)` is only English."""
        return next((arg for arg in self.args if isinstance(arg, Message)), None) or str(self)


class IllegalMove(GahError):
    """A move that cannot be played now. The game is unchanged."""


class SetupError(GahError):
    """Seats, packs or options that do not make a game."""


class PackError(GahError):
    """A pack or plugin that cannot be loaded or played."""


class SaveError(GahError):
    """A saved game that cannot be read or written."""
