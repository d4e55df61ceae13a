"""A plugin's words may raise, and the game has to stay playable."""

from collections.abc import Callable
from typing import TypeVar

from gah.text.quoting import quoted_error

T = TypeVar("T")
FAILED = "could not be put in words"


def worded(say: Callable[[], T], author: object) -> T | str:
    """What `say` gives, or else a note for the modder that names the author or its class."""
    try:
        return say()
    except Exception as error:
        if not isinstance(author, str):
            author = f"{type(author).__module__}.{type(author).__name__}"
        return f"({author} {FAILED}: {quoted_error(error)})"
