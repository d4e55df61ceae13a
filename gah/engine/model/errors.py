"""Errors whose message is written for the player, and the problems that a modder is told of."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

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


class EndlessPlay(PackError):
    """Cards that keep a game from going on. `ids` are those of the sources that were last seen."""

    def __init__(self, text: str, ids: Iterable[str] = ()) -> None:
        super().__init__(text)
        self.ids = frozenset(ids)


class SaveError(GahError):
    """A saved game that cannot be read or written."""


class NotAmong(str):
    """The problem of a field whose value is none of its choices: `must be one of: a, b`."""

    lead: str
    choices: list[str]
    key: str
    """The key of a table, if that is what is wrong and not its value."""

    def __new__(cls, choices: Iterable[str], lead: str = "must be one of: ", key: str = "") -> Self:
        words = list(choices)
        problem = super().__new__(cls, lead + (", ".join(words) or "-"))
        problem.lead, problem.choices, problem.key = lead, words, key
        return problem


class Lacking(str):
    """The problem of a field or a game that needs the entry or word `id`, which is not there."""

    text: str
    """The same, still a message if it was one."""
    id: str
    kinds: tuple[str, ...]
    """What it would have to be: kinds of entry, or `effect`, `count`, `field`... None for any."""

    def __new__(cls, text: str, id: str = "", *kinds: str) -> Self:
        problem = super().__new__(cls, text)
        problem.text, problem.id, problem.kinds = text, id, kinds
        return problem
