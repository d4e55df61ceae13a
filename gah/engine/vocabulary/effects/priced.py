"""What the effects that come at a discount, or several times over, have in common."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from gah.engine.model.entries import KRONES
from gah.engine.model.pieces import Amount, Choice, Effect, Times
from gah.text import Message

if TYPE_CHECKING:
    from gah.engine.runtime.table import Table

EVERYTHING_OFF = 10_000


@dataclass(frozen=True, kw_only=True)
class Repeated(Choice):
    """A choice that is made up to `times` times in a row."""

    times: Times = 1
    """How many at most."""

    @cached_property
    def _rest(self) -> Self:
        return replace(self, times=self.times - 1)

    def go_on(self, table: Table) -> None:
        """Ask again, if there are times left."""
        if self.times > 1:
            table.later(self._rest)

    def scaled(self, factor: int) -> tuple[Effect, ...]:
        return (replace(self, times=self.times * factor),)


@dataclass(frozen=True, kw_only=True)
class Priced(Repeated):
    """A choice of something that costs krones."""

    discount: Amount = 0
    """Krones off the price of each."""
    free: bool = False
    """Whether it costs nothing."""

    @cached_property
    def krones_off(self) -> int:
        """The discount that `free` comes to."""
        return EVERYTHING_OFF if self.free else self.discount

    def at_its_price(self, free: Message, cheaper: Message, full: Message, **facts: object) -> str:
        """The one of three texts that fits. `cheaper` has a slot for the `discount`."""
        text = free if self.free else cheaper if self.discount else full
        return text.fill(discount=self.discount, **facts)


def price_label(paid: Message, free: Message, **facts: str) -> Message:
    """A move's label: the plural `paid`, whose `n` is the krones, or `free` if there are none."""
    if cost := paid.facts["n"]:
        return paid.fill(price={KRONES: cost}, **facts)
    return free.fill(price={}, **facts)
