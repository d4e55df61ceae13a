"""Master's search where modules make a turn too rich to follow every way to its end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from math import inf

from gah.bots.evaluation.evaluator import Appraisal
from gah.bots.search.beam import Search
from gah.bots.search.plans import Effort, Plan
from gah.engine.model.moves import Move
from gah.engine.model.state import State

OPENING = Effort(openings=4, answers=2, endings=1, positions=0, slack=inf, retries=2)
DICE = replace(OPENING, openings=12)
"""No die is given up while there is time: one that looks poor may begin a long chain."""
POLISH = replace(DICE, answers=4, endings=2, retries=5)
OPENING_SHARE, DICE_SHARE = 0.2, 0.55
"""Of the positions, by the end of each of these stages."""
POLISHED = 6
"""The plans that the last stage goes on from at a time."""


class StagedSearch(Search):
    """It finds openings, skims many dice, and then spends the rest on the best of what it saw.

    With one budget for all, the moves before the die can use it up by themselves.
    """

    def __init__(
        self,
        root: State,
        positions: int,
        appraisal: Appraisal,
        should_stop: Callable[[], bool] | None = None,
    ) -> None:
        super().__init__(root, replace(DICE, positions=positions), appraisal, should_stop)
        self._budget = positions
        self._followed: set[tuple[Move, ...]] = set()

    def _begin(self, stage: Effort, share: float) -> None:
        self._effort = replace(stage, positions=int(share * self._budget))

    def _opened(self) -> tuple[list[Plan], list[Plan]]:
        self._begin(OPENING, OPENING_SHARE)
        return super()._opened()

    def _with_likely_dice(
        self, openings: list[Plan], plans: list[Plan], slack: float
    ) -> list[Plan]:
        self._begin(DICE, DICE_SHARE)
        plans = super()._with_likely_dice(openings, plans, slack)
        self._begin(POLISH, 1)
        waiting = list(filter(self._additional, plans))
        while self.positions < self._budget:
            waiting = [plan for plan in waiting if plan.moves not in self._followed]
            if not (best := self._best(waiting, POLISHED)):
                break
            found = self._extend(best, POLISH.endings)[len(best) :]
            plans += found
            waiting += filter(self._additional, found)
        return plans

    def _follow(self, plan: Plan, move: Move) -> list[Plan]:
        self._followed.add(plan.moves)
        return super()._follow(plan, move)

    def _is_in_a_loop(self, state: State) -> bool:
        """With modules the best turns are long, so none is taken for a loop while there is time."""
        return self.positions > self._budget and super()._is_in_a_loop(state)
