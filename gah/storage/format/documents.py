"""Parses a save's file into tables, within limits."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gah.storage.files.faults import Damage
from gah.storage.format.versions import CUT_SHORT, END, Document, check_whole
from gah.toml_files import UnreadableFile, decode_text, parse_toml, read_bytes

MAX_SAVE_BYTES = 4_000_000
MAX_SAVE_VALUES = 100_000
_QUOTED = re.compile(r"""'''.*?'''|'[^'\n]*+'|"(?:[^"\\\n]++|\\.)*+"?""")


def read_save_document(path: Path) -> Document:
    """Parse a save that is whole and within the limits. It may be of an older format."""
    with as_damage():
        data = read_bytes(path, MAX_SAVE_BYTES)
        try:
            if has_too_many_values(text := decode_text(data)):
                raise Damage(f"it has more than the limit of {MAX_SAVE_VALUES:,} lines and values")
            document = parse_toml(text)
        except UnreadableFile:
            if END.encode() not in data.replace(b"\0", b""):  # whether it is UTF-8 or UTF-16
                raise Damage(CUT_SHORT) from None
            raise
    check_whole(document)
    return document


def has_too_many_values(text: str) -> bool:
    """Whether parsing would take long. A short text, as every usual save is, is not looked at."""
    if len(text) <= MAX_SAVE_VALUES:
        return False
    if text.count("[") + text.count("{") > MAX_SAVE_VALUES:  # those of the content's JSON too
        return True
    outside_quotes = _QUOTED.sub("", text, count=MAX_SAVE_VALUES)
    return sum(map(outside_quotes.count, "\n,=.[{")) > MAX_SAVE_VALUES


@contextmanager
def as_damage() -> Iterator[None]:
    """Raise `Damage` for a file's contents, and `OSError` if it cannot be read."""
    try:
        yield
    except UnreadableFile as error:
        if isinstance(error.__cause__, OSError):
            raise error.__cause__ from None
        where = f"line {error.line}" if error.line else "it"
        raise Damage(f"{where} {error.problem}") from error
