"""Reads what is about to be saved, so that gah never writes a file that it would call damaged."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any

from gah.engine.model.errors import IllegalMove
from gah.engine.model.moves import Move, parse_move
from gah.engine.model.state import State
from gah.storage.files.faults import Damage
from gah.storage.format.header import SaveHeader
from gah.storage.format.position import decode_position
from gah.storage.format.values import SavedValue
from gah.text import msg
from gah.text.quoting import quoted


class Proofreader:
    """Raises `Damage` as the reader would, for one game's saves. It skips what it has passed."""

    def __init__(self, state: State, game: Mapping[str, Any]) -> None:
        """`game` is the `[game]` table, which never changes."""
        self._blank = State.new(state.rules, state.setup, state.seed)
        self._game = SavedValue(_as_parsed(game), "game")
        self._piles: Mapping[str, object] = {}
        self._ledger_rows: set[object] = set()

    def check_header(self, header: SaveHeader) -> None:
        """The first lines, and the seats."""
        fields = vars(header) | {"saved": None}
        SaveHeader.read(SavedValue(_as_parsed(fields) | {"saved": header.saved}))
        self._game["seats"].texts()

    def check_moves(self, moves: Iterable[Move]) -> None:
        """That the text of each move stands for that very move."""
        for move in moves:
            if not _reads_back(move):
                problem = msg("the text of the move {move} stands for another, or for none")
                raise Damage(problem.fill(move=quoted(str(move))))

    def check_position(self, position: Mapping[str, Any]) -> None:
        """What `encode_position` made. Its piles and ledgers are most of it, and change least."""
        piles = {n: pile for n, pile in position["piles"].items() if pile != self._piles.get(n)}
        players = [
            {**player, "ledger": [row for row in player["ledger"] if row not in self._ledger_rows]}
            for player in position["players"]
        ]
        news = SavedValue(_as_parsed({**position, "piles": piles, "players": players}), "position")
        decode_position(news, self._blank, self._game["note_versions"])
        self._piles = position["piles"]
        self._ledger_rows.update(row for player in players for row in player["ledger"])


def _as_parsed(value: object) -> Any:
    """With lists for tuples and plain text for messages."""
    return json.loads(json.dumps(value, default=list))


def _reads_back(move: Move) -> bool:
    try:
        return parse_move(str(move)) == move
    except IllegalMove:
        return False
