"""What a card does when its owner uses it, or when something happens."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from gah.engine.model.abilities.conditions import Who, topic_faults
from gah.engine.model.events import Filter
from gah.engine.model.pieces import (
    Effect,
    Piece,
    Price,
    describe_all,
)
from gah.text import (
    msg,
)

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset

Span = Literal["turn", "round", "game"]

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
        return topic_faults("when", self.when, rules.events, rules, where=self.where)
