"""Reads the files that gah can start without. A damaged one is set aside for its backup."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from gah.engine.model.errors import SaveError
from gah.storage.files.disk import BACKUP, companion, make_folder, real, set_aside
from gah.storage.files.faults import CANNOT_READ, Damage, DamagedSave, refused
from gah.storage.files.locks import Lock
from gah.storage.format.documents import as_damage
from gah.storage.format.versions import NewerFormat
from gah.text import msg
from gah.text.finishing import escaped
from gah.toml_files import read_bytes
from gah.windows import past_readers, shown_path

T = TypeVar("T")

DAMAGED = ".damaged"
_PATIENCE_SECONDS = 5


def shared_lock(path: Path) -> Lock:
    """The lock of a file that every window writes, and none holds for long."""
    make_folder(path.parent)
    return Lock(path, _PATIENCE_SECONDS)


def read_if_there(path: Path, limit: int, decode: Callable[[bytes], T]) -> T | None:
    """Read settings or records, or None if there are none. `Damage` is left to `recover`."""
    try:
        with as_damage():
            return decode(read_bytes(path, limit))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise refused(CANNOT_READ, path, error) from error
    except NewerFormat as error:
        text = msg("Cannot use {path}: {reason}.", path=shown_path(path), reason=error.message)
        raise SaveError(escaped(text)) from error


def recover(path: Path, read: Callable[[], T | None], notices: list[str]) -> T | None:
    """Read a file whose lock is held. A damaged one is set aside, and any backup goes on.

    A link stays: all this happens to the file behind it.
    """
    file = real(path) if path.is_symlink() else path
    try:
        return read()
    except Damage as error:
        place = set_aside(file, DAMAGED)
        notice = msg("{file} was damaged ({problem}). It is kept as {path}.")
        notice = notice.fill(file=path.name, problem=error.message, path=shown_path(place))
        notices.append(escaped(notice))
    try:
        past_readers(lambda: companion(file, BACKUP).rename(file))
    except OSError:
        return None
    notices.append(msg("The previous version of {file} is in use.", file=path.name))
    return recover(path, read, notices)


def read_or_recover(path: Path, read: Callable[[], T | None], notices: list[str]) -> T | None:
    """Read a file that gah can start without. Whatever goes wrong becomes a notice."""
    try:
        try:
            return read()
        except Damage as error:
            if path.is_symlink() and not os.path.lexists(companion(real(path), BACKUP)):
                raise DamagedSave(path, error.message) from error  # or the link would lead nowhere
            with shared_lock(real(path)):  # another window may be mending it just now
                return recover(path, read, notices)
    except SaveError as error:
        notices.append(msg("{file} is not in use. {why}", file=path.name, why=error.message))
        return None
