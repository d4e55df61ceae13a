"""How a game is likely to end."""

from __future__ import annotations

from statistics import fmean

from gah.bots.coaching.master import expected_score
from gah.bots.search.beam import Stopped
from gah.bots.search.planner import ShouldStop
from gah.engine.back_doors import timeline_of
from gah.engine.game import View
from gah.engine.model.entries import VP
from gah.engine.model.moves import DONE, END, Move
from gah.engine.model.state import State

TRIALS = 24
"""The games that a solo opponent is given to finish."""


def expected_scores(start: State, end: State, should_stop: ShouldStop = None) -> tuple[float, ...]:
    """Each seat's final score, as it looks after the turn from `start` to `end`."""
    if should_stop and should_stop():
        raise Stopped
    return tuple(
        _opponents_score(View(end, start.to_move), seat, should_stop)
        if player.is_opponent
        else expected_score(start, end, seat)
        for seat, player in enumerate(end.players)
    )


def _opponents_score(view: View, seat: int, should_stop: ShouldStop) -> float:
    """It follows its cards whatever others do, so they may idle while it plays to the end."""
    scores = []
    for trial in range(TRIALS):
        if should_stop and should_stop():
            raise Stopped
        timeline = timeline_of(view.guess(trial))
        state = timeline.state
        while not state.winners:
            timeline.flow.play(_idle_move(state, trial))
        scores.append(state.players[seat].stock[VP])
    return fmean(scores)


def _idle_move(state: State, trial: int) -> Move:
    legal = state.legal
    moves = [m for m in legal if m in (END, DONE)] or [m for m in legal if m.verb == "die"] or legal
    return moves[(trial + state.round + state.moves_in_step) % len(moves)]
