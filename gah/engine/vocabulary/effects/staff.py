"""Effects on Staff cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Choice, Effect, Times
from gah.engine.model.state import STAFF_DECK, STAFF_DISMISSED
from gah.engine.vocabulary.effects.priced import Priced
from gah.engine.vocabulary.refusals import choose_from, too_dear
from gah.text.english import counted

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple(other for other in cards if other != card)


def _name(position: Position, move: Move) -> str:
    return position.rules.staff[move.args[0]].name


@dataclass(frozen=True, kw_only=True)
class DrawStaff(Effect):
    """Add Staff cards from the deck to your hand."""

    amount: Times = 1
    """How many."""

    def describe(self, rules: Ruleset) -> str:
        return f"draw {counted(self.amount, 'Staff card')}"

    def brief(self, rules: Ruleset) -> str:
        return f"draw {self.amount}"

    def resolve(self, table: Table) -> None:
        table.draw_staff(self.amount)


@dataclass(frozen=True, kw_only=True)
class Hire(Priced):
    """Hire Staff cards from your hand."""

    def describe(self, rules: Ruleset) -> str:
        return f"hire {self.some('Staff card')}{self.terms()}"

    def brief(self, rules: Ruleset) -> str:
        return "hire" + f" {self.times}" * (self.times > 1) + self.terms(brief=True)

    def scaled(self, factor: int) -> tuple[Effect, ...]:
        return (replace(self, discount=self.discount * factor),)

    def _cards(self, position: Position) -> tuple[str, ...]:
        return position.hand

    def moves(self, position: Position) -> Sequence[Move]:
        krones, off = position.krones, self.krones_off
        cards = self._cards(position)
        return [move("hire", card) for card in cards if position.hire_cost(card, off) <= krones]

    def play(self, table: Table, move: Move) -> None:
        table.pay_krones(table.hire_cost(move.args[0], self.krones_off))
        table.hire(move.args[0])
        self.go_on(table)

    def label(self, position: Position, move: Move) -> str:
        cost = position.hire_cost(move.args[0], self.krones_off)
        return f"Hire {_name(position, move)} for {counted(cost, 'krone') if cost else 'free'}"

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "hire":
            return None
        if len(move.args) != 1 or move.args[0] not in self._cards(position):
            return choose_from(self._cards(position))
        return too_dear(position.hire_cost(move.args[0], self.krones_off), position.krones)


@dataclass(frozen=True, kw_only=True)
class LookAndHire(Priced):
    """Look at the top Staff cards and hire from them. The rest go under the deck."""

    optional = False
    cards: Times = 3
    """How many are looked at."""

    def describe(self, rules: Ruleset) -> str:
        hires = "one" if self.times == 1 else f"up to {self.times}"
        return f"look at {counted(self.cards, 'Staff card')} and hire {hires}{self.terms()}"

    def brief(self, rules: Ruleset) -> str:
        return f"hire {self.times} of {self.cards}{self.terms(brief=True)}"

    def moves(self, position: Position) -> Sequence[Move]:
        return (move("look"),) if position.pile(STAFF_DECK) else ()

    def play(self, table: Table, move: Move) -> None:
        cards = table.draw(STAFF_DECK, self.cards)
        table._me.looking += cards
        table.emit("look", {"cards": len(cards)}, reveals=True)
        table.offer(HireLookedAt(times=self.times, discount=self.discount, free=self.free))
        table.later(PutBack())

    def label(self, position: Position, move: Move) -> str:
        return f"Look at {counted(self.cards, 'Staff card')}"


@dataclass(frozen=True, kw_only=True)
class HireLookedAt(Hire):
    """Hire one of the cards that are being looked at."""

    def describe(self, rules: Ruleset) -> str:
        return f"hire one of these cards{self.terms()}"

    def _cards(self, position: Position) -> tuple[str, ...]:
        return position._me.looking

    def play(self, table: Table, move: Move) -> None:
        table._me.looking = _without(table._me.looking, move.args[0])
        if self.times == 1:
            table.first(PutBack())  # before the new card can draw or look at any
        super().play(table, move)


@dataclass(frozen=True)
class PutBack(Choice):
    """Put the cards that were looked at under the deck, in the order chosen."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return "put the other cards under the deck, one by one"

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("bottom", card) for card in position._me.looking]

    def play(self, table: Table, move: Move) -> None:
        table._me.looking = _without(table._me.looking, move.args[0])
        table.put_under(STAFF_DECK, move.args[0])
        table.emit("bottom", {"cards": 1})
        table.first(self)

    def label(self, position: Position, move: Move) -> str:
        return f"Put {_name(position, move)} under the deck"


@dataclass(frozen=True, kw_only=True)
class ReturnStaff(Choice):
    """Put cards of your choice from your hand under the Staff deck."""

    optional = False
    amount: Times = 1
    """How many."""

    def describe(self, rules: Ruleset) -> str:
        return f"put {counted(self.amount, 'hand card')} under the Staff deck"

    def brief(self, rules: Ruleset) -> str:
        return f"lose {counted(self.amount, 'hand card')}"

    def possible(self, position: Position) -> bool:
        return len(position.hand) >= self.amount

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("bottom", card) for card in position.hand]

    def play(self, table: Table, move: Move) -> None:
        table._me.hand = _without(table.hand, move.args[0])
        table.put_under(STAFF_DECK, move.args[0])
        table.emit("bottom", {"cards": 1})
        if self.amount > 1:
            table.later(ReturnStaff(amount=self.amount - 1))

    def label(self, position: Position, move: Move) -> str:
        return f"Put {_name(position, move)} under the deck"


@dataclass(frozen=True, kw_only=True)
class DismissStaff(Choice):
    """Remove one of your Staff cards in play from the game."""

    optional = False
    game_end: bool = False
    """Whether it has to be one that scores at the end."""

    def describe(self, rules: Ruleset) -> str:
        return f"dismiss one of your {'game-end ' * self.game_end}Staff cards"

    def brief(self, rules: Ruleset) -> str:
        return f"lose a {'game-end' if self.game_end else 'Staff'} card"

    def possible(self, position: Position) -> bool:
        return bool(self.moves(position))

    def moves(self, position: Position) -> Sequence[Move]:
        staff = position.rules.staff
        return [move("dismiss", c) for c in position.staff if staff[c].final or not self.game_end]

    def play(self, table: Table, move: Move) -> None:
        (card,) = move.args
        table.revoke(table.rules.staff[card])
        table.put_under(STAFF_DISMISSED, card)
        table.emit("dismiss", {"staff": card})

    def label(self, position: Position, move: Move) -> str:
        return f"Dismiss {_name(position, move)}"


@dataclass(frozen=True)
class Keep(Choice):
    """Keep one card of a draft packet."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return "keep one Staff card, and pass the rest to the left"

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("keep", card) for card in position._me.looking]

    def play(self, table: Table, move: Move) -> None:
        table._me.looking = _without(table._me.looking, move.args[0])
        table._me.hand += move.args
        table.emit("keep", {"cards": 1})

    def label(self, position: Position, move: Move) -> str:
        return f"Keep {_name(position, move)}"
