"""A game that is open in the app, with the file that it is saved to."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Self

from gah.engine.back_doors import timeline_of
from gah.engine.game import Game
from gah.engine.model.errors import SaveError
from gah.engine.model.state import State
from gah.engine.model.stored_names import trial_name
from gah.folders import saves_folder, typed_path
from gah.storage import saves
from gah.storage.files import disk
from gah.storage.files.faults import CANNOT_WRITE, ChangedElsewhere, FileRefused, InUse, check_path
from gah.storage.files.locks import Lock
from gah.storage.files.names import MAX_SAVE_NAME, SUFFIX, claim_file, file_stem, shown_name
from gah.storage.format.documents import holds, save_bytes
from gah.storage.format.header import SaveMetadata
from gah.storage.format.reader import ORIGINAL, read_save
from gah.storage.format.writer import SaveWriter
from gah.storage.profile import records
from gah.text import msg, tr
from gah.text.finishing import escaped
from gah.windows import shown_path


class SaveFile:
    """Holds the save's lock from `begin` or `open` until `close`."""

    def __init__(self, game: Game, path: Path, metadata: SaveMetadata) -> None:
        self.game = game
        self.path = path
        self.assisted = metadata.assisted
        """Whether the player has used a hint, or taken back a move that revealed something."""
        self.notices: list[str] = []
        """What the player should be told once."""
        self.problem: str | None = None
        """Why the last `save` failed, in full."""
        self.reason: str | None = None
        """The same without the file's path."""
        self._metadata = metadata
        self._writer = SaveWriter(game)
        self._lock: Lock | None = None
        self._on_disk: bytes | None = None
        """The file as this save file last read or wrote it; None until there is one."""
        self._saved: object = None
        self._must_keep_original = False
        state = timeline_of(game).state
        # A challenge's stars also count from a save that was finished elsewhere.
        self._awaits_record = bool(state.rules.challenge) or not (game.is_over or _is_trial(state))

    @classmethod
    def begin(cls, game: Game, *, assisted: bool = False) -> Self:
        """Give a new game a file in the saves folder. If that fails, `problem` says why."""
        state = timeline_of(game).state
        metadata = SaveMetadata(name=_own_name(state))
        name = metadata.name or _pairing(state)
        save_file = cls(game, saves_folder() / (file_stem(name) + SUFFIX), metadata)
        save_file.assisted = assisted
        save_file.save()
        return save_file

    @classmethod
    def open(cls, path: Path) -> Self:
        """Open a save, or raise `SaveError`. A backup goes on in a new file."""
        if path.suffix != SUFFIX and f"{SUFFIX}." in path.name:
            return cls._restore(path)
        try:
            lock = Lock(disk.real(path))
        except InUse:
            raise
        except SaveError:  # a game in a read-only folder can be played, and saved elsewhere
            lock = None
        try:
            data, loaded = save_bytes(path), read_save(path)
        except BaseException:
            if lock:
                lock.release()
            raise
        save_file = cls(loaded.game, path, loaded.metadata)
        save_file._lock, save_file._on_disk, save_file._saved = lock, data, save_file._progress()
        save_file.notices += loaded.notices
        if loaded.has_lost_moves:
            save_file._must_keep_original = True
            kept = escaped(path.name + ORIGINAL)
            save_file.notices.append(msg("The file as it was will be kept as {file}.", file=kept))
        return save_file

    @classmethod
    def _restore(cls, backup: Path) -> Self:
        loaded, stem = read_save(backup), backup.name.rpartition(f"{SUFFIX}.")[0]
        path = saves_folder() / (file_stem(tr("{name} restored", name=stem)) + SUFFIX)
        save_file = cls(loaded.game, path, replace(loaded.metadata, name=""))
        save_file.save()
        notice = msg("The backup goes on as {name}.", name=save_file.name)
        save_file.notices += [*loaded.notices, notice]
        return save_file

    @property
    def id(self) -> str:
        """What the records and the progress know its game by."""
        return self._metadata.id

    @property
    def name(self) -> str:
        """What the list of saves calls it."""
        return shown_name(self.path, self._metadata.name)

    def save(self) -> bool:
        """Write the game if it has changed, and record its result. On failure, set `problem`."""
        self._record()
        if self._progress() != self._saved:
            try:
                self._write()
            except SaveError as error:
                self.problem = error.message
                self.reason = error.reason if isinstance(error, FileRefused) else error.message
                return False
        self.problem = self.reason = None
        return True

    def save_as(self, name: str) -> None:
        """Go on under a name, or raise `SaveError`. A save that had a name stays as it is."""
        name = saves.free_name(name, but=self.path)
        if name == self.name and self.save():
            return
        is_nameless = self._is_nameless()
        path, lock = claim_file(saves_folder(), name)
        self._move(path, lock, name, remove_old=is_nameless and self._owns_file())

    def save_to(self, path: Path) -> None:
        """Go on in a new file anywhere, or in any folder, or raise `SaveError`."""
        path = typed_path(path)
        if "\0" in str(path):
            raise SaveError(msg("A path cannot hold a null character."))
        check_path(CANNOT_WRITE, path)
        if os.path.isdir(path):  # noqa: PTH112 - this one never raises
            path, lock = claim_file(path, self.name)
        else:
            path = path if path.suffix == SUFFIX else disk.companion(path, SUFFIX)
            if os.path.lexists(path):
                text = msg("{path} exists already. Choose another file.", path=shown_path(path))
                raise SaveError(escaped(text))
            lock = Lock(disk.real(path))
        self._move(path, lock, self._metadata.name, remove_old=False)

    def close(self) -> None:
        """Save a last time if need be, and let other windows open the game."""
        try:
            self.save()
        finally:
            self._unlock()

    def discard(self) -> None:
        """Close, and delete the file unless the player has named it or put it somewhere."""
        self.close()
        if self._is_nameless() and not self.problem:
            with suppress(SaveError):  # it stays, then
                saves.delete(self.path)

    def _is_nameless(self) -> bool:
        """Whether the player has chosen neither its name nor its place."""
        state = timeline_of(self.game).state
        unchosen = ("", _own_name(state) if state.rules.challenge else "")
        return self._metadata.name in unchosen and self.path.parent == saves_folder()

    def _progress(self) -> object:
        timeline = timeline_of(self.game)
        return timeline.moves.copy(), timeline.plays.copy(), self.assisted

    def _data(self, name: str) -> bytes:
        return self._writer.data(replace(self._metadata, name=name, assisted=self.assisted))

    def _write(self) -> None:
        data = self._data(self._metadata.name)
        if self._on_disk is None and self._lock is None:
            self.path, self._lock = claim_file(self.path.parent, self.path.stem)
        elif not (self._lock and self._lock.is_held):
            self._unlock()
            if self.path.parent == saves_folder():
                disk.make_folder(self.path.parent)
            self._lock = Lock(disk.real(self.path))
        if os.path.exists(self.path) and not holds(self.path, self._on_disk):  # noqa: PTH110
            raise ChangedElsewhere(self.path)
        if self._must_keep_original and self.path.exists():
            disk.keep_copy(self.path, ORIGINAL, beside=self.path)
        self._must_keep_original = False
        disk.write_whole(disk.real(self.path), data, keep_backup=True)
        self._on_disk, self._saved = data, self._progress()

    def _owns_file(self) -> bool:
        """Whether the file holds nothing that this save file does not."""
        is_ours = self._lock is not None and holds(self.path, self._on_disk)
        return is_ours and not self._must_keep_original

    def _move(self, path: Path, lock: Lock, name: str, *, remove_old: bool) -> None:
        try:
            disk.write_whole(disk.real(path), data := self._data(name))
        except BaseException:
            lock.release()
            raise
        if remove_old:
            try:
                saves.remove_files(self.path)
            except SaveError as error:
                self.notices.append(error.message)
        self._unlock()
        self.path, self._lock, self._metadata = path, lock, replace(self._metadata, name=name)
        self._on_disk, self._saved = data, self._progress()
        self.problem = self.reason = None
        self._must_keep_original = False

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def _record(self) -> None:
        """Before the save, so that a crash between the two cannot leave a game unrecorded."""
        if not self.game.is_over and timeline_of(self.game).state.rules.challenge:
            self._awaits_record = True  # after an undo, another ending may earn more stars
        if self.game.is_over and self._awaits_record:
            try:
                self.notices += _keep_result(self.game, self.id, self.assisted)
                self._awaits_record = False
            except SaveError as error:
                notice = msg("The result is not in the records. {why}", why=error.message)
                if notice not in self.notices:
                    self.notices.append(notice)


def _keep_result(game: Game, id: str, assisted: bool) -> list[str]:
    if not timeline_of(game).state.rules.challenge:
        return records.record(game, id, assisted=assisted)
    from gah.storage.profile.progress import record_attempt

    return record_attempt(game, id, assisted=assisted)


def _is_trial(state: State) -> bool:
    """A game of `gah mods try` has its decks stacked."""
    return bool(state.setup.featured) and not state.rules.challenge


def _own_name(state: State) -> str:
    """That of a challenge or a trial. Any other game goes by its file until it is named."""
    if challenge := state.rules.challenge:
        return " ".join(challenge.name.split())[:MAX_SAVE_NAME]
    return _name_as_trial(state.rules.packs) if _is_trial(state) else ""


def _pairing(state: State) -> str:
    """In the language of whoever begins the game, since a file has one name."""
    names = (seat.name for seat in state.setup.seats)
    return reduce(lambda one, other: tr("{one} vs {other}", one=one, other=other), names)


def _name_as_trial(packs: Sequence[str]) -> str:
    from gah.packs.reading.sources import bundled_packs  # a saved game reads no pack

    mods = [pack for pack in packs if pack not in bundled_packs()]
    return str(trial_name((mods or packs)[-1]))
