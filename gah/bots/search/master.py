"""How Master chooses: a wide search by its network, and a race of the best turns over futures."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from statistics import fmean

from gah.bots.evaluation.worth import turns_left
from gah.bots.network.judge import Judge
from gah.bots.search.futures import GLANCE, Futures
from gah.bots.search.planner import (
    MAX_SETUPS,
    ShouldStop,
    guess_at,
    may_gain_by_passing,
)
from gah.bots.search.plans import Effort, Plan
from gah.bots.search.shortlist import is_crowded, is_plugin_setup
from gah.bots.search.staged import StagedSearch
from gah.engine.game import View
from gah.engine.model.moves import END, PASS
from gah.engine.model.state import UNCOVERED, State
from gah.engine.runtime.flow import Flow

Progress = Callable[[float], None] | None
"""Is told the share of the work that is done."""

WIDE = Effort(openings=24, answers=3, endings=5, positions=3000, slack=14, retries=5)
CLOSE_LOOK = Effort(openings=6, answers=2, endings=2, positions=400, slack=6, retries=3)
"""For a turn that follows at once, with the same dice."""
POSITIONS = 8000
"""For one decision at the start of a turn. Those later in a turn get fewer."""
OVERRUN = 0.25
"""The share by which a future that has begun may go past them."""
CROWDED = 0.28
"""The share of them that is left where modules add dice."""
SEARCH, CROWDED_SEARCH = 2 / 3, 0.8
"""The most of a decision's positions that go into finding turns, rather than racing them."""
CANDIDATES, MARGIN = 10, 4.5
"""A turn that looks this many VP worse than the best does not enter the race."""
SURE_CANDIDATES, SURE_MARGIN = 20, 8.0
"""The same where no chance comes before the next turn, so that one future tells any two apart."""
TRUST = 2.0
"""How many futures the network's own word counts for."""
DOUBT = 4.5
"""A turn leaves the race once it is this many VP behind, over the root of the futures so far."""
MAX_FUTURES = 12
MIN_REROLLS, REROLLS = 4, 10
PASS_MARGIN = 0.7


def master_plans(
    view: View, seed: int, should_stop: ShouldStop = None, progress: Progress = None
) -> list[Plan]:
    """Master's choice, and then the other plans, best first."""
    return _MasterPlanner(*guess_at(view, seed), should_stop, progress).plans()


class _MasterPlanner:
    def __init__(self, root: State, seed: int, should_stop: ShouldStop, progress: Progress) -> None:
        self._root, self._seat, self._progress = root, root.to_move, progress
        self._futures, self._should_stop = Futures(root, seed, Judge, should_stop), should_stop
        self._budget = 2 * POSITIONS // (2 + root.moves_in_step)
        if is_crowded(root):  # each position takes longer
            self._budget = int(self._budget * CROWDED)

    def plans(self) -> list[Plan]:
        root = self._root
        if is_plugin_setup(root) or (root.phase == "setup" and root.legal[0].verb == "take"):
            return self._set_up()
        plans = self._search_widely()
        self._tell_progress()
        if may_gain_by_passing(root) and (gain := self._gain_by_passing(plans[0])):
            return [Plan(root, (PASS,), 0, 0.0, plans[0].value + gain, 0.0), *plans]
        state = plans[0].state
        is_sure = not turns_left(state, self._seat) or _next_to_move(state) == self._seat
        best = self._race(self._candidates(plans, is_sure) or plans[:1], is_sure)
        return [best, *(plan for plan in plans if plan is not best)]

    def _search_widely(self) -> list[Plan]:
        root, share = self._root, CROWDED_SEARCH if is_crowded(self._root) else SEARCH
        most = min(WIDE.positions, max(CLOSE_LOOK.positions, int(self._budget * share)))
        if is_crowded(root):
            return self._futures.run(StagedSearch(root, most, Judge, self._should_stop))
        return self._futures.search(root, replace(WIDE, positions=most))

    def _tell_progress(self) -> None:
        if self._progress:
            share = self._futures.positions / (self._budget * (1 + OVERRUN))
            self._progress(min(share, 0.99))  # all is done only when the answer is there

    def _has_time(self, positions: float = 0) -> bool:
        self._tell_progress()
        return self._futures.positions + positions <= self._budget

    def _set_up(self) -> list[Plan]:
        """A bid or a first guest only shows its worth, and its cost to rivals, after the setup."""
        plans = []
        for move in self._root.legal[:MAX_SETUPS]:
            Flow(state := self._root.copy()).play(move)
            plans.append(Plan(state, (move,), 0, 0.0, self._futures.after_setup(move), 0.0))
        return sorted(plans, key=lambda plan: -plan.value)

    def _candidates(self, plans: list[Plan], is_sure: bool) -> list[Plan]:
        """The best plans that differ in something that their futures can judge."""
        most, margin = (SURE_CANDIDATES, SURE_MARGIN) if is_sure else (CANDIDATES, MARGIN)
        chosen: dict[Hashable, Plan] = {}
        for plan in plans:
            if plan.value < plans[0].value - margin or plan.moves[-1] != END:
                break
            state, player = plan.state, plan.state.players[self._seat]
            outcome = (state.dice, *player.stock.values(), player.staff, *player.cafe)
            if is_sure:
                chosen.setdefault((state.queue, player.tiles, outcome), plan)
            else:  # what follows a new guest is decided later
                chosen.setdefault(state.queue if plan.certain else outcome, plan)
        return list(chosen.values())[:most]

    def _race(self, plans: list[Plan], is_sure: bool) -> Plan:
        """Play each into the same futures, and drop those that fall behind for good."""
        if len(plans) == 1:
            return plans[0]
        futures = self._futures
        # With little left to chance, a future says far more than the network can.
        effort, most, say = (CLOSE_LOOK, 1, 6) if is_sure else (GLANCE, MAX_FUTURES, 1)
        totals = {n: TRUST * (futures.lead(p.state) + p.credit) for n, p in enumerate(plans)}
        weight, cost = TRUST, 0.0
        for future in range(1, most + 1):
            if len(totals) < 2 or not self._has_time(cost * len(totals)):
                break
            start, leads = futures.positions, {}
            for n in totals:
                if self._has_time(-OVERRUN * self._budget):  # those that are left drop out
                    leads[n] = futures.after_next_turn(plans[n].state, END, future, effort)
            totals = {n: totals[n] + say * (lead + plans[n].credit) for n, lead in leads.items()}
            weight, cost = weight + say, (futures.positions - start) / len(totals)
            least = max(totals.values()) - DOUBT * weight**0.5
            totals = {n: total for n, total in totals.items() if total >= least}
        return plans[max(totals, key=totals.__getitem__)]

    def _gain_by_passing(self, best: Plan) -> float:
        """The VP by which new dice are likely to be better than these, if they clearly are."""
        futures, gains = self._futures, list[float]()
        now = futures.after_turn(self._root)
        for future in range(1, REROLLS + 1):
            if not self._has_time(self._budget / 4):
                break
            gains.append(futures.after_next_turn(self._root, PASS, future) - now)
            if sum(gains) < 1.5 * (future - 3):
                return 0.0
        return fmean(gains) if len(gains) >= MIN_REROLLS and fmean(gains) > PASS_MARGIN else 0.0


def _next_to_move(state: State) -> int | None:
    numbers = zip(state.order, state.covered, strict=True)
    waiting = [seat for seat, covered in numbers if covered == UNCOVERED]
    return next((seat for seat in waiting if seat not in state.waiting), None)
