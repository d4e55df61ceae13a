"""Windows' ways on any system. On Windows itself, they are the real thing."""

import errno
import os
import sys
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from gah import windows

IS_REAL = sys.platform == "win32"
SHARING_VIOLATION = 32


def _makes_links():
    with TemporaryDirectory() as folder, suppress(OSError):
        (link := Path(folder, "link")).symlink_to(__file__)
        return link.is_symlink()
    return False


def not_on_windows(reason):
    return pytest.mark.skipif(IS_REAL, reason=reason)


needs_links = pytest.mark.skipif(not _makes_links(), reason="this system makes no symbolic links")


def pretend(monkeypatch):
    monkeypatch.setattr(windows, "sys", SimpleNamespace(platform="win32"))


@contextmanager
def being_read(path, waits=None):
    """Another program has a file open: to the end, or until gah has waited for it so often."""
    with pytest.MonkeyPatch.context() as patch, path.open("rb") as reader:
        waited = count(1)

        def sleep(_):
            if next(waited) == waits:
                reader.close()

        pretend(patch)
        patch.setattr(windows, "time", SimpleNamespace(sleep=sleep))
        # Wine guards the file as Windows does, but not the folders above it.
        guarded = [*path.parents] if IS_REAL else [path, *path.parents]
        for name in ("unlink", "rename", "replace"):
            patch.setattr(os, name, _refusing(getattr(os, name), guarded, reader))
        yield


def _refusing(function, guarded, reader):
    def refusing(*paths, **options):
        if not reader.closed and any(Path(each) in guarded for each in paths):
            error = PermissionError(errno.EACCES, "The file is being used by another process")
            error.winerror = SHARING_VIOLATION
            raise error
        return function(*paths, **options)

    return refusing
