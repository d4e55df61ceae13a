"""The counts of goods and of the game's own numbers, and those made of other counts."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, Annotated

from gah.engine.model.entries import EMPEROR
from gah.engine.model.errors import NotAmong
from gah.engine.model.pieces import Count, Ref, Times, amount_of, between
from gah.engine.vocabulary.counts.kinds import (
    AcrossSeats,
    Worded,
)
from gah.frozen_classes import frozen_class
from gah.text import (
    data_term,
    joined,
    msg,
    plural,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset


@frozen_class(kw_only=True)
class Stock(Worded):
    """How much you have of a track, or in your kitchen of an item or a tag."""

    of: Annotated[str, Ref("track", "item", "tag")]
    """What is counted."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        if self.of == EMPEROR:
            return plural("space up the Emperor track", "spaces up the Emperor track", n)
        noun = rules.resource(self.of).noun(n)
        return noun if self.of in rules.tracks else msg("{items} in your kitchen", items=noun)

    def _shortened(self, rules: Ruleset, n: int) -> tuple[str, Hashable] | None:
        return None if self.of in rules.tracks else (rules.resource(self.of).noun(n), Stock)

    def value(self, position: Position) -> int:
        return position.stock(self.of)


@frozen_class(kw_only=True)
class Sets(Worded):
    """Sets of one each of several counts: the smallest of them."""

    of: tuple[Count, ...]
    """The counts."""
    name: str = ""
    """What to call one set, in place of the generated words."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        parts = joined((count.describe(rules, False) for count in self.of), " + ")
        things = data_term("set", self.name) if self.name else parts
        return plural("set of {things}", "sets of {things}", n, things=things)

    def value(self, position: Position) -> int:
        return min([count.value(position) for count in self.of], default=0)


@frozen_class(kw_only=True)
class Every(Worded):
    """Another count, divided and rounded down: one for every 5 krones."""

    amount: Times
    """How many make one."""
    of: Count
    """The count."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        things = amount_of(self.amount, self.of._noun(rules, self.amount))
        return plural("{things}", "lots of {things}", n, things=things)

    def value(self, position: Position) -> int:
        return self.of.value(position) // self.amount


@frozen_class(kw_only=True)
class Behind(AcrossSeats):
    """How far you trail the leader in another count; 0 if nobody has more."""

    of: Count
    """The count."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return msg("{things} behind the leader", things=self.of._noun(rules, n))

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        things = self.of._noun(rules, 2)
        if high == 0:
            return msg("nobody has more {things} than you", things=things)
        if (low, high) == (1, None):
            return msg("somebody has more {things} than you", things=things)
        return super()._as_condition(rules, low, high)

    def value(self, position: Position) -> int:
        values = {seat.seat: self.of.value(seat) for seat in position.everyone()}
        return max(values.values()) - values[position.seat]


@frozen_class(kw_only=True)
class EventFact(Worded):
    """A number from the event behind this effect, such as a die's `strength` or a `floor`."""

    of: str
    """The name of the fact. It counts 0 where the event has no such fact."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        if self.of == "floor":
            return plural("floor of height", "floors of height", n)
        fact = data_term("fact", self.of.replace("_", " ")).named(self.of)
        return plural("point of {fact}", "points of {fact}", n, fact=fact)

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        return msg("{number} is {value}", number=self._as_number(rules), value=between(low, high))

    def _as_number(self, rules: Ruleset) -> str:
        return msg("the {fact}", fact=data_term("fact", self.of.replace("_", " ")))

    def value(self, position: Position) -> int:
        value = position.source.facts.get(self.of, 0)
        return value if isinstance(value, int) else 0

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        topics = (*rules.events.values(), *rules.quantities.values())
        facts = (fact for topic in topics for fact in topic.facts.items())
        numbers = sorted({name for name, fact in facts if fact.kind == "number"})
        if self.of not in numbers:
            yield "of", NotAmong(numbers)


@frozen_class(kw_only=True)
class Round(Worded):
    """The number of the round."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return plural("round begun", "rounds begun", n)

    def _as_number(self, rules: Ruleset) -> str:
        return msg("the number of the round")

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        if high is None:
            return msg("it is round {round} or later", round=low)
        if low is None and high > 1:
            return msg("it is round {round} or earlier", round=high)
        return msg("it is round {round}", round=between(low or 1, high))

    def value(self, position: Position) -> int:
        return position.round


@frozen_class(kw_only=True)
class Chosen(Worded):
    """1 if an option has a certain value in this game, and else 0."""

    key: str
    """The option, as `PACK.KEY`."""
    choice: str
    """The value."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        option = rules.options[self.key]
        choice = option.choice_name(self.choice)
        return msg("whether {option} is {choice} (1 or 0)", option=option.name, choice=choice)

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        option = rules.options[self.key]
        text = msg("{option} is not {choice}") if high == 0 else msg("{option} is {choice}")
        return text.fill(option=option.name, choice=option.choice_name(self.choice))

    def value(self, position: Position) -> int:
        return 1 if position.option(self.key) == self.choice else 0

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if self.key not in rules.options:
            yield "key", NotAmong(rules.options)
        elif self.choice not in (choices := rules.options[self.key].choices):
            yield "choice", NotAmong(choices)
