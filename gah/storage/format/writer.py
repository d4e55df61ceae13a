"""Turns a game into the text of its save."""

from __future__ import annotations

from datetime import datetime
from functools import lru_cache
from typing import Any

from gah.engine.back_doors import tell, timeline_of
from gah.engine.game import Game
from gah.engine.model.errors import SaveError
from gah.engine.model.events import Event
from gah.engine.model.seating import MAX_SEED
from gah.engine.model.state import State
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset
from gah.storage.files.faults import Damage
from gah.storage.format import digests, toml_text
from gah.storage.format.content import encode_content, spell_content
from gah.storage.format.documents import (
    MAX_SAVE_BYTES,
    MAX_SAVE_VALUES,
    as_damage,
    has_too_many_values,
)
from gah.storage.format.header import SaveHeader, SaveMetadata
from gah.storage.format.position import encode_position, spell_position
from gah.storage.format.proofreading import Proofreader
from gah.storage.format.values import MAX_TEXT
from gah.storage.format.versions import END, FORMAT
from gah.text import msg
from gah.text.finishing import closed, escaped
from gah.text.quoting import grouped
from gah.toml_files import check_cost

_TITLE = "# A saved game of Grand Austria Hotel. It shows every hand and the order of the decks.\n"
_CACHED_RULESETS = 16


class SaveWriter:
    """Writes one game again and again, spelling only what has changed."""

    def __init__(self, game: Game) -> None:
        self._timeline = timeline_of(game)
        self._game = _encode_game(self._timeline.state)
        self._proofreader = Proofreader(self._timeline.state, self._game)
        self._told: list[Event] = []
        self._lines: list[str] = []
        """The log line of each event told, or nothing where it is not worth one."""

    def data(self, metadata: SaveMetadata, saved: datetime | None = None) -> bytes:
        """The whole file, or `SaveError` for a game that could not be opened again."""
        try:
            return self._data(SaveHeader.of(self._timeline.state, metadata, saved))
        except Damage as error:
            problem = msg("The game cannot be saved, as it would not open again: {problem}")
            raise SaveError(escaped(problem.fill(problem=closed(error.message)))) from error

    def _data(self, header: SaveHeader) -> bytes:
        state = self._timeline.state
        moves = [str(move) for move in self._timeline.moves]
        checkpoint = self._timeline.checkpoint()
        if checkpoint.state.stack or not (type(state.seed) is int and 0 <= state.seed <= MAX_SEED):
            raise SaveError(
                "This guessed game cannot be saved: it needs a seed that new_game would take, "
                "and to be played on to a moment when no effect is pending."
            )
        content_text, content_fingerprint = _content(state.rules)
        position = None if _is_new(checkpoint.state) else encode_position(checkpoint.state)
        since = moves[checkpoint.moves :]
        self._proofreader.check_header(header)
        self._proofreader.check_moves(self._timeline.moves[checkpoint.moves :])
        if position:
            self._proofreader.check_position(position)
        now = position if position and not since else encode_position(state)
        seal = {
            "checksum": digests.checksum(self._game, content_fingerprint, position),
            "moves_since": since,
            "digest": digests.digest(now, since),
        }
        self._tell_new_events()
        before = {
            "moves_before_checkpoint": checkpoint.moves,
            "lines_before_checkpoint": sum(map(bool, self._lines[: checkpoint.events])),
        }
        head = {key: value for key, value in vars(header).items() if value or key != "challenge"}
        parts = [
            _TITLE,
            toml_text.assignments({"format": FORMAT, **head}),
            toml_text.table("[game]", self._game),
            content_text,
            spell_position(position) if position else "",
            toml_text.table("[checkpoint]", seal),
            toml_text.table("[history]", before),
            toml_text.column("plays", map(_spell_play, self._plays(moves))),
            toml_text.column("log", filter(None, self._lines)),
            f"\n[end]\n{END}\n",
        ]
        text = "".join(parts)
        data = text.encode(errors="backslashreplace")
        if len(data) > MAX_SAVE_BYTES or has_too_many_values(text):
            raise SaveError(
                msg(
                    "The game cannot be saved: a save holds up to {size} MB "
                    "and {limit} lines and values.",
                    size=MAX_SAVE_BYTES // 10**6,
                    limit=grouped(MAX_SAVE_VALUES),
                )
            )
        return data

    def _plays(self, moves: list[str]) -> list[tuple[str, ...]]:
        """The moves as undo takes them back. Any that it cannot reach stand singly."""
        starts = [start for start, _ in self._timeline.plays]
        starts = [*range(starts[0] if starts else len(moves)), *starts]
        return [tuple(moves[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=False)]

    def _tell_new_events(self) -> None:
        log = self._timeline.state.log
        same = min(len(log), len(self._told))
        while same and log[same - 1] is not self._told[same - 1]:
            same -= 1
        position = Position(self._timeline.state, 0)
        self._lines[same:] = [_line(event, position) for event in log[same:]]
        self._told = log.copy()


def _line(event: Event, position: Position) -> str:
    try:
        text = tell(event, position)
    except Exception:  # a plugin's faulty wording must not cost the player the game
        text = event.kind
    return text and toml_text.verbatim(escaped(text)[:MAX_TEXT])


def _is_new(state: State) -> bool:
    """Before the first step of setup there is no position: the seed says it all."""
    return state.step == 0 and not state.step_is_done


def _encode_game(state: State) -> dict[str, Any]:
    return {
        "seats": [seat.text for seat in state.setup.seats],
        "seed": state.seed,
        "options": dict(state.setup.options),
        "featured": sorted(state.setup.featured),
        "note_versions": dict(state.rules.registry.note_versions),
    }


@lru_cache(maxsize=_CACHED_RULESETS)
def _content(rules: Ruleset) -> tuple[str, str]:
    table = encode_content(rules.content)
    with as_damage():
        check_cost(text := spell_content(table))
    return text, digests.fingerprint(table)


_spell_play = lru_cache(maxsize=4096)(toml_text.spell)
