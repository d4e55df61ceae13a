"""The ways in which a ballroom turns dancers into VP."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from gah.plugin import Amount, Piece, Ruleset, listed, msg

ROWS = ("bottom", "middle", "top")

Crowd = tuple[tuple[int, ...], ...]
"""For each seat, its dancers in each row from the bottom up."""

_RULES = {
    "highest_row": msg("{vp} VP a dancer, if your highest is in the bottom, middle or top row"),
    "row_majorities": msg("In each row, most dancers {first} VP"),
    "majority": msg("Most dancers {first} VP"),
    "number": msg("{vp} VP for {counts} dancers"),
    "pairs": msg("{first} VP for each pair of your dancers"),
}


@dataclass(frozen=True, kw_only=True)
class Prizes(Piece):
    """A ballroom's scoring."""

    by: Literal["highest_row", "row_majorities", "majority", "number", "pairs"]
    """Dancers times a value for your highest row, a majority in each row or in all, or a count."""
    vp: tuple[Amount, ...]
    """By row, by place in a majority, or by number of dancers; for `pairs`, one value."""
    vp_for_two: tuple[Amount, ...] = ()
    """The values with two seats, where they differ."""

    def _values(self, seats: int) -> tuple[int, ...]:
        return self.vp_for_two if seats == 2 and self.vp_for_two else self.vp

    def award(self, crowd: Crowd) -> list[int]:
        """The VP of each seat; 0 for one without a dancer."""
        values, totals = self._values(len(crowd)), [sum(rows) for rows in crowd]
        match self.by:
            case "highest_row":
                return [sum(rows) * _nth(values, _height(rows)) for rows in crowd]
            case "row_majorities":
                by_row = [_majority(row, values) for row in zip(*crowd, strict=True)]
                return [sum(prizes) for prizes in zip(*by_row, strict=True)]
            case "majority":
                return _majority(totals, values)
            case "number":
                return [_nth(values, total) for total in totals]
            case "pairs":
                return [total // 2 * values[0] for total in totals]

    def describe(self) -> str:
        """The rule in full."""
        rule = self._worded(self.vp)
        if not self.vp_for_two:
            return rule
        return msg("{rule} (with two seats: {vp} VP)", rule=rule, vp=_each(self.vp_for_two, "and"))

    def rule(self, seats: int) -> str:
        """The rule for this many seats."""
        return self._worded(self._values(seats))

    def _worded(self, values: Sequence[int]) -> str:
        first, *rest = values
        counts = _each(range(1, len(values) + 1), "or")
        rule = _RULES[self.by].fill(first=first, vp=_each(values, "or"), counts=counts)
        if self.by not in ("majority", "row_majorities") or not any(rest):
            return rule
        return msg("{rule}, next {vp} VP", rule=rule, vp=_each(filter(None, rest), "and"))

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not self.vp:
            yield "vp", "needs at least one value"


def _each(values: Iterable[int], last: Literal["and", "or"]) -> str:
    return listed(map(str, values), last)


def _nth(values: Sequence[int], number: int) -> int:
    """Counting from 1. The last value holds from there on."""
    return values[min(number, len(values)) - 1] if number else 0


def _height(rows: Sequence[int]) -> int:
    return max((height for height, dancers in enumerate(rows, 1) if dancers), default=0)


def _majority(dancers: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Those who tie pool the prizes of the places that they cover, and share them."""
    shares = []
    for mine in dancers:
        ahead, level = sum(theirs > mine for theirs in dancers), dancers.count(mine)
        shares.append(sum(prizes[ahead : ahead + level]) // level if mine else 0)
    return shares
