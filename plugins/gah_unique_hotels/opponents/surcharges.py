"""Cogwheels that pass from the opponent's rooms to guests in the queue."""

from gah.plugin import Event, Fact, Facts, Position, Register, Table, Topic, msg
from gah_unique_hotels.opponents.entries import Surcharges
from gah_unique_hotels.opponents.hotels import NOTES, hotel_in_play, opponent_of


def add_to(register: Register) -> None:
    """Register how the cogwheels travel, and what they cost and score."""
    register.listener("occupy", _pass_on)
    register.listener("take_guest", _follow_queue)
    register.adjuster("guest_cost", _surcharge)
    register.outlook(_outlook)
    guest = {"guest": Fact("guest")}
    register.event(Topic("cogwheel_on_guest", "", guest, msg("{who} put a cogwheel on {guest}")))
    register.event(
        Topic("cogwheel_at_end", "", guest, msg("{guest} took a cogwheel to the queue's end"))
    )


def marked_guests(position: Position) -> tuple[str, ...]:
    """The guests in the queue who carry a cogwheel."""
    return tuple(position.notes(NOTES).get("guests", ()))


def marked_rooms(position: Position, rule: Surcharges) -> list[str]:
    """The opponent's spaces that still hold a cogwheel."""
    opponent = opponent_of(position)
    free = opponent.rooms.keys() - {room.name for room in opponent.occupied_rooms()}
    return [room for room in rule.rooms if room in free]


def _pass_on(table: Table, event: Event) -> None:
    rule = hotel_in_play(table).surcharges if table.is_opponent else None
    if rule and event.facts["room"] in rule.rooms:
        table.refill_queue()
        for guest in table.queue[:1]:
            table.note(NOTES, "guests", (guest, *marked_guests(table)))
            table.emit("cogwheel_on_guest", {"guest": guest})


def _follow_queue(table: Table, event: Event) -> None:
    """The queue has slid by now, though it is not refilled yet."""
    if event.facts["guest"] in marked_guests(table):
        _take_off(table, event.facts["guest"], scores=table.is_opponent)
    if table.queue and (last := table.queue[-1]) in marked_guests(table):
        table.emit("cogwheel_at_end", {"guest": last})
        _take_off(table, last, scores=True)


def _take_off(table: Table, guest: str, *, scores: bool) -> None:
    table.note(NOTES, "guests", tuple(other for other in marked_guests(table) if other != guest))
    hotel = hotel_in_play(table)
    if scores and hotel.surcharges:
        opponent_of(table).score(hotel.surcharges.vp, hotel.source())


def _surcharge(position: Position, cost: int, facts: Facts) -> int:
    if facts["guest"] in marked_guests(position) and (rule := hotel_in_play(position).surcharges):
        return cost + rule.krones
    return cost


def _outlook(position: Position) -> float:
    """Most cogwheels that the player leaves in the queue end up scoring."""
    rule = hotel_in_play(position).surcharges if position.is_opponent else None
    if rule is None or position.phase == "final":
        return 0
    return 0.75 * rule.vp * len(marked_guests(position))
