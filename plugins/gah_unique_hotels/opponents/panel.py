"""The opponent's hotel on the table."""

from collections.abc import Sequence

from gah.plugin import Cell, Position, Rows, move, msg, say, term, wrap_cells
from gah_unique_hotels.opponents import reservations, stars, surcharges, tolls
from gah_unique_hotels.opponents.entries import Stars, Surcharges, Tolls
from gah_unique_hotels.opponents.hotels import NO_HOTEL, hotel_in_play, opponent_of
from gah_unique_hotels.opponents.markers import COGWHEEL, cogwheel_pile

SPACES = term("Action spaces", "Spaces")


def draw(position: Position, width: int) -> Rows:
    """Its name, and the rows of each of its parts."""
    if (hotel := hotel_in_play(position)) is NO_HOTEL:
        return []
    rows: list[Sequence[Cell]] = [[Cell(say(hotel.name), "bold", card=(hotel.kind, hotel.id))]]
    if hotel.reservations:
        rows += _reservations(position, width)
    if hotel.stars:
        rows += _stars(position, hotel.stars, width)
    if hotel.surcharges:
        rows += _surcharges(position, hotel.surcharges, width)
    if hotel.tolls:
        rows += _tolls(position, hotel.tolls, width)
    return rows


def _dim(text: str) -> Cell:
    return Cell(say(text), "dim")


def _label(text: str) -> Cell:
    return Cell(f"{say(text)} ", "dim")


def _reservations(position: Position, width: int) -> Rows:
    """The waiting guests with what they lack, and the items on the spaces."""
    rules, cafe = position.rules, opponent_of(position).cafe
    if not cafe:
        return [[_dim(msg("All its guests have moved in."))]]
    names = {id: say(rules.guests[id].name) for id in cafe}
    name_width = max(map(len, names.values()))
    most = max(sum(lacking.values()) for lacking in cafe.values())
    guests = []
    for id, lacking in cafe.items():
        guest = rules.guests[id]
        name = Cell(names[id].ljust(name_width), guest.colour, move("deliver", id), ("guest", id))
        lacks = [Cell(say(rules.items[item].symbol) * n, item) for item, n in lacking.items()]
        padding = Cell(" " * (most - sum(lacking.values())))
        guests.append([name, Cell(f" {_vp(guest.vp)} ", "dim"), *lacks, padding])
    spaces = [
        [_dim(f"{space}:"), Cell(say(rules.items[item].symbol), item) if item else Cell("-")]
        for space in rules.actions
        for item in [reservations.item_on(position, space)]
    ]
    return wrap_cells(guests, width, gap="   ") + wrap_cells(spaces, width, _label(SPACES))


def _vp(vp: int) -> str:
    return say(msg("{vp} VP", vp=vp))


def _stars(position: Position, rule: Stars, width: int) -> Rows:
    """The track, and what it would score next."""
    count, length = stars.cogwheels(position), rule.row_length
    track = []
    for row, vp in enumerate(rule.row_vp):
        filled = max(0, min(length, count - row * length))
        is_last = 0 < count - row * length <= length
        cells = [Cell(COGWHEEL * filled, "accent"), Cell("." * (length - filled), "dim")]
        track.append([*cells, Cell(f" {_vp(vp)}", "bold" if is_last else "dim")])
    notes = [_dim(msg("A full floor or column removes one."))]
    if rounds := stars.scorings_left(position):
        scores = msg("Scores {vp} VP after round {round}.", vp=rule.vp(count), round=rounds[0])
        notes.insert(0, Cell(say(scores)))
    return wrap_cells(track, width, gap="  ") + wrap_cells(notes, width)


def _surcharges(position: Position, rule: Surcharges, width: int) -> Rows:
    """Where the cogwheels are, and what they cost and score."""
    cards = position.rules.guests
    guests = [
        Cell(say(cards[id].name), cards[id].colour, card=("guest", id))
        for id in surcharges.marked_guests(position)
    ]
    rooms = [Cell(room, "accent") for room in surcharges.marked_rooms(position, rule)]
    none = [_dim(term("cogwheels", "none"))]
    places = [say(term("cogwheels", "rooms")), say(term("cogwheels", "guests"))]
    on_rooms, on_guests = (_label(f"{COGWHEEL} {p:{max(map(len, places))}}") for p in places)
    terms = [
        msg("+{krones} kr for you;", krones=rule.krones),
        msg("{vp} VP for it if taken,", vp=rule.vp),
        msg("or at the queue's end"),
    ]
    return [
        *wrap_cells(rooms or none, width, on_rooms),
        *wrap_cells(guests or none, width, on_guests, ", "),
        *wrap_cells(map(_dim, terms), width),
    ]


def _tolls(position: Position, rule: Tolls, width: int) -> Rows:
    """The cogwheels on each space, the terms, and the way past when it is open."""
    spaces = [
        [_dim(f"{space}:"), Cell(cogwheel_pile(count), "bad") if count else _dim("-")]
        for space in position.rules.actions
        for count in [tolls.cogwheels(position, space)]
    ]
    rows = wrap_cells(spaces, width, _label(SPACES))
    if position.tally(tolls.TOLL_FREE, "turn"):
        return [*rows, [Cell(say(msg("No tolls this turn")), "good")]]
    terms = msg("Toll {krones} kr; it scores {vp} VP per {cogwheel}")
    rows.append([_dim(terms.fill(krones=rule.krones, vp=rule.vp, cogwheel=COGWHEEL))])
    if any(tolls.Dodge(with_die=with_die).moves(position) for with_die in (True, False)):
        dodge = msg("Dodge the tolls: lose {vp} VP", vp=rule.penalty)
        rows.append([Cell(say(dodge), "bad", tolls.DODGE)])
    return rows
