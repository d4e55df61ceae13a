"""Effects on the queue and the café."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gah.engine.model.events import Deed
from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Choice, Effect
from gah.engine.model.state import GUEST_DISCARDS
from gah.engine.vocabulary.effects.priced import Repeated, price_label
from gah.engine.vocabulary.refusals import NOT_IN_CAFE, too_dear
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
        plural("Take {guest} for {n} krone", "Take {guest} for {n} krones", cost),
        msg("Take {guest} for free"),
        guest=position.rules.guests[guest].name,
    )


def why_not_taken(position: Position, move: Move, *, free: bool) -> str:
    """Why a guest cannot be taken from the queue."""
    if len(move.args) != 1 or move.args[0] not in position.queue:
        return msg("the queue holds {guests}", guests=joined(position.queue)).named("not-in-queue")
    if not position.free_tables:
        return msg("your café has no free table").named("no-table")
    return too_dear(position.guest_cost(move.args[0], free=free), position.krones)


def _guests(times: int) -> str:
    return msg("a guest") if times == 1 else plural("up to {n} guest", "up to {n} guests", times)


@dataclass(frozen=True, kw_only=True)
class TakeGuest(Repeated):
    """Take guests from the queue for free, if you have a free table."""

    fill: bool = False
    """Whether each one's order is filled from the supply."""

    def describe(self, rules: Ruleset) -> str:
        guests = _guests(self.times)
        if self.fill:
            return msg("take {guests} free and fill the order from the supply", guests=guests)
        return msg("take {guests} free", guests=guests)

    def brief(self, rules: Ruleset) -> str:
        guests = plural("{n} free guest", "{n} free guests", self.times)
        if self.times == 1:
            guests = msg("free guest")
        return msg("{guests}, served", guests=guests) if self.fill else guests

    def moves(self, position: Position) -> Sequence[Move]:
        queue = position.queue if position.free_tables else ()
        krones = position.krones
        return [move("take", g) for g in queue if position.guest_cost(g, free=True) <= krones]

    def play(self, table: Table, move: Move) -> None:
        (guest,) = move.args
        table.buy_guest(guest, free=True)
        if self.fill:
            table.put_on_guest(guest, table.cafe[guest])
        self.go_on(table)

    def label(self, position: Position, move: Move) -> str:
        return guest_label(position, move.args[0], free=True)

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        facts = position.rules.guests[move.args[0]].facts
        yield "take_guest", facts
        if self.fill:
            yield "fill_order", facts

    def refusal(self, position: Position, move: Move) -> str | None:
        return why_not_taken(position, move, free=True) if move.verb == "take" else None


@dataclass(frozen=True, kw_only=True)
class TakeFirstGuest(TakeGuest):
    """The guest that each player has to start with."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return msg("take your first guest, free")


@dataclass(frozen=True, kw_only=True)
class FillOrder(Repeated):
    """Give guests in your café all that they lack, from the supply."""

    def describe(self, rules: Ruleset) -> str:
        return msg("fill the order of {guests} from the supply", guests=_guests(self.times))

    def brief(self, rules: Ruleset) -> str:
        if self.times == 1:
            return msg("fill an order")
        return plural("fill {n} order", "fill {n} orders", self.times)

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("fill", guest) for guest, lacking in position.cafe.items() if lacking]

    def play(self, table: Table, move: Move) -> None:
        table.put_on_guest(move.args[0], table.cafe[move.args[0]])
        self.go_on(table)

    def label(self, position: Position, move: Move) -> str:
        return msg("Fill the order of {guest}", guest=position.rules.guests[move.args[0]].name)

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return [("fill_order", position.rules.guests[move.args[0]].facts)]

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "fill":
            return None
        return msg("choose a guest in your café who lacks something").named("nothing-to-fill")


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class SendAway(Choice):
    """Discard a guest of your choice from your café, with any items on it."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return msg("send away a guest from your café")

    def brief(self, rules: Ruleset) -> str:
        return msg("lose a guest")

    def possible(self, position: Position) -> bool:
        return bool(position.cafe)

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("evict", guest) for guest in position.cafe]

    def play(self, table: Table, move: Move) -> None:
        (guest,) = move.args
        del table._me.cafe[guest]
        table.put_under(GUEST_DISCARDS, guest)
        table.emit("send_away", {"guest": guest})

    def label(self, position: Position, move: Move) -> str:
        return msg("Send {guest} away", guest=position.rules.guests[move.args[0]].name)

    def refusal(self, position: Position, move: Move) -> str | None:
        return NOT_IN_CAFE if move.verb == "evict" else None
