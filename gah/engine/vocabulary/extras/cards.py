"""More effects on guests, Staff cards and rooms."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from gah.engine.model.entries import Staff
from gah.engine.model.events import Facts, Source
from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Effect, Internal, describe_all
from gah.engine.model.powers import Usable, usables
from gah.engine.model.state import GUEST_DECK, GUEST_DISCARDS
from gah.engine.vocabulary.effects.priced import Repeated
from gah.engine.vocabulary.refusals import choose_from
from gah.frozen_classes import frozen_class
from gah.text import msg, plural

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


def _copied(source: Source) -> tuple[str, ...]:
    """A source's own card and all that were copied on the way here, so that copying ends."""
    return (source.id, *source.facts.get("copied", ()))


def _copying(cause: Source, card: str) -> Source:
    return Source(
        cause.line, cause.name, cause.id, {**cause.facts, "copied": (*_copied(cause), card)}
    )


@frozen_class
class DrawGuest(Effect):
    """Seat the top guest of the deck, free, if you have a free table."""

    def describe(self, rules: Ruleset) -> str:
        return msg("take the top guest of the deck free")

    def possible(self, position: Position) -> bool:
        is_left = position.pile(GUEST_DECK) or position.pile(GUEST_DISCARDS)
        return bool(position.free_tables and is_left)

    def resolve(self, table: Table) -> None:
        if self.possible(table):
            table._draw_guest()


@frozen_class(kw_only=True)
class _OnSeveral(Repeated):
    """A choice among things that a move names with one word."""

    _verb: ClassVar[str]

    def _among(self, position: Position) -> Iterable[tuple[str, Facts]]:
        raise NotImplementedError

    def _do(self, table: Table, chosen: str) -> None:
        raise NotImplementedError

    def _up_to(self, one: str, several: str, rules: Ruleset) -> str:
        return self._things(one if self.times == 1 else several, self.times, rules)

    def possible(self, position: Position) -> bool:
        return bool(self.moves(position))

    def moves(self, position: Position) -> Sequence[Move]:
        among = self._among(position)
        return [move(self._verb, id) for id, facts in among if self._admits(position, facts)]

    def play(self, table: Table, move: Move) -> None:
        self._do(table, move.args[0])
        self.go_on(table, move)

    def refusal(self, position: Position, move: Move) -> str | None:
        return choose_from(self.moves(position)) if move.verb == self._verb else None


@frozen_class(kw_only=True)
class _OnGuests(_OnSeveral):
    _facts_as = "take_guest"

    def _guests(self, rules: Ruleset) -> str:
        several = plural("up to {n} guest", "up to {n} guests", self.times)
        return self._up_to(msg("a guest"), several, rules)


@frozen_class(kw_only=True)
class DiscardGuest(_OnGuests):
    """Discard guests of your choice from the queue, which is filled up after each."""

    _verb = "shoo"

    def describe(self, rules: Ruleset) -> str:
        return msg("discard {guests} from the queue", guests=self._guests(rules))

    def _among(self, position: Position) -> Iterable[tuple[str, Facts]]:
        return ((id, position.rules.guests[id].facts) for id in position.queue)

    def _do(self, table: Table, chosen: str) -> None:
        table._state.queue = tuple(guest for guest in table.queue if guest != chosen)
        table.emit("discard_guest", {"guest": chosen})
        table.put_under(GUEST_DISCARDS, chosen)
        table.refill_queue()

    def label(self, position: Position, move: Move) -> str:
        return msg("Discard {guest}", guest=position.rules.guests[move.args[0]].name)


@frozen_class(kw_only=True)
class CopyReward(_OnGuests):
    """Get the rewards of guests of your choice, who stay where they are."""

    _verb = "copy"

    of: Literal["queue", "cafe", "game"] = "queue"
    """Guests on offer, those in your café, or those that you have accommodated."""
    but: Annotated[tuple[str, ...], Internal] = ()

    def describe(self, rules: Ruleset) -> str:
        return {
            "queue": msg("copy the reward of {guests} in the queue"),
            "cafe": msg("copy the reward of {guests} in your café"),
            "game": msg("copy the reward of {guests} that you have checked in"),
        }[self.of].fill(guests=self._guests(rules))

    def _among(self, position: Position) -> Iterable[tuple[str, Facts]]:
        places: dict[str, Iterable[str]] = {"queue": position.queue, "cafe": position.cafe}
        ids = places.get(self.of, dict(position.accommodated))
        copied = (*self.but, *_copied(position.source))
        guests = (position.rules.guests[id] for id in ids if id not in copied)
        return ((guest.id, guest.facts) for guest in guests if guest.reward)

    def play(self, table: Table, move: Move) -> None:
        guest = table.rules.guests[move.args[0]]
        source = _copying(table.source, guest.id)
        table.emit("copy_reward", {"guest": guest.id}, source=source, brings=guest.reward)
        replace(self, but=(*self.but, guest.id)).go_on(table, move)

    def label(self, position: Position, move: Move) -> str:
        guest = position.rules.guests[move.args[0]]
        reward = describe_all(guest.reward, position.rules, brief=True)
        return msg("Copy {guest}: {reward}", guest=guest.name, reward=reward)


@frozen_class(kw_only=True)
class MoveGuest(_OnGuests):
    """Move guests, with any items on them, to a free table of another café. No opponent's."""

    _verb = "usher"

    to: Literal["next", "previous", "you"] = "next"
    """From your café to a neighbour's, clockwise or back; or from any other café to yours."""

    def describe(self, rules: Ruleset) -> str:
        return {
            "next": msg("pass {guests} from your café to the next player"),
            "previous": msg("pass {guests} from your café to the previous player"),
            "you": msg("take {guests} from another player's café"),
        }[self.to].fill(guests=self._guests(rules))

    def _host(self, position: Position) -> int:
        return (position.seat + {"next": 1, "previous": -1, "you": 0}[self.to]) % len(
            position.seats
        )

    def _among(self, position: Position) -> Iterable[tuple[str, Facts]]:
        host = position.at(self._host(position))
        if host.is_opponent or not host.free_tables:
            return ()
        cafes = position.players() if self.to == "you" else [position]
        ids = (id for other in cafes if other.seat != host.seat for id in other.cafe)
        return ((id, position.rules.guests[id].facts) for id in ids)

    def _do(self, table: Table, chosen: str) -> None:
        host = table.at(self._host(table))
        (old,) = (player for player in table.players() if chosen in player.cafe)
        host._me.cafe[chosen] = old._me.cafe.pop(chosen)
        table._state.index_powers()
        host.emit("guest_moved", {"guest": chosen})

    def label(self, position: Position, move: Move) -> str:
        text = msg("Take over {guest}") if self.to == "you" else msg("Pass {guest} on")
        return text.fill(guest=position.rules.guests[move.args[0]].name)


@frozen_class(kw_only=True)
class _OnStaff(_OnSeveral):
    _facts_as = "hire"

    def _cards(self, rules: Ruleset) -> str:
        several = plural("up to {n} Staff card", "up to {n} Staff cards", self.times)
        return self._up_to(msg("a Staff card"), several, rules)

    def _among(self, position: Position) -> Iterable[tuple[str, Facts]]:
        """Not the card that does it, which could then be used for ever."""
        ids = (id for id in position.staff if id != position.source.id)
        return ((id, position.rules.staff[id]._facts) for id in ids)


@frozen_class(kw_only=True)
class CopyStaff(_OnStaff):
    """Do what hired Staff cards do at once, or what they do when used if that costs nothing."""

    _verb = "imitate"

    who: Literal["you", "others", "anyone", "next", "previous"] = "you"
    """Whose cards: `next` and `previous` are your neighbours, clockwise and back."""

    def describe(self, rules: Ruleset) -> str:
        return {
            "you": msg("copy the effect of {cards} of yours"),
            "others": msg("copy the effect of {cards} of another player"),
            "anyone": msg("copy the effect of {cards} of any player"),
            "next": msg("copy the effect of {cards} of the next player"),
            "previous": msg("copy the effect of {cards} of the previous player"),
        }[self.who].fill(cards=self._cards(rules))

    @staticmethod
    def _effects(card: Staff) -> tuple[Effect, ...]:
        return card.at_once or next((use.then for use in card.activations if not use.pay), ())

    def _among(self, position: Position) -> Iterable[tuple[str, Facts]]:
        size = len(position.seats)
        every = [position.at((position.seat + offset) % size) for offset in range(size)]
        parts = {
            "you": every[:1],
            "others": every[1:],
            "next": every[1:2],
            "previous": every[1:][-1:],
        }
        seats = parts.get(self.who, every)
        cards = (position.rules.staff[id] for seat in seats for id in seat.staff)
        done = _copied(position.source)
        return (
            (card.id, card._facts) for card in cards if self._effects(card) and card.id not in done
        )

    def _do(self, table: Table, chosen: str) -> None:
        effects = self._effects(table.rules.staff[chosen])
        table.emit(
            "copy_staff", {"staff": chosen}, source=_copying(table.source, chosen), brings=effects
        )

    def label(self, position: Position, move: Move) -> str:
        card = position.rules.staff[move.args[0]]
        effects = describe_all(self._effects(card), position.rules, brief=True)
        return msg("Copy {card}: {effects}", card=card.name, effects=effects)


@frozen_class(kw_only=True)
class RefreshStaff(_OnStaff):
    """Make other Staff cards that you have used this round or turn usable again."""

    _verb = "refresh"

    def describe(self, rules: Ruleset) -> str:
        return msg("make {cards} usable again", cards=self._cards(rules))

    def _spent(self, position: Position, card: str) -> list[Usable]:
        every = usables(position.rules.staff[card], position.seat)
        return [u for u in every if u.ability.limit != "game" and u.is_spent(position)]

    def _among(self, position: Position) -> Iterable[tuple[str, Facts]]:
        return (card for card in super()._among(position) if self._spent(position, card[0]))

    def _do(self, table: Table, chosen: str) -> None:
        for usable in self._spent(table, chosen):
            table.add_tally(usable.key, -usable.ability.uses, usable.ability.limit or "round")
        table.emit("refresh", {"staff": chosen})

    def label(self, position: Position, move: Move) -> str:
        return msg("Make {staff} usable again", staff=position.rules.staff[move.args[0]].name)


@frozen_class(kw_only=True)
class RecallStaff(_OnStaff):
    """Take other Staff cards that you have hired back into your hand."""

    _verb = "recall"

    def describe(self, rules: Ruleset) -> str:
        return msg("take {cards} back into your hand", cards=self._cards(rules))

    def _do(self, table: Table, chosen: str) -> None:
        table.revoke(table.rules.staff[chosen])
        table._me.hand += (chosen,)
        table.emit("recall", {"staff": chosen})

    def label(self, position: Position, move: Move) -> str:
        return msg("Take {staff} back", staff=position.rules.staff[move.args[0]].name)


@frozen_class(kw_only=True)
class Vacate(_OnSeveral):
    """Make occupied rooms vacant again. A group pays its bonus only once."""

    _facts_as = "prepare"
    _verb = "vacate"

    def describe(self, rules: Ruleset) -> str:
        several = plural("up to {n} room", "up to {n} rooms", self.times)
        return msg("make {rooms} vacant again", rooms=self._up_to(msg("a room"), several, rules))

    def _among(self, position: Position) -> Iterable[tuple[str, Facts]]:
        return ((room.name, room._facts) for room in position.occupied_rooms())

    def _do(self, table: Table, chosen: str) -> None:
        table._me.occupied &= ~table._layout.bits[chosen]
        table.emit("vacate", {"room": chosen})

    def label(self, position: Position, move: Move) -> str:
        return msg("Make {room} vacant", room=move.args[0])
