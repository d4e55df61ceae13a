"""Effects on Staff cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from typing import TYPE_CHECKING

from gah.engine.model.events import Deed
from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Choice, Effect, Times
from gah.engine.model.state import STAFF_DECK, STAFF_DISMISSED
from gah.engine.vocabulary.effects.priced import Narrowed, Priced, price_label
from gah.engine.vocabulary.refusals import choose_from
from gah.frozen_classes import frozen_class
from gah.text import (
    msg,
    plural,
    term,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple(other for other in cards if other != card)


def _name(position: Position, move: Move) -> str:
    return position.rules.staff[move.args[0]].name


def _admitted_cards(choice: Narrowed, position: Position, cards: Sequence[str]) -> Sequence[str]:
    if not (choice.where or choice.unless or choice.same or choice.other):
        return cards
    return [id for id in cards if choice._admits(position, position.rules.staff[id]._facts)]


def _hire(choice: Priced, rules: Ruleset, cards: str) -> str:
    return choice.at_its_price(
        rules,
        msg("hire {cards} free"),
        msg("hire {cards} for {discount} less"),
        msg("hire {cards} at full price"),
        cards=cards,
    )


def _hire_briefly(choice: Priced, rules: Ruleset, cards: str) -> str:
    return choice.at_its_price(
        rules,
        msg("hire {cards} for free"),
        term("in brief", "hire {cards} for {discount} less"),
        msg("hire {cards}"),
        cards=cards,
    )


@frozen_class(kw_only=True)
class DrawStaff(Effect):
    """Add Staff cards from the deck to your hand."""

    amount: Times = 1
    """How many."""

    def describe(self, rules: Ruleset) -> str:
        return plural("draw {n} Staff card", "draw {n} Staff cards", self.amount)

    def brief(self, rules: Ruleset) -> str:
        return plural("draw {n} Staff", "draw {n} Staff", self.amount)

    def resolve(self, table: Table) -> None:
        table.draw_staff(self.amount)


@frozen_class(kw_only=True)
class Hire(Priced):
    """Hire Staff cards from your hand."""

    _facts_as = "hire"

    def describe(self, rules: Ruleset) -> str:
        cards = plural("up to {n} Staff card", "up to {n} Staff cards", self.times)
        cards = msg("a Staff card") if self.times == 1 else cards
        return _hire(self, rules, self._things(cards, self.times, rules))

    def brief(self, rules: Ruleset) -> str:
        if self._is_narrowed:
            return self.describe(rules)
        if self.times > 1:
            return _hire_briefly(self, rules, str(self.times))
        return self.at_its_price(
            rules, msg("hire for free"), msg("hire for {discount} less"), msg("hire Staff")
        )

    def scaled(self, factor: int) -> tuple[Effect, ...]:
        return (replace(self, discount=self.discount * factor),)

    def _cards(self, position: Position) -> tuple[str, ...]:
        return position.hand

    def moves(self, position: Position) -> Sequence[Move]:
        krones, off = position.krones, self.krones_off
        cards = _admitted_cards(self, position, self._cards(position))
        return [move("hire", card) for card in cards if position.hire_cost(card, off) <= krones]

    def play(self, table: Table, move: Move) -> None:
        table.pay_krones(table.hire_cost(move.args[0], self.krones_off))
        table.hire(move.args[0])
        self.go_on(table, move)

    def label(self, position: Position, move: Move) -> str:
        cost = position.hire_cost(move.args[0], self.krones_off)
        return price_label(
            position.rules,
            cost,
            msg("Hire {staff} for {krones}"),
            msg("Hire {staff} for free"),
            staff=_name(position, move),
        )

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return [("hire", position.rules.staff[move.args[0]]._facts)]

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "hire":
            return None
        if len(move.args) != 1 or move.args[0] not in self._cards(position):
            return choose_from(self._cards(position))
        reason = self._why_not_admitted(position, position.rules.staff[move.args[0]]._facts)
        return reason or position.too_dear(position.hire_cost(move.args[0], self.krones_off))


@frozen_class(kw_only=True)
class LookAndHire(Priced):
    """Look at the top Staff cards and hire from them. The rest go under the deck."""

    _facts_as = "hire"
    optional = False
    cards: Times = 3
    """How many are looked at."""

    def describe(self, rules: Ruleset) -> str:
        some = term("Staff cards", "up to {n}", n=self.times)
        some = term("Staff cards", "one") if self.times == 1 else some
        hire = _hire(self, rules, self._things(some, self.times, rules))
        return plural(
            "look at {n} Staff card and {hire}",
            "look at {n} Staff cards and {hire}",
            self.cards,
            hire=hire,
        )

    def brief(self, rules: Ruleset) -> str:
        if self._is_narrowed:
            return self.describe(rules)
        return _hire_briefly(self, rules, msg("{n} of {all}", n=self.times, all=self.cards))

    def moves(self, position: Position) -> Sequence[Move]:
        return (move("look"),) if position.pile(STAFF_DECK) else ()

    def play(self, table: Table, move: Move) -> None:
        cards = table.draw(STAFF_DECK, self.cards)
        table._me.looking += cards
        table.emit("look", {"cards": len(cards)}, reveals=True)
        table.offer(
            HireLookedAt(**{field.name: getattr(self, field.name) for field in fields(Hire)})
        )
        table.later(PutBack())

    def label(self, position: Position, move: Move) -> str:
        return plural("Look at {n} Staff card", "Look at {n} Staff cards", self.cards)


@frozen_class(kw_only=True)
class HireLookedAt(Hire):
    """Hire one of the cards that are being looked at."""

    def describe(self, rules: Ruleset) -> str:
        return _hire(self, rules, msg("one of these cards"))

    def _cards(self, position: Position) -> tuple[str, ...]:
        return position._me.looking

    def play(self, table: Table, move: Move) -> None:
        table._me.looking = _without(table._me.looking, move.args[0])
        if self.times == 1:
            table.first(PutBack())  # before the new card can draw or look at any
        super().play(table, move)


@frozen_class
class PutBack(Choice):
    """Put the cards that were looked at under the deck, in the order chosen."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return msg("put the other cards under the deck, one by one")

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("bottom", card) for card in position._me.looking]

    def play(self, table: Table, move: Move) -> None:
        table._me.looking = _without(table._me.looking, move.args[0])
        table.put_under(STAFF_DECK, move.args[0])
        table.emit("bottom", {"cards": 1})
        table.first(self)

    def label(self, position: Position, move: Move) -> str:
        return msg("Put {staff} under the deck", staff=_name(position, move))


@frozen_class(kw_only=True)
class ReturnStaff(Choice):
    """Put cards of your choice from your hand under the Staff deck."""

    optional = False
    amount: Times = 1
    """How many."""

    def describe(self, rules: Ruleset) -> str:
        return plural(
            "put {n} hand card under the Staff deck",
            "put {n} hand cards under the Staff deck",
            self.amount,
        )

    def brief(self, rules: Ruleset) -> str:
        return plural("lose {n} hand card", "lose {n} hand cards", self.amount)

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
        return msg("Put {staff} under the deck", staff=_name(position, move))


@frozen_class(kw_only=True)
class DismissStaff(Narrowed):
    """Remove one of your Staff cards in play from the game."""

    _facts_as = "hire"
    optional = False
    game_end: bool = False
    """Whether it has to be one that scores at the end."""

    def describe(self, rules: Ruleset) -> str:
        if self._is_narrowed:
            where = {**(self.where or {}), **({"type": "game_end"} if self.game_end else {})}
            return msg("dismiss {card}", card=replace(self, where=where)._wanted(rules))
        if self.game_end:
            return msg("dismiss one of your game-end Staff cards")
        return msg("dismiss one of your Staff cards")

    def brief(self, rules: Ruleset) -> str:
        if self._is_narrowed:
            return self.describe(rules)
        return msg("lose a game-end card") if self.game_end else msg("lose a Staff card")

    def possible(self, position: Position) -> bool:
        return bool(self.moves(position))

    def moves(self, position: Position) -> Sequence[Move]:
        staff, cards = position.rules.staff, _admitted_cards(self, position, position.staff)
        return [move("dismiss", c) for c in cards if staff[c].final or not self.game_end]

    def play(self, table: Table, move: Move) -> None:
        (card,) = move.args
        table.revoke(table.rules.staff[card])
        table.put_under(STAFF_DISMISSED, card)
        table.emit("dismiss", table.rules.staff[card]._facts)
        if self.then:
            self._follow(table, move)

    def label(self, position: Position, move: Move) -> str:
        return msg("Dismiss {staff}", staff=_name(position, move))


@frozen_class
class Keep(Choice):
    """Keep one card of a draft packet."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return msg("keep one Staff card, and pass the rest to the left")

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("keep", card) for card in position._me.looking]

    def play(self, table: Table, move: Move) -> None:
        table._me.looking = _without(table._me.looking, move.args[0])
        table._me.hand += move.args
        table.emit("keep", {"cards": 1})

    def label(self, position: Position, move: Move) -> str:
        return msg("Keep {staff}", staff=_name(position, move))
