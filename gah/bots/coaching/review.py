"""The few turns of a game in which Strong would have done clearly better."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from gah.bots.coaching.hints import SEED, in_words, sure_moves
from gah.bots.coaching.reasons import reason_for
from gah.bots.evaluation.evaluator import Evaluator
from gah.bots.evaluation.weights import fitted
from gah.bots.search.beam import Stopped
from gah.bots.search.planner import ShouldStop, strong_plans
from gah.engine.back_doors import timeline_of
from gah.engine.game import Game, View
from gah.engine.model.moves import END, PASS, Move
from gah.engine.model.state import State
from gah.engine.runtime.timeline import Timeline

CLEARLY = 5.0
"""The VP by which Strong's turn has to lead. Its judgement is not finer than that."""
MAX_SLIPS = 4


@dataclass(frozen=True)
class Slip:
    """A turn, and a better one."""

    round: int
    played: tuple[str, ...]
    better: tuple[str, ...]
    gain: float
    """The VP by which Strong expects a higher final score."""
    reason: str


def review(game: Game, seat: int, should_stop: ShouldStop = None) -> list[Slip]:
    """A seat's worst turns in the order of play, judged by what it could see at the time.

    Once `should_stop` says so, the turns not yet looked at are left out.
    """
    slips = []
    for start, moves, end in _turns(game, seat):
        view = View(start, seat)
        try:
            plans = strong_plans(view, SEED, should_stop, may_pass=False)
        except Stopped:
            break
        played, _ = Evaluator(start, seat, fitted()).value(end)
        if (gain := plans[0].value - played) >= CLEARLY:
            better = sure_moves(view, plans[0])
            if better != moves[: len(better)]:
                words = in_words(start, moves), in_words(start, better)
                slips.append(Slip(start.round, *words, gain, reason_for(view, plans[0])))
    worst = sorted(slips, key=lambda slip: -slip.gain)[:MAX_SLIPS]
    return [slip for slip in slips if slip in worst]


def _turns(game: Game, seat: int) -> Iterator[tuple[State, tuple[Move, ...], State]]:
    """Each turn that a seat played to its end: the state before, the moves, the state at `end`."""
    timeline = timeline_of(game)
    origin = timeline.checkpoints[0]
    replay = Timeline(origin.state)
    state, start = replay.state, None
    moves: list[Move] = []
    for move in timeline.moves[origin.moves :]:
        if state.turn.seat == seat == state.to_move:
            if not state.turn.begun and not state.stack:
                start, moves = None if move == PASS else state.copy(), []
            moves.append(move)
            if move == END and start:
                yield start, tuple(moves), state.copy()
                start = None
        replay.flow.play(move)
