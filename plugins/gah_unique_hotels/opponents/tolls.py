"""Cogwheels that the opponent's dice leave on the Action spaces."""

from collections.abc import Sequence
from dataclasses import dataclass

from gah.plugin import (
    KRONES,
    Choice,
    ChooseAction,
    Event,
    Facts,
    Move,
    Position,
    Register,
    Ruleset,
    Table,
    Topic,
    move,
    msg,
)
from gah_unique_hotels.opponents.hotels import NOTES, hotel_in_play, opponent_of

DODGE = move("dodge")
TOLL_FREE = "opponent-hotel.toll-free"
"""The tally that lifts the tolls for a turn."""


def add_to(register: Register) -> None:
    """Register the cogwheels, the toll, and the way past it."""
    register.listener("space", _use_space)
    register.adjuster("space_cost", lambda position, cost, facts: cost + _toll(position, facts))
    register.moves(Dodge(with_die=True), "die")
    register.moves(Dodge(with_die=False), "extra_action")
    register.event(Topic("toll_set", story=msg("{who} left a cogwheel on space {space}")))
    register.event(Topic("toll_lifted", story=msg("a cogwheel was removed from space {space}")))
    register.event(Topic("dodge", story=msg("{who} dodged this turn's tolls")))


def cogwheels(position: Position, space: int) -> int:
    """How many lie on an Action space."""
    return int(position.notes(NOTES).get(f"toll.{space}", 0))


def _toll(position: Position, facts: Facts) -> int:
    if not cogwheels(position, facts["space"]) or position.tally(TOLL_FREE, "turn"):
        return 0
    rule = hotel_in_play(position).tolls
    return rule.krones if rule else 0


def _use_space(table: Table, event: Event) -> None:
    hotel, space = hotel_in_play(table), event.facts["space"]
    if hotel.tolls is None:
        return
    count = cogwheels(table, space)
    if table.is_opponent:
        table.note(NOTES, f"toll.{space}", count + 1)
        table.emit("toll_set", {"space": space})
    elif count:
        opponent_of(table).score(hotel.tolls.vp * count, hotel.source())
        table.note(NOTES, f"toll.{space}", count - 1)
        table.emit("toll_lifted", {"space": space})


@dataclass(frozen=True, kw_only=True)
class Dodge(Choice):
    """Lose VP to pay no toll this turn, when tolls alone shut you out of every space."""

    with_die: bool
    """Whether that is for the turn's die, or for an action without one."""

    def describe(self, rules: Ruleset) -> str:
        return msg("lose VP to pay no toll this turn")

    def brief(self, rules: Ruleset) -> str:
        return msg("dodge the tolls")

    def moves(self, position: Position) -> Sequence[Move]:
        rule = hotel_in_play(position).tolls
        if rule is None or position.krones >= rule.krones:
            return ()
        tolls = []
        for space in position.rules.actions:
            toll = _toll(position, {"space": space})
            rest = position.space_cost(space, with_die=self.with_die) - toll
            if position.dice_on(space) and rest <= position.krones:
                tolls.append(toll)
        return (DODGE,) if tolls and all(tolls) else ()

    def play(self, table: Table, move: Move) -> None:
        table.add_tally(TOLL_FREE, span="turn")
        table.emit("dodge")
        table.score(-_penalty(table), hotel_in_play(table).source())
        if not self.with_die:
            table.offer(ChooseAction())

    def label(self, position: Position, move: Move) -> str:
        return msg("Lose {vp} VP to pay no toll this turn", vp=_penalty(position))

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != DODGE.verb:
            return None
        reason = msg(
            "that is only for a player without {krones} whom tolls shut out of every space"
        )
        return reason.fill(krones=position.rules.resource(KRONES).many).named("not-shut-out")


def _penalty(position: Position) -> int:
    rule = hotel_in_play(position).tolls
    return rule.penalty if rule else 0
