"""What Windows does differently: names, open files, redirected folders and processes. Private."""

import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from gah.text import Message, msg

T = TypeVar("T")

PATIENCE_SECONDS = 2.0
_POLL_SECONDS = 0.01
_MOST_WORKERS = 60
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33

_DEVICE = re.compile(r"con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_DEVICE_AS_DRIVE = re.compile(r"\\\\[.?]\\(?![a-z]:$|unc\\|volume\{)", re.IGNORECASE)
_RESERVED_CHARACTER = re.compile(r'[<>:"|?*\x00-\x1f]')


def is_windows() -> bool:
    """Whether this is Windows. Tests make any system answer yes."""
    return sys.platform == "win32"


def is_device(name: str) -> bool:
    """Whether Windows keeps a file's name for a device, as it does `CON` and `nul.toml`."""
    return bool(_DEVICE.fullmatch(name.partition(".")[0].rstrip()))


def why_not_path(path: Path) -> Message | None:
    """What keeps Windows from having a file or folder at a path. On other systems, nothing does.

    Ask before touching the path: Windows would open a device, or a file of another name.
    """
    if not is_windows():
        return None
    parsed = PureWindowsPath(str(path))
    if _DEVICE_AS_DRIVE.match(parsed.drive):
        return _kept_for_a_device(parsed.drive)
    for name in parsed.parts[1:] if parsed.anchor else parsed.parts:
        if is_device(name):
            return _kept_for_a_device(name)
        if found := _RESERVED_CHARACTER.search(name):
            text = msg("Windows allows no {character} in a name. Leave it out")
            return text.fill(character=repr(found[0]))
        if name != ".." and name.endswith((".", " ")):
            return msg("Windows allows no dot or space at the end of a name. Leave it out")
    return None


def _kept_for_a_device(name: str) -> Message:
    return msg("Windows keeps the name {name} for a device. Choose another", name=name)


def past_readers(step: Callable[[], T], patience: float | None = None) -> T:
    """Rename, replace or delete, trying again for some seconds while Windows refuses.

    It does so for as long as a virus scanner, a sync program or another gah has the file open.
    """
    seconds = PATIENCE_SECONDS if patience is None else patience
    for _ in range(round(seconds / _POLL_SECONDS) if is_windows() else 0):
        with suppress(PermissionError):
            return step()
        time.sleep(_POLL_SECONDS)
    return step()


def why_held(error: OSError) -> Message | None:
    """A clearer reason than "Permission denied", if another program may be the cause."""
    code = getattr(error, "winerror", None)
    if code in (_SHARING_VIOLATION, _LOCK_VIOLATION):
        return msg("Another program has it open. Close that and try again")
    if code == _ACCESS_DENIED:
        return msg("Permission denied, or another program has it open")
    return None


def shown_path(path: str | os.PathLike[str]) -> str:
    """A path for the player to read, by which other programs find the file too.

    What the Microsoft Store's Python writes under AppData lands in a private folder. gah itself
    keeps to the path that it asked for, under which that Python sees the files of both places.
    """
    if is_windows() and Path(path).is_absolute():
        with suppress(OSError, ValueError):
            return os.path.realpath(path)
    return os.fspath(path)


def display_language() -> str:
    """The language of Windows' own menus, such as `de_AT`, or nothing."""
    import ctypes
    from locale import windows_locale

    libraries = getattr(ctypes, "windll", None)
    return (
        windows_locale.get(libraries.kernel32.GetUserDefaultUILanguage(), "") if libraries else ""
    )


def most_workers(wanted: int) -> int:
    """The size of a process pool. Before Python 3.13, a larger one hangs on Windows."""
    return min(wanted, _MOST_WORKERS) if is_windows() else wanted
