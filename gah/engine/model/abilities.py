"""What a held card can do: triggers, modifiers, activations and a game-end score."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.events import Facts, Filter
from gah.engine.model.pieces import Amount, Count, Effect, Inline, Piece, Price, describe_all
from gah.engine.model.topics import Topic
from gah.text import sentence

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset

Span = Literal["turn", "round", "game"]
Who = Literal["you", "others", "anyone"]

_YOU = {"you": "you", "s": "", "es": "", "ies": "y"}
_THEY = {"s": "s", "es": "es", "ies": "ies"}
_SUBJECTS = {
    "you": _YOU,
    "others": {"you": "another player", **_THEY},
    "anyone": {"you": "any player", **_THEY},
}


@dataclass(frozen=True, kw_only=True)
class Activation(Piece):
    """Something that its owner may do as an additional action."""

    then: tuple[Effect, ...] = ()
    """The effects."""
    pay: Price = field(default_factory=dict)
    """Its price, in full. A tag such as `dish-or-drink` lets the owner choose."""
    limit: Span | None = "round"
    """It works once in this span."""

    def describe(self, rules: Ruleset, *, brief: bool = False) -> str:
        """The card text."""
        text = self._deal(rules, brief)
        return f"{text}, 1/{self.limit}" if brief else f"once a {self.limit}: {text}"

    def _deal(self, rules: Ruleset, brief: bool) -> str:
        effects = describe_all(self.then, rules, brief=brief)
        if not self.pay:
            return effects
        price = f"pay {rules.describe_goods(self.pay, brief=brief)}"
        return f"{price}{':' if brief else ' to'} {effects}" if effects else price


@dataclass(frozen=True, kw_only=True)
class Trigger(Activation):
    """Effects that an event sets off for the card's owner."""

    when: str
    """The event."""
    where: Filter = field(default_factory=dict)
    """Facts that the event must have: a value, a list of values, or `min_` and a number."""
    who: Who = "you"
    """Whose event it waits for."""
    timing: Literal["before", "either", "after", "instead"] = "either"
    """Where it stands to what the event itself brings. With `either`, the owner chooses."""
    optional: bool = False
    """Whether the owner is asked first. One with a price always asks."""
    limit: Span | None = None
    """It works once in this span."""

    def describe(self, rules: Ruleset, *, brief: bool = False) -> str:
        occasion = rules.events[self.when].describe(self.where, rules, **_SUBJECTS[self.who])
        deal = self._deal(rules, brief)
        when = self.timing if self.timing in ("before", "after") else "when"
        instead = " instead" if self.timing == "instead" else ""
        if brief:
            limit = f", 1/{self.limit}" if self.limit else ""
            return f"{deal}{instead} {when} {occasion}{limit}"
        limit = f"once a {self.limit}, " if self.limit else ""
        may = "you may " if self.optional or self.pay else ""
        return f"{limit}{when} {occasion}: {may}{deal}{instead}"

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        return _topic_faults("when", self.when, rules.events, self.where, rules)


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
        changes = []
        if self.by:
            changes.append(f"{'/'.join(map(str, self.values))} by {self.by}")
        elif self.set is not None:
            changes.append(str(self.set or "nothing"))
        if self.add:
            changes.append(f"{abs(self.add)} {'more' if self.add > 0 else 'less'}")
        change = ", then ".join(changes)
        text = rules.quantities[self.of].describe(
            self.where,
            rules,
            change=change,
            number=change.replace("nothing", "no").replace("less", "fewer"),
            s="" if abs(self.add or self.set or 0) == 1 else "s",
        )
        return {"you": "", "others": "for the others, ", "anyone": "for all, "}[self.who] + text

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        yield from _topic_faults("of", self.of, rules.quantities, self.where, rules)
        facts = rules.quantities[self.of].facts if self.of in rules.quantities else {}
        numbers = [name for name, fact in facts.items() if fact.kind == "number"]
        if self.by and self.by not in numbers:
            yield "by", f"must be one of: {', '.join(numbers) or '-'}"
        if bool(self.by) != bool(self.values):
            yield "values", "`by` and `values` go together"
        if self.set is None and not self.add and not self.by:
            yield "set", "a modifier needs `set`, `add` or `by`"


@dataclass(frozen=True, kw_only=True)
class Goal(Piece):
    """A condition: a count that has to reach a number."""

    at_least: Amount
    """The number."""
    count: Annotated[Count, Inline]
    """What is counted."""

    def describe(self, rules: Ruleset) -> str:
        """The card text."""
        return f"{self.at_least} {self.count.describe(rules, self.at_least != 1)}"


@dataclass(frozen=True, kw_only=True)
class Scoring(Piece):
    """VP at the end of the game, for each of something."""

    vp: int = 1
    """For each."""
    count: Annotated[Count, Inline]
    """What is counted."""

    def value(self, position: Position) -> int:
        """What it would score now."""
        return self.vp * self.count.value(position)

    def describe(self, rules: Ruleset, *, brief: bool = False) -> str:
        """The card text."""
        text = self.count._as_scoring(self.vp, rules)
        return f"end: {text}" if brief else f"at the end of the game: {text}"


def _topic_faults(
    key: str, name: str, topics: Mapping[str, Topic], where: Filter, rules: Ruleset
) -> Iterator[tuple[str, str]]:
    known = [topic.name for topic in topics.values() if topic.phrase]
    if name in known:
        yield from topics[name].filter_faults(where, rules)
    else:
        yield key, sentence(f"{name!r} is not one of: {', '.join(known)}")
