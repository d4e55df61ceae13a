"""Words for a terminal that lacks some letters. `ß` grows into `ss`, so this precedes measuring."""

from collections.abc import Callable
from contextvars import ContextVar

from gah.text.message import say
from gah.text.width import printable

_speller: ContextVar[Callable[[str], str]] = ContextVar("speller", default=str)


def spell_with(speller: Callable[[str], str]) -> None:
    """Have `readable` respell what is not ASCII, here and in the tasks that start here."""
    _speller.set(speller)


def readable(text: str) -> str:
    """A message in the reader's language, or anyone's text, in letters that the terminal has."""
    text = printable(say(text))
    return text if text.isascii() else _speller.get()(text)
