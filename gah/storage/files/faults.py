"""The ways in which a file cannot be used."""

import errno
from pathlib import Path

from gah.engine.model.errors import SaveError
from gah.text import Message, msg, term
from gah.text.finishing import closed, escaped
from gah.windows import shown_path, why_held, why_not_path

CANNOT_READ = msg("Cannot read {path}: {reason}.")
CANNOT_WRITE = msg("Cannot write {path}: {reason}.")
CANNOT_CREATE = msg("Cannot create {path}: {reason}.")
CANNOT_COPY = msg("Cannot copy {path}: {reason}.")
CANNOT_DELETE = msg("Cannot delete {path}: {reason}.")
CANNOT_SET_ASIDE = msg("Cannot set aside {path}: {reason}.")

# Python gives the system's reasons in English only, so the likely ones are messages of ours.
_REASONS = {
    errno.EACCES: term("system", "Permission denied"),
    errno.EDQUOT: term("system", "Disk quota exceeded"),
    errno.EEXIST: term("system", "File exists"),
    errno.EFBIG: term("system", "File too large"),
    errno.EIO: term("system", "Input/output error"),
    errno.EISDIR: term("system", "Is a directory"),
    errno.ENAMETOOLONG: term("system", "File name too long"),
    errno.ENOENT: term("system", "No such file or directory"),
    errno.ENOSPC: term("system", "No space left on device"),
    errno.ENOTDIR: term("system", "Not a directory"),
    errno.EPERM: term("system", "Operation not permitted"),
    errno.EROFS: term("system", "Read-only file system"),
}


class Damage(SaveError):
    """What is wrong inside a file. Whoever knows the file's name reports it."""


class DamagedSave(SaveError):
    """A file that is empty, cut short, impossible, or no save at all."""

    def __init__(self, path: Path, problem: str, backup: Path | None = None) -> None:
        text = msg("{path} is damaged: {problem}", path=shown_path(path), problem=closed(problem))
        if backup:
            text = msg("{damage} Its backup, {file}, is sound.", damage=text, file=backup.name)
        super().__init__(escaped(text))
        self.backup = backup


class FileRefused(SaveError):
    """A file that cannot be had just now, whatever it holds."""

    reason: str = ""
    """Why, without the path, for where there is little room."""


class InUse(FileRefused):
    """A file whose lock another window holds."""

    reason = msg("The file is open in another gah")

    def __init__(self, path: Path) -> None:
        text = msg("{path} is open in another gah. Close it there first.", path=shown_path(path))
        super().__init__(escaped(text))


class ChangedElsewhere(FileRefused):
    """A file that is no longer as this window left it."""

    reason = msg("The file was changed by another program")

    def __init__(self, path: Path) -> None:
        text = msg("{path} was changed by another program. Save under a new name.")
        super().__init__(escaped(text.fill(path=shown_path(path))))


def reason_of(error: OSError) -> str:
    """The operating system's reason, for the player."""
    return why_held(error) or _REASONS.get(error.errno or 0) or error.strerror or str(error)


def check_path(cannot: Message, path: Path) -> None:
    """Raise the error of one of the `CANNOT_` messages if this system has no such paths."""
    if reason := why_not_path(path):
        raise _refused(cannot, str(path), reason)


def refused(cannot: Message, path: Path, cause: OSError | str) -> FileRefused:
    """The error of one of the `CANNOT_` messages."""
    reason = reason_of(cause) if isinstance(cause, OSError) else cause
    return _refused(cannot, shown_path(path), reason)


def _refused(cannot: Message, path: str, reason: str) -> FileRefused:
    error = FileRefused(escaped(cannot.fill(path=path, reason=reason)))
    error.reason = escaped(reason)
    return error
