"""Why a move is not allowed. Each reason is a message with an id, unless a plugin gave plain text.

`spelling`, `choose-from` and `not-on-offer` advise on how to type a move, and so quote move text.
"""

from __future__ import annotations

from functools import partial

from gah.engine.model.abilities.wishes import wishes
from gah.engine.model.events import matches
from gah.engine.model.moves import DONE, Move
from gah.engine.model.powers import Ban
from gah.engine.model.state import State, Task
from gah.engine.procedure import turn
from gah.engine.runtime.position import Position
from gah.engine.runtime.runaway import MAX_MOVES_IN_STEP
from gah.engine.views import questions
from gah.engine.vocabulary.effects.goods import why_not_wanted
from gah.engine.vocabulary.effects.guests import why_not_taken
from gah.engine.vocabulary.effects.lodging import why_not_lodged
from gah.engine.vocabulary.effects.rooms import why_not_vacant
from gah.engine.vocabulary.plugin_words import worded
from gah.engine.vocabulary.refusals import NOT_IN_CAFE, SPELLING
from gah.text import joined, listed, msg

MOVES_NAMED = 8


def why_not(state: State, move: Move) -> str:
    """Why a move that is not legal is not."""
    if state.winners:
        return msg("the game is over").named("game-over")
    position, plain = Position(state, state.to_move), Move(move.verb, move.args)
    if same := [str(legal) for legal in state.legal if Move(legal.verb, legal.args) == plain]:
        return msg("write it as {moves}", moves=listed(map(repr, same), "or")).named(SPELLING)
    if state.stack:
        tasks = [t for t in state.stack[-1] if t.effect.asks and t.seat == state.to_move]
    elif state.moves_in_step >= MAX_MOVES_IN_STEP and move.verb not in ("die", "end"):
        too_long = msg("this turn has gone on for {moves} moves, and has to end")
        return too_long.fill(moves=MAX_MOVES_IN_STEP).named("turn-too-long")
    else:
        tasks = turn.standing_tasks(position)
    if ban := _ban_on(position, plain, tasks):
        return ban.reason(state.rules)
    for task in tasks:
        state.source = task.source
        if reason := worded(partial(task.choice.refusal, position, plain), task.choice):
            return reason
    if state.stack:
        if move == DONE:
            return msg("this cannot be declined").named("compulsory")
        if move.verb not in {legal.verb for legal in state.legal}:
            wanted = questions.benefits(state)
            return msg("finish this first: {wanted}", wanted=wanted).named("finish-first")
    elif reason := _why_not_in_turn(position, plain):
        return reason
    alike = [legal for legal in state.legal if legal.verb == move.verb] or state.legal
    examples = [str(legal) for legal in alike[:MOVES_NAMED]]
    if len(alike) > MOVES_NAMED:
        examples.append("...")
    return msg("that is not on offer; try {moves}", moves=joined(examples)).named("not-on-offer")


def _ban_on(position: Position, move: Move, tasks: list[Task]) -> Ban | None:
    """The restriction without which a move would be legal."""
    state = position._state
    if not position._me.powers.bans:
        return None
    for task in tasks:
        state.source = task.source
        if move in task.choice.moves(position):
            return position._ban_on(task.choice.deeds(position, move))
    if not state.stack and move in turn.list_moves(position)[0]:
        return position._ban_on(turn.deeds_of(position, move))
    return None


def _why_not_in_turn(position: Position, move: Move) -> str | None:
    is_due = position.die_is_due
    match move.verb, move.args:
        case "take", _ if not is_due:
            return msg("a guest is taken before the die").named("guest-before-die")
        case "take", _ if not turn.may_buy_guest(position):
            return msg("you have taken this turn's guest").named("guest-taken")
        case "take", _:
            return why_not_taken(position, move, free=False)
        case "die", _ if not is_due:
            return msg("you have taken your die").named("die-taken")
        case "die", _:
            return turn.TAKE_DIE.refusal(position, move)
        case "serve", (item, guest):
            return _why_not_served(position, item, guest)
        case "checkin", (guest, *rooms) if len(rooms) < 2:
            return _why_not_checked_in(position, guest, "".join(rooms))
        case "claim", (card,):
            return _why_not_claimed(position, card)
        case "use", (card, *_):
            return msg("you have hired no {card} that can be used", card=card).named("not-usable")
        case "hire", _:
            return msg("hiring takes action 5 or a reward").named("no-hiring")
        case "prepare", _:
            return msg("preparing a room takes action 3 or a reward").named("no-preparing")
        case "pass", ():
            return msg("a pass replaces the whole turn, and yours has begun").named("turn-begun")
        case "end", ():
            return msg("take a die first").named("die-first")
    return None


def _why_not_served(position: Position, item: str, guest: str) -> str:
    if reason := why_not_wanted(position, item, guest):
        return reason
    if not position.stock(item):
        name = position.rules.items[item].name
        return msg("your kitchen has no {item}", item=name).named("not-in-kitchen")
    return position.too_dear(turn.serve_cost(position))


def _why_not_checked_in(position: Position, guest: str, name: str) -> str:
    rules = position.rules
    if guest not in position.cafe:
        return NOT_IN_CAFE
    card = rules.guests[guest]
    if not position.is_complete(guest):
        goods = rules.describe_goods(position.cafe[guest])
        return msg("{guest} still lacks {goods}", guest=card.name, goods=goods).named("incomplete")
    if not card._takes_rooms:
        wish = joined(wishes({}, card.rooms, card.lie, card.leaves_by, rules), "; ")
        return msg("{guest}: {wish}", guest=card.name, wish=wish).named("takes-no-room")
    if not name:
        example = f"checkin {guest} a1"
        return msg("name a room, as in '{move}'", move=example).named(SPELLING)
    if (room := position.rooms.get(name)) is None:
        return msg("there is no room {room}", room=name).named("no-such-room")
    if not matches(card.stays, room._facts):
        wanted = rules.registry.deeds["prepare"].thing(card.stays, rules)
        return msg("{guest} stays only in {room}", guest=card.name, room=wanted).named("wrong-room")
    if not position.suits(guest, room):
        colour = rules.colours[card.colour].name
        reason = msg("{guest} needs a {colour} room", guest=card.name, colour=colour)
        return reason.named("wrong-colour")
    return why_not_vacant(position, room) or why_not_lodged(card)


def _why_not_claimed(position: Position, card: str) -> str:
    if card not in position.politics:
        cards = joined(position.politics)
        return msg("the Politics cards are {cards}", cards=cards).named("not-laid-out")
    if position.seat in position.politics[card]:
        return msg("you have claimed it already").named("claimed")
    if not position.may_claim(card):
        return msg("all its places are taken").named("no-place")
    politics = position.rules.politics[card]
    reached, needed = politics.progress(position)
    return msg(
        "needs {goals}; you are at {reached} of {needed}",
        goals=politics.brief(position.rules),
        reached=reached,
        needed=needed,
    ).named("not-met")
