"""The legal moves that are worth searching, for the seat to move."""

from __future__ import annotations

from collections.abc import Sequence

from gah.bots.evaluation.worth import is_foreign
from gah.engine.model.chance import FACES
from gah.engine.model.events import Filter
from gah.engine.model.moves import END, PASS, Move
from gah.engine.model.state import State
from gah.engine.runtime.position import Position
from gah.engine.vocabulary.effects.dice import SpaceMove, read_space_move
from gah.engine.vocabulary.effects.goods import Give
from gah.engine.vocabulary.effects.staff import Hire


def is_plugin_setup(state: State) -> bool:
    """Whether a plugin asks something in the setup, such as a bid. No search can answer that."""
    return state.phase == "setup" and is_foreign(state.offers[0].choice)


def is_crowded(state: State) -> bool:
    """Whether modules add so many ways to take a die that a search costs several times more."""
    return bool(state.rules.marked_dice or state.rules.registry.offers["die"])


def additional_actions(state: State) -> list[Move]:
    """A turn's moves other than the die. A serve is only worth its price if it fills an order."""
    player, moves, served = state.players[state.to_move], [], set()
    slack = "order_slack" in player.powers.modifiers
    for move in state.legal:
        if move.verb == "serve" and (guest := move.args[-1]) in player.cafe:
            lacking = player.cafe[guest].items()
            short = sum([max(0, amount - player.stock[item]) for item, amount in lacking])
            if guest not in served and short <= slack:
                served.add(guest)
                moves.append(move)
        elif move.verb != "die" and move != END and move != PASS:
            moves.append(move)
    return moves


def dice(state: State) -> list[Move]:
    """The ways to take a die, without those that pay for nothing."""
    me, triggers = Position(state, state.to_move), state.players[state.to_move].powers.triggers
    # A card that waits for a die, or for its strength, may make any of them the best.
    faces = {face for trigger, _ in triggers.get("die", ()) for face in _faces(trigger.where)}
    return [
        move
        for move in state.legal
        if move.verb == "die"
        and (parts := read_space_move(move))
        and (parts.space in faces or not parts.action or not _is_wasteful(me, parts))
    ]


def other_ways(state: State) -> list[Move]:
    """The moves that plugins offer in place of a die."""
    ways = state.rules.registry.offers["die"]
    return [move for offer in state.offers if offer.choice in ways for move in offer.moves]


def _faces(where: Filter) -> Sequence[int | str]:
    faces = where.get("die", FACES)
    return faces if isinstance(faces, tuple) else (faces,)


def _is_wasteful(me: Position, parts: SpaceMove) -> bool:
    space, action, marked, boost = parts
    effect = me.rules.actions[action].effect
    if boost and isinstance(effect, Hire) and effect.discount * effect.times <= me.boost_cost:
        return True
    if space == action or marked or not me.dice_on(action) or me._me.powers.bans:
        return False
    is_dearer = me.space_cost(space) > me.space_cost(action)
    return is_dearer and me.strength(space) <= me.strength(action)


def gifts(state: State) -> Sequence[Move]:
    """The ways to hand out the next item, if that is the whole question. None is kept back."""
    if not (give := _only_give(state)):
        return ()
    moves = state.offers[0].moves
    if give.limit < sum(give.items.values()):
        return moves
    # Items that are free to hand out can go in any order, so one order will do.
    return [move for move in moves if move.args[0] == moves[0].args[0]]


def obvious_gift(state: State) -> Move | None:
    """The next item to hand out, if there are enough for all and no two guests compete."""
    if not (give := _only_give(state)):
        return None
    cafe, wanted = state.players[state.to_move].cafe, 0
    for item, amount in give.items.items():
        lacks = [order[item] for order in cafe.values() if item in order]
        if amount and len(lacks) > 1 and sum(lacks) > amount:
            return None
        wanted += min(amount, sum(lacks))
    return state.legal[0] if wanted <= give.limit else None


def rest_of(gift: Move, state: State) -> Move | None:
    """Another item for the guest who has just had one. Half an order scores nothing at the end."""
    if gift.verb not in ("serve", "give") or not _only_give(state):
        return None
    return next((move for move in state.offers[0].moves if move.args[-1] == gift.args[-1]), None)


def _only_give(state: State) -> Give | None:
    if state.stack and len(state.offers) == 1 and isinstance(state.offers[0].choice, Give):
        return state.offers[0].choice
    return None
