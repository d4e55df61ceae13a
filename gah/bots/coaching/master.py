"""All that coaching asks of Master: its plans, and its opinion of a position."""

from __future__ import annotations

from gah.bots.network.judge import Judge, denied_vp
from gah.bots.search.master import Progress, master_plans
from gah.bots.search.planner import ShouldStop
from gah.bots.search.plans import Plan
from gah.engine.game import View
from gah.engine.model.state import State

SEED = 0


def best_plans(view: View, should_stop: ShouldStop = None, progress: Progress = None) -> list[Plan]:
    """Master's choice, and then the other plans, best first. It may raise `Stopped`."""
    return master_plans(view, SEED, should_stop, progress)


def worth(start: State, state: State, seat: int) -> float:
    """In VP, to compare the positions that a seat can reach from `start`."""
    return Judge(start, seat).value(state)[0]


def expected_score(start: State, state: State, seat: int) -> float:
    """The final score of a seat that plays on as Master would."""
    return worth(start, state, seat) - denied_vp(state, seat)
