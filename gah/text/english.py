"""Small pieces of English for generated text."""

import re
from collections.abc import Callable
from itertools import takewhile
from typing import TypeVar

T = TypeVar("T")
FAILED = "could not be put in words"
CLAUSE = " | "
"""Parts a text where a card, given the room, starts an indented line."""


def counted(amount: int, one: str, many: str = "") -> str:
    """`1 room`, `2 rooms`."""
    return f"{amount} {one if abs(amount) == 1 else many or one + 's'}"


def fold_ending(parts: list[str]) -> list[str]:
    """Say an ending that all parts share only once: `1 cake` and `2 wine in your kitchen`."""
    words = [part.split() for part in parts]
    endings = zip(*(reversed(w[2:]) for w in words), strict=False)  # keep a number and a word
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, endings)))
    return [" ".join(w[: len(w) - shared]) for w in words[:-1]] + parts[-1:]


def tidy(text: str) -> str:
    """Close the gaps that empty slots leave in a template."""
    return re.sub(r" ([,:;.])", r"\1", " ".join(text.split()))


def worded(say: Callable[[], T], author: str) -> T | str:
    """A plugin's words. If they raise, the game has to stay playable, so this says so instead."""
    try:
        return say()
    except Exception as error:
        return f"({author} {FAILED}: {error!r})"


def needs_krones(cost: int, held: int) -> str:
    """Why something is too dear."""
    return f"needs {counted(cost, 'krone')}, you have {held}"
