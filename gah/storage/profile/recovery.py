"""Reads the files that gah can start without. A damaged one is set aside for its backup."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from gah.engine.model.errors import SaveError
from gah.storage.files.disk import BACKUP, companion, make_folder, set_aside
from gah.storage.files.faults import Damage, cannot
from gah.storage.files.locks import Lock
from gah.storage.format.documents import as_damage
from gah.storage.format.versions import Document, NewerFormat
from gah.text.finishing import escaped
from gah.toml_files import read_toml

T = TypeVar("T")

DAMAGED = ".damaged"
_PATIENCE_SECONDS = 5


def shared_lock(path: Path) -> Lock:
    """The lock of a file that every window writes, and none holds for long."""
    make_folder(path.parent)
    return Lock(path, _PATIENCE_SECONDS)


def read_if_there(path: Path, limit: int, decode: Callable[[Document], T]) -> T | None:
    """Read settings or records, or None if there are none. `Damage` is left to `recover`."""
    try:
        with as_damage():
            document = read_toml(path, limit)
        return decode(document)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise cannot("read", path, error) from error
    except NewerFormat as error:
        raise SaveError(escaped(f"Cannot use {path}: {error}.")) from error


def recover(path: Path, read: Callable[[], T | None], notices: list[str]) -> T | None:
    """Read a file whose lock is held. A damaged one is set aside, and any backup goes on."""
    try:
        return read()
    except Damage as error:
        place = set_aside(path, DAMAGED)
        notices.append(escaped(f"{path.name} was damaged ({error}). It is kept as {place}."))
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
