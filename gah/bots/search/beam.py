"""A beam search over the whole of one's own turn."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import starmap

from gah.bots.evaluation.evaluator import Appraisal
from gah.bots.evaluation.worth import is_foreign, turns_left, worth_of
from gah.bots.search import shortlist
from gah.bots.search.die_queue import DieQueue
from gah.bots.search.plans import Effort, Plan
from gah.bots.search.quick_choice import PATIENCE, patience_left, suggest
from gah.engine.game import View
from gah.engine.model.entries import KRONES
from gah.engine.model.moves import END, Move
from gah.engine.model.pieces import Effect
from gah.engine.model.state import NOBODY, State
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.position import Position
from gah.engine.vocabulary.effects.goods import Give
from gah.engine.vocabulary.effects.staff import HireLookedAt

MAX_STEPS = 12
"""Additional actions in a row. It only binds where a card can be used without end."""
SAMENESS = 1.2
"""The VP that a position loses in a beam for each better one with the same guests and dice."""
ALWAYS_TRIED = ("done", "give", "gain")
"""Answers whose worth changes too much from one question to the next to go by the last."""


class Stopped(Exception):
    """The caller no longer wants a move."""


_Played = tuple[State, tuple[Move, ...], int, float]
"""A plan that is not yet valued."""


class Search:
    """Plans for the seat to move in `root`, a guess at the game.

    It plays on past a drawn guest or Staff card, but never takes, hires or values the made-up one.
    """

    def __init__(
        self,
        root: State,
        effort: Effort,
        appraisal: Appraisal,
        should_stop: Callable[[], bool] | None = None,
        allows: Callable[[State, Move], bool] | None = None,
    ) -> None:
        """With `allows`, a plan has only moves that pass it, wherever there is a choice."""
        self._allows = allows
        self.positions = 0
        self._root, self._effort, self._should_stop = root, effort, should_stop
        self._seat, self._most_moves = root.to_move, patience_left(root)
        self._evaluator = appraisal(root, self._seat)
        self._worth, self._turns = worth_of(root.rules), turns_left(root, self._seat)
        self._seen: set[Hashable] = set()
        self._looks: dict[Hashable, float] = {}
        self._regrets: dict[Hashable, dict[Move, float]] = {}
        """How far each answer fell behind the best when it was last tried, by the café."""
        self._pending: dict[int, tuple[Effect, float]] = {}
        self._start = self._valued(root, (), 0, 0.0)

    def plans(self) -> list[Plan]:
        """The ways found to finish the turn or the question, best first."""
        return self._finished(*self._opened())

    def first_move(self, lead: float) -> Move:
        """That of the best plan. An opening that is `lead` VP ahead need not be tried with dice."""
        openings, plans = self._opened()
        close = [plan for plan in openings if plan.promise > openings[0].promise - lead]
        if not plans and close and close[0].moves:
            if all(plan.moves[:1] == close[0].moves[:1] for plan in close):
                return close[0].moves[0]
        return self._finished(close, plans)[0].moves[0]

    def _opened(self) -> tuple[list[Plan], list[Plan]]:
        """The positions from which a die can be taken, best first, and those past the die."""
        openings, plans = [], []
        for plan in self._extend(self._resolve([self._start]), self._effort.openings + 2):
            if not self._is_in_turn(plan.state) or plan.state.turn.die_taken:
                plans.append(plan)
            elif any(move.verb == "die" for move in plan.state.legal) or self._other_ways(plan):
                openings.append(plan)
        return sorted(openings, key=lambda plan: -plan.promise), plans

    def _finished(self, openings: list[Plan], plans: list[Plan]) -> list[Plan]:
        if self._effort.slack is None:
            plans = self._with_every_die(openings, plans)
        else:
            plans = self._with_likely_dice(openings, plans, self._effort.slack)
        if not plans:  # no die can be paid for
            return [self._start._replace(moves=(suggest(View(self._root, self._seat)),))]
        return sorted(map(self._ended, plans), key=lambda plan: -plan.value)

    def _dice(self, opening: Plan) -> Sequence[Move]:
        moves = shortlist.dice(opening.state) + self._other_ways(opening)
        return self._allowed(opening.state, moves)

    def _other_ways(self, plan: Plan) -> list[Move]:
        """Plugins' ways to take the die wait in the queue of dice, where there is one."""
        return [] if self._effort.slack is None else shortlist.other_ways(plan.state)

    def _with_every_die(self, openings: list[Plan], plans: list[Plan]) -> list[Plan]:
        for opening in self._best(openings, self._effort.openings):
            if plans and self.positions > self._effort.positions / 2:
                break
            for move in self._dice(opening):
                plans += self._follow(opening, move)
        return self._extend(plans, self._effort.endings)

    def _with_likely_dice(
        self, openings: list[Plan], plans: list[Plan], slack: float
    ) -> list[Plan]:
        """Each die is followed to the end of the turn at once, as only that shows its worth."""
        effort, queue = self._effort, DieQueue[Plan]()
        openings = [plan for plan in openings if not self._serves_early(plan)] or openings
        likely = self._best(openings, effort.openings)
        if self._turns == 1 and openings:  # a last guest may well be a loss, so also try none
            bare = min(openings, key=lambda plan: len(plan.state.players[self._seat].cafe))
            likely = [plan for plan in likely if plan is not bare]
            likely.append(bare._replace(promise=openings[0].promise))
        for opening in likely:
            queue.add(opening, opening.state, opening.promise, self._dice(opening))
        plans = self._extend(plans, effort.endings)
        while pair := queue.pop(slack):
            outcomes = []
            for plan in self._follow(*pair):
                if not self._is_in_turn(plan.state) or plan.state.turn.die_taken:
                    outcomes.append(plan)
                else:  # the plugin's move only prepared for a die
                    dice = self._allowed(plan.state, shortlist.dice(plan.state))
                    queue.add(plan, plan.state, plan.promise, dice)
            if any(plan.promise + slack >= queue.best for plan in outcomes):
                outcomes = self._extend(outcomes, effort.endings)
            queue.report(max([self._ended(plan).value for plan in outcomes], default=None))
            plans += outcomes
            if self.positions > effort.positions and queue.has_tried_each_action:
                break
        return plans

    def _serves_early(self, plan: Plan) -> bool:
        """A guest who is not checked in before the die can as well be served after it."""
        cafe = plan.state.players[self._seat].cafe
        return any(move.verb == "serve" and move.args[-1] in cafe for move in plan.moves)

    def _is_in_turn(self, state: State) -> bool:
        return state.to_move == self._seat == self._root.turn.seat and not state.stack

    def _ended(self, plan: Plan) -> Plan:
        if not self._is_in_turn(plan.state):
            return plan
        # Ready guests are rare at the end of a turn, so the fit knows their worth poorly:
        # putting off a check-in has to win by more than it promises.
        doubt = plan.promise - plan.value if self._turns > 1 else 0
        if doubt and not any(move.verb == "checkin" for move in plan.state.legal):
            doubt = 0
        state, moves, certain, credit, value, promise = plan
        return Plan(state, (*moves, END), certain, credit, value - doubt, promise)

    def _extend(self, plans: list[Plan], width: int) -> list[Plan]:
        """These plans, and those that go on with additional actions or a guest."""
        found, frontier = list(plans), plans
        for _ in range(MAX_STEPS):
            frontier = [
                child
                for plan in self._best(list(filter(self._additional, frontier)), width)
                for move in self._additional(plan)
                for child in self._follow(plan, move)
            ]
            if not frontier:
                break
            found += frontier
        return found

    def _additional(self, plan: Plan) -> Sequence[Move]:
        if not self._is_in_turn(plan.state) or len(plan.moves) > self._most_moves:
            return ()
        moves = shortlist.additional_actions(plan.state)
        if other_ways := self._other_ways(plan):
            moves = [move for move in moves if move not in other_ways]
        known = self._known(plan.state, self._allowed(plan.state, moves))
        return known[:1] if self.positions > self._effort.haste else known

    def _answers(self, plan: Plan) -> Sequence[Move]:
        state = plan.state
        if not state.stack or state.to_move != self._seat or len(plan.moves) > self._most_moves:
            return ()
        if plan.certain and self._root.turn.seat != self._seat:
            return ()  # what follows may be another round, or another packet of a draft
        # In the last turn, an item may be better off in the kitchen.
        gifts = shortlist.gifts(state) if self._turns > 1 else ()
        return gifts or self._known(state, self._allowed(state, state.legal) or state.legal)

    def _allowed(self, state: State, moves: Sequence[Move]) -> Sequence[Move]:
        return [move for move in moves if self._allows(state, move)] if self._allows else moves

    def _known(self, state: State, moves: Sequence[Move]) -> Sequence[Move]:
        if state.queue == self._root.queue or not moves:
            return moves
        strangers = set(state.queue).difference(self._root.queue)
        return [move for move in moves if strangers.isdisjoint(move.args)]

    def _follow(self, plan: Plan, move: Move) -> list[Plan]:
        """The best outcomes of a move with all that it sets off."""
        played = self._play(plan, move)
        if played[0].stack and self._answers(plan := Plan(*played, 0.0, 0.0)):
            return self._resolve(self._answered(plan))
        return self._new([played])

    def _answered(self, plan: Plan) -> list[Plan]:
        """The new positions that the answers to a plan's question lead to."""
        answers, retries = self._answers(plan), self._effort.retries
        if retries is None or len(answers) <= retries + 1:
            return self._new([self._play(plan, answer) for answer in answers])
        state = plan.state
        is_free = getattr(state.offers[0].choice, "free", False)
        regrets = self._regrets.setdefault((is_free, *state.players[self._seat].cafe), {})
        poor = sorted(filter(regrets.__contains__, answers), key=regrets.__getitem__)[retries:]
        plans = self._new([self._play(plan, answer) for answer in answers if answer not in poor])
        best = max([child.promise for child in plans], default=0.0)
        for child in plans:
            if (answer := child.moves[len(plan.moves)]).verb not in ALWAYS_TRIED:
                regrets[answer] = best - child.promise
        return plans

    def _resolve(self, plans: list[Plan]) -> list[Plan]:
        """Answer questions until none is pending, and keep the best outcomes."""
        settled: list[Plan] = []
        while plans:
            asking: list[Plan] = []
            for plan in plans:
                (asking if self._answers(plan) else settled).append(plan)
            asking = self._best(asking, self._effort.answers)
            plans = [child for plan in asking for child in self._answered(plan)]
        return self._best(settled, self._effort.answers + 1)

    def _new(self, played: Iterable[_Played]) -> list[Plan]:
        """These with their values, but not the positions that were reached another way."""
        new = []
        for plan in starmap(self._valued, played):
            state = plan.state
            stock, top = state.players[self._seat].stock, state.stack and state.stack[-1][0].effect
            # A plugin's move may show in nothing but the question that it opens.
            question = repr(top) if top and is_foreign(top) else len(state.stack)
            key = (plan.promise, question, state.dice, state.queue, *stock.values(), *state.legal)
            if key not in self._seen:
                self._seen.add(key)
                new.append(plan)
        return new

    def _play(self, plan: Plan, move: Move | None) -> _Played:
        """Play a move, and the obvious ones that follow it."""
        if self._should_stop and self._should_stop():
            raise Stopped
        state, moves, certain, credit = plan.state.copy(), plan.moves, plan.certain, plan.credit
        flow, player = Flow(state), state.players[self._seat]
        while move:
            hand = player.hand
            flow.play(move)
            moves += (move,)
            for event in state.log:
                if event.reveals:
                    certain = certain or len(moves)
                    credit += self._forget(flow, hand)
                    break
            state.log.clear()
            move = self._obvious(state, move) if len(moves) < self._most_moves else None
        if self._is_in_a_loop(state):
            self._most_moves = 0  # every other plan would only meet the loop again
        return state, moves, certain, credit

    def _is_in_a_loop(self, state: State) -> bool:
        """Whether a turn is far longer than real ones, and still has many ways to go on."""
        is_long = state.moves_in_step > PATIENCE // 2 and state.turn.seat != NOBODY
        return is_long and self.positions > self._effort.positions // 4

    def _forget(self, flow: Flow, hand: tuple[str, ...]) -> float:
        """Take made-up Staff cards away again, and return what such cards are usually worth."""
        state, player, credit = flow.state, flow.state.players[self._seat], 0.0
        known = hand + self._root.players[self._seat].looking
        turns = turns_left(state, self._seat)
        looked_at = sum(card not in known for card in player.looking)
        if looked_at and state.phase != "setup":
            for task in state.stack[-1]:
                if isinstance(task.effect, HireLookedAt):
                    key = (task.effect, looked_at, turns, min(player.stock[KRONES], 4))
                    if key not in self._looks:
                        me = Position(state, self._seat)
                        self._looks[key] = self._worth.look(task.effect, looked_at, me, turns)
                    credit += self._looks[key]
            player.looking = ()
        if drawn := sum(card not in known for card in player.hand):
            credit += self._worth.price({"card": drawn}, turns)
            player.hand = tuple([card for card in player.hand if card in known])
        if drawn or looked_at:
            flow.settle()
        return credit

    def _obvious(self, state: State, last: Move) -> Move | None:
        if self._is_in_turn(state):
            for move in state.legal:
                if move.verb == "claim":
                    return move
            return None
        if state.to_move != self._seat:
            return None
        if self._turns > 1:
            return shortlist.obvious_gift(state)
        return None if self._effort.retries is None else shortlist.rest_of(last, state)

    def _valued(self, state: State, moves: tuple[Move, ...], certain: int, credit: float) -> Plan:
        self.positions += 1
        value, promise = self._evaluator.value(state)
        for frame in state.stack:
            for task in frame:
                if task.seat == self._seat:
                    promise += self._pending_worth(task.effect)
        value += credit
        return Plan(state, moves, certain, credit, value, value + promise)

    def _pending_worth(self, effect: Effect) -> float:
        # The effect is kept with its worth, so that its id cannot be used again.
        if id(effect) not in self._pending:
            vp = 1.0 if isinstance(effect, Give) else self._worth.effects([effect], self._turns)
            self._pending[id(effect)] = effect, 0.7 * vp
        return self._pending[id(effect)][1]

    def _best(self, plans: list[Plan], width: int) -> list[Plan]:
        if self.positions > self._effort.positions:
            width = 1
        if len(plans) <= width:
            return plans
        alike: dict[Hashable, int] = {}
        ranked: list[tuple[float, int, Plan]] = []
        for plan in sorted(plans, key=lambda plan: -plan.promise):
            kind = (plan.state.queue, plan.state.dice)
            alike[kind] = alike.get(kind, -1) + 1
            ranked.append((SAMENESS * alike[kind] - plan.promise, len(ranked), plan))
        return [plan for _, _, plan in sorted(ranked)[:width]]
