"""What a plan achieves, in the game's words. Each point is a phrase that follows "This"."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from gah.bots.evaluation.worth import turns_left
from gah.bots.search.plans import Plan
from gah.engine.back_doors import known_state
from gah.engine.game import View
from gah.engine.model.entries import EMPEROR, KRONES, VP, Guest
from gah.engine.model.moves import PASS
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.views.view_records import forecast_emperor
from gah.text import joined, listed, msg, plural, term
from gah.text.lists import holds_list

MAX_POINTS = 4


def reason_for(view: View, plan: Plan) -> str:
    """A sentence or two on why a seat should follow a plan."""
    start, seat = known_state(view), view.seat
    if plan.moves == (PASS,):
        return msg(
            "These dice do little for you. A new roll, with one die fewer, is likely to do more."
        )
    before, after = Position(start, seat), Position(plan.state, seat)
    points = list(_deeds(before, after))
    # Once the turn is left, the position holds made-up dice and replies, of which nothing is told.
    if start.turn.seat == seat == plan.state.turn.seat and turns_left(plan.state, seat):
        points += _prospects(before, after)
    elif start.phase == "setup":
        points += _orders(before, after)
    points += _goods(before, after)
    if not points:
        return msg("Nothing else on offer looks better.")
    is_long = len(points) > 2 or any(map(holds_list, points))  # a list of lists is hard to read
    together = joined(points[:MAX_POINTS], "; ") if is_long else listed(points)
    return term("hint", "This {points}.", points=together)


def _deeds(before: Position, after: Position) -> Iterator[str]:
    rules, seat = before.rules, before.seat
    if guests := after.accommodated[len(before.accommodated) :]:
        names = listed(rules.guests[guest].name for guest, _ in guests)
        yield term("hint", "checks in {guests}", guests=names)
    mine = (card for card, claims in after.politics.items() if seat in claims)
    if cards := [rules.politics[card].name for card in mine if seat not in before.politics[card]]:
        yield term("hint", "claims {cards}", cards=listed(cards))
    for holding in after.holdings():
        if holding not in before.holdings():
            card, text = holding.name, holding.brief(rules)
            if holding.kind == "staff":
                yield term("hint", "hires {card} ({text})", card=card, text=text)
            else:
                yield term("hint", "brings {card} ({text})", card=card, text=text)
    if (vp := after.stock(VP) - before.stock(VP)) > 0 and after.round == before.round:
        if after.phase == before.phase:
            yield term("hint", "scores {vp} VP", vp=vp)


def _prospects(before: Position, after: Position) -> Iterator[str]:
    rules = before.rules
    was, now = forecast_emperor(before), forecast_emperor(after)
    if was and now and was.outcome != now.outcome and after.stock(EMPEROR) > before.stock(EMPEROR):
        if now.outcome == "bonus":
            yield term("hint", "earns the Emperor's bonus after round {round}", round=now.round)
        else:
            yield term("hint", "avoids the Emperor's penalty after round {round}", round=now.round)
    yield from _orders(before, after)
    for card in after.politics:
        politics = rules.politics[card]
        reached, needed = politics.progress(after)
        if after.may_claim(card) and reached > max(politics.progress(before)[0], needed / 2):
            point = term("hint", "brings you to {reached} of {needed} for {card}")
            yield point.fill(reached=reached, needed=needed, card=politics.name)


def _orders(before: Position, after: Position) -> Iterator[str]:
    rules = before.rules
    for id, lacking in after.cafe.items():
        guest = rules.guests[id]
        if id not in before.cafe:
            yield _seating(guest, lacking, rules)
        elif lacking and lacking != before.cafe[id]:
            items = rules.describe_goods(lacking)
            yield term("hint", "leaves {guest} only {items} short", guest=guest.name, items=items)
        elif lacking != before.cafe[id]:
            yield term("hint", "completes {guest}'s order", guest=guest.name)
        elif _has_room(after, id) and not _has_room(before, id):
            yield term("hint", "prepares a room for {guest}", guest=guest.name)


def _seating(guest: Guest, lacking: Mapping[str, int], rules: Ruleset) -> str:
    prizes = list(
        filter(None, [msg("{vp} VP", vp=guest.vp) if guest.vp else "", guest.brief(rules)])
    )
    if prizes and lacking:
        point = term("hint", "takes {guest} ({prizes}), who needs {items}")
    elif prizes:
        point = term("hint", "takes {guest} ({prizes}), who has a complete order")
    elif lacking:
        point = term("hint", "takes {guest}, who needs {items}")
    else:
        point = term("hint", "takes {guest}, who has a complete order")
    return point.fill(guest=guest.name, prizes=joined(prizes), items=rules.describe_goods(lacking))


def _has_room(position: Position, guest: str) -> bool:
    return any(position.suits(guest, room) for room in position.vacant_rooms())


def _goods(before: Position, after: Position) -> Iterator[str]:
    if (rooms := len(before.empty_rooms()) - len(after.empty_rooms())) > 0:
        yield plural("adds {n} room to your hotel", "adds {n} rooms to your hotel", rooms)
    changes = {w: after.stock(w) - before.stock(w) for w in (KRONES, EMPEROR, *before.rules.items)}
    if gains := {what: amount for what, amount in changes.items() if amount > 0}:
        yield term("hint", "gains {goods} to keep", goods=before.rules.describe_goods(gains))
