"""How far the player of a challenge has come."""

from __future__ import annotations

from gah.engine.challenges.conditions import Margin, Requirement, StarGoal, Won
from gah.engine.challenges.entries import PLAYER, challenge_of
from gah.engine.runtime.position import Position
from gah.engine.runtime.table import Table
from gah.frozen_classes import frozen_class
from gah.text import joined, msg

NOTES = "challenge"
_START, _KEPT = "start", "kept"


@frozen_class
class Standing:
    """One goal, as the game stands."""

    text: str
    brief: str
    progress: str
    """Its counts in a few characters, such as `12/31`. Nothing for one that is kept."""
    is_met: bool
    is_settled: bool
    """Whether nothing can change that any more."""


def standings(position: Position) -> list[Standing]:
    """The player's goals, from whichever seat."""
    player, found = position.at(PLAYER), []
    for number, goal in enumerate(_goals(player)):
        values, is_kept = _values(player, number, goal), number in _kept(player)
        is_late = goal.by_round is not None and player.round > goal.by_round
        parts = (_progress(player, *pair) for pair in zip(goal.conditions, values, strict=True))
        found.append(
            Standing(
                goal.describe(player.rules),
                goal.brief(player.rules),
                "" if is_kept or is_late else joined(dict.fromkeys(parts)),
                _is_met(player, number, goal),
                is_kept or is_late or bool(player._state.winners),
            )
        )
    return found


def stars_of(position: Position) -> int:
    """How many goals are met, as the game stands."""
    player = position.at(PLAYER)
    return sum(_is_met(player, number, goal) for number, goal in enumerate(_goals(player)))


def note_start(table: Table) -> None:
    """Remember what `gained` counts from, the first time."""
    if _START not in table.notes(NOTES):
        player = table.at(PLAYER)
        counts = (tuple(c.count.value(player) for c in goal.conditions) for goal in _goals(player))
        table.note(NOTES, _START, tuple(counts))


def keep_goals(table: Table) -> None:
    """Those with a round to be met by stay met from now on."""
    player = table.at(PLAYER)
    for number, goal in enumerate(_goals(player)):
        if goal.by_round and number not in _kept(player) and _is_met(player, number, goal):
            table.note(NOTES, _KEPT, (*_kept(player), number))


def _goals(position: Position) -> tuple[StarGoal, ...]:
    return challenge_of(position.rules).goals


def _kept(position: Position) -> tuple[int, ...]:
    return tuple(position.notes(NOTES).get(_KEPT, ()))


def _is_met(player: Position, number: int, goal: StarGoal) -> bool:
    if number in _kept(player):
        return True
    if goal.by_round is not None and player.round > goal.by_round:
        return False
    return all(map(Requirement.allows, goal.conditions, _values(player, number, goal)))


def _values(player: Position, number: int, goal: StarGoal) -> list[int]:
    values = [condition.count.value(player) for condition in goal.conditions]
    starts = player.notes(NOTES)[_START][number] if _START in player.notes(NOTES) else values
    return [
        value - start if condition.gained else value
        for condition, value, start in zip(goal.conditions, values, starts, strict=True)
    ]


def _progress(player: Position, condition: Requirement, value: int) -> str:
    if isinstance(condition.count, Won | Margin) and not condition.gained:
        lead = Margin().value(player)
        if lead > 0:
            return msg("{vp} ahead", vp=lead)
        return msg("{vp} behind", vp=-lead) if lead else msg("tied")
    if condition.least is None or condition.at_most is not None:
        return msg("{value} now", value=value)
    return msg("{value}/{wanted}", value=value, wanted=condition.least)
