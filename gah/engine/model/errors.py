"""Errors whose message is written for the player."""


class GahError(Exception):
    """The base of every error that gah raises on purpose."""


class IllegalMove(GahError):
    """A move that cannot be played now. The game is unchanged."""


class SetupError(GahError):
    """Seats, packs or options that do not make a game."""


class PackError(GahError):
    """A pack or plugin that cannot be loaded or played."""


class SaveError(GahError):
    """A saved game that cannot be read or written."""
