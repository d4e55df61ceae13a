"""A count that stands where a pack would write a number."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Self

from gah.engine.model.pieces import Count, Range
from gah.text import listed, msg

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset

LETTERS = "XYZWVUTSRQ"
OWN_LETTER = "N"
"""For a number of the card itself, such as its cost."""
_STAND_IN = 2


class Variable(int):
    """It prints as a letter, so that any card text can hold it: `hire for X less`.

    As an `int` it is 2, which words take for a plural and bots for a usual value. The rules ask
    `Position.number` for the real one.
    """

    count: Count
    letter: str
    limits: Range

    def __new__(cls, count: Count, letter: str, limits: Range) -> Self:
        variable = super().__new__(cls, _STAND_IN)
        variable.count, variable.letter, variable.limits = count, letter, limits
        return variable

    def __reduce__(self) -> tuple[Any, ...]:
        return Variable, (self.count, self.letter, self.limits)

    def __repr__(self) -> str:
        return self.letter

    def __format__(self, spec: str) -> str:
        return f"+{self.letter}" if spec == "+" else format(self.letter, spec.removesuffix("d"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variable) and vars(self) == vars(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.letter)

    def value(self, position: Position) -> int:
        """The count for a seat, within its field's range. It may be 0 where a number may not."""
        return max(min(0, self.limits.low), min(self.count.value(position), self.limits.high))


def variables_in(values: Iterable[object]) -> Iterator[Variable]:
    """Those among some fields' values, and in their tables."""
    for value in values:
        if isinstance(value, Variable):
            yield value
        elif isinstance(value, Mapping):
            yield from variables_in(value.values())


def meanings(values: Iterable[object], rules: Ruleset) -> str:
    """`X is the number of vacant rooms`, or nothing if no count stands among the values."""
    counts = {variable.letter: variable.count for variable in variables_in(values)}
    return listed(
        msg("{letter} is {number}", letter=letter, number=count._as_number(rules))
        for letter, count in counts.items()
    )


def explained(text: str, values: Iterable[object], rules: Ruleset) -> str:
    """A text, with what the letters of any counts among its values stand for."""
    meaning = meanings(values, rules)
    return msg("{text} ({meaning})", text=text, meaning=meaning) if meaning else text


def printed(number: int) -> int:
    """A number for programs and filters to go by: 0 where a count stands."""
    return 0 if isinstance(number, Variable) else number
