"""The order in which the cursor likes moves: it spends nothing unasked, and wastes no benefit."""

from __future__ import annotations

from enum import IntEnum, auto
from functools import cached_property

from gah.bots.search.frugal import BOOST, choice_of, first_frugal_move, spends_unasked
from gah.bots.search.quick_choice import MoveRanker
from gah.engine.back_doors import known_state, position_of, timeline_of
from gah.engine.game import View
from gah.engine.model.entries import KRONES
from gah.engine.model.moves import DONE, END, PASS, Move
from gah.engine.vocabulary.effects.control import Use
from gah.engine.vocabulary.effects.goods import Give
from gah.engine.vocabulary.effects.guests import FillOrder, TakeGuest
from gah.engine.vocabulary.effects.rooms import Occupy, PrepareRoom
from gah.engine.vocabulary.effects.staff import Hire
from gah.session.choosing.trial import try_out

CHEAP = 1
"""The krones for a room that is worth having before any guest needs it."""
TURNS_FOR_A_GUEST = 4
"""With so many left, there is time to serve any guest."""


class _Tier(IntEnum):
    """No rank makes up for a lower tier."""

    BOOSTED = auto()
    PASSING = auto()
    UNWISE = auto()
    PAID = auto()
    UNPLANNED = auto()
    DECLINING = auto()
    WORTHWHILE = auto()
    PLANNED = auto()
    DUE = auto()


class Thrift:
    """Puts the moves of one question in order."""

    def __init__(self, view: View) -> None:
        self._view, self._state, self._me = view, known_state(view), position_of(view)
        self._ranker = MoveRanker(view)

    def rank(self, move: Move) -> tuple[_Tier, bool, float]:
        """The higher, the sooner the cursor starts on it."""
        rank = self._ranker.rank(move)
        return self._tier(move, rank), move == self._planned, rank

    @cached_property
    def _planned(self) -> Move | None:
        """The first move of the best free way to finish the seat's own turn."""
        state = self._state
        if state.turn.seat != self._me.seat or len(state.legal) < 2:
            return None
        if state.stack and all(isinstance(offer.choice, Give) for offer in state.offers):
            return None  # the nearest order is the one that a player expects
        return first_frugal_move(timeline_of(self._view.guess(0)).state)

    def _tier(self, move: Move, rank: float) -> _Tier:
        if BOOST in move.args:
            return _Tier.BOOSTED
        if move in (DONE, END):
            return _Tier.DECLINING
        if move == PASS and not self._state.stack:
            return _Tier.PASSING
        if self._costs_krones(move):
            return _Tier.PAID if rank > 0 else _Tier.UNWISE
        if move.verb in ("checkin", "claim") and not self._state.stack:
            return _Tier.DUE
        if move == self._planned:
            return _Tier.PLANNED
        if self._is_too_good_to_decline(move):
            return _Tier.WORTHWHILE
        if rank <= 0:
            return _Tier.UNPLANNED if self._state.stack else _Tier.UNWISE
        return _Tier.UNPLANNED if self._planned in (DONE, END) else _Tier.WORTHWHILE

    def _costs_krones(self, move: Move) -> bool:
        """Unasked: by its own price, or by that of the die which it leaves no way around."""
        state, seat = self._state, self._me.seat
        if spends_unasked(state, move):
            return True
        if state.stack or isinstance(choice_of(state, move), Use | None):
            return False
        trial = try_out(self._view, [move])
        if any(e.kind == "pay" and KRONES in e.facts["goods"] for e in trial.events):
            return True
        after = trial.after
        if not after or not after.stack or after.to_move != seat:
            return False
        return all(spends_unasked(after, answer) for answer in after.legal)

    def _is_too_good_to_decline(self, move: Move) -> bool:
        me, turns, choice = self._me, self._ranker.turns, choice_of(self._state, move)
        if isinstance(choice, PrepareRoom):
            cost = me.room_cost(me.rooms[move.args[0]], choice.krones_off)
            return not cost or (cost <= CHEAP and len(me.vacant_rooms()) < turns)
        if isinstance(choice, Hire):
            return not me.hire_cost(move.args[0], choice.krones_off)
        if isinstance(choice, TakeGuest):
            return turns >= TURNS_FOR_A_GUEST
        if isinstance(choice, Use):
            return not choice.usable.ability.pay and self._ranker.rank(move) > 0
        return isinstance(choice, FillOrder | Occupy)
