"""The open question in words: what is wanted, what a move does, and why one is not allowed."""

from __future__ import annotations

from functools import partial

from gah.engine.model.moves import DONE, Move
from gah.engine.model.pieces import Choice
from gah.engine.model.state import Offer, State
from gah.engine.procedure import turn
from gah.engine.runtime.position import Position
from gah.engine.vocabulary.effects.control import Use
from gah.engine.vocabulary.effects.goods import why_not_wanted
from gah.engine.vocabulary.effects.guests import guest_label, why_not_taken
from gah.engine.vocabulary.effects.rooms import why_not_vacant
from gah.text import listed, sentence
from gah.text.english import counted, needs_krones, worded

MOVES_NAMED = 8


def prompt(state: State) -> str:
    """What the seat to move is asked for."""
    if state.winners:
        return "The game is over."
    if state.stack:
        return " ".join(offer_prompt(state, offer) for offer in state.offers)
    verbs = {move.verb for move in state.legal}
    wishes = {
        "checkin": "check in a guest",
        "claim": "claim a Politics card",
        "take": "take a guest",
        "die": "take a die",
        "serve": "serve" if "end" in verbs else "",
        "use": "use a card" if "end" in verbs else "",
    }
    wanted = [wish for verb, wish in wishes.items() if wish and verb in verbs]
    added = [offer.choice for offer in state.offers if not isinstance(offer.choice, Use)]
    wanted += [worded(partial(choice.brief, state.rules), _author(choice)) for choice in added]
    wanted += ["end your turn"] if "end" in verbs else []
    return sentence(listed(wanted or ["pass" if "pass" in verbs else "choose"], "or")) + "."


def _author(choice: Choice) -> str:
    return f"{type(choice).__module__}.{type(choice).__name__}"


def offer_prompt(state: State, offer: Offer) -> str:
    """What one pending benefit asks for, with its source."""
    state.source = offer.task.source
    ask = partial(offer.choice.prompt, Position(state, state.to_move))
    text = worded(ask, _author(offer.choice)).rstrip(".")
    name = state.source.name
    return f"{sentence(name)}: {text}." if name and name not in text else f"{text}."


def label(state: State, move: Move) -> str:
    """A legal move, in words."""
    position, rules = Position(state, state.to_move), state.rules
    for offer in state.offers:
        if move in offer.moves:
            state.source = offer.task.source
            say = partial(offer.choice.label, position, Move(move.verb, move.args))
            return worded(say, _author(offer.choice))
    match move.verb, move.args:
        case "take", (guest,):
            return guest_label(position, guest, free=False)
        case "die", _:
            return turn.TAKE_DIE.label(position, move)
        case "serve", (item, guest):
            cost = turn.serve_cost(position)
            price = counted(cost, "krone") if cost else "free"
            return f"Serve {rules.items[item].name} to {rules.guests[guest].name} for {price}"
        case "checkin", (guest, room):
            return f"Check {rules.guests[guest].name} in to {room}"
        case "claim", (card,):
            vp = rules.numbers.politics_vp[len(state.politics[card])]
            return f"Claim {rules.politics[card].name} for {vp} VP"
        case "end", _:
            return "End your turn"
    return sentence(str(move))


def why_not(state: State, move: Move) -> str:
    """Why a move that is not legal is not."""
    if state.winners:
        return "the game is over"
    position, plain = Position(state, state.to_move), Move(move.verb, move.args)
    if same := [str(legal) for legal in state.legal if Move(legal.verb, legal.args) == plain]:
        return f"write it as {listed(map(repr, same), 'or')}"
    if state.stack:
        tasks = [t for t in state.stack[-1] if t.effect.asks and t.seat == state.to_move]
    else:
        tasks = turn.standing_tasks(position)
    for task in tasks:
        state.source = task.source
        if reason := worded(partial(task.choice.refusal, position, plain), _author(task.choice)):
            return reason
    if state.stack:
        if move == DONE:
            return "this cannot be declined"
        if move.verb not in {legal.verb for legal in state.legal}:
            return f"finish this first: {prompt(state).rstrip('.')}"
    elif reason := _why_not_in_turn(position, plain):
        return reason
    alike = [legal for legal in state.legal if legal.verb == move.verb] or state.legal
    more = ", ..." if len(alike) > MOVES_NAMED else ""
    return f"that is not on offer; try {', '.join(map(str, alike[:MOVES_NAMED]))}{more}"


def _why_not_in_turn(position: Position, move: Move) -> str | None:
    is_due = position.die_is_due
    match move.verb, move.args:
        case "take", _ if not is_due:
            return "a guest is taken before the die"
        case "take", _ if not turn.may_buy_guest(position):
            return "you have taken this turn's guest"
        case "take", _:
            return why_not_taken(position, move, free=False)
        case "die", _:
            return turn.TAKE_DIE.refusal(position, move) if is_due else "you have taken your die"
        case "serve", (item, guest):
            return _why_not_served(position, item, guest)
        case "checkin", (guest, room):
            return _why_not_checked_in(position, guest, room)
        case "claim", (card,):
            return _why_not_claimed(position, card)
        case "use", (card, *_):
            return f"you have no {card} in play that can be used"
        case "hire", _:
            return "hiring takes action 5 or a reward"
        case "prepare", _:
            return "preparing a room takes action 3 or a reward"
        case "pass", ():
            return "a pass replaces the whole turn, and yours has begun"
        case "end", ():
            return "take a die first"
    return None


def _why_not_served(position: Position, item: str, guest: str) -> str:
    if reason := why_not_wanted(position, item, guest):
        return reason
    if not position.stock(item):
        return f"your kitchen has no {position.rules.items[item].name}"
    return needs_krones(turn.serve_cost(position), position.krones)


def _why_not_checked_in(position: Position, guest: str, name: str) -> str:
    rules = position.rules
    if guest not in position.cafe:
        return "that guest is not in your café"
    card = rules.guests[guest]
    if not position.is_complete(guest):
        return f"{card.name} still lacks {rules.describe_goods(position.cafe[guest])}"
    if (room := position.rooms.get(name)) is None:
        return f"there is no room {name}"
    if not position.suits(guest, room):
        return f"{card.name} needs a {rules.colours[card.colour].name} room"
    return why_not_vacant(position, room) or "that room is not free"


def _why_not_claimed(position: Position, card: str) -> str:
    if card not in position.politics:
        return f"the Politics cards are {', '.join(position.politics)}"
    if position.seat in position.politics[card]:
        return "your disk is on it already"
    if not position.may_claim(card):
        return "all its places are taken"
    politics = position.rules.politics[card]
    reached, needed = politics.progress(position)
    return f"needs {politics.brief(position.rules)}; you are at {reached} of {needed}"
