"""The reader's language. It belongs to the context, so that each screen can have its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

ENGLISH = NullTranslations()
_catalogue = ContextVar("catalogue", default=ENGLISH)


def in_force() -> NullTranslations:
    """The catalogue that `say` reads."""
    return _catalogue.get()


@contextmanager
def speaking(catalogue: NullTranslations) -> Iterator[None]:
    """Say everything from a gettext catalogue, here and in the tasks that start here."""
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)
