"""Cogwheels that pass from the opponent's rooms to guests in the queue."""

from collections.abc import Iterator

from gah.plugin import (
    Cell,
    Event,
    Fact,
    Facts,
    Marker,
    Position,
    Register,
    Table,
    Topic,
    counted,
    wrap_cells,
)
from gah_unique_hotels.opponents.hotels import (
    COGWHEEL,
    NOTES,
    Surcharges,
    hotel_in_play,
    opponent_of,
)


def add_to(register: Register) -> None:
    """Register how the cogwheels travel, and what they cost and score."""
    register.listener("occupy", _pass_on)
    register.listener("take_guest", _follow_queue)
    register.adjuster("guest_cost", _surcharge)
    register.markers(_markers)
    register.outlook(_outlook)
    guest = {"guest": Fact("guest")}
    register.event(Topic("cogwheel_on_guest", "", guest, "{who} put a cogwheel on {guest}"))
    register.event(
        Topic("cogwheel_at_end", "", guest, "{guest} took a cogwheel to the queue's end")
    )


def marked_guests(position: Position) -> tuple[str, ...]:
    """The guests in the queue who carry a cogwheel."""
    return tuple(position.notes(NOTES).get("guests", ()))


def _marked_rooms(position: Position, rule: Surcharges) -> list[str]:
    occupied = {room.name for room in opponent_of(position).occupied_rooms()}
    return [room for room in rule.rooms if room not in occupied]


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


def _markers(position: Position) -> Iterator[Marker]:
    if (rule := hotel_in_play(position).surcharges) is None:
        return
    meaning = (
        f"Costs you {counted(rule.krones, 'krone')} more. The opponent scores {rule.vp} VP "
        "if it takes this guest, or if the guest reaches the end of the queue."
    )
    for guest in marked_guests(position):
        yield Marker("guest", guest, COGWHEEL, meaning, "bad")
    meaning = "When this space is occupied, its cogwheel goes on the newest guest."
    for room in _marked_rooms(position, rule):
        yield Marker("room", room, COGWHEEL, meaning, "accent", opponent_of(position).seat)


def rows(position: Position, rule: Surcharges, width: int) -> list[list[Cell]]:
    """Where the cogwheels are."""
    cards = position.rules.guests
    guests = [
        Cell(cards[g].name, cards[g].colour, card=("guest", g)) for g in marked_guests(position)
    ]
    rooms = [Cell(room, "accent") for room in _marked_rooms(position, rule)]
    none = [Cell("none", "dim")]
    terms = [
        f"+{rule.krones} kr for you;",
        f"{rule.vp} VP for it if taken,",
        "or at the queue's end",
    ]
    return [
        *wrap_cells(rooms or none, width, Cell(f"{COGWHEEL} rooms  ", "dim")),
        *wrap_cells(guests or none, width, Cell(f"{COGWHEEL} guests ", "dim"), ", "),
        *wrap_cells((Cell(text, "dim") for text in terms), width),
    ]
