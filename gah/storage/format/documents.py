"""Reads gah's own TOML files, and keeps the small ones that it can do without."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from gah.engine.model.errors import SaveError
from gah.files import UnreadableFile, decode_text, parse_toml, read_bytes, read_toml
from gah.packs.reading.faults import printable
from gah.storage.files.disk import BACKUP, Lock, companion, make_folder, set_aside
from gah.storage.files.faults import Damage, cannot
from gah.storage.format.versions import CUT_SHORT, END, Document, NewerFormat, check_whole

T = TypeVar("T")

MAX_SAVE_BYTES = 4_000_000
MAX_SAVE_VALUES = 100_000
DAMAGED = ".damaged"
_QUOTED = re.compile(r"""'''.*?'''|'[^'\n]*+'|"(?:[^"\\\n]++|\\.)*+"?""")
_PATIENCE_SECONDS = 5


def read_save_document(path: Path) -> Document:
    """Parse a save that is whole and within the limits. It may be of an older format."""
    with _as_damage():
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
def _as_damage() -> Iterator[None]:
    """Raise `Damage` for a file's contents, and `OSError` if it cannot be read."""
    try:
        yield
    except UnreadableFile as error:
        if isinstance(error.__cause__, OSError):
            raise error.__cause__ from None
        where = f"line {error.line}" if error.line else "it"
        raise Damage(f"{where} {error.problem}") from error


def shared_lock(path: Path) -> Lock:
    """The lock of a file that every window writes, and none holds for long."""
    make_folder(path.parent)
    return Lock(path, _PATIENCE_SECONDS)


def read_kept(path: Path, limit: int, decode: Callable[[Document], T]) -> T | None:
    """Read settings or records, or None if there are none. `Damage` is left to `recover`."""
    try:
        with _as_damage():
            document = read_toml(path, limit)
        return decode(document)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise cannot("read", path, error) from error
    except NewerFormat as error:
        raise SaveError(printable(f"Cannot use {path}: {error}.")) from error


def recover(path: Path, read: Callable[[], T | None], notices: list[str]) -> T | None:
    """Read a file whose lock is held. A damaged one is set aside, and any backup goes on."""
    try:
        return read()
    except Damage as error:
        place = set_aside(path, DAMAGED)
        notices.append(printable(f"{path.name} was damaged ({error}). It is kept as {place}."))
    try:
        companion(path, BACKUP).rename(path)
    except OSError:
        return None
    notices.append(f"The previous version of {path.name} is in use.")
    return recover(path, read, notices)


def read_or_recover(path: Path, read: Callable[[], T | None], notices: list[str]) -> T | None:
    """Read a file that gah can start without. Whatever goes wrong becomes a notice."""
    try:
        try:
            return read()
        except Damage:
            with shared_lock(path):  # another window may be mending it just now
                return recover(path, read, notices)
    except SaveError as error:
        notices.append(f"{path.name} is not in use. {error}")
        return None
