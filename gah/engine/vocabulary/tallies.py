"""Tallies: markers of a pack's own naming, which cards put down and count."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from gah.engine.model.abilities import Span
from gah.engine.model.pieces import CountableAmount, Effect, Number, amount_of
from gah.engine.vocabulary.counts.kinds import Worded
from gah.engine.vocabulary.missed import as_fact
from gah.frozen_classes import frozen_class
from gah.text import data_term, msg, plural

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

P = TypeVar("P", bound="Position")


@frozen_class(kw_only=True)
class _Markers:
    name: str
    """Any word. All your cards that use it share the tally."""
    span: Span = "game"
    """When it starts again from 0. Give the effect and the count the same."""
    shared: bool = False
    """Whether there is one for the whole table, and not one for each player."""
    by: str = ""
    """A fact of the event behind it, such as `die`, for a tally for each of its values."""

    def _place(self, position: P) -> tuple[P, str]:
        """The seat that keeps it, and under what name."""
        name = f"{self.name}.{position.source.facts.get(self.by)}" if self.by else self.name
        return (position.at(0), f"shared.{name}") if self.shared else (position, name)

    def _words(self, n: int) -> str:
        name = data_term("tally", self.name)
        text = plural("{tally} marker", "{tally} markers", n, tally=name)
        if self.shared:
            text = msg("shared {markers}", markers=text)
        if self.by:
            text = msg("{markers} of that {fact}", markers=text, fact=data_term("fact", self.by))
        spans = {"turn": msg("{markers} of this turn"), "round": msg("{markers} of this round")}
        return spans[self.span].fill(markers=text) if self.span in spans else text


@frozen_class(kw_only=True)
class AddTally(_Markers, Effect):
    """Add to a tally of your own naming, which the count `tally` reads."""

    amount: Number = 1
    """What is added; below 0 takes away."""
    set: CountableAmount | None = None
    """What it becomes instead, such as 0."""

    def describe(self, rules: Ruleset) -> str:
        if self.set == 0:
            return msg("remove all {markers}", markers=self._words(2))
        if self.set is not None:
            return msg("leave exactly {markers}", markers=self._amount(self.set))
        if self.amount < 0:
            return msg("remove {markers}", markers=self._amount(-self.amount))
        return msg("add {markers}", markers=self._amount(self.amount))

    def _amount(self, n: int) -> str:
        return amount_of(n, self._words(n))

    def resolve(self, table: Table) -> None:
        keeper, name = self._place(table)
        before = keeper.tally(name, self.span)
        if change := self.amount if self.set is None else self.set - before:
            keeper.add_tally(name, change, self.span)
            table.emit("markers", {"markers": as_fact(self._amount(before + change))})


@frozen_class(kw_only=True)
class Tally(_Markers, Worded):
    """A tally that the effect `tally` has added to."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return self._words(n)

    def value(self, position: Position) -> int:
        keeper, name = self._place(position)
        return keeper.tally(name, self.span)
