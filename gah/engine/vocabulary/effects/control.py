"""Effects that arrange other effects."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from gah.engine.model.abilities import Trigger
from gah.engine.model.abilities.conditions import all_hold, describe_conditions
from gah.engine.model.events import Deed, Facts, Source
from gah.engine.model.moves import Move, goods_in, goods_words, move
from gah.engine.model.pieces import Choice, Count, Effect, Piece, describe_all, in_turn
from gah.engine.model.powers import Usable
from gah.engine.vocabulary.refusals import choose_from
from gah.frozen_classes import frozen_class
from gah.text import (
    clauses,
    joined,
    listed,
    msg,
    sentence,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

_USED = {
    "turn": msg("{card} has been used this turn"),
    "round": msg("{card} has been used this round"),
    "game": msg("{card} has been used this game"),
}


OWNER = "owner"
"""The fact that names the seat whose card it is, while another seat resolves its effects."""


def on_behalf_of(owner: Position) -> Source:
    """The source that is resolving, for another seat to go on with."""
    source = owner.source
    return Source(source.line, source.name, source.id, {OWNER: owner.seat, **source.facts})


def in_words(effects: Sequence[Effect], rules: Ruleset, *, brief: bool = False) -> str:
    """The text of one of several alternatives, which may be empty."""
    return describe_all(effects, rules, brief=brief) or msg("do nothing")


@frozen_class(kw_only=True)
class InOrder(Effect):
    """Resolve effects one after the other, not in the order their owner likes."""

    steps: tuple[Effect, ...]
    """The effects."""

    def describe(self, rules: Ruleset) -> str:
        return in_turn(describe_all([step], rules) for step in self.steps)

    def brief(self, rules: Ruleset) -> str:
        return in_turn(describe_all([step], rules, brief=True) for step in self.steps)

    def possible(self, position: Position) -> bool:
        return all(step.possible(position) for step in self.steps[:1])

    def resolve(self, table: Table) -> None:
        table.offer(*self.steps[:1])
        for step in self.steps[1:]:
            table.later(step)


@frozen_class(kw_only=True)
class Choose(Choice):
    """Resolve one of several lists of effects."""

    optional = False
    options: tuple[tuple[Effect, ...], ...]
    """The lists. One that cannot be done in full is not offered."""

    def describe(self, rules: Ruleset) -> str:
        first, *others = [in_words(option, rules) for option in self.options] or [""]
        text = msg("either {option}", option=first)
        for option in others:
            text = msg("{either}, or {option}", either=text, option=option)
        return text

    def brief(self, rules: Ruleset) -> str:
        text, *others = [in_words(option, rules, brief=True) for option in self.options] or [""]
        for option in others:
            text = listed([text, option], "or")
        return text

    def possible(self, position: Position) -> bool:
        return bool(self.moves(position))

    def moves(self, position: Position) -> Sequence[Move]:
        return [
            move("choose", number)
            for number, option in enumerate(self.options, 1)
            if all(effect.possible(position) for effect in option)
        ]

    def play(self, table: Table, move: Move) -> None:
        table.offer(*self.options[int(move.args[0]) - 1])

    def label(self, position: Position, move: Move) -> str:
        return sentence(in_words(self.options[int(move.args[0]) - 1], position.rules))


@frozen_class(kw_only=True)
class Case(Piece):
    """One row of a look-up."""

    values: tuple[int, ...] = ()
    """The numbers that it is for."""
    at_least: int | None = None
    """It is also for this number and all above."""
    then: tuple[Effect, ...]
    """The effects."""

    def covers(self, value: int) -> bool:
        """Whether it is the row for a number."""
        return value in self.values or (self.at_least is not None and value >= self.at_least)

    def describe(self, rules: Ruleset) -> str:
        """The row as text."""
        more = [] if self.at_least is None else [f"{self.at_least}+"]
        values = listed([*map(str, self.values), *more], "or")
        return msg("{values}: {effects}", values=values, effects=describe_all(self.then, rules))


@frozen_class(kw_only=True)
class LookUp(Effect):
    """Resolve the first case that fits a count. With one case, it is a condition."""

    by: Count
    """The count."""
    cases: tuple[Case, ...]
    """The rows to try, in order."""

    def describe(self, rules: Ruleset) -> str:
        cases = joined((case.describe(rules) for case in self.cases), " / ")
        return msg("by {things} ({cases})", things=self.by.describe(rules, True), cases=cases)

    def _at_length(self, rules: Ruleset) -> str:
        head = msg("by {things}", things=self.by.describe(rules, True))
        return clauses([head, *(case.describe(rules) for case in self.cases)])

    def brief(self, rules: Ruleset) -> str:
        return msg("a bonus by {things}", things=self.by.describe(rules, True))

    def resolve(self, table: Table) -> None:
        value = self.by.value(table)
        table.offer(*next((case.then for case in self.cases if case.covers(value)), ()))


@frozen_class(kw_only=True)
class ForOthers(Effect):
    """Each other player resolves effects, clockwise from you. A solo opponent does not."""

    then: tuple[Effect, ...]
    """The effects, in which "you" is that player."""

    def describe(self, rules: Ruleset) -> str:
        return msg("for each other player ({effects})", effects=describe_all(self.then, rules))

    def brief(self, rules: Ruleset) -> str:
        return msg("for the others: {effects}", effects=describe_all(self.then, rules, brief=True))

    def resolve(self, table: Table) -> None:
        seats, source = len(table.seats), on_behalf_of(table)
        for offset in range(1, seats):
            other = table.at((table.seat + offset) % seats)
            if self.then and not other.is_opponent:
                other.later(*self.then, source=source)


@frozen_class
class Use(Choice):
    """Use an activation, or a trigger that asks first."""

    _is_missed = False
    usable: Usable
    replaces: Source | None = None

    def describe(self, rules: Ruleset) -> str:
        ability = sentence(self.usable.ability.describe(rules))
        return msg("use {card}? {ability}", card=self.usable.holding.name, ability=ability)

    def moves(self, position: Position) -> Sequence[Move]:
        ability, words = self.usable.ability, self.usable.words
        if ability.limit and position.tally(self.usable.key, ability.limit) >= ability.uses:
            return ()
        if ability.only_if and not self._is_due(position):
            return ()
        ways = position.ways_to_pay(ability.price(position)) if ability.pay else [{}]
        if not ways or not all(effect.possible(position) for effect in ability.then):
            return ()
        effects = (each for effect in ability.then for each in effect._now(position))
        if ability.then and all(isinstance(e, Choice) and not position.allowed(e) for e in effects):
            return ()  # it would be spent for nothing
        if not ability.pay or self._has_one_price(position):
            return [move("use", *words) for _ in ways]
        return [move("use", *words, *goods_words(goods)) for goods in ways]

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return [("use", self._facts)]

    @property
    def _facts(self) -> Facts:
        card = self.usable.holding
        return {"kind": card.kind, "staff": card.id if card.kind == "staff" else ""}

    def _is_due(self, position: Position) -> bool:
        """A trigger's condition was judged when its event came."""
        ability = self.usable.ability
        return isinstance(ability, Trigger) or all_hold(ability.only_if, position)

    def _has_one_price(self, position: Position) -> bool:
        return position.rules.tagged.keys().isdisjoint(self.usable.ability.pay)

    def _price(self, position: Position, move: Move) -> Mapping[str, int]:
        return goods_in(move.args[len(self.usable.words) :]) or self.usable.ability.price(position)

    def play(self, table: Table, move: Move) -> None:
        ability = self.usable.ability
        table.emit("use", {"name": self.usable.holding.name, **self._facts})
        table.pay(self._price(table, move))
        if ability.limit:
            table.add_tally(self.usable.key, span=ability.limit)
        if self.replaces:
            table._cancel(self.replaces)
        table.offer(*ability.then)

    def label(self, position: Position, move: Move) -> str:
        card, price = self.usable.holding.name, self._price(position, move)
        if not price:
            return msg("Use {card}", card=card)
        goods = position.rules.describe_goods(price)
        return msg("Use {card} for {goods}", card=card, goods=goods, price=price)

    def refusal(self, position: Position, move: Move) -> str | None:
        ability, words = self.usable.ability, self.usable.words
        if move.verb != "use" or move.args[: len(words)] != words:
            return None
        if ability.limit and self.usable.is_spent(position):
            return _USED[ability.limit].fill(card=self.usable.holding.name).named("used")
        if moves := position.allowed(self):
            return choose_from(moves)
        if not self._is_due(position):
            condition = describe_conditions(ability.only_if, position.rules)
            return msg("only if {condition}", condition=condition).named("not-met")
        if not position.ways_to_pay(price := ability.price(position)):
            goods = position.rules.describe_goods(price)
            return msg("needs {goods}", goods=goods).named("too-dear")
        effects = describe_all(ability.then, position.rules)
        return msg("you cannot {effects} now", effects=effects).named("not-possible")


@frozen_class
class Collect(Choice):
    """Take a gain now, when its owner may want to spend first and so stay under a limit."""

    gain: Effect

    def describe(self, rules: Ruleset) -> str:
        return msg("{gain}, now or after spending", gain=self.gain.describe(rules))

    def moves(self, position: Position) -> Sequence[Move]:
        return (move("collect"),)

    def play(self, table: Table, move: Move) -> None:
        self.gain.resolve(table)

    def label(self, position: Position, move: Move) -> str:
        return sentence(msg("{gain} now", gain=self.gain.describe(position.rules)))
