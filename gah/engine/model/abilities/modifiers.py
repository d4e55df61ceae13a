"""The numbers that a card changes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gah.engine.model.abilities.conditions import Who, topic_faults
from gah.engine.model.errors import NotAmong
from gah.engine.model.events import Facts, Filter
from gah.engine.model.pieces import (
    Amount,
    Piece,
    in_turn,
)
from gah.text import (
    data_term,
    joined,
    msg,
    term,
)

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset


@dataclass(frozen=True, kw_only=True)
class Modifier(Piece):
    """A lasting change to a quantity. Sets apply first, then discounts down to 0, then the rest."""

    of: str
    """The quantity."""
    where: Filter = field(default_factory=dict)
    """Facts that the case must have, as for a trigger."""
    who: Who = "you"
    """Whose quantity it changes."""
    set: Amount | None = None
    """The new value."""
    add: int = 0
    """A surcharge or, below 0, a discount."""
    by: str = ""
    """A fact that picks the new value from `values`, counting from 1."""
    values: tuple[Amount, ...] = ()
    """The new values for `by`. The last one holds from there on."""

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
