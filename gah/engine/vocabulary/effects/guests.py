"""Effects on the queue and the café."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, Annotated

from gah.engine.model.events import Deed
from gah.engine.model.moves import Move, goods_in, goods_words, move
from gah.engine.model.pieces import Countable, Effect, Range, Ref
from gah.engine.model.state import GUEST_DISCARDS
from gah.engine.vocabulary.effects.priced import Narrowed, Repeated, price_label
from gah.engine.vocabulary.refusals import NOT_IN_CAFE, choose_from
from gah.frozen_classes import frozen_class
from gah.text import (
    joined,
    msg,
    plural,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


def guest_label(position: Position, guest: str, *, free: bool) -> str:
    """Taking a guest from the queue, in words."""
    cost = position.guest_cost(guest, free=free)
    return price_label(
        position.rules,
        cost,
        msg("Take {guest} for {krones}"),
        msg("Take {guest} for free"),
        guest=position.rules.guests[guest].name,
    )


def why_not_taken(position: Position, move: Move, *, free: bool) -> str:
    """Why a guest cannot be taken from the queue."""
    if len(move.args) != 1 or move.args[0] not in position.queue:
        return msg("the queue holds {guests}", guests=joined(position.queue)).named("not-in-queue")
    if not position.free_tables:
        return msg("your café has no free table").named("no-table")
    return position.too_dear(position.guest_cost(move.args[0], free=free))


def _guests(times: int) -> str:
    return msg("a guest") if times == 1 else plural("up to {n} guest", "up to {n} guests", times)


def _admitted(choice: Narrowed, position: Position, guests: Collection[str]) -> Collection[str]:
    if not (choice.where or choice.unless or choice.same or choice.other):
        return guests
    return [id for id in guests if choice._admits(position, position.rules.guests[id].facts)]


def _why_not_that_guest(
    choice: Narrowed, position: Position, move: Move, guests: Collection[str]
) -> str | None:
    if not move.args or move.args[0] not in guests:
        return None
    return choice._why_not_admitted(position, position.rules.guests[move.args[0]].facts)


@frozen_class(kw_only=True)
class TakeGuest(Repeated):
    """Take guests from the queue for free, if you have a free table."""

    _facts_as = "take_guest"

    fill: bool = False
    """Whether each one's order is filled from the supply."""
    paid: bool = False
    """Whether each costs its price in the queue."""

    def describe(self, rules: Ruleset) -> str:
        guests = self._things(_guests(self.times), self.times, rules)
        if self.paid and self.fill:
            text = msg("take {guests} at full price and fill the order from the supply")
            return text.fill(guests=guests)
        if self.paid:
            return msg("take {guests} at full price", guests=guests)
        if self.fill:
            return msg("take {guests} free and fill the order from the supply", guests=guests)
        return msg("take {guests} free", guests=guests)

    def brief(self, rules: Ruleset) -> str:
        if self._is_narrowed or self.paid:
            return self.describe(rules)
        guests = plural("{n} free guest", "{n} free guests", self.times)
        if self.times == 1:
            guests = msg("free guest")
        return msg("{guests}, served", guests=guests) if self.fill else guests

    def moves(self, position: Position) -> Sequence[Move]:
        queue = _admitted(self, position, position.queue) if position.free_tables else ()
        krones = position.krones
        return [
            move("take", g) for g in queue if position.guest_cost(g, free=not self.paid) <= krones
        ]

    def play(self, table: Table, move: Move) -> None:
        (guest,) = move.args
        table.buy_guest(guest, free=not self.paid)
        if self.fill and table.cafe[guest]:
            table.put_on_guest(guest, table.cafe[guest])
        self.go_on(table, move)

    def label(self, position: Position, move: Move) -> str:
        return guest_label(position, move.args[0], free=not self.paid)

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        facts = position.rules.guests[move.args[0]].facts
        yield "take_guest", facts
        if self.fill:
            yield "fill_order", facts

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "take":
            return None
        reason = _why_not_that_guest(self, position, move, position.queue)
        return reason or why_not_taken(position, move, free=not self.paid)


@frozen_class(kw_only=True)
class TakeFirstGuest(TakeGuest):
    """The guest that each player has to start with."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return msg("take your first guest, free")


@frozen_class(kw_only=True)
class FillOrder(Repeated):
    """Give guests in your café what they lack, from the supply."""

    _facts_as = "take_guest"

    only: Annotated[str, Ref("item", "tag")] | None = None
    """The only items that it gives."""
    amount: Annotated[int, Range(1, 6), Countable] | None = None
    """The most items that it gives each guest. You choose which."""

    def describe(self, rules: Ruleset) -> str:
        guests = self._things(_guests(self.times), self.times, rules)
        if self.amount:
            goods: str = plural("{n} item", "{n} items", self.amount)
            if self.only:
                goods = rules.describe_goods({self.only: self.amount})
            return msg("put {goods} from the supply on {guests}", goods=goods, guests=guests)
        if self.only:
            text = msg("fill the {items} in the order of {guests} from the supply")
            return text.fill(items=rules.resource(self.only).many, guests=guests)
        return msg("fill the order of {guests} from the supply", guests=guests)

    def brief(self, rules: Ruleset) -> str:
        if self._is_narrowed or self.only or self.amount:
            return self.describe(rules)
        if self.times == 1:
            return msg("fill an order")
        return plural("fill {n} order", "fill {n} orders", self.times)

    def _fillable(self, position: Position, guest: str) -> Mapping[str, int]:
        if not self.only:
            return position.cafe[guest]
        items = position.rules.tagged.get(self.only, (self.only,))
        return {item: n for item, n in position.cafe[guest].items() if item in items}

    def moves(self, position: Position) -> Sequence[Move]:
        moves = []
        for guest in _admitted(self, position, position.cafe):
            lacking = self._fillable(position, guest)
            if self.amount and sum(lacking.values()) > self.amount:
                picks = map(Counter, combinations_with_replacement(lacking, self.amount))
                parts = (pick for pick in picks if pick <= Counter(lacking))
                moves += [move("fill", guest, *goods_words(part)) for part in parts]
            elif lacking:
                moves.append(move("fill", guest))
        return moves

    def play(self, table: Table, move: Move) -> None:
        guest = move.args[0]
        table.put_on_guest(guest, goods_in(move.args[1:]) or self._fillable(table, guest))
        self.go_on(table, move)

    def label(self, position: Position, move: Move) -> str:
        guest, rules = move.args[0], position.rules
        items, name = (
            goods_in(move.args[1:]) or self._fillable(position, guest),
            rules.guests[guest].name,
        )
        if items == position.cafe[guest]:
            return msg("Fill the order of {guest}", guest=name)
        return msg("Put {goods} on {guest}", goods=rules.describe_goods(items), guest=name)

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return [("fill_order", position.rules.guests[move.args[0]].facts)]

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "fill":
            return None
        if reason := _why_not_that_guest(self, position, move, position.cafe):
            return reason
        if self.only or self.amount:
            return choose_from(self.moves(position))
        return msg("choose a guest in your café who lacks something").named("nothing-to-fill")


@frozen_class
class NewQueue(Effect):
    """Discard the guests in the queue, and draw new ones."""

    def describe(self, rules: Ruleset) -> str:
        return msg("replace the whole queue")

    def brief(self, rules: Ruleset) -> str:
        return msg("new queue")

    def resolve(self, table: Table) -> None:
        table.emit("new_queue")
        table.put_under(GUEST_DISCARDS, *table.queue)
        table._state.queue = ()
        table.refill_queue()


@frozen_class(kw_only=True)
class SendAway(Narrowed):
    """Discard a guest of your choice from your café, with any items on it."""

    _facts_as = "take_guest"
    optional = False

    def describe(self, rules: Ruleset) -> str:
        return msg("send away {guest} from your café", guest=self._things(_guests(1), 1, rules))

    def brief(self, rules: Ruleset) -> str:
        if self._is_narrowed:
            return self.describe(rules)
        return msg("lose a guest")

    def possible(self, position: Position) -> bool:
        return bool(self.moves(position))

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("evict", guest) for guest in _admitted(self, position, position.cafe)]

    def play(self, table: Table, move: Move) -> None:
        (guest,) = move.args
        table._unseat(guest)
        table.emit("send_away", table.rules.guests[guest].facts)
        if self.then:
            self._follow(table, move)

    def label(self, position: Position, move: Move) -> str:
        return msg("Send {guest} away", guest=position.rules.guests[move.args[0]].name)

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "evict":
            return None
        return _why_not_that_guest(self, position, move, position.cafe) or NOT_IN_CAFE
