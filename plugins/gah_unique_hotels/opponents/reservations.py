"""Guests who wait in the opponent's café for items that the player's dice bring."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from gah.plugin import (
    GUEST_DECK,
    Choice,
    Event,
    Fact,
    Move,
    Position,
    Register,
    Room,
    Ruleset,
    Table,
    Topic,
    move,
    msg,
)
from gah_unique_hotels.opponents.entries import Reservations
from gah_unique_hotels.opponents.hotels import NOTES, hotel_in_play, opponent_of


def add_to(register: Register) -> None:
    """Register the setup, the round's items and their delivery."""
    register.step("reservations", _set_up, after="opponent-hotel")
    register.step("items-on-spaces", _stock_spaces, after="roll")
    register.listener("take_die", _pick_up)
    register.outlook(_outlook)
    guest, item = {"guest": Fact("guest")}, {"item": Fact("item")}
    register.event(Topic("reserve", "", guest, msg("{who} reserved room {room} for {guest}")))
    register.event(Topic("item_laid", "", item, msg("{item} was laid on space {space}")))
    register.event(
        Topic("item_taken", "", item, msg("{who} picked up the {item} on space {space}"))
    )
    register.event(Topic("item_returned", "", item, msg("no guest of the opponent lacked {item}")))


def item_on(position: Position, space: int) -> str:
    """The item that lies on an Action space, if any."""
    return str(position.notes(NOTES).get(f"item.{space}", ""))


def reserved_room(opponent: Position, guest: str) -> Room:
    """The room that is kept for one of the waiting guests."""
    return opponent.rooms[opponent.notes(NOTES)[f"room.{guest}"]]


def _set_up(table: Table) -> None:
    """An opponent's hotel with reservations gets its guests, their rooms and the item pool."""
    if (rule := hotel_in_play(table).reservations) is None:
        return
    opponent = opponent_of(table)
    for guest in table.pile(GUEST_DECK):
        if len(opponent.cafe) < rule.guests and (room := _room_for(opponent, guest, rule)):
            opponent.seat_guest(guest)
            opponent.note(NOTES, f"room.{guest}", room.name)
            opponent.emit("reserve", {"guest": guest, "room": room.name}, reveals=True)
            opponent.prepare(room)
    table.set_pile(GUEST_DECK, (g for g in table.pile(GUEST_DECK) if g not in opponent.cafe))
    table.shuffle(GUEST_DECK)
    pool = [item for order in opponent.cafe.values() for item in order for _ in range(order[item])]
    pool += islice(cycle(rule.items), max(0, rule.pool - len(pool)))
    table.note(NOTES, "pool", tuple(sorted(pool)))
    _stock_spaces(table)


def _room_for(opponent: Position, guest: str, rule: Reservations) -> Room | None:
    """The highest, leftmost space that suits a guest who qualifies."""
    card = opponent.rules.guests[guest]
    if card.vp not in rule.vp or not set() < card.order.keys() <= set(rule.items):
        return None
    rooms = (room for room in opponent.empty_rooms() if opponent.suits(guest, room))
    return min(rooms, key=lambda room: (-room.floor, room.column), default=None)


def _stock_spaces(table: Table) -> None:
    """Everyone knows what the pool holds, so each item is picked only as it is drawn."""
    for space in table.rules.actions:
        if (pool := list(table.notes(NOTES).get("pool", ()))) and not item_on(table, space):
            item = pool.pop(table.random_below(len(pool), "item-pool"))
            table.note(NOTES, "pool", tuple(pool))
            table.note(NOTES, f"item.{space}", item)
            table.emit("item_laid", {"item": item, "space": space}, reveals=True)


def guests_lacking(position: Position, item: str) -> list[str]:
    """The waiting guests who could take an item."""
    return [guest for guest, lacking in opponent_of(position).cafe.items() if item in lacking]


def _pick_up(table: Table, event: Event) -> None:
    space = event.facts["die"]
    if table.is_opponent or not (item := item_on(table, space)):
        return
    table.note(NOTES, f"item.{space}", "")
    table.emit("item_taken", {"item": item, "space": space})
    if guests_lacking(table, item):
        table.first(Deliver(item), source=hotel_in_play(table).source())
    else:
        table.emit("item_returned", {"item": item})


@dataclass(frozen=True)
class Deliver(Choice):
    """Put an item on one of the opponent's guests."""

    optional = False
    item: str

    def describe(self, rules: Ruleset) -> str:
        return msg(
            "choose the opponent's guest who gets the {item}", item=rules.items[self.item].name
        )

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("deliver", guest) for guest in guests_lacking(position, self.item)]

    def play(self, table: Table, move: Move) -> None:
        opponent, (guest,) = opponent_of(table), move.args
        opponent.put_on_guest(guest, {self.item: 1})
        if not opponent.cafe[guest]:
            opponent.accommodate(guest, reserved_room(opponent, guest))

    def label(self, position: Position, move: Move) -> str:
        guest = position.rules.guests[move.args[0]]
        facts = {"item": position.rules.items[self.item].name, "guest": guest.name}
        if left := sum(opponent_of(position).cafe[guest.id].values()) - 1:
            return msg("Give the {item} to {guest}, who then lacks {left}", left=left, **facts)
        return msg("Give the {item} to {guest}, who checks in for {vp} VP", vp=guest.vp, **facts)

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "deliver":
            return None
        item = position.rules.items[self.item].name
        return msg("choose a guest of the opponent who lacks {item}", item=item).named("not-wanted")


def _outlook(position: Position) -> float:
    """Each waiting guest's VP and room, halved for every item that it lacks."""
    if not position.is_opponent or position.phase == "final":
        return 0
    rules = position.rules
    return sum(
        (rules.guests[guest].vp + rules.numbers.floor_vp[reserved_room(position, guest).floor - 1])
        * 0.5 ** sum(lacking.values())
        for guest, lacking in position.cafe.items()
    )
