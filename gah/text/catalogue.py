"""The reader's language. It belongs to the context, so that each screen can have its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from gettext import NullTranslations

ENGLISH = NullTranslations()


@dataclass
class Audience:
    """Whoever a screen is for. A change of catalogue reaches every task that speaks to them."""

    catalogue: NullTranslations = ENGLISH


_audience: ContextVar[Audience | None] = ContextVar("reader", default=None)


def in_force() -> NullTranslations:
    """The catalogue that `say` reads."""
    audience = _audience.get()
    return audience.catalogue if audience else ENGLISH


@contextmanager
def speaking(to: Audience | NullTranslations) -> Iterator[None]:
    """Say everything to an audience, or from a catalogue, here and in the tasks that start here."""
    token = _audience.set(to if isinstance(to, Audience) else Audience(to))
    try:
        yield
    finally:
        _audience.reset(token)
