"""Sending a dancer: the guest, then the place, then the area that it leaves."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from gah.plugin import (
    Amount,
    Choice,
    Deed,
    Effect,
    Internal,
    Move,
    Position,
    Ruleset,
    Source,
    Table,
    Times,
    describe_all,
    joined,
    move,
    msg,
    plural,
    sentence,
)
from gah_ballrooms import floor, sources
from gah_ballrooms.entries import Ballroom, dances, dancing
from gah_ballrooms.places import BALCONY, DancePlace
from gah_ballrooms.prizes import ROWS
from gah_ballrooms.scoring import forecast

NO_DANCER_LEFT = msg("your rehearsal room has no dancer left").named("no-dancer-left")


def dance_cost(position: Position, row: str, discount: int = 0) -> int:
    """What a space in a row, or on the balcony, costs you."""
    numbers = dancing(position.rules)
    cost = numbers.balcony_cost if row == BALCONY.row else numbers.row_costs[ROWS.index(row)]
    return position.quantity("dance_cost", max(0, cost - discount), {"row": row})


def row_bonus(position: Position, place: DancePlace) -> tuple[Effect, ...]:
    """What a dancer earns you in a place."""
    rules, times = position.rules, position.quantity("row_bonus", 1)
    if place == BALCONY:
        bonus = dancing(rules).balcony_bonus
    else:
        bonus = rules.all(Ballroom)[place.ballroom].bonus(place.row)
    if times == 1:  # the very same effects, whose words the kit remembers
        return tuple(bonus)
    return tuple(scaled for effect in bonus if times for scaled in effect.scaled(times))


def open_places(position: Position, *, share: bool = False) -> list[DancePlace]:
    """Where a dancer can go. One that may `share` a space can also go to a full row."""
    places = floor.places_in if share else floor.free_places
    ballrooms = floor.open_ballrooms(position).values()
    return [place for ballroom in ballrooms for place in places(position, ballroom)]


@dataclass(frozen=True, kw_only=True)
class SendDancer(Choice):
    """Pay for a place in a ballroom, and send a dancer there without a guest."""

    times: Times = 1
    """How many at most."""
    discount: Amount = 0
    """Champagne off the price of each."""
    free: bool = False
    """Whether it costs nothing."""
    share: bool = False
    """Whether it may share a space, and so go to a row that is full."""
    guest: Annotated[str, Internal] = ""

    def describe(self, rules: Ruleset) -> str:
        if self.share:
            usual = replace(self, share=False).describe(rules)
            return msg("{sending}, even to a full row", sending=usual)
        dancers = plural("up to {n} dancer", "up to {n} dancers", self.times)
        if self.times == 1:
            dancers = msg("a dancer")
        if self.free:
            return msg("send {dancers} free", dancers=dancers)
        if self.discount:
            discount = rules.describe_goods({dancing(rules).item: self.discount})
            return msg("send {dancers} for {discount} less", dancers=dancers, discount=discount)
        return msg("send {dancers} at full price", dancers=dancers)

    def brief(self, rules: Ruleset) -> str:
        if self.share:
            return self.describe(rules)
        if self.free and self.times == 1:
            return msg("free dancer")
        if self.free:
            return plural("{n} free dancer", "{n} free dancers", self.times)
        dancers = plural("{n} dancer", "{n} dancers", self.times)
        if self.times == 1:
            dancers = msg("dancer")
        if self.discount:
            return msg("{dancers} for {discount} less", dancers=dancers, discount=self.discount)
        return plural("send {n} dancer", "send {n} dancers", self.times, narrow=dancers)

    def cost(self, position: Position, row: str) -> int:
        """What a space in a row, or on the balcony, costs you on these terms."""
        return 0 if self.free else dance_cost(position, row, self.discount)

    def possible(self, position: Position) -> bool:
        return bool(position.allowed(self))

    def moves(self, position: Position) -> Sequence[Move]:
        if not any(floor.waiting(position)):
            return ()
        stock = position.stock(dancing(position.rules).item)
        rows = [row for row in (*ROWS, BALCONY.row) if self.cost(position, row) <= stock]
        places = open_places(position, share=self.share) if rows else ()
        return [move("send", *place.args) for place in places if place.row in rows]

    def play(self, table: Table, move: Move) -> None:
        place = DancePlace.from_args(move.args)
        table.pay({dancing(table.rules).item: self.cost(table, place.row)})
        floor.put_dancer(table, place)
        table.first(LeaveArea(place, self.guest), source=Source(table.source.line))
        if self.times > 1:
            table.later(replace(self, times=self.times - 1))

    def label(self, position: Position, move: Move) -> str:
        place = DancePlace.from_args(move.args)
        terms, ballroom = self._terms(position, place), floor.ballroom_of(position, place)
        assert ballroom is not None
        now, then = (forecast(position, ballroom, *more)[position.seat] for more in ([], [place]))
        if then == now:
            return terms
        return msg(
            "{dance} (its scoring: {then} VP instead of {now})", dance=terms, then=then, now=now
        )

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        place = DancePlace.from_args(move.args)
        return [("dancer", {"ballroom": place.ballroom, "row": place.row})]

    def _terms(self, position: Position, place: DancePlace) -> str:
        rules, cost = position.rules, self.cost(position, place.row)
        to_place = sentence(place.describe(rules, "to"))
        if cost:
            price = rules.describe_goods({dancing(rules).item: cost})
            terms = msg("{to_place} for {price}", to_place=to_place, price=price)
        else:
            terms = msg("{to_place} for free", to_place=to_place)
        bonus = describe_all(row_bonus(position, place), rules)
        return joined([terms, bonus], ": ") if bonus else terms

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "send":
            return None
        place = DancePlace.from_args(move.args)
        if (ballroom := floor.ballroom_of(position, place)) is None or place.args != move.args:
            return msg(
                "name a ballroom ({ballrooms}) and a row ({rows}), or the balcony",
                ballrooms=joined(ballroom.id for ballroom in floor.ballrooms(position).values()),
                rows=joined(ROWS),
            ).named("spelling")
        if not any(floor.waiting(position)):
            return NO_DANCER_LEFT
        if ballroom not in floor.open_ballrooms(position).values():
            return msg("{ballroom} has been scored", ballroom=ballroom.name).named(
                "ballroom-scored"
            )
        if place not in open_places(position, share=self.share):
            return place.describe(position.rules, "full")
        return position.too_dear(self.cost(position, place.row), dancing(position.rules).item)


@dataclass(frozen=True, kw_only=True)
class SendGuest(SendDancer):
    """Find the place for a guest who has been asked to dance."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return msg("choose where {guest} dances", guest=rules.guests[self.guest].name)


@dataclass(frozen=True)
class Dance(Choice):
    """The additional action: a guest with a complete order goes dancing."""

    def describe(self, rules: Ruleset) -> str:
        return msg("send a guest dancing")

    def moves(self, position: Position) -> Sequence[Move]:
        guests = position.rules.guests
        ready = [id for id in position.cafe if position.is_complete(id) and dances(guests[id])]
        if not ready or not SendDancer().possible(position):
            return ()
        return [move("dance", guest) for guest in ready]

    def play(self, table: Table, move: Move) -> None:
        table.offer(SendGuest(guest=move.args[0]))

    def label(self, position: Position, move: Move) -> str:
        return msg("Send {guest} dancing", guest=position.rules.guests[move.args[0]].name)

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        facts = position.rules.guests[move.args[0]].facts
        return [("dance", facts), ("accommodate", {**facts, "floor": 0})]

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb == "send":
            return msg("first choose a guest with a complete order to go dancing").named(
                "no-dancer-chosen"
            )
        if move.verb == "area":
            return msg("an area is chosen when you send a dancer").named("no-dancer-sent")
        if move.verb != "dance":
            return None
        if len(move.args) != 1 or move.args[0] not in position.cafe:
            return msg("name a guest in your café").named("spelling")
        guest = position.rules.guests[move.args[0]]
        if not dances(guest):
            return msg("{guest} cannot go dancing", guest=guest.name).named("cannot-dance")
        if not position.is_complete(guest.id):
            goods = position.rules.describe_goods(position.cafe[guest.id])
            reason = msg("{guest} still lacks {goods}", guest=guest.name, goods=goods)
            return reason.named("incomplete")
        if not any(floor.waiting(position)):
            return NO_DANCER_LEFT
        if SendDancer().moves(position):
            return position.why_forbidden(SendDancer())
        if costs := [dance_cost(position, place.row) for place in open_places(position)]:
            return position.too_dear(min(costs), dancing(position.rules).item)
        return msg("every ballroom has been scored").named("all-ballrooms-scored")


@dataclass(frozen=True)
class LeaveArea(Choice):
    """Say which area a dancer came from. All that the dance brings then falls due together."""

    optional = False
    place: DancePlace
    guest: str

    def describe(self, rules: Ruleset) -> str:
        return msg("choose the rehearsal area that the dancer leaves")

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("area", n) for n, left in enumerate(floor.waiting(position), 1) if left]

    def play(self, table: Table, move: Move) -> None:
        index, place = int(move.args[0]) - 1, self.place
        floor.leave_area(table, index)
        announce(table, place, self.guest)
        if self.guest:
            table.accommodate(self.guest)
        if bonus := row_bonus(table, place):
            table.offer(*bonus, source=sources.of_row(table.rules, place))
        if not floor.waiting(table)[index] and (room := floor.rehearsal_room(table)):
            source = sources.of_area(room)
            facts = {"area": index + 1, "room": room.id}
            table.emit("rehearsal_area", facts, source=source, brings=room.areas[index].bonus)

    def label(self, position: Position, move: Move) -> str:
        index, room = int(move.args[0]) - 1, floor.rehearsal_room(position)
        bonus = describe_all(room.areas[index].bonus, position.rules) if room else ""
        facts = {"area": index + 1, "bonus": bonus or msg("no bonus")}
        if left := floor.waiting(position)[index] - 1:
            return plural(
                "From area {area} (after {n} more dancer from there, {bonus})",
                "From area {area} (after {n} more dancers from there, {bonus})",
                left,
                **facts,
            )
        return msg("From area {area} (its last dancer, so {bonus})", **facts)

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "area":
            return None
        areas = joined(legal.args[0] for legal in self.moves(position))
        return msg("choose an area that still has a dancer: {areas}", areas=areas).named(
            "area-empty"
        )


def announce(table: Table, place: DancePlace, guest: str = "") -> None:
    """Log a dancer, and let cards react to it."""
    table.emit("dancer", {"ballroom": place.ballroom, "row": place.row, "guest": guest})
