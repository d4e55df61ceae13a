"""Effects on the other players, the whole queue, and guests who have not been served."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gah.engine.events import Fact, Topic
from gah.engine.moves import Move, move
from gah.engine.state import GUEST_DISCARDS
from gah.engine.vocabulary import Choice, Effect, describe_all

if TYPE_CHECKING:
    from gah.engine.position import Position
    from gah.engine.ruleset import Ruleset
    from gah.engine.table import Table

EVENTS = (
    Topic("new_queue", story="{who} sent the queue home"),
    Topic("send_away", facts={"guest": Fact("guest")}, story="{who} sent {guest} away"),
)


@dataclass(frozen=True, kw_only=True)
class ForOthers(Effect):
    """Each other player resolves effects, clockwise from you. A solo opponent does not."""

    then: tuple[Effect, ...]
    """The effects, in which "you" is that player."""

    def describe(self, rules: Ruleset) -> str:
        return f"for each other player ({describe_all(self.then, rules)})"

    def brief(self, rules: Ruleset) -> str:
        return f"others ({describe_all(self.then, rules, brief=True)})"

    def resolve(self, table: Table) -> None:
        seats = len(table.seats)
        for offset in range(1, seats):
            other = table.at((table.seat + offset) % seats)
            if self.then and not other.is_opponent:
                other.later(*self.then)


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
