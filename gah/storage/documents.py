"""Reads gah's own TOML files, and keeps the small ones that it can do without."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from gah.engine.errors import SaveError
from gah.files import UnreadableFile, read_toml
from gah.storage.disk import Lock, make_folder, set_aside
from gah.storage.faults import Damage, cannot, printable
from gah.storage.formats import Document, NewerFormat

T = TypeVar("T")

DAMAGED = ".damaged"
_PATIENCE_SECONDS = 5


def read_document(path: Path, limit: int) -> Document:
    """Parse a file. Raise `Damage` for its contents, and `OSError` if it cannot be read."""
    try:
        return read_toml(path, limit)
    except UnreadableFile as error:
        if isinstance(error.__cause__, OSError):
            raise error.__cause__ from None
        where = f"line {error.line}:" if error.line else "it"
        raise Damage(f"{where} {error.problem}".replace(": is ", " is ", 1)) from error


def shared_lock(path: Path) -> Lock:
    """The lock of a file that every window writes, and none holds for long."""
    make_folder(path.parent)
    return Lock(path, _PATIENCE_SECONDS)


def read_kept(path: Path, limit: int, decode: Callable[[Document], T]) -> T | None:
    """Read settings or records, or None if there are none. `Damage` is left to `recover`."""
    try:
        return decode(read_document(path, limit))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise cannot("read", path, error) from error
    except NewerFormat as error:
        raise SaveError(printable(f"Cannot use {path}: {error}.")) from error


def recover(path: Path, read: Callable[[], T | None], notices: list[str]) -> T | None:
    """Read a file whose lock is held. A damaged one is set aside, with a notice."""
    try:
        return read()
    except Damage as error:
        place = set_aside(path, DAMAGED)
        notices.append(printable(f"{path.name} was damaged ({error}). It is kept as {place}."))
        return None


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
