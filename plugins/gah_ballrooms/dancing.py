"""Sending a dancer: the guest, then the place, then the area that it leaves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from gah.plugin import (
    Amount,
    Choice,
    Effect,
    Internal,
    Move,
    Position,
    Ruleset,
    Source,
    Table,
    Times,
    counted,
    describe_all,
    move,
)
from gah_ballrooms import floor
from gah_ballrooms.entries import Ballroom, dancing
from gah_ballrooms.floor import BALCONY, Place
from gah_ballrooms.prizes import ROWS
from gah_ballrooms.scoring import forecast

NO_DANCER_LEFT = "your rehearsal room has no dancer left"


def dance_cost(position: Position, row: str, discount: int = 0) -> int:
    """What a space in a row, or on the balcony, costs you."""
    numbers = dancing(position.rules)
    cost = numbers.balcony_cost if row == BALCONY.row else numbers.row_costs[ROWS.index(row)]
    return position.quantity("dance_cost", max(0, cost - discount), {"row": row})


def row_bonus(position: Position, place: Place) -> tuple[Effect, ...]:
    """What a dancer earns you in a place."""
    rules, times = position.rules, position.quantity("row_bonus", 1)
    if place == BALCONY:
        bonus = dancing(rules).balcony_bonus
    else:
        bonus = rules.all(Ballroom)[place.ballroom].bonus(place.row)
    return tuple(scaled for effect in bonus if times for scaled in effect.scaled(times))


def _open_places(position: Position) -> list[Place]:
    ballrooms = floor.open_ballrooms(position).values()
    return [place for ballroom in ballrooms for place in floor.free_places(position, ballroom)]


def _needs(position: Position, cost: int) -> str:
    item = dancing(position.rules).item
    return f"needs {position.rules.describe_goods({item: cost})}, you have {position.stock(item)}"


@dataclass(frozen=True, kw_only=True)
class SendDancer(Choice):
    """Pay for a place in a ballroom, and send a dancer there without a guest."""

    times: Times = 1
    """How many at most."""
    discount: Amount = 0
    """Champagne off the price of each."""
    free: bool = False
    """Whether it costs nothing."""
    guest: Annotated[str, Internal] = ""

    def describe(self, rules: Ruleset) -> str:
        dancers = "a dancer" if self.times == 1 else f"up to {self.times} dancers"
        terms = "free" if self.free else "at full price"
        if self.discount and not self.free:
            terms = f"for {rules.describe_goods({dancing(rules).item: self.discount})} less"
        return f"send {dancers} {terms}"

    def brief(self, rules: Ruleset) -> str:
        terms = " free" if self.free else f" at -{self.discount}" if self.discount else ""
        return ("dancer" if self.times == 1 else f"{self.times} dancers") + terms

    def cost(self, position: Position, place: Place) -> int:
        """What a place costs you on these terms."""
        return 0 if self.free else dance_cost(position, place.row, self.discount)

    def possible(self, position: Position) -> bool:
        return bool(self.moves(position))

    def moves(self, position: Position) -> Sequence[Move]:
        if not any(floor.waiting(position)):
            return ()
        stock = position.stock(dancing(position.rules).item)
        places = _open_places(position)
        return [
            move("send", *place.words) for place in places if self.cost(position, place) <= stock
        ]

    def play(self, table: Table, move: Move) -> None:
        place = Place.named(move.args)
        table.pay({dancing(table.rules).item: self.cost(table, place)})
        floor.put_dancer(table, place)
        table.first(LeaveArea(place, self.guest), source=Source(table.source.line))
        if self.times > 1:
            table.later(replace(self, times=self.times - 1))

    def label(self, position: Position, move: Move) -> str:
        rules, place = position.rules, Place.named(move.args)
        cost = self.cost(position, place)
        price = rules.describe_goods({dancing(rules).item: cost}) if cost else "free"
        bonus = describe_all(row_bonus(position, place), rules)
        text = f"To {place.describe(rules)} for {price}" + (f": {bonus}" if bonus else "")
        ballroom = floor.ballroom_of(position, place)
        assert ballroom is not None
        now, then = (forecast(position, ballroom, *more)[position.seat] for more in ([], [place]))
        return f"{text} (its scoring: {then} VP instead of {now})" if then != now else text

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "send":
            return None
        place = Place.named(move.args)
        if (ballroom := floor.ballroom_of(position, place)) is None or place.words != move.args:
            ids = ", ".join(ballroom.id for ballroom in floor.ballrooms(position).values())
            return f"name a ballroom ({ids}) and a row ({', '.join(ROWS)}), or the balcony"
        if not any(floor.waiting(position)):
            return NO_DANCER_LEFT
        if ballroom not in floor.open_ballrooms(position).values():
            return f"{ballroom.name} has been scored"
        if place not in floor.free_places(position, ballroom):
            return f"{place.describe(position.rules)} is full"
        return _needs(position, self.cost(position, place))


@dataclass(frozen=True, kw_only=True)
class SendGuest(SendDancer):
    """Find the place for a guest who has been asked to dance."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return f"choose where {rules.guests[self.guest].name} dances"


@dataclass(frozen=True)
class Dance(Choice):
    """The additional action: a guest with a complete order goes dancing."""

    def describe(self, rules: Ruleset) -> str:
        return "send a guest dancing"

    def moves(self, position: Position) -> Sequence[Move]:
        guests = position.rules.guests
        ready = [
            id for id in position.cafe if position.is_complete(id) and guests[id].extra["dances"]
        ]
        if not ready or not SendDancer().possible(position):
            return ()
        return [move("dance", guest) for guest in ready]

    def play(self, table: Table, move: Move) -> None:
        table.offer(SendGuest(guest=move.args[0]))

    def label(self, position: Position, move: Move) -> str:
        return f"Send {position.rules.guests[move.args[0]].name} dancing"

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb == "send":
            return "first choose a guest with a complete order to go dancing"
        if move.verb == "area":
            return "an area is chosen when you send a dancer"
        if move.verb != "dance":
            return None
        if len(move.args) != 1 or move.args[0] not in position.cafe:
            return "name a guest in your café"
        guest = position.rules.guests[move.args[0]]
        if not guest.extra["dances"]:
            return f"{guest.name} cannot go dancing"
        if not position.is_complete(guest.id):
            return (
                f"{guest.name} still lacks {position.rules.describe_goods(position.cafe[guest.id])}"
            )
        if not any(floor.waiting(position)):
            return NO_DANCER_LEFT
        costs = [dance_cost(position, place.row) for place in _open_places(position)]
        return _needs(position, min(costs)) if costs else "every ballroom has been scored"


@dataclass(frozen=True)
class LeaveArea(Choice):
    """Say which area a dancer came from. All that the dance brings then falls due together."""

    optional = False
    place: Place
    guest: str

    def describe(self, rules: Ruleset) -> str:
        return "choose the rehearsal area that the dancer leaves"

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("area", n) for n, left in enumerate(floor.waiting(position), 1) if left]

    def play(self, table: Table, move: Move) -> None:
        index, place = int(move.args[0]) - 1, self.place
        floor.leave_area(table, index)
        announce(table, place, self.guest)
        if self.guest:
            table.accommodate(self.guest)
        if bonus := row_bonus(table, place):
            name = place.describe(table.rules).removeprefix("the ")
            table.offer(*bonus, source=Source("Ballroom rows", name, "row"))
        if not floor.waiting(table)[index] and (room := floor.rehearsal_room(table)):
            source = Source("Rehearsal room", room.name, "area")
            facts = {"area": index + 1, "room": room.id}
            table.emit("rehearsal_area", facts, source=source, brings=room.areas[index].bonus)

    def label(self, position: Position, move: Move) -> str:
        index, room = int(move.args[0]) - 1, floor.rehearsal_room(position)
        bonus = describe_all(room.areas[index].bonus, position.rules) if room else ""
        left = floor.waiting(position)[index] - 1
        state = f"leaving {counted(left, 'dancer')} before its bonus" if left else "emptying it"
        return f"From area {index + 1}, {state}: {bonus or 'none'}"

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "area":
            return None
        areas = ", ".join(legal.args[0] for legal in self.moves(position))
        return f"choose an area that still has a dancer: {areas}"


def announce(table: Table, place: Place, guest: str = "") -> None:
    """Log a dancer, and let cards react to it."""
    table.emit("dancer", {"ballroom": place.ballroom, "row": place.row, "guest": guest})
