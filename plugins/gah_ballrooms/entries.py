"""What a pack says about dancing, ballrooms and rehearsal rooms."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from gah.plugin import (
    Amount,
    Effect,
    Entry,
    Guest,
    Piece,
    Range,
    Ref,
    Ruleset,
    Times,
    describe_all,
    joined,
    listed,
    msg,
    plural,
    term,
)
from gah_ballrooms.prizes import ROWS, Prizes

NUMBERS = "rules"
"""The id of the one `Dancing` entry that counts."""
ByRow = tuple[Amount, Amount, Amount]
ROW_LINES = {
    "top": msg("Top row, {spaces}: {bonus}"),
    "middle": msg("Middle row, {spaces}: {bonus}"),
    "bottom": msg("Bottom row, {spaces}: {bonus}"),
}
NO_BONUS = msg("no bonus")


@dataclass(frozen=True, kw_only=True)
class Dancing(Entry):
    """The numbers of the module, as the entry `dancing.rules`."""

    kind = "dancing"
    only_id = NUMBERS
    item: Annotated[str, Ref("item")]
    """What a dance is paid with."""
    rounds: tuple[Times, ...]
    """One ballroom is laid out for each of these rounds, and scored after it."""
    row_costs: ByRow
    """From the bottom row up."""
    balcony_cost: Amount
    """What a place on the balcony costs."""
    balcony_bonus: tuple[Effect, ...] = ()
    """What a dancer earns there."""
    absence_penalty: Amount
    """The VP lost for having no dancer in a ballroom when it is scored."""
    opponent_dancers: Amount
    """How many dancers a solo opponent has."""

    def describe(self, rules: Ruleset) -> list[str]:
        costs, item = listed(map(str, self.row_costs)), rules.items[self.item].many
        bonus = describe_all(self.balcony_bonus, rules) or term("bonus", "none")
        return [
            msg("The bottom, middle and top rows cost {costs} {item}", costs=costs, item=item),
            msg(
                "The balcony costs {cost}, and counts as the last ballroom's top row",
                cost=self.balcony_cost,
            ),
            msg("Balcony bonus: {bonus}", bonus=bonus),
            msg("Ballrooms are scored after rounds {rounds}", rounds=listed(map(str, self.rounds))),
            msg("With no dancer in the ballroom, lose {vp} VP", vp=self.absence_penalty),
        ]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not self.rounds or list(self.rounds) != sorted(set(self.rounds)):
            yield "rounds", "needs at least one round, each later than the one before"


def dances(guest: Guest) -> bool:
    """Whether a guest may go dancing."""
    return guest.extra["dances"] and guest.may_leave_by("dance")


def dancing(rules: Ruleset) -> Dancing:
    """The numbers of the module."""
    return rules.all(Dancing)[NUMBERS]


@dataclass(frozen=True, kw_only=True)
class Ballroom(Entry):
    """Both sides of a ballroom."""

    kind = "ballroom"
    short: str = ""
    """Its name for narrow places."""
    spaces: ByRow
    """From the bottom row up, with three or four seats."""
    spaces_for_two: ByRow
    """The same with two seats."""
    middle_bonus: tuple[Effect, ...] = ()
    """What a dancer earns in the middle row."""
    top_bonus: tuple[Effect, ...] = ()
    """What a dancer earns in the top row."""
    scoring: Prizes
    """How its dancers turn into VP."""

    def bonus(self, row: str) -> tuple[Effect, ...]:
        """What a dancer earns in a row."""
        return {"middle": self.middle_bonus, "top": self.top_bonus}.get(row, ())

    def size(self, row: str, seats: int) -> int:
        """The spaces in a row, on the side for that many seats."""
        return (self.spaces_for_two if seats == 2 else self.spaces)[ROWS.index(row)]

    def describe(self, rules: Ruleset) -> list[str]:
        lines: list[str] = [msg("Scoring: {rule}", rule=self.scoring.describe())]
        for row, line in ROW_LINES.items():
            bonus = describe_all(self.bonus(row), rules) or NO_BONUS
            lines.append(line.fill(spaces=self._describe_spaces(row), bonus=bonus))
        return lines

    def _describe_spaces(self, row: str) -> str:
        usual, for_two = self.size(row, seats=3), self.size(row, seats=2)
        if for_two == usual:
            return plural("{n} space", "{n} spaces", usual)
        return plural(
            "{n} space ({for_two} with two seats)",
            "{n} spaces ({for_two} with two seats)",
            usual,
            for_two=for_two,
        )

    def brief(self, rules: Ruleset) -> str:
        return self.scoring.describe()


@dataclass(frozen=True, kw_only=True)
class Area(Piece):
    """A part of a rehearsal room."""

    dancers: Annotated[int, Range(1, 20)]
    """How many start there."""
    bonus: tuple[Effect, ...] = ()
    """For the last dancer to leave."""

    def brief(self, rules: Ruleset) -> str:
        """Its bonus in few words."""
        return describe_all(self.bonus, rules, brief=True)


@dataclass(frozen=True, kw_only=True)
class RehearsalRoom(Entry):
    """Where a player's dancers wait."""

    kind = "rehearsal_room"
    areas: tuple[Area, ...]
    """Its areas, which moves number from 1."""

    def describe(self, rules: Ruleset) -> list[str]:
        return [
            plural(
                "Area {area}, {n} dancer: {bonus}",
                "Area {area}, {n} dancers: {bonus}",
                area.dancers,
                area=number,
                bonus=describe_all(area.bonus, rules) or NO_BONUS,
            )
            for number, area in enumerate(self.areas, 1)
        ]

    def brief(self, rules: Ruleset) -> str:
        areas = (joined([str(area.dancers), area.brief(rules)], ": ") for area in self.areas)
        return joined(areas, "; ")
