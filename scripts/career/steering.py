"""The bots' search of a turn, pulled towards something other than the final score."""

from collections.abc import Callable, Iterable
from functools import partial

from gah.bots.network.judge import Judge
from gah.bots.search.beam import Search
from gah.bots.search.plans import Effort, Plan
from gah.engine.model.moves import Move
from gah.engine.model.state import State
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.position import Position

Pull = Callable[[Position], float]
"""The VP that a position is worth beyond its expected score."""


class _Pulled:
    def __init__(self, root: State, seat: int, pull: Pull) -> None:
        self._judge, self._seat, self._pull = Judge(root, seat), seat, pull

    def value(self, state: State) -> tuple[float, float]:
        value, promise = self._judge.value(state)
        return value + self._pull(Position(state, self._seat)), promise


def steered_plans(
    root: State, effort: Effort, pull: Pull, allows: Callable[[State, Move], bool] | None = None
) -> list[Plan]:
    """The ways found to finish the turn or the question, best first."""
    return Search(root, effort, partial(_Pulled, pull=pull), allows=allows).plans()


def after(state: State, moves: Iterable[Move]) -> State | None:
    """A copy on which the moves have been played, or None if one of them is not legal."""
    flow = Flow(state := state.copy())
    for move in moves:
        if move not in state.legal:
            return None
        flow.play(move)
    return state
