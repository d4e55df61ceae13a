"""Turns a save back into its game."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from gah.engine.back_doors import first_state
from gah.engine.game import Game
from gah.engine.model.errors import GahError, IllegalMove, SaveError, SetupError
from gah.engine.model.events import NO_SOURCE, Event
from gah.engine.model.moves import Move, parse_move
from gah.engine.model.seating import MAX_SEED, make_setup
from gah.engine.model.state import State
from gah.engine.runtime.timeline import Timeline
from gah.frozen import Frozen
from gah.frozen_classes import frozen_class
from gah.storage.files.disk import BACKUP, companion
from gah.storage.files.faults import CANNOT_READ, Damage, DamagedSave, refused
from gah.storage.format import digests, hand_edits, versions
from gah.storage.format.content import decode_rules
from gah.storage.format.documents import read_save_document
from gah.storage.format.header import SaveHeader, SaveMetadata
from gah.storage.format.position import decode_position, encode_position
from gah.storage.format.values import SavedValue
from gah.text import msg, plural
from gah.text.finishing import closed, escaped
from gah.windows import shown_path

ORIGINAL = ".original"
"""The ending of the copy that is kept of a save whose last moves no longer replay."""


@frozen_class
class LoadedSave:
    """A game that was read from a file."""

    game: Game
    metadata: SaveMetadata
    notices: tuple[str, ...]
    has_lost_moves: bool


def read_save(path: Path) -> LoadedSave:
    """Open a save, or raise `SaveError` with the reason. Nothing is written."""
    try:
        return _read(path)
    except Damage as error:
        raise DamagedSave(path, error.message, sound_backup(path)) from error
    except OSError as error:
        raise refused(CANNOT_READ, path, error) from error
    except GahError as error:
        text = msg("Cannot open {path}: {why}", path=shown_path(path), why=closed(error.message))
        raise SaveError(escaped(text)) from error


def sound_backup(path: Path) -> Path | None:
    """A save's previous version, if that opens."""
    backup = companion(path, BACKUP)
    try:
        _read(backup)
    except (GahError, OSError):
        return None
    return backup


def _read(path: Path) -> LoadedSave:
    document = read_save_document(path)
    try:
        return _SaveReader(document).load()
    except GahError:
        raise
    except Exception as error:  # plugins run here, on data that they have never seen
        raise Damage(msg("its game cannot be set up ({error})", error=repr(error))) from error


@frozen_class
class _SavedHistory:
    """The part of a save that a game can go on without."""

    moves: tuple[Move, ...] = ()
    """Up to the checkpoint, as is the log."""
    starts: frozenset[int] = frozenset()
    """How many moves lie before each play."""
    log: tuple[str, ...] = ()
    since: tuple[str, ...] = ()
    """The moves after the checkpoint."""

    @classmethod
    def read(cls, saved: SavedValue) -> _SavedHistory:
        plays = [play.texts() for play in saved["plays"].each()]
        moves = [move for play in plays for move in play]
        before = saved["moves_before_checkpoint"].number(0, len(moves))
        return cls(
            tuple(map(parse_move, moves[:before])),
            frozenset(accumulate(map(len, plays), initial=0)),
            saved["log"].texts()[: saved["lines_before_checkpoint"].number()],
            tuple(moves[before:]),
        )


class _SaveReader:
    def __init__(self, document: versions.Document) -> None:
        content = digests.fingerprint(document.get("content"))
        expected = digests.checksum(document.get("game"), content, document.get("position"))
        checksum = SavedValue(document)["checkpoint"]["checksum"].text()
        self.is_untouched = checksum == expected
        self.is_edited = checksum == digests.EDITED
        self.save = SavedValue(versions.migrated(document))
        self.notices: list[str] = []
        self.metadata = SaveHeader.read(self.save).metadata
        self.new = self._new_game()
        self.history = _SavedHistory()
        try:
            self.history = _SavedHistory.read(self.save["history"])
        except (Damage, IllegalMove) as error:
            notice = msg("The earlier moves and the log were left out: {why}")
            self.notices.append(notice.fill(why=closed(error.message)))

    def _new_game(self) -> State:
        game, rules = self.save["game"], decode_rules(self.save["content"])
        options = {key: value.text() for key, value in game["options"].items()}
        pairs = (pair.each(2) for pair in game["featured"].each())
        featured = frozenset((kind.text(), id.text()) for kind, id in pairs)
        try:
            setup = make_setup(rules, game["seats"].texts(), options, featured)
        except SetupError as error:
            raise Damage(msg("game.seats or game.options: {why}", why=error.message)) from error
        return State.new(rules, setup, game["seed"].number(0, MAX_SEED))

    def load(self) -> LoadedSave:
        timeline = self._at_checkpoint()
        has_lost_moves = bool(self.notices)
        # No digest is checked without moves, so the history has to agree that there are none.
        since = self.save["checkpoint"]["moves_since"].texts() or self.history.since
        if (replayed := self._after(timeline, since)) is not None:
            timeline = replayed
        else:
            has_lost_moves = True
            self.notices.append(
                plural(
                    "The last {n} move of this game no longer came out as saved, "
                    "so it goes on from just before.",
                    "The last {n} moves of this game no longer came out as saved, "
                    "so it goes on from just before.",
                    len(since),
                )
            )
        if self.is_edited:
            hand_edits.check_playable(timeline)
            self.metadata = replace(self.metadata, assisted=True)
            self.notices.append(
                msg("This save was edited by hand, so the game counts as assisted.")
            )
        return LoadedSave(Game(timeline), self.metadata, tuple(self.notices), has_lost_moves)

    def _at_checkpoint(self) -> Timeline:
        """With its whole past if the history still leads there, and else with the past as text."""
        if "position" not in self.save.raw:
            self._refuse_unless_vouched_for(None)
            self.history = replace(self.history, moves=())
            return Timeline(first_state(self.new))
        saved = decode_position(self.save["position"], self.new, self.save["game"]["note_versions"])
        position, past = encode_position(saved), self._replay_history()
        if not self.is_untouched:
            hand_edits.check_possible(saved, past.state if past else None)
        saved.moves_in_step = past.state.moves_in_step if past else 0
        played = encode_position(past.state) if past else position
        self._refuse_unless_vouched_for(hand_edits.first_difference(position, played))
        if past and digests.essence(position) == digests.essence(played):
            past.go_on_from(saved)
            return past
        log = [Event("note", 0, Frozen(text=line), NO_SOURCE) for line in self.history.log]
        return Timeline(saved, self.history.moves, log)

    def _replay_history(self) -> Timeline | None:
        with suppress(Exception):  # whatever stops an old history, the checkpoint is still good
            past = Timeline(first_state(self.new))
            past.replay(self.history.moves, self.history.starts)
            return None if past.state.stack else past
        return None

    def _refuse_unless_vouched_for(self, difference: str | None) -> None:
        if not self.is_untouched and not self.is_edited:
            if difference:
                problem = msg(
                    "{field} is not what its moves lead to, and the checksum does not match. "
                    "If you edited it on purpose, set {line}"
                )
            else:
                problem = msg(
                    "it was changed, and the checksum does not match. "
                    "If you edited it on purpose, set {line}"
                )
            raise Damage(problem.fill(field=difference, line=f'checksum = "{digests.EDITED}"'))

    def _after(self, checkpoint: Timeline, since: tuple[str, ...]) -> Timeline | None:
        """The game after the last moves, or None if they now come out differently."""
        digest = self.save["checkpoint"]["digest"].text()
        if not since:
            return checkpoint
        timeline = checkpoint.copy()
        with suppress(Exception):  # as for the history
            timeline.replay(since, self.history.starts)
            if self.is_edited or digest == digests.digest(encode_position(timeline.state), since):
                return timeline
        return None
