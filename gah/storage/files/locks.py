"""Locks that die with their process and leave no file. docs/architecture.md says why our own."""

from __future__ import annotations

import errno
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from gah.storage.files.disk import companion
from gah.storage.files.faults import CANNOT_WRITE, InUse, refused
from gah.windows import past_readers

LOCK = ".lock"
_POLL_SECONDS = 0.01
_REMOVAL_SECONDS = 0.1
"""Windows cannot open a file while its last holder is removing it."""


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
            raise refused(CANNOT_WRITE, path, error) from error

    def _take(self) -> bool:
        while True:
            self._file = past_readers(lambda: self._path.open("ab", buffering=0), _REMOVAL_SECONDS)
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
