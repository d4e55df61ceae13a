"""What a challenge adds to the course of a game, registered as a plugin's would be."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from gah.engine.challenges.conditions import Margin, Won
from gah.engine.challenges.entries import PLAYER, Challenge, ChallengeSet, challenge_of
from gah.engine.challenges.goals import NOTES, keep_goals, note_start, stars_of
from gah.engine.model.events import Event
from gah.engine.runtime.position import Position
from gah.engine.runtime.registry import Register, Registry
from gah.engine.runtime.table import Table
from gah.text import msg

STAGED = "staged"
"""Noted once a starting position is laid out. The moves that lead there are an ordinary game."""
_RULES_GIVEN, _TURNS = "rules-given", "turns"
Run = Callable[[Table], bool | None]


def add_challenges(registry: Registry) -> None:
    """Let a registry that has its plugins hold a challenge."""
    register, runs = Register(registry), {step.id: step.run for step in registry.steps}
    register.kind(Challenge)
    register.kind(ChallengeSet)
    register.count("won", Won)
    register.count("margin", Margin)
    register.notes(NOTES)
    register.listener("turn", _count_turn)
    give_rules = runs["house-rules"]
    register.step("challenge-rules", partial(_set_up, give_rules), instead="house-rules")
    register.step("challenge-turns", partial(_go_on, give_rules, runs["turns"]), instead="turns")
    rounds_last = [step.id for step in registry.steps if step.phase == "round"][-1]
    register.step("challenge-round-end", _end_round, after=rounds_last)


def turns_begun(position: Position) -> int:
    """How many turns the player has begun."""
    return int(position.notes(NOTES).get(_TURNS, 0))


def time_left(position: Position) -> str:
    """A few words on where play stops short, if it does."""
    stop = challenge_of(position.rules).stop_after
    if stop and stop.turns == 1:
        return msg("One turn")
    if stop and stop.turns:
        return msg("Turn {turn} of {turns}", turn=max(1, turns_begun(position)), turns=stop.turns)
    return msg("To round {round}", round=stop.round) if stop and stop.round else ""


def is_last_turn(position: Position, *, of_round: bool) -> bool:
    """Whether play stops short before the player's next turn. `of_round`: none is left in this."""
    stop = challenge_of(position.rules).stop_after
    if stop and stop.turns and turns_begun(position) >= stop.turns:
        return True
    return bool(stop and of_round and stop.round == position.round)


def _under_way(position: Position) -> Challenge | None:
    challenge = challenge_of(position.rules)
    if challenge.position and STAGED not in position.notes(NOTES):
        return None
    return challenge


def _set_up(give_rules: Run, table: Table) -> bool | None:
    return give_rules(table) if _under_way(table) else None


def _count_turn(table: Table, event: Event) -> None:
    if table.seat == PLAYER and _under_way(table):
        table.note(NOTES, _TURNS, turns_begun(table) + 1)


def _go_on(give_rules: Run, next_turn: Run, table: Table) -> bool | None:
    if challenge := _under_way(table):
        if challenge.position and _RULES_GIVEN not in table.notes(NOTES):
            table.note(NOTES, _RULES_GIVEN, 1)
            give_rules(table)
            return True
        note_start(table)
        if _stops(table, challenge, after_round=False):
            return False
    return next_turn(table)


def _end_round(table: Table) -> None:
    if challenge := _under_way(table):
        _stops(table, challenge, after_round=True)


def _stops(table: Table, challenge: Challenge, *, after_round: bool) -> bool:
    """Between turns: keep the goals that are met, and skip to the winners if the time is up."""
    keep_goals(table)
    if not (stop := challenge.stop_after):
        return False
    turns = turns_begun(table)
    if (
        (stop.turns is not None and turns >= stop.turns)
        or (stop.round is not None and after_round and table.round >= stop.round)
        or (stop.goals and turns > 0 and stars_of(table) == len(challenge.goals))
    ):
        table._state.step = [step.id for step in table.rules.registry.steps].index("winners") - 1
        return True
    return False
