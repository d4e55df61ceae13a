"""What is wrong with a pack, and where."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice

from gah.engine.model.errors import PackError

MAX_FAULTS = 100
"""Checking stops here, so that a file that is wrong throughout is refused quickly."""
WORDS_COMPARED = 600
WORDS_LISTED = 40
MAX_QUOTE = 60

# Control characters, lone surrogates, line separators, and what reverses the text's direction.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Fault:
    """One problem. Its text is safe to print."""

    file: str
    entry: str
    field: str
    problem: str
    line: int = 0

    def __str__(self) -> str:
        line = f":{self.line}" if self.line else ""
        entry = f"[{shortened(self.entry, 120)}] " if self.entry else ""
        field = f"{shortened(self.field, 120)}: " if self.field else ""
        return printable(f"{self.file}{line}: {entry}{field}{self.problem}")


class FaultyPack(PackError):
    """Every fault that was found, a line each."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        unique = dict.fromkeys(faults)
        self.faults = tuple(sorted(unique, key=lambda f: (f.file, f.line)))[:MAX_FAULTS]
        super().__init__(self.faults)

    def __str__(self) -> str:
        lines = [str(fault) for fault in self.faults]
        if len(lines) == MAX_FAULTS:
            lines.append(f"Checking stopped at {MAX_FAULTS} faults.")
        return "\n".join(lines)


def printable(text: str) -> str:
    """Text with whatever a terminal would obey spelt out."""
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def shortened(text: str, length: int = MAX_QUOTE) -> str:
    """The start of a text that may be very long."""
    return text if len(text) <= length else text[:length] + "..."


def quoted(value: object) -> str:
    """A value of a pack, for a message."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, bool):
        return str(value).lower()
    return repr(shortened(value)) if isinstance(value, str) else shortened(str(value))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was most likely meant, whatever its case and its pack."""
    word = unicodedata.normalize("NFKC", word.rpartition(":")[2][:MAX_QUOTE]).strip().lower()
    bare = {name.lower().rpartition(":")[2]: name for name in islice(known, WORDS_COMPARED)}
    close = get_close_matches(word, bare, n=1)
    return bare[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The nearest known word, or else the first of them."""
    words = list(islice(known, WORDS_COMPARED))
    if close := nearest(word, words):
        return f"did you mean {close!r}?"
    more = ", ..." if len(words) > WORDS_LISTED else ""
    return f"use one of: {', '.join(words[:WORDS_LISTED])}{more}" if words else "there are none"
