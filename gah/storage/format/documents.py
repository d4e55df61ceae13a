"""Parses a save's file into tables, within limits."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gah.storage.files.faults import Damage
from gah.storage.format.versions import CUT_SHORT, END, Document, check_whole
from gah.text import msg, term
from gah.text.quoting import grouped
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
                problem = msg("it has more than the limit of {limit} lines and values")
                raise Damage(problem.fill(limit=grouped(MAX_SAVE_VALUES)))
            document = parse_toml(text)
        except UnreadableFile:
            if END.encode() not in data.replace(b"\0", b""):  # whether it is UTF-8 or UTF-16
                raise Damage(CUT_SHORT) from None
            raise
    check_whole(document)
    return document


def save_bytes(path: Path) -> bytes | None:
    """What a file holds, if it can be read and could be a save."""
    try:
        return read_bytes(path, MAX_SAVE_BYTES)
    except UnreadableFile:
        return None


def holds(path: Path, data: bytes | None) -> bool:
    """Whether a file has this text. A sync program may have changed its time or its line ends."""
    found = save_bytes(path)
    if found is None or data is None:
        return False
    try:
        return found == data or decode_text(found) == decode_text(data)
    except UnreadableFile:
        return False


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
        if error.line:
            text = term("faulty file", "line {line} {problem}")
        else:
            text = term("faulty file", "it {problem}")
        raise Damage(text.fill(line=error.line, problem=error.problem)) from error
