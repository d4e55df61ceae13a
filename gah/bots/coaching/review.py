"""The few turns of a game in which Master would have done clearly better."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from gah.bots.coaching.hints import SEED, in_words, sure_moves
from gah.bots.coaching.reasons import reason_for
from gah.bots.evaluation.evaluator import Evaluator
from gah.bots.evaluation.network import trained
from gah.bots.search.beam import Stopped
from gah.bots.search.master import Progress, widest_plans
from gah.bots.search.planner import ShouldStop
from gah.engine.back_doors import timeline_of
from gah.engine.game import Game, View
from gah.engine.model.moves import END, PASS, Move
from gah.engine.model.state import State
from gah.engine.runtime.timeline import Timeline

CLEARLY = 5.0
"""The VP by which Master's turn has to lead. Its judgement is not finer than that."""
MAX_SLIPS = 4


@dataclass(frozen=True)
class Slip:
    """A turn, and a better one."""

    round: int
    played: tuple[str, ...]
    better: tuple[str, ...]
    gain: float
    """The VP by which Master expects a higher final score."""
    reason: str


def review(
    game: Game, seat: int, should_stop: ShouldStop = None, progress: Progress = None
) -> list[Slip]:
    """A seat's worst turns in the order of play, judged by what it could see at the time.

    Once `should_stop` says so, the turns not yet looked at are left out.
    """
    slips, turns = [], list(_turns(game, seat))
    for number, (start, moves, end) in enumerate(turns):
        if progress:
            progress(number / len(turns))
        view = View(start, seat)
        try:
            plans = widest_plans(view, SEED, should_stop)
        except Stopped:
            break
        played, _ = Evaluator(start, seat, trained()).value(end)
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
