"""Counts that are worked out from other counts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gah.engine.model.abilities.conditions import Conditions, describe_conditions, each_of
from gah.engine.model.abilities.variables import Variable
from gah.engine.model.pieces import Count, Number
from gah.engine.vocabulary.counts.kinds import Figure
from gah.frozen_classes import frozen_class
from gah.text import joined, listed, msg

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset


def _in_words(number: int, rules: Ruleset) -> str:
    if not isinstance(number, Variable):
        return str(number)
    text = number.count._as_number(rules)
    return msg("({number})", number=text) if isinstance(number.count, Sum) else text


@frozen_class(kw_only=True)
class Sum(Figure):
    """Numbers and counts added up, less others, then multiplied, and then kept within bounds."""

    of: tuple[Number, ...]
    """What is added."""
    less: tuple[Number, ...] = ()
    """What is taken away."""
    times: Number = 1
    """What that is multiplied by."""
    min: Number | None = None
    """The least that it comes to."""
    max: Number | None = None
    """The most that it comes to."""

    def _as_number(self, rules: Ruleset) -> str:
        text, *more = [_in_words(number, rules) for number in self.of] or ["0"]
        for number in more:
            text = msg("{number} plus {more}", number=text, more=number)
        for less in self.less:
            text = msg("{number} minus {less}", number=text, less=_in_words(less, rules))
        if self.times != 1:
            whole = msg("({number})", number=text) if more or self.less else text
            text = msg("{times} times {number}", times=_in_words(self.times, rules), number=whole)
        if self.min is not None:
            text = msg("{number}, at least {least}", number=text, least=_in_words(self.min, rules))
        if self.max is not None:
            text = msg("{number}, at most {most}", number=text, most=_in_words(self.max, rules))
        return text

    def value(self, position: Position) -> int:
        number = position.number
        total = (sum(map(number, self.of)) - sum(map(number, self.less))) * number(self.times)
        if self.min is not None:
            total = max(total, number(self.min))
        return total if self.max is None else min(total, number(self.max))

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if type(self.min) is int and type(self.max) is int and self.max < self.min:
            yield "max", f"is less than min, which is {self.min}"


@frozen_class(kw_only=True)
class Largest(Figure):
    """The largest of several counts. For the smallest, there is `sets`."""

    of: tuple[Count, ...]
    """The counts."""

    def _as_number(self, rules: Ruleset) -> str:
        numbers = listed((count._as_number(rules) for count in self.of), "or")
        return msg("{numbers}, whichever is most", numbers=numbers)

    def value(self, position: Position) -> int:
        return max((count.value(position) for count in self.of), default=0)


@frozen_class(kw_only=True)
class Met(Figure):
    """How many of some conditions hold. For one, it is 1 or 0; as a condition, it means "or"."""

    of: Conditions
    """The conditions."""

    def _as_number(self, rules: Ruleset) -> str:
        clauses = [condition.describe(rules) for condition in each_of(self.of)]
        if len(clauses) == 1:
            return msg("1 if {condition}, or else 0", condition=clauses[0])
        return msg("how many of these hold ({conditions})", conditions=joined(clauses, "; "))

    def _as_scoring(self, vp: int, rules: Ruleset) -> str:
        if len(each_of(self.of)) != 1:
            return super()._as_scoring(vp, rules)
        return msg("{vp} VP if {condition}", vp=vp, condition=describe_conditions(self.of, rules))

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        if (low, high) != (1, None):
            return super()._as_condition(rules, low, high)
        return listed((condition.describe(rules) for condition in each_of(self.of)), "or")

    def value(self, position: Position) -> int:
        return sum(condition.holds(position) for condition in each_of(self.of))
