"""What entrances do with dice: add up their pips, and turn them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gah.plugin import (
    Choice,
    ChooseAction,
    Count,
    Deed,
    Event,
    Fact,
    Move,
    Position,
    Ruleset,
    Table,
    TakeDie,
    Topic,
    move,
    msg,
)
from gah_unique_hotels.entrances.entries import entrance_of


def _tell_turn(rules: Ruleset, event: Event) -> str:
    if event.facts["marked"]:
        return msg("{who} turned a {marked} {start} into a {end}")
    return msg("{who} turned a {start} into a {end}")


TURNED = Topic("turn_die", "", {"marked": Fact("die")}, _tell_turn)


@dataclass(frozen=True, kw_only=True)
class Pips(Count):
    """The sum of your dice this round. A turn without a die counts as your other die again."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return msg("pips on your dice this round") if plural else msg("pip on your dice this round")

    def value(self, position: Position) -> int:
        faces = position.faces_taken
        return sum(face or max(faces) for face in faces)


def turn_move(start: int, end: int, marked: str = "") -> Move:
    """`turn 3 to 4`, or `turn 3 to 4 red`."""
    return move("turn", start, "to", end, *filter(None, [marked]))


def _read(move: Move) -> tuple[int, int, str] | None:
    match move.args:
        case (start, "to", end, *marked) if start.isdecimal() and end.isdecimal():
            return int(start), int(end), " ".join(marked)
    return None


def _reach(position: Position) -> int:
    entrance = entrance_of(position)
    return entrance.die_reach if entrance else 0


def turns(position: Position) -> list[tuple[int, int, str]]:
    """Each die within your entrance's reach of another space, as (start, end, marked)."""
    if not (reach := _reach(position)):
        return []
    spaces = position.rules.actions
    dice = {space: dict.fromkeys(position.dice_on(space)) for space in spaces}
    return [
        (start, end, marked)
        for end in spaces
        for start in spaces
        if 0 < abs(start - end) <= reach
        for marked in dice[start]
    ]


@dataclass(frozen=True)
class _UseSpace(ChooseAction):
    """A die is turned for an action, so that action can no longer be declined."""

    optional = False


@dataclass(frozen=True, kw_only=True)
class TurnDie(Choice):
    """Turn a die onto a space nearby, which then has to be used."""

    with_die: bool
    """Whether that is for the turn's die, or for an action without one."""

    def describe(self, rules: Ruleset) -> str:
        return msg("turn a die onto a neighbouring space, and use that space")

    def brief(self, rules: Ruleset) -> str:
        return msg("turn a die")

    def moves(self, position: Position) -> Sequence[Move]:
        return [
            turn_move(start, end, marked)
            for start, end, marked in turns(position)
            if position.space_cost(end, with_die=self.with_die) <= position.krones
        ]

    def play(self, table: Table, move: Move) -> None:
        parts = _read(move)
        assert parts is not None
        start, end, marked = parts
        table.turn_die(start, end, marked)
        table.emit(TURNED.name, {"start": start, "end": end, "marked": marked})
        table.offer(TakeDie(end) if self.with_die else _UseSpace(end))

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        """Those of the space that has to be used, so that no die is turned in vain."""
        parts = _read(move)
        assert parts is not None
        _, end, marked = parts
        strength = position.strength(end, with_die=self.with_die) + 1
        facts = {"action": end, "strength": strength} if position.rules.actions[end].effect else {}
        if self.with_die:
            yield "die", {**facts, "die": end, "marked": marked}
        if facts:
            yield "action", facts

    def label(self, position: Position, move: Move) -> str:
        parts = _read(move)
        assert parts is not None
        start, end, marked = parts
        facts = {
            "start": start,
            "end": end,
            "action": position.rules.actions[end].name,
            "strength": position.strength(end, with_die=self.with_die) + 1,
        }
        if not marked:
            return msg("Turn a {start} into a {end}: {action} at strength {strength}", **facts)
        return msg(
            "Turn the {marked} {start} into a {end}: {action} at strength {strength}",
            marked=_colour(position.rules, marked),
            **facts,
        )

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "turn":
            return None
        if not _reach(position):
            return msg("your entrance does not turn dice").named("cannot-turn-dice")
        parts, spaces = _read(move), position.rules.actions
        if parts is None or parts[0] not in spaces or parts[1] not in spaces:
            return msg("name two spaces, as in '{move}'", move=str(turn_move(3, 4))).named(
                "spelling"
            )
        start, end, marked = parts
        if marked not in position.dice_on(start):
            return _no_such_die(position.rules, marked, start)
        if parts not in turns(position):
            reason = msg("spaces {start} and {end} are not neighbours", start=start, end=end)
            return reason.named("out-of-reach")
        return position.too_dear(position.space_cost(end, with_die=self.with_die))


def _colour(rules: Ruleset, marked: str) -> str:
    """A marked die's name. A refused move may name one that does not exist."""
    die = rules.entries("die").get(marked)
    return die.name if die else marked


def _no_such_die(rules: Ruleset, marked: str, space: int) -> str:
    if not marked:
        return msg("there is no plain die on space {space}", space=space).named("no-such-die")
    colour = _colour(rules, marked)
    reason = msg("there is no {marked} die on space {space}", marked=colour, space=space)
    return reason.named("no-such-die")
