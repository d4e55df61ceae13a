"""The saves folder: listing, finding, renaming, copying and deleting games."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from gah.engine.model.errors import SaveError
from gah.engine.model.stored_names import challenge_name, trial_name
from gah.folders import saves_folder, saves_folders, typed_path
from gah.frozen_classes import frozen_class
from gah.shell import command
from gah.storage.files import disk
from gah.storage.files.faults import CANNOT_READ, Damage, reason_of, refused
from gah.storage.files.locks import Lock
from gah.storage.files.names import (
    SUFFIX,
    as_typed,
    checked_name,
    claim_file,
    same_name,
    shown_name,
)
from gah.storage.format import versions
from gah.storage.format.documents import read_save_document
from gah.storage.format.header import SaveHeader
from gah.storage.format.reader import ORIGINAL, read_save
from gah.storage.format.values import SavedValue
from gah.storage.format.writer import SaveWriter
from gah.text import msg
from gah.text.finishing import escaped
from gah.toml_files import UnreadableFile, decode_text, parse_toml
from gah.windows import shown_path, why_not_path

_HEAD_BYTES, _TAIL_BYTES = 4096, 64
_MOST_NAMES_SHOWN = 20
_MILLISECOND = 10**6
_SAVED = re.compile(rb"\nsaved = (\S+(?:Z|[+-]\d\d:\d\d))\r?\n")


@frozen_class
class SaveInfo:
    """A line in the list of saves."""

    path: Path
    name: str
    header: SaveHeader | None
    fault: str = ""
    """Why it has no header."""


class _Found(NamedTuple):
    """A file in the saves folder, of which only the head has been read."""

    path: str
    head: bytes
    age: tuple[float, int]
    """By its `saved` field, and among equals by the file's time, which a copy may have lost."""


def list_saves() -> list[SaveInfo]:
    """Every save, the last one played first. Only their headers are read."""
    return [describe(Path(found.path)) for found in _newest_first()]


def latest_unfinished() -> SaveInfo | None:
    """The game to continue. A damaged save counts if it has a backup to offer."""
    for found in _newest_first():
        if b"\nfinished = true" not in found.head:  # which spares parsing most headers
            save = describe(Path(found.path))
            if save.header and not save.header.finished:
                return save
            if not save.header and os.path.lexists(found.path + disk.BACKUP):
                return save
    return None


def saves_of(challenge: str) -> list[SaveInfo]:
    """The games of a challenge, the last one played first. None if the folder cannot be read."""
    with suppress(SaveError):
        found = (describe(Path(f.path)) for f in _newest_first() if b"\nchallenge" in f.head)
        return [save for save in found if save.header and save.header.challenge == challenge]
    return []


def _newest_first() -> list[_Found]:
    found = []
    for entry in (entry for folder in saves_folders() for entry in _entries(folder)):
        if entry.name.endswith(SUFFIX) and not entry.name.startswith("."):
            with suppress(OSError):  # it was deleted meanwhile
                if entry.is_file():
                    head, status = _head(entry.path), entry.stat()
                    saved = _last_played(entry.path, head)
                    moment = saved.timestamp() if saved else status.st_mtime
                    found.append(_Found(entry.path, head, (-moment, -status.st_mtime_ns)))
    return sorted(found, key=lambda save: (save.age, save.path))


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise refused(CANNOT_READ, folder, error) from error


def _last_played(path: str, head: bytes) -> datetime | None:
    """The `saved` field. Where damage has taken it, that of the backup."""
    if match := _SAVED.search(head):
        with suppress(ValueError):
            return datetime.fromisoformat(match[1].decode())
    header = describe(Path(path)).header or describe(Path(path + disk.BACKUP)).header
    return header.saved if header else None


def describe(path: Path) -> SaveInfo:
    """One save's line in the list."""
    try:
        header = _quick_header(path) or _header_of_whole_file(path)
    except Damage as error:
        fault = msg("damaged: {problem}", problem=error.message)
    except versions.NewerFormat as error:
        fault = error.brief
    except OSError as error:
        fault = msg("cannot be read: {reason}", reason=reason_of(error))
    else:
        name = shown_name(path, header.name)
        if header.challenge:
            name = challenge_name(header.challenge, name)
        name = next((trial for trial in map(trial_name, header.packs) if trial == name), name)
        return SaveInfo(path, name, header)
    return SaveInfo(path, shown_name(path, ""), None, escaped(fault))


def _head(path: str) -> bytes:
    """The bytes before the first table."""
    with suppress(OSError), open(path, "rb", buffering=0) as file:  # noqa: PTH123 - a third faster
        return file.read(_HEAD_BYTES).partition(b"\n[")[0]
    return b""


def _quick_header(path: Path) -> SaveHeader | None:
    """The header of a file that is laid out as gah writes it, from its two ends alone."""
    with path.open("rb", buffering=0) as file:
        head, is_whole, _ = file.read(_HEAD_BYTES).partition(b"\n[")
        file.seek(max(0, os.fstat(file.fileno()).st_size - _TAIL_BYTES))
        if not is_whole or not file.read().rstrip().endswith(versions.END.encode()):
            return None
    with suppress(UnreadableFile, Damage):
        document = parse_toml(decode_text(head))
        if versions.format_of(document, versions.FORMAT) == versions.FORMAT:
            return SaveHeader.read(SavedValue(document))
    return None


def _header_of_whole_file(path: Path) -> SaveHeader:
    return SaveHeader.read(SavedValue(versions.migrated(read_save_document(path))))


def find(text: str) -> Path:
    """The save that a path or a name stands for, or `SaveError` with the names that there are."""
    files = [file for file in (text, text + SUFFIX) if Path(file).name == file]
    listed = [folder / file for folder in saves_folders() for file in files]
    for path in (typed_path(text), *listed):
        if not why_not_path(path) and os.path.isfile(path):  # noqa: PTH113 - this one never raises
            return path
    saves, text = list_saves(), as_typed(text)
    for save in saves:
        if same_name(save.name, text) or same_name(save.path.stem, text):
            return save.path
    names = ", ".join(save.name for save in saves[:_MOST_NAMES_SHOWN])
    if (more := len(saves) - _MOST_NAMES_SHOWN) > 0:
        names = msg("{names} and {more} more (see gah saves)", names=names, more=more)
    if saves:
        problem = msg("There is no save {name}. Use a path or one of: {names}.", names=names)
    else:
        problem = msg("There is no save {name}. There are none yet.")
    raise SaveError(escaped(problem.fill(name=repr(text))))


def resume_command(path: Path) -> str:
    """The shortest command that goes on with a save."""
    with suppress(SaveError):
        if (latest := latest_unfinished()) and latest.path == path:
            return command("resume")
    return command_for("resume", path)


def command_for(verb: str, path: Path, *flags: str) -> str:
    """A command that names a save, by its file's name if that finds it."""
    with suppress(SaveError):
        if not path.name.startswith("-") and find(path.name) == path.absolute():
            return command(verb, path.name, *flags)
    return command(verb, shown_path(path.absolute()), *flags)


def free_name(text: str, but: Path | None = None) -> str:
    """A checked name that no save has, other than the one at `but`."""
    name = checked_name(text)
    for save in list_saves():
        if same_name(save.name, name) and not (but and disk.real(save.path) == disk.real(but)):
            taken = msg("There is already a save named {name}. Choose another name.")
            raise SaveError(taken.fill(name=repr(save.name)))
    return name


def copy(path: Path, name: str) -> Path:
    """Save a game again under another name, and return the new file."""
    return _write_copy(path, free_name(name))


def rename(path: Path, name: str) -> Path:
    """Give a game another name, and return its new file. It has to be closed."""
    with Lock(disk.real(path)):
        renamed = _write_copy(path, free_name(name, but=path))
        try:
            remove_files(path)
        except SaveError:
            with suppress(SaveError):
                disk.remove(renamed, ORIGINAL)
            raise
    return renamed


def _write_copy(path: Path, name: str) -> Path:
    """It keeps its date and its place in the list, just behind the original."""
    loaded, header = read_save(path), describe(path).header
    data = SaveWriter(loaded.game).data(
        replace(loaded.metadata, name=name), header.saved if header else None
    )
    new, lock = claim_file(saves_folder(), name)
    with lock:
        if loaded.has_lost_moves:
            disk.keep_copy(path, ORIGINAL, beside=new)
        disk.write_whole(new, data)
    with suppress(OSError):
        os.utime(new, ns=(path.stat().st_mtime_ns - _MILLISECOND,) * 2)
    return new


def delete(path: Path) -> None:
    """Delete a game, sound or damaged, with its backup. It has to be closed."""
    with Lock(disk.real(path)):
        remove_files(path)


def remove_files(path: Path) -> None:
    """Remove a save whose lock is held, or raise `SaveError` and leave it its backup."""
    disk.remove(path, disk.BACKUP, disk.TEMPORARY)
