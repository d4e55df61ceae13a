"""Words for a terminal that lacks some letters. `ß` grows into `ss`, so this precedes measuring."""

from collections.abc import Callable, Hashable
from contextvars import ContextVar

from gah.text.catalogue import in_force
from gah.text.message import say
from gah.text.width import printable

Speller = Callable[[str], str]
_speller: ContextVar[Callable[[], Speller]] = ContextVar("speller", default=lambda: str)


def spell_with(present: Callable[[], Speller]) -> None:
    """Have `readable` respell what is not ASCII, here and in the tasks that start here."""
    _speller.set(present)


def voice() -> Hashable:
    """What `readable` depends on, for those that keep its results."""
    return in_force(), _speller.get()()


def readable(text: str) -> str:
    """A message in the reader's language, or anyone's text, in letters that the terminal has."""
    text = printable(say(text))
    return text if text.isascii() else _speller.get()()(text)
