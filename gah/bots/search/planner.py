"""How Easy and Strong choose among the turns that the search finds."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import inf
from statistics import fmean

from gah.bots.evaluation.evaluator import Evaluator, by_weights
from gah.bots.evaluation.weights import fitted, hand_built
from gah.bots.evaluation.worth import turns_in_round, turns_left
from gah.bots.search import shortlist
from gah.bots.search.beam import Search, Stopped
from gah.bots.search.plans import Effort, Plan
from gah.bots.search.quick_choice import suggest
from gah.engine.back_doors import timeline_of
from gah.engine.game import View
from gah.engine.model import chance
from gah.engine.model.entries import VP
from gah.engine.model.moves import END, PASS, Move
from gah.engine.model.state import UNCOVERED, State
from gah.engine.runtime.flow import Flow
from gah.engine.views import secrets

ShouldStop = Callable[[], bool] | None

EASY = Effort(openings=1, answers=1, endings=1, positions=500)
STRONG = Effort(openings=6, answers=2, endings=8, positions=1500)
GLANCE = Effort(openings=2, answers=1, endings=2, positions=400)
"""For a turn that Strong only imagines."""
CROWDED = Effort(openings=8, answers=2, endings=2, positions=1000, slack=inf, retries=3)
"""Where modules make too many ways to take a die to try them all.

No die is given up while there is time: one that looks poor may begin a chain worth 50 VP.
"""
EASY_CROWDED = Effort(
    openings=2, answers=1, endings=1, positions=150, slack=3, retries=2, haste=150
)
CROWDED_GLANCE = Effort(openings=2, answers=1, endings=1, positions=150, slack=3, retries=2)

CANDIDATES = 3
MARGIN = 3.0
"""A turn that looks this many VP worse than the best is not worth following up."""
FUTURES = 3
TRUST = 3.0
"""How many imagined futures the evaluation's own word counts for."""
MIN_REROLLS, REROLLS = 3, 6
PASS_MARGIN = 1.0
POSITIONS = 2400
"""Strong imagines no future that would take it past this many, or half in a turn under way."""
QUICK_MOVE_COST = 3
"""The positions that one move by the quick choice counts for."""
MAX_SETUPS = 24


def easy_plans(view: View, seed: int, should_stop: ShouldStop = None) -> list[Plan]:
    """A narrow search by the hand-built weights, best first."""
    root, _ = guess_at(view, seed)
    effort = EASY_CROWDED if shortlist.is_crowded(root) else EASY
    return Search(root, effort, by_weights(hand_built()), should_stop).plans()


def strong_plans(view: View, seed: int, should_stop: ShouldStop = None) -> list[Plan]:
    """A wide search by the fitted weights. Its choice, checked against the next turn, is first."""
    return _StrongPlanner(*guess_at(view, seed), should_stop).plans()


def guess_at(view: View, seed: int) -> tuple[State, int]:
    """A game to search in, and its seed: the caller's may be the one that rolls the real dice."""
    seed = chance.below(2**62, f"bot/{seed}/{view.round}/{view.dice}")
    return timeline_of(view.guess(seed)).state, seed


def may_gain_by_passing(state: State) -> bool:
    """Whether the seat to move may pass, and enough dice would be left for its new roll."""
    numbers, seat = zip(state.order, state.covered, strict=True), state.to_move
    others = sum(other != seat and covered == UNCOVERED for other, covered in numbers)
    if PASS not in state.legal or state.stack or others > 1:
        return False
    return sum(map(bool, state.dice)) - others - turns_in_round(state, seat) >= 3


class _StrongPlanner:
    def __init__(self, root: State, seed: int, should_stop: ShouldStop) -> None:
        self.root, self.seat, self.seed = root, root.to_move, seed
        self.should_stop, self.positions = should_stop, 0
        self.budget = POSITIONS // 2 if self.root.turn.begun else POSITIONS
        self.effort, self.imagined = STRONG, GLANCE
        if shortlist.is_crowded(root):
            self.effort, self.imagined = CROWDED, CROWDED_GLANCE
        self.glance = GLANCE.positions // 2
        """What the last imagined turn cost."""

    def plans(self) -> list[Plan]:
        root = self.root
        if shortlist.is_plugin_setup(root):
            return sorted(map(self._set_up, root.legal[:MAX_SETUPS]), key=lambda plan: -plan.value)
        plans = self._search(root, self.effort)
        if passing := self._pass(plans[0]):
            return [passing, *plans]
        candidates = self._candidates(plans)
        if len(candidates) < 2 or not turns_left(candidates[0].state, self.seat):
            return plans
        best = self._follow_up(candidates)
        return [best, *(plan for plan in plans if plan is not best)]

    def _set_up(self, move: Move) -> Plan:
        """A plugin's setup question, such as a bid, only shows its worth once all have answered."""
        state = self.root.copy()
        Flow(state).play(move)
        plan = Plan(state.copy(), (move,), 0, 0.0, 0.0, 0.0)
        self._play_on(state, until=lambda: state.phase != "setup")
        return plan._replace(value=Evaluator(self.root, self.seat, fitted()).value(state)[0])

    def _search(self, state: State, effort: Effort) -> list[Plan]:
        search = Search(state, effort, by_weights(fitted()), self.should_stop)
        plans = search.plans()
        self.positions += search.positions
        return plans

    def _candidates(self, plans: list[Plan]) -> list[Plan]:
        """The best plans that differ in something that has to be decided now."""
        chosen: dict[Hashable, Plan] = {}
        for plan in plans:
            if plan.value < plans[0].value - MARGIN or plan.moves[-1] != END:
                break
            player = plan.state.players[self.seat]
            guests = (*player.cafe, *player.accommodated)
            key = plan.state.queue if plan.certain else (plan.state.dice, player.staff, guests)
            chosen.setdefault(key, plan)
        return list(chosen.values())[:CANDIDATES]

    def _follow_up(self, candidates: list[Plan]) -> Plan:
        """Play each into the same futures, dropping those that fall behind."""
        totals = {index: TRUST * plan.value for index, plan in enumerate(candidates)}
        # With its next dice already on the table, one future says nearly all.
        is_rolled = turns_in_round(candidates[0].state, self.seat) > 0
        futures, say = (1, FUTURES) if is_rolled else (FUTURES, 1)
        for future in range(1, futures + 1):
            if len(totals) < 2 or not self._can_imagine(len(totals)):
                break
            for index in totals:
                plan = candidates[index]
                totals[index] += say * (self._next_turn(plan.state, END, future) + plan.credit)
            least = max(totals.values()) - (TRUST + future) * MARGIN / (1 + future)
            totals = {index: total for index, total in totals.items() if total >= least}
        return candidates[max(totals, key=totals.__getitem__)]

    def _pass(self, best: Plan) -> Plan | None:
        """Passing, if new dice are likely to be clearly better than these."""
        root = self.root
        if not may_gain_by_passing(root):
            return None
        now, gains = self._search(root, self.imagined)[0].value, []
        for future in range(1, REROLLS + 1):
            if not self._can_imagine(1):
                break
            gains.append(self._next_turn(root, PASS, future) - now)
            if sum(gains) < 2.0 * (future - 2):
                return None
        if len(gains) < MIN_REROLLS or fmean(gains) < PASS_MARGIN:
            return None
        return Plan(root, (PASS,), 0, 0.0, best.value + fmean(gains), 0.0)

    def _can_imagine(self, turns: int) -> bool:
        return self.positions + turns * self.glance <= self.budget

    def _next_turn(self, state: State, move: Move, future: int) -> float:
        """The value after this seat's next turn, in one way that things may go after `move`."""
        state = secrets.make_up(*secrets.hide(state, self.seat), self.seed + future)
        Flow(state).play(move)
        self._play_on(state, until=lambda: state.to_move == self.seat and not state.stack)
        if state.winners:
            return state.players[self.seat].stock[VP]
        start = self.positions
        value = self._search(state, self.imagined)[0].value
        self.glance = self.positions - start
        return value

    def _play_on(self, state: State, until: Callable[[], bool]) -> None:
        """Every seat follows the quick choice."""
        flow = Flow(state)
        while not state.winners and not until():
            if self.should_stop and self.should_stop():
                raise Stopped
            flow.play(suggest(View(state, state.to_move)))
            self.positions += QUICK_MOVE_COST
