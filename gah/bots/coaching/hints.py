"""The turn that Strong would play, and why."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from gah.bots.evaluation.worth import turns_left
from gah.bots.search.beam import Plan, Stopped
from gah.bots.search.planner import ShouldStop, strong_plans
from gah.bots.search.quick_choice import require_question, suggest
from gah.engine.back_doors import known_state, timeline_of
from gah.engine.game import View
from gah.engine.model.entries import EMPEROR, KRONES, VP
from gah.engine.model.moves import PASS, Move
from gah.engine.model.state import State
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.position import Position
from gah.engine.views import labels
from gah.engine.views.view_records import forecast_emperor
from gah.text import listed
from gah.text.english import counted

SEED = 0
GUESSES = 3
MAX_POINTS = 4
CLOSE = 0.75
"""Turns that differ by fewer VP than this are as good as each other."""


@dataclass(frozen=True)
class Hint:
    """Moves to play together."""

    moves: tuple[Move, ...]
    words: tuple[str, ...]
    """The moves in words, with the items for one guest as one step."""
    reason: str


def hint(view: View, should_stop: ShouldStop = None) -> Hint:
    """The rest of the turn, or as much of it as does not hang on a card still to be drawn."""
    require_question(view)
    try:
        plans = strong_plans(view, SEED, should_stop)
    except Stopped:
        move = suggest(view)
        return Hint((move,), (view.describe(move),), "This is only the rule of thumb.")
    best, moves = plans[0], sure_moves(view, plans[0])
    reason = reason_for(view, best) + _rival(plans)
    if moves != best.moves:
        reason += " The rest depends on the cards that come up, so ask again then."
    return Hint(moves, in_words(timeline_of(view.guess(SEED)).state, moves), reason)


def sure_moves(view: View, plan: Plan) -> tuple[Move, ...]:
    """All of a plan's moves, or those up to the first reveal if the others hang on it."""
    # A card that is drawn on the way may be a better one to hire.
    hires_later = plan.credit and any(move.verb == "hire" for move in plan.moves[plan.certain :])
    starts = (timeline_of(view.guess(seed)).state for seed in range(GUESSES))
    is_sure = not hires_later and all(in_words(start, plan.moves) for start in starts)
    return plan.moves if is_sure else tuple(plan.playable())


def in_words(start: State, moves: Sequence[Move]) -> tuple[str, ...]:
    """A seat's moves as they read when their time comes; nothing if one is not legal then."""
    state, steps = start.copy(), []
    for move in moves:
        if move not in state.legal or state.to_move != start.to_move:
            return ()
        lead = {"die": f"Take a {''.join(move.args[:1])}: ", "gain": "Gain "}.get(move.verb, "")
        steps.append((move, lead + labels.label(state, move)))
        Flow(state).play(move)
    words = []
    for guest, run in groupby(
        steps, lambda step: step[0].args[-1] if step[0].verb == "give" else ""
    ):
        if guest in start.rules.guests:
            items = start.rules.describe_goods(Counter(move.args[0] for move, _ in run))
            words.append(f"Give {items} to {start.rules.guests[guest].name}")
        else:
            words += [text for _, text in run]
    return tuple(words)


def reason_for(view: View, plan: Plan) -> str:
    """What a plan achieves, in the game's words."""
    start, seat = known_state(view), view.seat
    if plan.moves == (PASS,):
        return "These dice do little for you. A new roll, with one die fewer, is likely to do more."
    before, after = Position(start, seat), Position(plan.state, seat)
    points = list(_deeds(before, after))
    # Once the turn is left, the position holds made-up dice and replies, of which nothing is told.
    if start.turn.seat == seat == plan.state.turn.seat and turns_left(plan.state, seat):
        points += _plans(before, after)
    elif start.phase == "setup":
        points += _orders(before, after)
    points += _goods(before, after)
    if not points:
        return "Nothing else on offer looks better."
    if len(points) > 2 or any(" and " in point for point in points):
        return f"This {'; '.join(points[:MAX_POINTS])}."
    return f"This {listed(points)}."


def _deeds(before: Position, after: Position) -> Iterator[str]:
    rules, seat = before.rules, before.seat
    if guests := after.accommodated[len(before.accommodated) :]:
        yield f"accommodates {listed(rules.guests[guest].name for guest, _ in guests)}"
    mine = (card for card, claims in after.politics.items() if seat in claims)
    if cards := [rules.politics[card].name for card in mine if seat not in before.politics[card]]:
        yield f"claims {listed(cards)}"
    for holding in after.holdings():
        if holding not in before.holdings():
            verb = "hires" if holding.kind == "staff" else "brings"
            yield f"{verb} {holding.name} ({holding.brief(rules)})"
    if (vp := after.stock(VP) - before.stock(VP)) > 0 and after.round == before.round:
        if after.phase == before.phase:
            yield f"scores {vp} VP"


def _plans(before: Position, after: Position) -> Iterator[str]:
    rules = before.rules
    was, now = forecast_emperor(before), forecast_emperor(after)
    if was and now and was.outcome != now.outcome and after.stock(EMPEROR) > before.stock(EMPEROR):
        aim = (
            "earns the Emperor's bonus"
            if now.outcome == "bonus"
            else "avoids the Emperor's penalty"
        )
        yield f"{aim} after round {now.round}"
    yield from _orders(before, after)
    for card in after.politics:
        politics = rules.politics[card]
        reached, needed = politics.progress(after)
        if after.may_claim(card) and reached > max(politics.progress(before)[0], needed / 2):
            yield f"brings you to {reached} of {needed} for {politics.name}"


def _orders(before: Position, after: Position) -> Iterator[str]:
    rules = before.rules
    for guest, lacking in after.cafe.items():
        card, lacks = rules.guests[guest], rules.describe_goods(lacking)
        if guest not in before.cafe:
            prize = ", ".join(filter(None, [f"{card.vp} VP" * bool(card.vp), card.brief(rules)]))
            needs = f"needs {lacks}" if lacking else "has a complete order"
            yield f"seats {card.name}{f' ({prize})' * bool(prize)}, who {needs}"
        elif lacking != before.cafe[guest]:
            yield (
                f"leaves {card.name} only {lacks} short"
                if lacking
                else f"fills {card.name}'s order"
            )
        elif _has_room(after, guest) and not _has_room(before, guest):
            yield f"prepares a room for {card.name}"


def _has_room(position: Position, guest: str) -> bool:
    return any(position.suits(guest, room) for room in position.vacant_rooms())


def _goods(before: Position, after: Position) -> Iterator[str]:
    if (rooms := len(before.empty_rooms()) - len(after.empty_rooms())) > 0:
        yield f"adds {counted(rooms, 'room')} to your hotel"
    changes = {w: after.stock(w) - before.stock(w) for w in (KRONES, EMPEROR, *before.rules.items)}
    if gains := {what: amount for what, amount in changes.items() if amount > 0}:
        yield f"gains {before.rules.describe_goods(gains)} to keep"


def _rival(plans: Sequence[Plan]) -> str:
    """How the best turn with another die compares."""
    die = _die_of(plans[0])
    rival = next((plan for plan in plans if _die_of(plan)[:1] not in ((), die[:1])), None)
    if not die or rival is None:
        return ""
    lead = plans[0].value - rival.value
    verdict = "about as good" if lead < CLOSE else f"about {lead:.0f} VP worse"
    return f" The next best die, a {_die_of(rival)[0]}, looks {verdict}."


def _die_of(plan: Plan) -> tuple[str, ...]:
    return next((move.args for move in plan.moves if move.verb == "die"), ())
