"""Writes that leave the old file or the new one, whole."""

from __future__ import annotations

import errno
import os
import sys
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from gah.storage.files.faults import (
    CANNOT_COPY,
    CANNOT_CREATE,
    CANNOT_DELETE,
    CANNOT_SET_ASIDE,
    CANNOT_WRITE,
    refused,
)
from gah.text import msg
from gah.windows import past_readers

BACKUP, TEMPORARY = ".bak", ".tmp"
OWNER_ONLY = 0o600
_WRITE_PATIENCE_SECONDS = 0.3
"""A move waits for its save, and the next one tries again anyway."""
_NO_SUCH_CALL = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.ENOTTY, errno.EOPNOTSUPP)
"""How a file system without `fsync` answers it, as some network and phone drives do."""


def companion(path: Path, ending: str) -> Path:
    """`NAME.toml.bak` and the like."""
    return path.parent / (path.name + ending)


def real(path: Path) -> Path:
    """The file behind any links, so that one file has one lock and a link stays a link."""
    try:
        return Path(os.path.realpath(path))
    except OSError:  # Windows cannot look behind every drive; any real fault will show again
        return path.absolute()


def write_whole(
    path: Path, data: bytes, *, keep_backup: bool = False, secret: bool = False
) -> None:
    """Replace a file whose lock is held, or raise `SaveError` and leave it as it was.

    A `secret` one is its owner's alone, from the moment that it is made.
    """
    temporary, mode = companion(path, TEMPORARY), OWNER_ONLY if secret else 0o666
    try:
        exists = path.exists()
        if exists and not os.access(path, os.W_OK):
            raise refused(CANNOT_WRITE, path, msg("The file is read-only"))
        past_readers(lambda: temporary.unlink(missing_ok=True), _WRITE_PATIENCE_SECONDS)
        with open(temporary, "xb", opener=partial(os.open, mode=mode)) as file:
            with suppress(OSError):  # there is no old file, or the drive knows no permissions
                temporary.chmod(mode if secret else path.stat().st_mode)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if exists and keep_backup:
            past_readers(lambda: _back_up(path), _WRITE_PATIENCE_SECONDS)
        past_readers(lambda: temporary.replace(path), _WRITE_PATIENCE_SECONDS)
    except OSError as error:
        with suppress(OSError):
            past_readers(temporary.unlink, _WRITE_PATIENCE_SECONDS)
        raise refused(CANNOT_WRITE, path, error) from error
    _sync_folder(path.parent)


def _back_up(path: Path) -> None:
    """The file is linked and not moved, so that there is no moment without it."""
    backup = companion(path, BACKUP)
    backup.unlink(missing_ok=True)
    try:
        backup.hardlink_to(path)
    except OSError:  # FAT and some network drives have no links
        backup.write_bytes(path.read_bytes())


def _sync(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in _NO_SUCH_CALL:  # any other means that the data may not be there
            raise
    if sys.platform == "darwin":  # its fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):  # some file systems can do no more
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and needs no such step
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    """Make sure that one of gah's own folders exists, or raise `SaveError`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise refused(CANNOT_CREATE, folder, error) from error


def keep_copy(path: Path, ending: str, beside: Path) -> Path:
    """Copy a file to a new companion of `beside`, and return that."""
    try:
        write_whole(place := _free_companion(beside, ending), path.read_bytes())
    except OSError as error:
        raise refused(CANNOT_COPY, path, error) from error
    return place


def set_aside(path: Path, ending: str) -> Path:
    """Move a file to a companion that does not exist yet, and return that."""
    try:
        return past_readers(lambda: path.rename(_free_companion(path, ending)))
    except OSError as error:
        raise refused(CANNOT_SET_ASIDE, path, error) from error


def remove(path: Path, *endings: str) -> None:
    """Delete a file and then those companions, or raise `SaveError` having deleted nothing."""
    try:
        past_readers(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise refused(CANNOT_DELETE, path, error) from error
    for ending in endings:
        with suppress(OSError):  # the deed is done, and a leftover is never listed or reused
            past_readers(companion(path, ending).unlink)


def _free_companion(path: Path, ending: str) -> Path:
    places = (companion(path, ending if n == 1 else f"{ending}-{n}") for n in count(1))
    return next(place for place in places if not os.path.lexists(place))
