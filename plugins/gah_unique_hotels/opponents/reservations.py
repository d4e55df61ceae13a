"""Guests who wait in the opponent's café for items that the player's dice bring."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from gah.plugin import (
    GUEST_DECK,
    Cell,
    Choice,
    Event,
    Fact,
    Marker,
    Move,
    Position,
    Register,
    Room,
    Ruleset,
    Table,
    Topic,
    move,
    wrap_cells,
)
from gah_unique_hotels.opponents.hotels import NOTES, Reservations, hotel_in_play, opponent_of


def add_to(register: Register) -> None:
    """Register the setup, the round's items and their delivery."""
    register.step("reservations", _set_up, after="opponent-hotel")
    register.step("items-on-spaces", _stock_spaces, after="roll")
    register.listener("take_die", _pick_up)
    register.markers(_markers)
    register.outlook(_outlook)
    guest, item = {"guest": Fact("guest")}, {"item": Fact("item")}
    register.event(Topic("reserve", "", guest, "{who} reserved room {room} for {guest}"))
    register.event(Topic("item_laid", "", item, "{item} was laid on space {space}"))
    register.event(Topic("item_taken", "", item, "{who} picked up the {item} on space {space}"))
    register.event(Topic("item_returned", "", item, "no guest of the opponent lacked {item}"))


def item_on(position: Position, space: int) -> str:
    """The item that lies on an Action space, if any."""
    return str(position.notes(NOTES).get(f"item.{space}", ""))


def _reserved(opponent: Position, guest: str) -> Room:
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
    if card.vp not in rule.vp or not card.order.keys() <= set(rule.items):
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


def _takers(position: Position, item: str) -> list[str]:
    return [guest for guest, lacking in opponent_of(position).cafe.items() if item in lacking]


def _pick_up(table: Table, event: Event) -> None:
    space = event.facts["die"]
    if table.is_opponent or not (item := item_on(table, space)):
        return
    table.note(NOTES, f"item.{space}", "")
    table.emit("item_taken", {"item": item, "space": space})
    if _takers(table, item):
        table.first(Deliver(item), source=hotel_in_play(table).source())
    else:
        table.emit("item_returned", {"item": item})


@dataclass(frozen=True)
class Deliver(Choice):
    """Put an item on one of the opponent's guests."""

    optional = False
    item: str

    def describe(self, rules: Ruleset) -> str:
        return f"choose the opponent's guest who gets the {rules.items[self.item].name}"

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("deliver", guest) for guest in _takers(position, self.item)]

    def play(self, table: Table, move: Move) -> None:
        opponent, (guest,) = opponent_of(table), move.args
        opponent.put_on_guest(guest, {self.item: 1})
        if not opponent.cafe[guest]:
            opponent.accommodate(guest, _reserved(opponent, guest))

    def label(self, position: Position, move: Move) -> str:
        rules, (guest,) = position.rules, move.args
        left = sum(opponent_of(position).cafe[guest].values()) - 1
        outcome = f"then lacks {left}" if left else f"moves in for {rules.guests[guest].vp} VP"
        return (
            f"Give the {rules.items[self.item].name} to {rules.guests[guest].name}, who {outcome}"
        )

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "deliver":
            return None
        return f"choose a guest of the opponent who lacks {position.rules.items[self.item].name}"


def _outlook(position: Position) -> float:
    """Each waiting guest's VP and room, halved for every item that it lacks."""
    if not position.is_opponent or position.phase == "final":
        return 0
    rules = position.rules
    return sum(
        (rules.guests[guest].vp + rules.numbers.floor_vp[_reserved(position, guest).floor - 1])
        * 0.5 ** sum(lacking.values())
        for guest, lacking in position.cafe.items()
    )


def _markers(position: Position) -> Iterator[Marker]:
    if hotel_in_play(position).reservations is None:
        return
    rules, opponent = position.rules, opponent_of(position)
    for space in rules.actions:
        if item := item_on(position, space):
            name = rules.items[item].name
            meaning = f"A die from here sends this {name} to a guest of the opponent."
            if not _takers(position, item):
                meaning = f"No guest of the opponent lacks this {name}."
            yield Marker("space", str(space), rules.items[item].symbol, meaning, item)
    for guest in opponent.cafe:
        meaning = f"Reserved for {rules.guests[guest].name}."
        yield Marker("room", _reserved(opponent, guest).name, "!", meaning, "accent", opponent.seat)


def rows(position: Position, width: int) -> list[list[Cell]]:
    """The waiting guests with what they lack, and the items on the spaces."""
    rules, opponent = position.rules, opponent_of(position)
    if not opponent.cafe:
        return [[Cell("All its guests have moved in.", "dim")]]
    name_width = max(len(rules.guests[guest].name) for guest in opponent.cafe)
    guests = []
    for id, lacking in opponent.cafe.items():
        guest = rules.guests[id]
        name = Cell(guest.name.ljust(name_width), guest.colour, move("deliver", id), ("guest", id))
        lacks = [Cell(rules.items[item].symbol * count, item) for item, count in lacking.items()]
        padding = Cell(" " * (max(_sizes(opponent)) - sum(lacking.values())))
        guests.append([name, Cell(f" {guest.vp} VP ", "dim"), *lacks, padding])
    spaces = [
        [Cell(f"{space}:", "dim"), Cell(rules.items[item].symbol, item) if item else Cell("-")]
        for space in rules.actions
        for item in [item_on(position, space)]
    ]
    return wrap_cells(guests, width, gap="   ") + wrap_cells(spaces, width, Cell("Spaces ", "dim"))


def _sizes(opponent: Position) -> Iterator[int]:
    return (sum(lacking.values()) for lacking in opponent.cafe.values())
