"""What the opponent's hotel puts on spaces, rooms and guests."""

from collections.abc import Iterator

from gah.plugin import Marker, Position, msg
from gah_unique_hotels.opponents import reservations, surcharges, tolls
from gah_unique_hotels.opponents.entries import Surcharges, Tolls
from gah_unique_hotels.opponents.hotels import hotel_in_play, opponent_of

COGWHEEL = "*"


def mark_table(position: Position) -> Iterator[Marker]:
    """The markers of each of its parts."""
    hotel = hotel_in_play(position)
    if hotel.reservations:
        yield from _reservations(position)
    if hotel.surcharges:
        yield from _surcharges(position, hotel.surcharges)
    if hotel.tolls:
        yield from _tolls(position, hotel.tolls)


def cogwheel_pile(count: int) -> str:
    """`**`, or `*3`."""
    return COGWHEEL * count if count < 3 else f"{COGWHEEL}{count}"


def _reservations(position: Position) -> Iterator[Marker]:
    rules, opponent = position.rules, opponent_of(position)
    for space in rules.actions:
        if id := reservations.item_on(position, space):
            item = rules.items[id]
            if reservations.guests_lacking(position, id):
                meaning = msg("A die from here sends this {item} to a guest of the opponent.")
            else:
                meaning = msg("No guest of the opponent lacks this {item}.")
            yield Marker("space", str(space), item.symbol, meaning.fill(item=item.name), id)
    for guest in opponent.cafe:
        room = reservations.reserved_room(opponent, guest)
        meaning = msg("Reserved for {guest}.", guest=rules.guests[guest].name)
        yield Marker("room", room.name, "!", meaning, "accent", opponent.seat)


def _surcharges(position: Position, rule: Surcharges) -> Iterator[Marker]:
    meaning = msg(
        "Costs you {krones} more. The opponent scores {vp} VP if it takes this guest, "
        "or if the guest reaches the end of the queue.",
        krones=position.rules.krones(rule.krones),
        vp=rule.vp,
    )
    for guest in surcharges.marked_guests(position):
        yield Marker("guest", guest, COGWHEEL, meaning, "bad")
    meaning = msg("When this space is occupied, its cogwheel goes on the newest guest.")
    for room in surcharges.marked_rooms(position, rule):
        yield Marker("room", room, COGWHEEL, meaning, "accent", opponent_of(position).seat)


def _tolls(position: Position, rule: Tolls) -> Iterator[Marker]:
    for space in position.rules.actions:
        if count := tolls.cogwheels(position, space):
            meaning = msg(
                "Using this space costs {krones}, and the opponent scores {vp} VP.",
                krones=position.rules.krones(rule.krones),
                vp=rule.vp * count,
            )
            yield Marker("space", str(space), cogwheel_pile(count), meaning, "bad")
