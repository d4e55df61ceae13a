"""The cursor's search: a very narrow one, among the moves that spend nothing unasked."""

from __future__ import annotations

from itertools import count

from gah.bots.evaluation.evaluator import by_weights
from gah.bots.evaluation.weights import Weights, frugal
from gah.bots.search.beam import Search, Stopped
from gah.bots.search.plans import Effort, Plan
from gah.engine.model.entries import KRONES
from gah.engine.model.moves import Move
from gah.engine.model.pieces import Choice
from gah.engine.model.state import State
from gah.engine.procedure.turn import serve_cost
from gah.engine.runtime.position import Position
from gah.engine.vocabulary.effects.control import Use
from gah.engine.vocabulary.effects.dice import read_space_move
from gah.engine.vocabulary.effects.guests import TakeGuest
from gah.engine.vocabulary.effects.lodging import check_ins

BOOST = "boost"
BLINK = Effort(openings=2, answers=1, endings=1, positions=70, retries=2)
CLEAR_LEAD = 3.0
"""The VP by which one way to begin a turn has to lead, to be chosen without trying the dice."""
MAX_TRIES = 100
"""A search that tries more moves would be felt."""


def first_frugal_move(root: State) -> Move | None:
    """How the best free way to finish a turn begins, unless finding it would take too long."""
    tries, appraisal = count(), by_weights(frugal())
    search = Search(root, BLINK, appraisal, lambda: next(tries) > MAX_TRIES, _may_be_planned)
    try:
        return search.first_move(CLEAR_LEAD)
    except Stopped:
        return None


def frugal_plan(root: State, weights: Weights) -> Plan:
    """The whole of that way, by other weights, for the fit."""
    return Search(root, BLINK, by_weights(weights), None, _may_be_planned).plans()[0]


def choice_of(state: State, move: Move) -> Choice | None:
    """The choice that offers a move, unless it is one of the turn's own."""
    return next((offer.choice for offer in state.offers if move in offer.moves), None)


def spends_unasked(state: State, move: Move) -> bool:
    """For the base game's moves. The price of a room or a hire was asked for with the benefit."""
    me, choice = Position(state, state.to_move), choice_of(state, move)
    if move.verb in ("die", "action") and (parts := read_space_move(move)):
        return bool(parts.action and me.space_cost(parts.space, with_die=move.verb == "die"))
    if isinstance(choice, Use):
        return bool(choice.usable.ability.pay.get(KRONES)) and not choice.replaces
    if isinstance(choice, TakeGuest) or (choice is None and move.verb == "take"):
        return me.guest_cost(move.args[0], free=choice is not None and not choice.paid) > 0
    is_serve = choice is None and move.verb == "serve"
    return is_serve and serve_cost(me) > 0 and not _is_all_that_is_left(me, move.args[1])


def _is_all_that_is_left(me: Position, guest: str) -> bool:
    """Whether a serve gets a guest a room now, when the turn would otherwise end without it."""
    is_in_stock = all(me.stock(item) >= amount for item, amount in me.cafe[guest].items())
    return is_in_stock and bool(check_ins(me, me.rules.guests[guest])) and not me.die_is_due


def _may_be_planned(state: State, move: Move) -> bool:
    """A plain die is easier to follow than another way to take one."""
    choice = choice_of(state, move)
    if isinstance(choice, Use) and not state.stack:
        ability = choice.usable.ability
        if not ability.limit and not ability.pay:  # it could be used for ever
            return False
    is_other_way = choice in state.rules.registry.offers["die"]
    return BOOST not in move.args and not is_other_way and not spends_unasked(state, move)
