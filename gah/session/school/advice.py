"""What to advise where a lesson has no step: the Strong bot's plan for the turn."""

from __future__ import annotations

from collections.abc import Iterator

from gah.bots.search.planner import strong_plans
from gah.engine.back_doors import position_of
from gah.engine.game import View
from gah.engine.model.entries import EMPEROR, KRONES
from gah.engine.model.moves import DONE, END, PASS, Move
from gah.engine.runtime.position import Position
from gah.engine.views.view_records import forecast_emperor
from gah.session.choosing.guidance import Saying
from gah.session.choosing.handout import is_about_items
from gah.text import joined, listed, msg, term

SEED = 0
MAX_AIMS = 2
"""More would not fit in two rows of the smallest table."""
PLAIN = {
    END: msg("My advice: end your turn. Nothing else is worth its price now."),
    DONE: msg("My advice: go without this. It would not be worth what it costs."),
    PASS: msg("My advice: pass. These dice do little for you, and a new roll may do more."),
}


def advise(view: View) -> list[tuple[Move, Saying]]:
    """The moves up to the first that reveals something, each with what to say of it."""
    try:
        plan = strong_plans(view, SEED)[0]
    except Exception:  # a plugin's move that fails when tried is reported once it is played
        return []
    advice, goal = [], Position(plan.state, view.seat)
    for move in plan.playable():
        advice.append((move, Saying(_words(view, move, goal))))
        if (after := view.preview(move).view) is None:
            break
        view = after
    return advice


def _words(view: View, move: Move, goal: Position) -> str:
    if move.verb != "serve" and is_about_items(move, view):
        return msg("My advice is set here, so that the items do most good.")
    if move in PLAIN:
        return PLAIN[move]
    aims = list(_aims(position_of(view), goal))[:MAX_AIMS]
    why = [msg("The plan is to {aims}.", aims=listed(aims))] if aims else []
    return joined([_to_do(view, move), *why], " ")


def _to_do(view: View, move: Move) -> str:
    if move.verb == "die":
        if "boost" in move.args:
            return msg("My advice: take a {die}, boosted.", die=move.args[0])
        return msg("My advice: take a {die}.", die=move.args[0])
    if move.verb == "serve":
        return msg("My advice: serve from your kitchen.")
    return msg("My advice: {move}.", move=view.describe(move))


def _aims(before: Position, after: Position) -> Iterator[str]:
    """What a plan achieves, the most important first."""
    rules, seat = before.rules, before.seat
    for card, claims in after.politics.items():
        if seat in claims and seat not in before.politics[card]:
            yield term("aim", "claim {card}", card=rules.politics[card].name)
    for id, _ in after.accommodated[len(before.accommodated) :]:
        yield term("aim", "check in {guest}", guest=rules.guests[id].name)
    was, now = forecast_emperor(before), forecast_emperor(after)
    if was and now and was.round == now.round and after.stock(EMPEROR) > before.stock(EMPEROR):
        if was.outcome == now.outcome:
            yield term("aim", "climb the Emperor track")
        elif now.outcome == "bonus":
            yield term("aim", "earn the Emperor's bonus")
        else:
            yield term("aim", "avoid the Emperor's penalty")
    for id in after.staff[len(before.staff) :]:
        yield term("aim", "hire {card}", card=rules.staff[id].name)
    for id, lacking in after.cafe.items():
        if lacking != before.cafe.get(id, rules.guests[id].order):
            aim = term("aim", "start on {guest}'s order") if lacking else None
            yield (aim or term("aim", "complete {guest}'s order")).fill(guest=rules.guests[id].name)
    if len(after.vacant_rooms()) > len(before.vacant_rooms()):
        yield term("aim", "have rooms for the guests to come")
    if after.stock(KRONES) > before.stock(KRONES):
        yield term("aim", "save up krones")
    if any(after.stock(item) > before.stock(item) for item in rules.items):
        yield term("aim", "stock the kitchen")
