"""A challenge's stored moves, as steps that a table can show."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from gah.engine.back_doors import timeline_of
from gah.engine.challenges.entries import PLAYER, challenge_of
from gah.engine.game import Game, View
from gah.engine.model.moves import Move, parse_move
from gah.engine.runtime.position import Position
from gah.packs.loading.new_game import new_game
from gah.session.story import LogLine
from gah.session.table.table_view import TableView, table_for

_HANDING_OUT = ("give", "gain", "done")
"""Moves that only finish the one before."""


class SolutionStep:
    """One of the player's moves, with the handing out and the rivals' moves that follow it."""

    def __init__(self, game: Game, move: Move) -> None:
        self._before = timeline_of(game).state.copy()
        self.move = move
        self.round = self._before.round
        self.lines: list[LogLine] = []
        """What comes of it."""

    @cached_property
    def table(self) -> TableView:
        """Before the move."""
        return table_for(self._before, PLAYER)

    @property
    def label(self) -> str:
        """The move in words."""
        return View(self._before, PLAYER).describe(self.move)


class Solution:
    """Raises `GahError` for a challenge that cannot be played, or whose moves cannot."""

    def __init__(self, challenge: str) -> None:
        game, steps = new_game(challenge=challenge), list[SolutionStep]()
        state = timeline_of(game).state
        for move in map(parse_move, challenge_of(state.rules).solution_moves):
            if game.seat_to_move == PLAYER and (move.verb not in _HANDING_OUT or not steps):
                steps.append(SolutionStep(game, move))
            events, position = game.play(move), Position(state.copy(), PLAYER)
            if steps:
                numbered = enumerate(events, len(state.log) - len(events))
                steps[-1].lines += (LogLine(number, event, position) for number, event in numbered)
        self.challenge = challenge
        self.steps: Sequence[SolutionStep] = steps
        self.end = table_for(state, PLAYER)

    def start_of_round(self, round: int) -> int:
        """The index of a round's first step; past the last round, the number of steps."""
        starts = (index for index, step in enumerate(self.steps) if step.round >= round)
        return next(starts, len(self.steps))
