"""A legal move in words. A label that names a price has the goods as its fact `price`."""

from __future__ import annotations

from functools import partial

from gah.engine.model.moves import Move
from gah.engine.model.state import State
from gah.engine.procedure import turn
from gah.engine.runtime.position import Position
from gah.engine.vocabulary.effects.guests import guest_label
from gah.engine.vocabulary.effects.priced import price_label
from gah.engine.vocabulary.plugin_words import worded
from gah.text import msg, sentence


def label(state: State, move: Move) -> str:
    """What a legal move does."""
    position, rules = Position(state, state.to_move), state.rules
    for offer in state.offers:
        if move in offer.moves:
            state.source = offer.task.source
            say = partial(offer.choice.label, position, Move(move.verb, move.args))
            return worded(say, offer.choice)
    match move.verb, move.args:
        case "take", (guest,):
            return guest_label(position, guest, free=False)
        case "die", _:
            return turn.TAKE_DIE.label(position, move)
        case "serve", (item, guest):
            return _serve(position, item, guest)
        case "checkin", (guest,):
            return msg("See {guest} off, who needs no room", guest=rules.guests[guest].name)
        case "checkin", (guest, room):
            return msg("Check {guest} in to {room}", guest=rules.guests[guest].name, room=room)
        case "claim", (card,):
            vp = rules.numbers.politics_vp[len(state.politics[card])]
            return msg("Claim {politics} for {vp} VP", politics=rules.politics[card].name, vp=vp)
        case "end", _:
            return msg("End your turn")
        case "pass", _:
            return msg("Pass")
        case "done", _:
            return msg("Done")
    return sentence(str(move))


def _serve(position: Position, item: str, guest: str) -> str:
    cost, rules = turn.serve_cost(position), position.rules
    return price_label(
        rules,
        cost,
        msg("Serve {item} to {guest} for {krones}"),
        msg("Serve {item} to {guest} for free"),
        item=rules.items[item].name,
        guest=rules.guests[guest].name,
    )
