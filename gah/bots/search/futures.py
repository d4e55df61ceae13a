"""Plays a turn on into imagined futures, to see how far ahead of its rivals it leaves a seat."""

from __future__ import annotations

from collections.abc import Callable
from statistics import fmean

from gah.bots.evaluation.evaluator import Appraisal
from gah.bots.search.beam import Search, Stopped
from gah.bots.search.plans import Effort, Plan
from gah.bots.search.quick_choice import patience_left, suggest
from gah.bots.search.shortlist import is_plugin_setup
from gah.engine.game import View
from gah.engine.model import chance
from gah.engine.model.entries import VP
from gah.engine.model.moves import Move
from gah.engine.model.state import GUEST_DECK, State
from gah.engine.runtime.flow import Flow
from gah.engine.views import secrets

GLANCE = Effort(openings=4, answers=1, endings=1, positions=200, slack=4, retries=2)
"""For the seat's own imagined turn."""
GUESS = Effort(openings=2, answers=1, endings=1, positions=60, slack=0, retries=1)
"""For a rival's."""
RIVALRY = 0.7
"""What a VP of the rivals counts for. It is less than 1, as less is known of them."""
MOVE_COST = 3
"""The positions that a move outside a search counts for."""


class Futures:
    """The futures of one decision. Those with the same number have the same dice and cards."""

    def __init__(
        self, root: State, seed: int, appraisal: Appraisal, should_stop: Callable[[], bool] | None
    ) -> None:
        self._root, self._seat, self._seed = root, root.to_move, seed
        self._appraisal, self._should_stop = appraisal, should_stop
        self.positions = 0
        """How many it has looked at."""

    def search(self, state: State, effort: Effort) -> list[Plan]:
        """The plans of the seat to move, best first."""
        return self.run(Search(state, effort, self._appraisal, self._should_stop))

    def run(self, search: Search) -> list[Plan]:
        """The plans of any search, whose positions count with the others."""
        plans = search.plans()
        self.positions += search.positions
        return plans

    def after_next_turn(
        self, state: State, move: Move, future: int, effort: Effort = GLANCE
    ) -> float:
        """The seat's lead once it has played `move`, and then its next turn."""
        state = self._imagined(state, future)
        Flow(state).play(move)
        self._play_on(state, lambda: state.turn.seat == self._seat and not state.stack)
        return self.lead(state) if state.winners else self.after_turn(state, effort)

    def after_turn(self, state: State, effort: Effort = GLANCE) -> float:
        """The same for the turn that is under way."""
        plan = self.search(state, effort)[0]
        return plan.value - RIVALRY * self._rivals(plan.state)

    def after_setup(self, move: Move) -> float:
        """The seat's lead once it has played `move`, and all have finished the setup."""
        state = self._root.copy()
        Flow(state).play(move)
        self._play_on(state, lambda: state.phase != "setup")
        return self.lead(state, self._root)

    def lead(self, state: State, root: State | None = None) -> float:
        """The seat's expected score, less its share of the rivals', as seen from `root`."""
        return self._value(state, self._seat, root) - RIVALRY * self._rivals(state, root)

    def _rivals(self, state: State, root: State | None = None) -> float:
        others = (seat for seat in range(len(state.players)) if seat != self._seat)
        return fmean([self._value(state, seat, root) for seat in others] or [0])

    def _value(self, state: State, seat: int, root: State | None) -> float:
        player = state.players[seat]
        if player.is_opponent:  # what it has yet to score is much the same in any position
            return player.stock[VP]
        self.positions += MOVE_COST
        return self._appraisal(root or state, seat).value(state)[0]

    def _imagined(self, state: State, future: int) -> State:
        """All that is hidden is drawn afresh, and so are the guests that a plan only made up."""
        seed, queue = self._seed + future, state.queue
        state = secrets.make_up(*secrets.hide(state, self._seat), seed)
        made_up = [guest for guest in queue if guest not in self._root.queue]
        # Each guest has a place of its own, so that plans which drew more or fewer still compare.
        deck = [*made_up, *state.piles[GUEST_DECK]]
        deck.sort(key=lambda guest: chance.numbers(f"{seed}/{guest}", 1))
        drawn = dict(zip(reversed(made_up), deck, strict=False))
        state.queue = tuple([drawn.get(guest, guest) for guest in queue])
        state.piles[GUEST_DECK] = tuple(deck[len(made_up) :])
        self.positions += MOVE_COST
        return state

    def _play_on(self, state: State, until: Callable[[], bool]) -> None:
        flow = Flow(state)
        while not state.winners and not until():
            if self._should_stop and self._should_stop():
                raise Stopped
            seat = state.to_move
            for move in self._likely_moves(state):
                if state.to_move != seat or move not in state.legal:
                    break  # a card has come up that the plan did not count on
                flow.play(move)
                self.positions += 1

    def _likely_moves(self, state: State) -> tuple[Move, ...]:
        if len(state.legal) == 1:
            return (state.legal[0],)
        if is_plugin_setup(state) or not patience_left(state):
            self.positions += MOVE_COST * len(state.legal)
            return (suggest(View(state, state.to_move)),)
        return self.search(state.copy(), GUESS)[0].moves
