"""What a card does when its owner uses it, or when something happens."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.abilities.conditions import (
    Conditions,
    Who,
    describe_conditions,
    topic_faults,
)
from gah.engine.model.abilities.variables import explained
from gah.engine.model.events import Filter
from gah.engine.model.pieces import (
    CountableAmount,
    Effect,
    Piece,
    Ref,
    Times,
    describe_all,
    describe_last,
)
from gah.frozen_classes import frozen_class
from gah.text import (
    joined,
    msg,
    plural,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset

Span = Literal["turn", "round", "game"]
GOODS_EVENTS = frozenset({"pay", "lose", "give"})
"""Triggers on these filter by each kind of the event's goods, as `what` and `amount`."""

_ONCE = {
    "turn": msg("once a turn: {deal}"),
    "round": msg("once a round: {deal}"),
    "game": msg("once a game: {deal}"),
}
_TWICE = {
    "turn": msg("twice a turn: {deal}"),
    "round": msg("twice a round: {deal}"),
    "game": msg("twice a game: {deal}"),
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


@frozen_class(kw_only=True)
class Activation(Piece):
    """Something that its owner may do as an additional action."""

    then: tuple[Effect, ...] = ()
    """The effects."""
    pay: Mapping[Annotated[str, Ref("track", "item", "tag")], CountableAmount] = field(
        default_factory=dict
    )
    """Its price, in full. A tag such as `dish-or-drink` lets the owner choose."""
    limit: Span | None = "round"
    """It works once in this span."""
    uses: Times = 1
    """How often it works within its `limit`, if more than once."""
    only_if: Conditions = ()
    """What has to hold for the card's owner."""

    def price(self, position: Position) -> Mapping[str, int]:
        """What it costs its owner now."""
        return {what: n for what, amount in self.pay.items() if (n := position.number(amount))}

    def describe(self, rules: Ruleset, *, brief: bool = False) -> str:
        """The card text."""
        deal = self._deal(rules, brief)
        if self.only_if:
            condition = describe_conditions(self.only_if, rules)
            deal = msg("if {condition}, {deal}", condition=condition, deal=deal)
        if not self.limit or self.uses > 1:
            return self._several_times(deal)
        if brief:
            return (_BRIEFLY_ONCE if self.pay else _BRIEFLY_EACH)[self.limit].fill(ability=deal)
        return _ONCE[self.limit].fill(deal=deal)

    def _several_times(self, text: str) -> str:
        if not self.limit:
            return text
        if self.uses == 2:
            return _TWICE[self.limit].fill(deal=text)
        return {
            "turn": plural("{n} time a turn: {deal}", "{n} times a turn: {deal}", self.uses),
            "round": plural("{n} time a round: {deal}", "{n} times a round: {deal}", self.uses),
            "game": plural("{n} time a game: {deal}", "{n} times a game: {deal}", self.uses),
        }[self.limit].fill(deal=text)

    def _deal(self, rules: Ruleset, brief: bool) -> str:
        describe = describe_all if self.only_if else describe_last
        effects = describe(self.then, rules, brief=brief)
        if getattr(self, "again", False):
            effects = joined(filter(None, [msg("get what that brings once more"), effects]), "; ")
        if not self.pay:
            return effects
        price = explained(rules.describe_goods(self.pay, brief=brief), [self.pay], rules)
        if not effects:
            return msg("pay {price}", price=price)
        if brief:
            return msg("pay {price}: {effects}", price=price, effects=effects)
        return msg("pay {price} to {effects}", price=price, effects=effects)


@frozen_class(kw_only=True)
class Trigger(Activation):
    """Effects that an event sets off for the card's owner."""

    when: str
    """The event."""
    where: Filter = field(default_factory=dict)
    """Facts that the event must have: a value, a list of values, or a `min_` or `max_`."""
    unless: Filter = field(default_factory=dict)
    """Facts with which it is not set off."""
    who: Who = "you"
    """Whose event it waits for."""
    timing: Literal["before", "either", "after", "instead"] = "either"
    """Where it stands to what the event itself brings. With `either`, the owner chooses."""
    again: bool = False
    """Whether its owner also gets what the event brings: a reward, an action, a bonus."""
    optional: bool = False
    """Whether the owner is asked first. One with a price always asks."""
    limit: Span | None = None
    """It works once in this span."""

    def describe(self, rules: Ruleset, *, brief: bool = False) -> str:
        occasion = rules.events[self.when].occasion(self.where, rules, self.who)
        if self.unless:
            other = rules.events[self.when].occasion(self.unless, rules, self.who)
            occasion = msg("{occasion} (unless {exception})", occasion=occasion, exception=other)
        if self.only_if:
            condition = describe_conditions(self.only_if, rules)
            occasion = msg("{occasion} and {condition}", occasion=occasion, condition=condition)
        deal = self._deal(rules, brief)
        if not brief and (self.optional or self.pay):
            deal = msg("you may {deal}", deal=deal)
        text = (_BRIEFLY_TIMED if brief else _TIMED)[self.timing].fill(occasion=occasion, deal=deal)
        if not self.limit or self.uses > 1:
            return self._several_times(text)
        if brief:
            return _BRIEFLY_ONCE[self.limit].fill(ability=text)
        return _TRIGGERED_ONCE[self.limit].fill(trigger=text)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        yield from topic_faults(
            "when", self.when, rules.events, rules, where=self.where, unless=self.unless
        )
        if self.uses > 1 and not self.limit:
            yield "uses", 'needs a span, such as limit = "round"'
        if self.timing == "instead" and self.when in GOODS_EVENTS:
            yield (
                "timing",
                f"cannot be instead: {self.when} tells of what is done already",
            )
