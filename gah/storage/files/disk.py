"""Writes that leave the old file or the new one, whole, and locks that die with their process."""

from __future__ import annotations

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Self

from gah.storage.files.faults import InUse, cannot

BACKUP, TEMPORARY, LOCK = ".bak", ".tmp", ".lock"
_POLL_SECONDS = 0.01
_WINDOWS_RETRIES = 30


def companion(path: Path, ending: str) -> Path:
    """`NAME.toml.bak` and the like."""
    return path.parent / (path.name + ending)


def real(path: Path) -> Path:
    """The file behind any links, so that one file has one lock and a link stays a link."""
    return Path(os.path.realpath(path))


def write_whole(path: Path, data: bytes, *, keep_backup: bool = False) -> None:
    """Replace a file whose lock is held, or raise `SaveError` and leave it as it was."""
    temporary = companion(path, TEMPORARY)
    try:
        exists = path.exists()
        if exists and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "The file is read-only")
        temporary.unlink(missing_ok=True)
        with temporary.open("xb") as file:
            with suppress(OSError):  # there is no old file, or the drive knows no permissions
                temporary.chmod(path.stat().st_mode)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if exists and keep_backup:
            _past_readers(lambda: _back_up(path))
        _past_readers(lambda: temporary.replace(path))
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise cannot("write", path, error) from error
    _sync_folder(path.parent)


def _past_readers(step: Callable[[], object]) -> None:
    """Windows refuses to replace a file while a virus scanner or another gah is reading it."""
    for _ in range(_WINDOWS_RETRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            step()
            return
        time.sleep(_POLL_SECONDS)
    step()


def _back_up(path: Path) -> None:
    """The file is linked and not moved, so that there is no moment without it."""
    backup = companion(path, BACKUP)
    backup.unlink(missing_ok=True)
    try:
        backup.hardlink_to(path)
    except OSError:  # FAT and some network drives have no links
        backup.write_bytes(path.read_bytes())


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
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
        raise cannot("create", folder, error) from error


def keep_copy(path: Path, ending: str, beside: Path) -> Path:
    """Copy a file to a new companion of `beside`, and return that."""
    try:
        write_whole(place := _free_companion(beside, ending), path.read_bytes())
    except OSError as error:
        raise cannot("copy", path, error) from error
    return place


def set_aside(path: Path, ending: str) -> Path:
    """Move a file to a companion that does not exist yet, and return that."""
    try:
        return path.rename(_free_companion(path, ending))
    except OSError as error:
        raise cannot("set aside", path, error) from error


def _free_companion(path: Path, ending: str) -> Path:
    places = (companion(path, ending if n == 1 else f"{ending}-{n}") for n in count(1))
    return next(place for place in places if not os.path.lexists(place))


def stamp(path: Path) -> tuple[int, int] | None:
    """What changes when a file is written, or None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Lock:
    """The right to write a file, held by the operating system on `NAME.lock`."""

    def __init__(self, path: Path, patience: float = 0) -> None:
        """Take the lock within `patience` seconds, or raise `InUse` or another `SaveError`."""
        self._path = companion(path, LOCK)
        deadline = time.monotonic() + patience
        try:
            while not self._take():
                if time.monotonic() >= deadline:
                    raise InUse(path)
                time.sleep(_POLL_SECONDS)
        except OSError as error:
            raise cannot("write", path, error) from error

    def _take(self) -> bool:
        while True:
            self._file = self._path.open("ab", buffering=0)
            if not _try_lock(self._file.fileno()):
                self._file.close()
                return False
            if self.is_held:
                return True
            self._file.close()  # its last holder removed it between our opening and locking

    @property
    def is_held(self) -> bool:
        """False once it is released, or its file was removed."""
        try:
            return os.path.samestat(os.fstat(self._file.fileno()), self._path.stat())
        except (OSError, ValueError):
            return False

    def release(self) -> None:
        """Give up the lock and remove its file."""
        is_held = self.is_held
        if sys.platform == "win32":  # which removes no file that anyone has open
            self._file.close()
        if is_held:
            with suppress(OSError):
                if not self._path.stat().st_size:  # or it is another program's file of that name
                    self._path.unlink()
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.release()


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error comes from a drive without locks, which is no reason not to save.
        return error.errno not in (errno.EACCES, errno.EAGAIN)
    return True
