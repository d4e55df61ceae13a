"""`gah.save` and `gah.load`."""

from __future__ import annotations

import os
import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakKeyDictionary

from gah.engine.game import Game
from gah.engine.model.errors import SaveError
from gah.folders import saves_folder, typed_path
from gah.storage.files import disk
from gah.storage.files.faults import CANNOT_READ, CANNOT_WRITE, check_path
from gah.storage.files.locks import Lock
from gah.storage.format.documents import holds
from gah.storage.format.header import SaveMetadata
from gah.storage.format.reader import ORIGINAL, read_save
from gah.storage.format.writer import SaveWriter
from gah.text import Message
from gah.text.finishing import escaped


@dataclass
class _LastSave:
    """What one save of a game leaves for the next."""

    metadata: SaveMetadata
    writer: SaveWriter
    data: bytes | None = None


_last_saves: WeakKeyDictionary[Game, _LastSave] = WeakKeyDictionary()


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game to a file, whole or not at all. The previous version becomes `PATH.bak`.

    Raise `SaveError` if it cannot be written, if the app has it open, or if the file is there
    already and cannot be read as a save.
    """
    if not isinstance(game, Game):
        raise SaveError(f"gah.save takes a game and then a path, not {type(game).__name__} first.")
    target = disk.real(_path(path, CANNOT_WRITE))
    if game not in _last_saves:
        _last_saves[game] = _LastSave(SaveMetadata(), SaveWriter(game))
    last = _last_saves[game]
    data = last.writer.data(last.metadata)
    if target.parent == disk.real(saves_folder()):
        disk.make_folder(target.parent)
    with Lock(target):
        if os.path.lexists(target) and not holds(target, last.data):
            _make_way(target)
        disk.write_whole(target, data, keep_backup=True)
    last.data = data


def _make_way(path: Path) -> None:
    try:
        old = read_save(path)
    except SaveError as error:
        advice = "Choose another path, or remove that file."
        raise SaveError(f"Not saved over a file that cannot be read. {error} {advice}") from error
    if old.has_lost_moves:
        disk.keep_copy(path, ORIGINAL, beside=path)


def load(path: str | os.PathLike[str]) -> Game:
    """Open a saved game, or raise `SaveError` with the reason. The file is not touched.

    Anything that a player would be told, such as that the last moves no longer replay, is a
    `UserWarning`.
    """
    loaded = read_save(_path(path, CANNOT_READ))
    for notice in loaded.notices:
        warnings.warn(escaped(f"{os.fspath(path)}: {notice}"), stacklevel=2)
    _last_saves[loaded.game] = _LastSave(loaded.metadata, SaveWriter(loaded.game))
    return loaded.game


def _path(path: str | os.PathLike[str], cannot: Message) -> Path:
    with suppress(TypeError, ValueError):
        if b"\0" not in os.fsencode(path):
            check_path(cannot, file := typed_path(path))
            if os.path.isdir(file):  # noqa: PTH112 - this one never raises
                raise SaveError(escaped(f"{file} is a folder. Name a file, such as game.toml."))
            return file
    raise SaveError(f"{path!r} is not a path that this system can use.")
