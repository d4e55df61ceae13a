"""What a held card can do: triggers, modifiers, activations and a game-end score."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.errors import NotAmong
from gah.engine.model.events import Facts, Filter
from gah.engine.model.pieces import (
    Amount,
    Count,
    Effect,
    Inline,
    Piece,
    Price,
    amount_of,
    describe_all,
    in_turn,
)
from gah.engine.model.topics import Topic
from gah.text import (
    data_term,
    joined,
    listed,
    msg,
    term,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset

Span = Literal["turn", "round", "game"]
Who = Literal["you", "others", "anyone"]

_ONCE = {
    "turn": msg("once a turn: {deal}"),
    "round": msg("once a round: {deal}"),
    "game": msg("once a game: {deal}"),
}
_TRIGGERED_ONCE = {
    "turn": msg("once a turn, {trigger}"),
    "round": msg("once a round, {trigger}"),
    "game": msg("once a game, {trigger}"),
}
_BRIEFLY_ONCE = {
    "turn": msg("{ability}, once a turn"),
    "round": msg("{ability}, once a round"),
    "game": msg("{ability}, once a game"),
}
_BRIEFLY_EACH = {
    **_BRIEFLY_ONCE,
    "turn": msg("{ability} each turn"),
    "round": msg("{ability} each round"),
}
_TIMED = {
    "before": msg("before {occasion}: {deal}"),
    "either": msg("when {occasion}: {deal}"),
    "after": msg("after {occasion}: {deal}"),
    "instead": msg("when {occasion}: {deal} instead"),
}
_BRIEFLY_TIMED = {
    "before": msg("{deal} before {occasion}"),
    "either": msg("{deal} when {occasion}"),
    "after": msg("{deal} after {occasion}"),
    "instead": msg("{deal} instead when {occasion}"),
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
        deal = self._deal(rules, brief)
        if not self.limit:
            return deal
        if brief:
            return (_BRIEFLY_ONCE if self.pay else _BRIEFLY_EACH)[self.limit].fill(ability=deal)
        return _ONCE[self.limit].fill(deal=deal)

    def _deal(self, rules: Ruleset, brief: bool) -> str:
        effects = describe_all(self.then, rules, brief=brief)
        if not self.pay:
            return effects
        price = rules.describe_goods(self.pay, brief=brief)
        if not effects:
            return msg("pay {price}", price=price)
        if brief:
            return msg("pay {price}: {effects}", price=price, effects=effects)
        return msg("pay {price} to {effects}", price=price, effects=effects)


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
        occasion = rules.events[self.when].occasion(self.where, rules, self.who)
        deal = self._deal(rules, brief)
        if brief:
            text = _BRIEFLY_TIMED[self.timing].fill(occasion=occasion, deal=deal)
            return _BRIEFLY_ONCE[self.limit].fill(ability=text) if self.limit else text
        if self.optional or self.pay:
            deal = msg("you may {deal}", deal=deal)
        text = _TIMED[self.timing].fill(occasion=occasion, deal=deal)
        return _TRIGGERED_ONCE[self.limit].fill(trigger=text) if self.limit else text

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
        yield from _topic_faults("of", self.of, rules.quantities, self.where, rules)
        facts = rules.quantities[self.of].facts if self.of in rules.quantities else {}
        numbers = [name for name, fact in facts.items() if fact.kind == "number"]
        if self.by and self.by not in numbers:
            yield "by", NotAmong(numbers)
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
        return amount_of(self.at_least, self.count._noun(rules, self.at_least))


def describe_goals(goals: Sequence[Goal], rules: Ruleset) -> str:
    """Goals in a list. An ending that they all share is said once: `2 red and 3 blue rooms`."""
    texts = [goal.describe(rules) for goal in goals]
    short = [goal.count._shortened(rules, goal.at_least) for goal in goals]
    if all(short) and len({ending for _, ending in filter(None, short)}) == 1:
        leads = zip(goals[:-1], filter(None, short), strict=False)
        texts[:-1] = [amount_of(goal.at_least, lead) for goal, (lead, _) in leads]
    return listed(texts)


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
        if brief:
            return msg("{scoring} at the end", scoring=text)
        return msg("at the end of the game: {scoring}", scoring=text)


def _topic_faults(
    key: str, name: str, topics: Mapping[str, Topic], where: Filter, rules: Ruleset
) -> Iterator[tuple[str, str]]:
    known = [topic.name for topic in topics.values() if topic.phrase]
    if name in known:
        yield from topics[name].filter_faults(where, rules)
    else:
        yield key, NotAmong(known, f"{name!r} is not one of: ")
