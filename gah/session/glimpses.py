"""Tables to look at without playing: that of a save or a challenge, and a sample of a pack."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gah.engine.back_doors import timeline_of
from gah.engine.game import Game
from gah.packs.loading.new_game import new_game
from gah.session.choosing.question import OpenQuestion
from gah.session.table.table_view import TableView, table_for
from gah.storage.format.reader import read_save

SAMPLE_SEED, SAMPLE_ROUND = 7, 2
MOST_MOVES = 200
"""A mod's first round may never end for a player who always takes the quick choice."""


def saved_table(path: Path) -> TableView:
    """A save as a spectator sees it, or `SaveError`. Nothing is locked or written."""
    return table_for(timeline_of(read_save(path).game).state, None)


def opening_table(challenge: str) -> TableView:
    """A challenge as its player first sees it, or `GahError`."""
    return table_for(timeline_of(new_game(challenge=challenge)).state, 0)


def sample_table(pack: str, seatings: Sequence[Sequence[str]]) -> TableView | None:
    """A pack's game after a round of quick choices, with the first seats that it can play."""
    for seats in seatings:
        with suppress(Exception):  # a plugin's fault is for a real game to report
            return _played(new_game(seats=seats, packs=[pack], seed=SAMPLE_SEED))
    return None


def _played(game: Game) -> TableView:
    for _ in range(MOST_MOVES):
        state = timeline_of(game).state
        if game.is_over or state.round >= SAMPLE_ROUND:
            break
        game.play(OpenQuestion(table_for(state, state.to_move), 0).suggestion)
    return table_for(timeline_of(game).state, 0)
