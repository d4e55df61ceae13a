"""What a position promises towards a challenge's stars, in VP."""

from dataclasses import replace

from gah.engine.challenges.conditions import Margin, Requirement, Won
from gah.engine.challenges.goals import standings
from gah.engine.model.pieces import Count
from gah.engine.model.state import State
from gah.engine.runtime.position import Position
from gah.engine.vocabulary.counts import Full, Guests, Rooms
from scripts.career.steering import Pull

STAR = 30
"""The VP that the search would give up for the whole way to a star."""
HURRY = 1.6
"""How much more a goal pulls that has a round to be met by."""


def pull_of(root: State, star: float = STAR) -> Pull:
    """Towards the goals that are still open. The expected score sees to winning."""
    goals = zip(root.rules.challenge.goals, standings(Position(root, 0)), strict=True)
    parts = [
        (condition, star * (HURRY if goal.by_round else 1) / len(conditions))
        for goal, standing in goals
        for conditions in [[c for c in goal.conditions if not isinstance(c.count, Won | Margin)]]
        if not standing.is_settled
        for condition in conditions
    ]
    return lambda position: sum(vp * _share(condition, position) for condition, vp in parts)


def _share(condition: Requirement, position: Position) -> float:
    """How much of the way lies behind, up to 1."""
    value, least = condition.count.value(position), condition.least
    if condition.allows(value):
        return 1
    if least is None or value > least:
        return 1 - 0.1 * (value - condition.at_most)
    return 0.9 * min(1, _with_makings(condition.count, least, position) / least)


def _with_makings(count: Count, least: int, position: Position) -> float:
    """A count, and a part for what will soon add to it."""
    if isinstance(count, Full):
        layout, me = position._layout, position._me
        parts = layout.colours.values() if count.of == "colours" else getattr(layout, count.of)
        filled = (
            (2 * (part & me.occupied).bit_count() + (part & me.tiles).bit_count())
            / (3 * part.bit_count())
            for part in parts
        )
        return sum(share**1.5 for share in sorted(filled)[-least:])
    value = count.value(position)
    if isinstance(count, Rooms) and count.state == "occupied":
        return value + 0.3 * min(replace(count, state="vacant").value(position), least - value, 3)
    if isinstance(count, Guests) and count.of != "cafe":
        return value + 0.25 * replace(count, of="cafe").value(position)
    return value
