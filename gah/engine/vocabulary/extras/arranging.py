"""More effects that arrange other effects."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.abilities.conditions import Conditions, all_hold, on_condition, reading
from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Choice, Effect, Goods, Inline, Times, describe_all
from gah.engine.vocabulary.effects.control import OWNER, on_behalf_of
from gah.engine.vocabulary.effects.goods import Lose
from gah.frozen_classes import frozen_class
from gah.text import msg, plural

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


@frozen_class(kw_only=True)
class Repeat(Effect):
    """Resolve effects several times, each time in full before the next."""

    times: Times
    """How often."""
    then: tuple[Effect, ...]
    """The effects."""

    def describe(self, rules: Ruleset) -> str:
        return self._text(describe_all(self.then, rules))

    def brief(self, rules: Ruleset) -> str:
        return self._text(describe_all(self.then, rules, brief=True))

    def _text(self, effects: str) -> str:
        return plural("{n} time ({effects})", "{n} times ({effects})", self.times, effects=effects)

    def possible(self, position: Position) -> bool:
        return all(effect.possible(position) for effect in self.then)

    def resolve(self, table: Table) -> None:
        table.offer(*self.then)
        if self.times > 1:
            table.later(replace(self, times=self.times - 1))


@frozen_class(kw_only=True)
class ForOne(Choice):
    """One other player resolves effects. A solo opponent does not."""

    optional = False

    which: Literal["chosen", "next", "previous"] = "chosen"
    """A player of your choice, or your neighbour clockwise (on the left) or the other way."""
    where: Conditions = ()
    """Only a player for whom this holds, in which "you" is that player."""
    then: tuple[Effect, ...]
    """The effects, in which "you" is that player."""

    def describe(self, rules: Ruleset) -> str:
        return self._text(describe_all(self.then, rules), rules)

    def brief(self, rules: Ruleset) -> str:
        return self._text(describe_all(self.then, rules, brief=True), rules)

    def _text(self, effects: str, rules: Ruleset) -> str:
        effects = on_condition(effects, self.where, rules)
        return {
            "chosen": msg("for another player of your choice ({effects})"),
            "next": msg("for the next player ({effects})"),
            "previous": msg("for the previous player ({effects})"),
        }[self.which].fill(effects=effects)

    def moves(self, position: Position) -> Sequence[Move]:
        seats = position.seats
        others = [(position.seat + offset) % len(seats) for offset in range(1, len(seats))]
        among = {"chosen": others, "next": others[:1], "previous": others[-1:]}[self.which]
        with reading(on_behalf_of(position).facts, position):
            among = [seat for seat in among if all_hold(self.where, position.at(seat))]
        return [move("player", seat + 1) for seat in among if not seats[seat].is_opponent]

    def play(self, table: Table, move: Move) -> None:
        table.at(int(move.args[0]) - 1).offer(*self.then, source=on_behalf_of(table))

    def label(self, position: Position, move: Move) -> str:
        return msg("Choose {player}", player=position.seats[int(move.args[0]) - 1].name)


@frozen_class(kw_only=True)
class PayOwner(Effect):
    """Within `for_others` or `for_one`: lose goods, of which the card's owner gains as many."""

    goods: Annotated[Goods, Inline]
    """How many of each, at most."""

    def describe(self, rules: Ruleset) -> str:
        return msg("hand {goods} to this card's owner", goods=rules.describe_goods(self.goods))

    def possible(self, position: Position) -> bool:
        return Lose(goods=self.goods).possible(position)

    def resolve(self, table: Table) -> None:
        owner = table.at(table.source.facts.get(OWNER, table.seat))
        if owner is not table:
            before = {what: table.stock(what) for what in self.goods}
            table.lose(self.goods)
            owner.gain({what: amount - table.stock(what) for what, amount in before.items()})
