"""What is kept of a game once it is over."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from gah.engine.back_doors import timeline_of
from gah.engine.challenges.entries import challenge_of
from gah.engine.game import Game
from gah.engine.model.seating import HUMAN
from gah.session.finished.replay import Replay
from gah.session.finished.review import Review
from gah.session.story import LogLine
from gah.session.table.table_view import table_for


class FinishedGame:
    """It keeps a copy, so it stays as it is whatever is undone in the session."""

    def __init__(self, game: Game, log: Sequence[LogLine], *, assisted: bool) -> None:
        self._game, self._log = game.copy(), log
        state = timeline_of(game).state
        self.table = table_for(state, None)
        self.seed = state.seed
        self.assisted = assisted

    @cached_property
    def replay(self) -> Replay:
        """The game, position by position."""
        return Replay(timeline_of(self._game), self._log)

    @cached_property
    def reviews(self) -> tuple[Review, ...]:
        """One for each human, still to be worked out. Master only knows how to play to the end."""
        rules = self.table.rules
        if rules.challenge and challenge_of(rules).stop_after:
            return ()
        humans = (player.seat for player in self.table.players if player.kind == HUMAN)
        return tuple(Review(self._game, seat) for seat in humans)
