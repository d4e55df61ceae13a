"""Effects that gain, lose, swap and hand out tracks and items."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement, pairwise
from typing import TYPE_CHECKING, Annotated

from gah.engine.model.components import ANY_ITEM
from gah.engine.model.entries import VP
from gah.engine.model.events import Deed
from gah.engine.model.moves import Move, goods_in, goods_words, move
from gah.engine.model.pieces import (
    Choice,
    Count,
    Countable,
    Effect,
    Goods,
    Inline,
    Internal,
    Price,
    Range,
    Ref,
    Times,
)
from gah.engine.vocabulary.refusals import NOT_IN_CAFE, as_typed, choose_from
from gah.engine.vocabulary.topics.deeds import giving
from gah.frozen_classes import frozen_class
from gah.text import (
    joined,
    listed,
    msg,
    plural,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

TagId = Annotated[str, Ref("tag")]
PICKS_AT_ONCE = 4
"""A larger free choice is made in several moves, so that the list of moves stays short."""
_SPLIT_AT_ONCE = {1: 2_000, 2: 2_000, 3: 200, 4: 100}
"""The same for a split, by its kinds of goods. Listing the ways to split more would never end."""


def _times(goods: Mapping[str, int], factor: int) -> dict[str, int]:
    return {what: amount * factor for what, amount in goods.items()}


def _per(goods: str, count: Count | None, rules: Ruleset) -> str:
    if not count:
        return goods
    return msg("{goods} per {thing}", goods=goods, thing=count.describe(rules, False))


def _briefly_per(goods: str, count: Count | None, rules: Ruleset) -> str:
    if not count:
        return goods
    return msg("{goods} per {thing}", goods=goods, thing=count._brief_noun(rules))


def _signed(sign: str, goods: Mapping[str, int], rules: Ruleset) -> str:
    amounts = (rules.resource(what).amount(n, brief=True) for what, n in goods.items())
    return joined(joined([sign, amount], "") for amount in amounts)


@lru_cache(maxsize=512)
def _gain_moves(among: tuple[str, ...], amount: int, ordered: bool) -> tuple[Move, ...]:
    moves = []
    for picks in combinations_with_replacement(among, amount):
        goods = {what: picks.count(what) for what in among}
        if not ordered or all(more >= fewer for more, fewer in pairwise(goods.values())):
            moves.append(move("gain", *goods_words(goods)))
    return tuple(moves)


@frozen_class(kw_only=True)
class Gain(Effect):
    """Gain tracks or items, named as keys: `krones = 2, cake = 1`."""

    goods: Annotated[Goods, Inline]
    """How many of each."""
    per: Count | None = None
    """Gain them once for each of these."""

    def describe(self, rules: Ruleset) -> str:
        return msg("gain {goods}", goods=_per(rules.describe_goods(self.goods), self.per, rules))

    def brief(self, rules: Ruleset) -> str:
        return _briefly_per(_signed("+", self.goods, rules), self.per, rules)

    def amounts(self, position: Position) -> Mapping[str, int]:
        """What it comes to now."""
        return _times(self.goods, self.per.value(position)) if self.per else self.goods

    def resolve(self, table: Table) -> None:
        table.gain(self.amounts(table))

    def is_capped(self, position: Position) -> bool:
        for what, amount in self.amounts(position).items():
            track = position.rules.tracks.get(what)
            if track and track.max is not None and not track.overflow_vp:
                if position.stock(what) + amount > position._limit(what, track.max):
                    return True
        return False

    def scaled(self, factor: int) -> tuple[Effect, ...]:
        return (replace(self, goods=_times(self.goods, factor)),)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not self.goods:
            yield "do", "say what is gained, such as krones = 2"


@frozen_class(kw_only=True)
class _Pick(Choice):
    """A gain whose owner says what it is made of."""

    optional = False
    amount: Times = 1
    """How many in all."""

    def play(self, table: Table, move: Move) -> None:
        goods = goods_in(move.args)
        table.gain(goods)
        if (rest := self.amount - sum(goods.values())) > 0:
            table.later(replace(self, amount=rest))

    def scaled(self, factor: int) -> tuple[Effect, ...]:
        return (replace(self, amount=self.amount * factor),)

    def label(self, position: Position, move: Move) -> str:
        return position.rules.describe_goods(goods_in(move.args))

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return [("gain", {"what": what}) for what in goods_in(move.args)]

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "gain":
            return None
        return choose_from(position.allowed(self))


@frozen_class(kw_only=True)
class GainAny(_Pick):
    """Gain items of your choice."""

    of: TagId = ANY_ITEM
    """The items to choose from."""
    but: Annotated[tuple[str, ...], Internal] = ()

    def describe(self, rules: Ruleset) -> str:
        return msg("gain any {goods}", goods=rules.describe_goods({self.of: self.amount}))

    def brief(self, rules: Ruleset) -> str:
        if self.of == ANY_ITEM and self.amount == 1:
            return msg("any item")
        return msg("any {goods}", goods=rules.describe_goods({self.of: self.amount}, brief=True))

    def moves(self, position: Position) -> Sequence[Move]:
        among = tuple(item for item in position.rules.tagged[self.of] if item not in self.but)
        return _gain_moves(among, min(self.amount, PICKS_AT_ONCE), False)


@frozen_class(kw_only=True)
class SplitItems(_Pick):
    """Gain items that have a place in a tag's split, none outnumbering an earlier one."""

    of: TagId
    """The items to split between."""

    def describe(self, rules: Ruleset) -> str:
        names = [rules.items[item].name for item in rules.splits[self.of]]
        limits = listed(
            msg("no more {fewer} than {more}", fewer=fewer, more=more)
            for more, fewer in pairwise(names)
        )
        goods = rules.describe_goods({self.of: self.amount})
        if limits:
            return msg("gain {goods}, with {limits}", goods=goods, limits=limits)
        return msg("gain {goods}", goods=goods)

    def brief(self, rules: Ruleset) -> str:
        return _signed("+", {self.of: self.amount}, rules)

    def moves(self, position: Position) -> Sequence[Move]:
        among = position.rules.splits[self.of]
        return _gain_moves(among, min(self.amount, _SPLIT_AT_ONCE[len(among)]), True)

    def refusal(self, position: Position, move: Move) -> str | None:
        goods, rules = goods_in(move.args), position.rules
        for more, fewer in pairwise(rules.splits[self.of]):
            if move.verb == "gain" and goods.get(fewer, 0) > goods.get(more, 0):
                names = {"fewer": rules.items[fewer].name, "more": rules.items[more].name}
                return msg("that is more {fewer} than {more}", **names).named("split-order")
        return super().refusal(position, move)


@frozen_class(kw_only=True)
class Divide(_Pick):
    """Divide an amount as you like between two tracks or items."""

    between: tuple[Annotated[str, Ref("track", "item")], Annotated[str, Ref("track", "item")]]
    """The two."""

    def describe(self, rules: Ruleset) -> str:
        first, second = (rules.resource(what).many for what in self.between)
        return msg(
            "divide {n} between {first} and {second}", n=self.amount, first=first, second=second
        )

    def moves(self, position: Position) -> Sequence[Move]:
        return _gain_moves(self.between, min(self.amount, _SPLIT_AT_ONCE[2]), False)


@frozen_class
class Give(Choice):
    """Hand items from the kitchen to guests: those just gained, or the rest of a serve."""

    _is_missed = False
    items: Mapping[str, int]
    limit: int
    is_serve: bool = False

    def describe(self, rules: Ruleset) -> str:
        if self.limit < sum(self.items.values()):
            return plural("serve up to {n} more item", "serve up to {n} more items", self.limit)
        goods = rules.describe_goods({item: n for item, n in self.items.items() if n})
        return msg("hand out {goods}", goods=goods)

    def moves(self, position: Position) -> Sequence[Move]:
        items, me, moves = self.items, position._me, []
        for guest, lacking in me.cafe.items():
            for item in lacking:
                if item in items and items[item] and me.stock[item]:
                    moves.append(move("give", item, guest))
        return moves

    def play(self, table: Table, move: Move) -> None:
        item, guest = move.args
        table.give(item, guest)
        if self.limit > 1:
            rest = {**self.items, item: self.items[item] - 1}
            table.later(Give(rest, self.limit - 1, self.is_serve))

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return giving(position, *move.args, is_serve=self.is_serve)

    def label(self, position: Position, move: Move) -> str:
        item, guest = position.rules.items[move.args[0]], position.rules.guests[move.args[1]]
        return msg("Give {item} to {guest}", item=item.name, guest=guest.name)

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "give" or len(move.args) != 2:
            return None
        item, guest = move.args
        if reason := why_not_wanted(position, item, guest):
            return reason
        return msg("you have no {item} to hand out", item=as_typed("item", item)).named(
            "not-to-give"
        )


def why_not_wanted(position: Position, item: str, guest: str) -> str | None:
    """Why a guest would not accept an item."""
    if guest not in position.cafe:
        return NOT_IN_CAFE
    if item not in position.cafe[guest]:
        name = position.rules.guests[guest].name
        reason = msg("{guest} lacks no {item}", guest=name, item=as_typed("item", item))
        return reason.named("not-wanted")
    return None


@frozen_class(kw_only=True)
class Lose(Effect):
    """Lose tracks or kitchen items, named as keys. With a tag, you choose the items."""

    goods: Annotated[Price, Inline]
    """How many of each."""
    per: Count | None = None
    """Lose them once for each of these."""

    def describe(self, rules: Ruleset) -> str:
        return msg("lose {goods}", goods=_per(rules.describe_goods(self.goods), self.per, rules))

    def brief(self, rules: Ruleset) -> str:
        return _briefly_per(_signed("-", self.goods, rules), self.per, rules)

    def amounts(self, position: Position) -> dict[str, int]:
        """What it comes to now."""
        return _times(self.goods, self.per.value(position) if self.per else 1)

    def possible(self, position: Position) -> bool:
        amounts = self.amounts(position)
        return all(what == VP or position.stock(what) >= n for what, n in amounts.items())

    def resolve(self, table: Table) -> None:
        amounts, tags = self.amounts(table), table.rules.tagged
        table.lose({what: amount for what, amount in amounts.items() if what not in tags})
        table.offer(*(LoseAny(tag, amounts[tag]) for tag in tags if amounts.get(tag)))


@frozen_class
class LoseAny(Choice):
    """Pick the kitchen items that a loss takes, one at a time."""

    optional = False
    tag: str
    amount: int

    def describe(self, rules: Ruleset) -> str:
        goods = rules.describe_goods({self.tag: self.amount})
        return msg("return {goods} from your kitchen", goods=goods)

    def moves(self, position: Position) -> Sequence[Move]:
        items = position.rules.tagged[self.tag]
        return [move("return", item) for item in items if position.stock(item)]

    def play(self, table: Table, move: Move) -> None:
        table.lose({move.args[0]: 1})
        if self.amount > 1:
            table.later(LoseAny(self.tag, self.amount - 1))

    def label(self, position: Position, move: Move) -> str:
        return msg("Return {item}", item=as_typed("item", move.args[0]))


@frozen_class(kw_only=True)
class Swap(Choice):
    """Return kitchen items for as many of other kinds, which count as just gained."""

    optional = False
    amount: Annotated[int, Range(1, 9), Countable]
    """How many."""
    up_to: bool = False
    """Whether fewer will do."""
    of: TagId = ANY_ITEM
    """The items that can be swapped."""

    def describe(self, rules: Ruleset) -> str:
        goods = rules.describe_goods({self.of: self.amount})
        if self.up_to:
            return msg("swap up to {goods} from your kitchen for others", goods=goods)
        return msg("swap {goods} from your kitchen for others", goods=goods)

    def brief(self, rules: Ruleset) -> str:
        if self.up_to:
            return plural("swap up to {n} item", "swap up to {n} items", self.amount)
        return plural("swap {n} item", "swap {n} items", self.amount)

    def possible(self, position: Position) -> bool:
        return bool(self.moves(position))

    def moves(self, position: Position) -> Sequence[Move]:
        kinds = len(position.rules.tagged[self.of])
        return [
            move("swap", *goods_words(goods))
            for amount in range(1 if self.up_to else self.amount, self.amount + 1)
            for goods in position.ways_to_pay({self.of: amount})
            if len(goods) < kinds
        ]

    def play(self, table: Table, move: Move) -> None:
        goods = goods_in(move.args)
        table.pay(goods)
        table.offer(GainAny(amount=sum(goods.values()), of=self.of, but=tuple(goods)))

    def label(self, position: Position, move: Move) -> str:
        return msg("Return {goods}", goods=position.rules.describe_goods(goods_in(move.args)))
