"""The numbers that a card changes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import field
from functools import cached_property
from typing import TYPE_CHECKING

from gah.engine.model.abilities.conditions import (
    Conditions,
    Who,
    all_hold,
    on_condition,
    reading,
    topic_faults,
)
from gah.engine.model.abilities.variables import explained, variables_in
from gah.engine.model.errors import NotAmong
from gah.engine.model.events import Facts, Filter
from gah.engine.model.pieces import (
    Amount,
    Count,
    CountableAmount,
    Number,
    Piece,
    in_turn,
)
from gah.frozen_classes import frozen_class
from gah.text import (
    data_term,
    joined,
    msg,
    term,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset


@frozen_class(kw_only=True)
class Modifier(Piece):
    """A lasting change to a quantity. Sets apply first, then discounts down to 0, then the rest."""

    of: str
    """The quantity."""
    where: Filter = field(default_factory=dict)
    """Facts that the case must have, as for a trigger."""
    who: Who = "you"
    """Whose quantity it changes."""
    set: CountableAmount | None = None
    """The new value."""
    add: Number = 0
    """A surcharge or, below 0, a discount."""
    per: Count | None = None
    """`add` applies once for each of these."""
    by: str = ""
    """A fact that picks the new value from `values`, counting from 1."""
    values: tuple[Amount, ...] = ()
    """The new values for `by`. The last one holds from there on."""
    only_if: Conditions = ()
    """What has to hold for the card's owner."""

    @cached_property
    def varies(self) -> bool:
        """Whether counts or conditions have a say."""
        return bool(self.per or self.only_if or any(variables_in((self.set, self.add))))

    def terms(self, owner: Position, facts: Facts) -> tuple[int | None, int]:
        """What one that varies sets and adds now."""
        with reading(facts, owner):
            if not all_hold(self.only_if, owner):
                return None, 0
            value, times = self.new_value(facts), self.per.value(owner) if self.per else 1
            return value and owner.number(value), owner.number(self.add) * times

    def new_value(self, facts: Facts) -> int | None:
        """What it sets the quantity to, if anything."""
        if self.by and self.by in facts:
            return self.values[max(0, min(int(facts[self.by]), len(self.values)) - 1)]
        return self.set

    def describe(self, rules: Ruleset, *, brief: bool = False) -> str:
        """The card text."""
        change = self._change(term("amount", "nothing"), term("amount", "{n} less", n=-self.add))
        number = self._change(term("number", "no"), term("number", "{n} fewer", n=-self.add))
        n = abs(self.add or self.set or 0)
        text = rules.quantities[self.of].changed(self.where, rules, change, number, n)
        if self.per:
            text = msg("{goods} per {thing}", goods=text, thing=self.per.describe(rules, False))
        text = on_condition(explained(text, (self.set, self.add), rules), self.only_if, rules)
        if self.who == "others":
            return msg("for the others, {modifier}", modifier=text)
        return msg("for all, {modifier}", modifier=text) if self.who == "anyone" else text

    def _change(self, zero: str, less: str) -> str:
        """What it sets and adds, given the words that differ between an amount and a number."""
        steps: list[str] = []
        if self.by:
            values = joined(map(str, self.values), "/")
            steps.append(msg("{values} by {fact}", values=values, fact=data_term("fact", self.by)))
        elif self.set is not None:
            steps.append(str(self.set) if self.set else zero)
        if self.add:
            steps.append(msg("{n} more", n=self.add) if self.add > 0 else less)
        return in_turn(steps)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        yield from topic_faults("of", self.of, rules.quantities, rules, where=self.where)
        facts = rules.quantities[self.of].facts if self.of in rules.quantities else {}
        numbers = [name for name, fact in facts.items() if fact.kind == "number"]
        if self.by and self.by not in numbers:
            yield "by", NotAmong(numbers)
        if bool(self.by) != bool(self.values):
            yield "values", "`by` and `values` go together"
        if self.set is None and not self.add and not self.by:
            yield "set", "a modifier needs `set`, `add` or `by`"
        if self.per and not self.add:
            yield "per", "multiplies `add`; to set the quantity to a count, write it in `set`"
