"""The ballrooms and rehearsal rooms as the table shows them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gah.plugin import (
    Cell,
    Effect,
    Gain,
    Marker,
    Position,
    Rows,
    Ruleset,
    describe_all,
    move,
    wrap_cells,
)
from gah_ballrooms import floor
from gah_ballrooms.dancing import dance_cost, row_bonus
from gah_ballrooms.entries import Ballroom, RehearsalRoom, dancing
from gah_ballrooms.floor import BALCONY, Place
from gah_ballrooms.prizes import ROWS
from gah_ballrooms.scoring import forecast
from gah_ballrooms.setup import ROOMS_ON_OFFER

DANCER = "o"
PRICE_WIDTH = 3
ROOMY_COLUMN = 22
"""From this width on, a ballroom draws each space as a box."""

Line = list[Cell]


def draw_ballrooms(position: Position, width: int) -> Rows:
    """The ballrooms side by side, with the balcony, a forecast and the guests who could dance."""
    ballrooms = floor.ballrooms(position)
    column = (width - PRICE_WIDTH) // len(ballrooms)
    prices = [Cell(""), *(_price(position, row) for row in reversed(ROWS)), Cell("")]
    rows = [_fit([price], PRICE_WIDTH) for price in prices]
    for round, ballroom in ballrooms.items():
        for row, line in zip(rows, _column(position, round, ballroom, column - 1), strict=True):
            row += [Cell(" "), *_fit(line, column - 1)]
    extras = (_balcony(position), _forecast(position, width), _partners(position))
    return rows + [_fit(line, width) for line in extras if line]


def _price(position: Position, row: str) -> Cell:
    item = position.rules.items[dancing(position.rules).item]
    return Cell(f"{dance_cost(position, row)} {item.symbol}", item.id)


def _column(position: Position, round: int, ballroom: Ballroom, width: int) -> Iterator[Line]:
    open_rounds = list(floor.open_ballrooms(position))
    style = "dim" if round not in open_rounds else "accent" if round == open_rounds[0] else "bold"
    short = ballroom.short or ballroom.name
    title = _first_that_fits(width, f"R{round} {ballroom.name}", f"R{round} {short}")
    yield [Cell(title, style, card=(ballroom.kind, ballroom.id))]
    for row in reversed(ROWS):
        place = Place(ballroom.id, row)
        line = _spaces(position, ballroom, place, is_roomy=width >= ROOMY_COLUMN)
        if round in open_rounds:
            bonus = _bonus(row_bonus(position, place), position.rules, width - _length(line) - 1)
            line.append(Cell(f" {bonus}", "good"))
        yield line
    rule = _first_that_fits(width, *ballroom.scoring.wordings(len(position.seats)))
    yield [Cell(rule if round in open_rounds else "scored", "dim")]


def _spaces(position: Position, ballroom: Ballroom, place: Place, *, is_roomy: bool) -> Line:
    """A row's dancers, then its free spaces as one cell, since any of them does the same."""
    seats, box = floor.dancers_at(position, place), "[{}]" if is_roomy else "{}"
    line = [Cell(box.format(_initial(position, seat)), f"seat{seat}") for seat in seats]
    if free := ballroom.size(place.row, len(position.seats)) - len(seats):
        is_open = ballroom in floor.open_ballrooms(position).values()
        send = move("send", *place.words) if is_open else None
        text = ("[ ]" if is_roomy else "_") * free
        line.append(Cell(text, "" if is_open else "dim", send, (ballroom.kind, ballroom.id)))
    return _offering_removal(position, place, line)


def _offering_removal(position: Position, place: Place, line: Line) -> Line:
    """When the Emperor's penalty falls due, a player's dancers are what is chosen."""
    seats = floor.dancers_at(position, place)
    if position.seat in seats and position.emperor_scoring:
        first = seats.index(position.seat)
        line[first] = replace(line[first], move=move("withdraw", *place.words))
    return line


def _balcony(position: Position) -> Line:
    last = max(floor.ballrooms(position))
    seats = floor.dancers_at(position, BALCONY)
    dancers = [Cell(_initial(position, seat), f"seat{seat}") for seat in seats]
    return [
        *_fit([_price(position, BALCONY.row)], PRICE_WIDTH + 1),
        Cell("Balcony", move=move("send", *BALCONY.words)),
        Cell(" " * bool(seats)),
        *_offering_removal(position, BALCONY, dancers),
        Cell(f" (round {last}, top row)", "dim"),
    ]


def _forecast(position: Position, width: int) -> Line:
    """What the next scoring would bring as things stand."""
    if not (ballrooms := floor.open_ballrooms(position)):
        return []
    round = min(ballrooms)
    scores, names = forecast(position, ballrooms[round]), [seat.name for seat in position.seats]
    initials = [_initial(position, seat) for seat in range(len(names))]
    for title, labels in (
        (f"Round {round} would score", [f"  {name} " for name in names]),
        (f"R{round} now", [f"  {name} " for name in names]),
        (f"R{round} now", [f" {initial}:" for initial in initials]),
    ):
        line = [Cell(title)]
        for seat, (label, vp) in enumerate(zip(labels, scores, strict=True)):
            line += [Cell(label, f"seat{seat}"), Cell(f"{vp:+}", "bad" if vp < 0 else "good")]
        if _length(line) <= width:
            break
    return line


def _partners(position: Position) -> Line:
    line = []
    for id in position.cafe:
        guest = position.rules.guests[id]
        if position.is_complete(id) and guest.extra["dances"]:
            line += [Cell(" "), Cell(guest.name, guest.colour, move("dance", id), ("guest", id))]
    return [Cell("Dance:"), *line] if line else []


def draw_rehearsal(position: Position, width: int) -> Rows:
    """The rooms on offer, or your own with a line for each other seat."""
    rules, rooms = position.rules, position.rules.all(RehearsalRoom)
    rows: list[Line] = []
    if (room := floor.rehearsal_room(position)) is None:
        for id in position.pile(ROOMS_ON_OFFER):
            rows += _room_on_offer(rooms[id], rules, width)
    else:
        rows += _own_room(position, room, width)
    others = (seat for seat in position.everyone() if seat.seat != position.seat)
    rows += [_other_room(seat) for seat in others if floor.waiting(seat)]
    return [_fit(line, width) for line in rows]


def _room_on_offer(room: RehearsalRoom, rules: Ruleset, width: int) -> list[Line]:
    """Its name and then its areas, flowing over as many rows as they need."""
    name = Cell(room.name, "bold", move("rehearse", room.id), (room.kind, room.id))
    areas = [
        [
            Cell(f"{DANCER * area.dancers} "),
            Cell(_bonus(area.bonus, rules, width - area.dancers - 1), "good"),
        ]
        for area in room.areas
    ]
    return wrap_cells([name, *areas], width, gap="  ")


def _own_room(position: Position, room: RehearsalRoom, width: int) -> Iterator[Line]:
    waiting, rules = floor.waiting(position), position.rules
    yield [Cell(room.name, "bold", card=(room.kind, room.id)), Cell(f", {sum(waiting)} to dance")]
    most = max((area.dancers for area in room.areas), default=0)
    for number, (area, left) in enumerate(zip(room.areas, waiting, strict=True), 1):
        dancers = DANCER * left + "." * (area.dancers - left)
        style = f"seat{position.seat}" if left else "dim"
        line = [
            Cell(f"{number} ", "dim"),
            *_fit([Cell(dancers, style, move("area", number), (room.kind, room.id))], most + 1),
        ]
        bonus = _bonus(area.bonus, rules, width - _length(line))
        yield [*line, Cell(bonus, "good" if left else "dim")]


def _other_room(position: Position) -> Line:
    name = Cell(position.seats[position.seat].name, f"seat{position.seat}")
    waiting = "/".join(map(str, floor.waiting(position)))
    if (room := floor.rehearsal_room(position)) is None:
        return [name, Cell(f": {waiting} to dance")]
    return [name, Cell(f": {waiting} "), Cell(room.name, "dim", card=(room.kind, room.id))]


def mark_wallflowers(position: Position) -> Iterator[Marker]:
    """Guests who cannot go dancing."""
    guests = [*position.queue, *(guest for seat in position.players() for guest in seat.cafe)]
    for guest in guests:
        if not position.rules.guests[guest].extra["dances"]:
            yield Marker("guest", guest, "!", "This guest cannot go dancing.", "bad")


def _initial(position: Position, seat: int) -> str:
    """The letter that a seat's dancers wear, or its number if letters would not tell them apart."""
    initials = [seat.name[0].upper() for seat in position.seats]
    is_clear = len(set(initials)) == len(initials) and "".join(initials).isascii()
    return initials[seat] if is_clear else str(seat + 1)


def _bonus(effects: Sequence[Effect], rules: Ruleset, width: int) -> str:
    """The fullest wording that fits."""
    return _first_that_fits(
        width,
        describe_all(effects, rules, brief=True),
        " ".join(_tiny(effect, rules) for effect in effects),
    )


def _tiny(effect: Effect, rules: Ruleset) -> str:
    """`+SWK`, `+2kr`, or an effect's first word."""
    if not isinstance(effect, Gain):
        words = effect.brief(rules).split()
        return "".join(words[:2] if words[0].startswith("+") else words[:1]) if words else ""
    items = "".join(rules.items[w].symbol * n for w, n in effect.goods.items() if w in rules.items)
    tracks = [
        f"{amount}{(track.short or track.name)[:2]}"
        for what, amount in effect.goods.items()
        if (track := rules.tracks.get(what))
    ]
    return "+" + "+".join(filter(None, [items, *tracks]))


def _first_that_fits(width: int, *texts: str) -> str:
    return next((text for text in texts if len(text) <= width), texts[-1])


def _length(line: Line) -> int:
    return sum(len(cell.text) for cell in line)


def _fit(line: Line, width: int) -> Line:
    """Cut or pad a line to a width."""
    cells = []
    for cell in line:
        if text := cell.text[:width]:
            cells.append(replace(cell, text=text))
            width -= len(text)
    return [*cells, Cell(" " * width)] if width else cells
