"""Effects on the queue and the café."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Choice, Effect
from gah.engine.model.state import GUEST_DISCARDS
from gah.engine.vocabulary.effects.priced import Repeated
from gah.text.english import counted, needs_krones

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


def guest_label(position: Position, guest: str, *, free: bool) -> str:
    """Taking a guest from the queue, in words."""
    cost = position.guest_cost(guest, free=free)
    price = counted(cost, "krone") if cost else "free"
    return f"Take {position.rules.guests[guest].name} for {price}"


def why_not_taken(position: Position, move: Move, *, free: bool) -> str:
    """Why a guest cannot be taken from the queue."""
    if len(move.args) != 1 or move.args[0] not in position.queue:
        return f"the queue holds {', '.join(position.queue)}"
    if not position.free_tables:
        return "your café has no free table"
    return needs_krones(position.guest_cost(move.args[0], free=free), position.krones)


@dataclass(frozen=True, kw_only=True)
class TakeGuest(Repeated):
    """Take guests from the queue for free, if you have a free table."""

    fill: bool = False
    """Whether each one's order is filled from the supply."""

    def describe(self, rules: Ruleset) -> str:
        fill = " and fill the order from the supply" if self.fill else ""
        return f"take {self.some('guest')} free{fill}"

    def brief(self, rules: Ruleset) -> str:
        return self.few("free guest") + ", served" * self.fill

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

    def refusal(self, position: Position, move: Move) -> str | None:
        return why_not_taken(position, move, free=True) if move.verb == "take" else None


@dataclass(frozen=True, kw_only=True)
class TakeFirstGuest(TakeGuest):
    """The guest that each player has to start with."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return "take your first guest, free"


@dataclass(frozen=True, kw_only=True)
class FillOrder(Repeated):
    """Give guests in your café all that they lack, from the supply."""

    def describe(self, rules: Ruleset) -> str:
        return f"fill the order of {self.some('guest')} from the supply"

    def brief(self, rules: Ruleset) -> str:
        return f"fill {self.few('order')}"

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("fill", guest) for guest, lacking in position.cafe.items() if lacking]

    def play(self, table: Table, move: Move) -> None:
        table.put_on_guest(move.args[0], table.cafe[move.args[0]])
        self.go_on(table)

    def label(self, position: Position, move: Move) -> str:
        return f"Fill the order of {position.rules.guests[move.args[0]].name}"

    def refusal(self, position: Position, move: Move) -> str | None:
        return "choose a guest in your café who lacks something" if move.verb == "fill" else None


@dataclass(frozen=True)
class NewQueue(Effect):
    """Discard the guests in the queue, and draw new ones."""

    def describe(self, rules: Ruleset) -> str:
        return "replace the whole queue"

    def brief(self, rules: Ruleset) -> str:
        return "new queue"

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
        return "send away a guest from your café"

    def brief(self, rules: Ruleset) -> str:
        return "lose a guest"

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
        return f"Send {position.rules.guests[move.args[0]].name} away"

    def refusal(self, position: Position, move: Move) -> str | None:
        return "that guest is not in your café" if move.verb == "evict" else None
