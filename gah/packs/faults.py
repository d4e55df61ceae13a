"""What is wrong with a pack, and where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from gah.engine.errors import PackError


@dataclass(frozen=True)
class Fault:
    """One problem."""

    file: str
    entry: str
    field: str
    problem: str

    def __str__(self) -> str:
        entry = f"[{self.entry}] " if self.entry else ""
        field = f"{self.field}: " if self.field else ""
        return f"{self.file}: {entry}{field}{self.problem}"


class FaultyPack(PackError):
    """Every fault that was found, a line each."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def suggestion(word: str, known: Iterable[str]) -> str:
    """The nearest known word, or else all of them."""
    words = list(known)
    if close := get_close_matches(word.lower(), words, n=1):
        return f"did you mean {close[0]!r}?"
    return f"use one of: {', '.join(words)}"
