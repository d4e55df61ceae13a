"""The turn that Master would play, and why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gah.bots.coaching.master import SEED, best_plans
from gah.bots.coaching.reasons import reason_for
from gah.bots.coaching.steps import in_words
from gah.bots.search.beam import Stopped
from gah.bots.search.master import Progress
from gah.bots.search.planner import ShouldStop
from gah.bots.search.plans import Plan
from gah.bots.search.quick_choice import require_question, suggest
from gah.engine.back_doors import timeline_of
from gah.engine.game import View
from gah.engine.model.moves import Move
from gah.engine.model.state import State
from gah.engine.runtime.flow import Flow
from gah.frozen_classes import frozen_class
from gah.text import joined, msg

GUESSES = 3
CLOSE = 0.75
"""Turns that differ by fewer VP than this are as good as each other."""


@frozen_class
class Hint:
    """Moves to play together."""

    moves: tuple[Move, ...]
    words: tuple[str, ...]
    """The moves in words, with the items for one guest as one step."""
    reason: str


def hint(view: View, should_stop: ShouldStop = None, progress: Progress = None) -> Hint:
    """The rest of the turn, or as much of it as does not hang on a card still to be drawn."""
    require_question(view)
    try:
        plans = best_plans(view, should_stop, progress)
    except Stopped:
        move = suggest(view)
        return Hint((move,), (view.describe(move),), msg("This is only the rule of thumb."))
    best, moves = plans[0], sure_moves(view, plans[0])
    reasons = [reason_for(view, best), *_next_best_die(plans)]
    if moves != best.moves:
        reasons.append(msg("The rest depends on the cards that come up, so ask again then."))
    return Hint(moves, in_words(timeline_of(view.guess(SEED)).state, moves), joined(reasons, " "))


def sure_moves(view: View, plan: Plan) -> tuple[Move, ...]:
    """All of a plan's moves, or those up to the first reveal if the others hang on it."""
    # A card that is drawn on the way may be a better one to hire.
    hires_later = plan.credit and any(move.verb == "hire" for move in plan.moves[plan.certain :])
    starts = (timeline_of(view.guess(seed)).state for seed in range(GUESSES))
    is_sure = not hires_later and all(can_follow(start, plan.moves) for start in starts)
    return plan.moves if is_sure else tuple(plan.playable())


def can_follow(start: State, moves: Sequence[Move]) -> bool:
    """Whether each move is legal, and still the same seat's, when its time comes."""
    state = start.copy()
    for move in moves:
        if move not in state.legal or state.to_move != start.to_move:
            return False
        Flow(state).play(move)
    return True


def _next_best_die(plans: Sequence[Plan]) -> Iterator[str]:
    """How the best turn with another die compares, if there is one."""
    die = _die_of(plans[0])
    rival = next((plan for plan in plans if _die_of(plan)[:1] not in ((), die[:1])), None)
    if not die or rival is None:
        return
    face, lead = _die_of(rival)[0], plans[0].value - rival.value
    if lead < CLOSE:
        yield msg("The next best die, a {die}, looks about as good.", die=face)
    else:
        yield msg(
            "The next best die, a {die}, looks about {vp} VP worse.", die=face, vp=round(lead)
        )


def _die_of(plan: Plan) -> tuple[str, ...]:
    return next((move.args for move in plan.moves if move.verb == "die"), ())
