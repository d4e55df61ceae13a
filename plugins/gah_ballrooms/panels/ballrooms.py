"""The ballrooms side by side, with the balcony, a forecast and the guests who could dance."""

from collections.abc import Iterator

from gah.plugin import Cell, Marker, Position, Rows, move, wrap_cells
from gah_ballrooms import floor
from gah_ballrooms.dancing import dance_cost, row_bonus
from gah_ballrooms.entries import Ballroom, dancing
from gah_ballrooms.panels.cells import Line, bonus_text, first_that_fits, fit, length
from gah_ballrooms.places import BALCONY, DancePlace
from gah_ballrooms.prizes import ROWS
from gah_ballrooms.scoring import forecast

PRICE_WIDTH = 3
ROOMY_COLUMN = 22
"""From this width on, a ballroom draws each space as a box."""
WIDEST_COLUMN = 38


def draw(position: Position, width: int) -> Rows:
    """Where room is short, the ballrooms that have been scored give theirs to the others."""
    ballrooms = floor.ballrooms(position)
    if (width - PRICE_WIDTH) // len(ballrooms) <= ROOMY_COLUMN:
        ballrooms = floor.open_ballrooms(position) or ballrooms
    column = min(WIDEST_COLUMN, (width - PRICE_WIDTH) // len(ballrooms)) - 1
    prices = [Cell(""), *(_price(position, row) for row in reversed(ROWS)), Cell("")]
    rows = [fit([price], PRICE_WIDTH) for price in prices]
    for round, ballroom in ballrooms.items():
        for row, line in zip(rows, _column(position, round, ballroom, column), strict=True):
            row += [Cell(" "), *fit(line, column)]
    rows += wrap_cells(_balcony(position), width, gap="")
    if outcome := _forecast(position, width - length(rows[-1]) - 2, at_any_rate=False):
        rows[-1] += [Cell("  "), *outcome]
    elif outcome := _forecast(position, width, at_any_rate=True):
        rows.append(outcome)
    return rows + wrap_cells(_partners(position), width, Cell("Dance: "), ", ")


def _price(position: Position, row: str) -> Cell:
    item = position.rules.items[dancing(position.rules).item]
    return Cell(f"{dance_cost(position, row)} {item.symbol}", item.id)


def _column(position: Position, round: int, ballroom: Ballroom, width: int) -> Iterator[Line]:
    open_rounds = list(floor.open_ballrooms(position))
    is_open = round in open_rounds
    style = "dim" if not is_open else "accent" if round == open_rounds[0] else "bold"
    titles = (f"R{round} {name}" for name in (ballroom.name, ballroom.short or ballroom.name))
    yield [Cell(first_that_fits(width, *titles), style, card=(ballroom.kind, ballroom.id))]
    box, empty = ("[{}]", " ") if width >= ROOMY_COLUMN else ("{}", "○")
    for row in reversed(ROWS):
        place = DancePlace(ballroom.id, row)
        line = _dancers(position, place, box, can_leave=round == position.round)
        # The free spaces are one cell, since any of them does the same.
        free = box.format(empty) * (ballroom.size(row, len(position.seats)) - len(line))
        if free and is_open:
            line.append(Cell(free, "", move("send", *place.args), (ballroom.kind, ballroom.id)))
            bonus = bonus_text(row_bonus(position, place), position.rules, width - length(line) - 1)
            line.append(Cell(f" {bonus}", "good"))
        else:
            line.append(Cell(free, "dim"))
        yield line
    rule = first_that_fits(width, *ballroom.scoring.wordings(len(position.seats)))
    yield [Cell(rule if is_open else "scored", "dim")]


def _dancers(position: Position, place: DancePlace, box: str, *, can_leave: bool) -> Line:
    """In the round of a ballroom's scoring, the Emperor may have a player pick one to remove."""
    seats = floor.dancers_at(position, place)
    mine = seats.index(position.seat) if can_leave and position.seat in seats else None
    withdraw = move("withdraw", *place.args)
    return [
        Cell(box.format(_initial(position, seat)), f"seat{seat}", withdraw if n == mine else None)
        for n, seat in enumerate(seats)
    ]


def _balcony(position: Position) -> list[Cell | Line]:
    numbers = dancing(position.rules)
    last = numbers.rounds[-1]
    name = Cell("Balcony", "", move("send", *BALCONY.args), (numbers.kind, numbers.id))
    price = fit([_price(position, BALCONY.row)], PRICE_WIDTH + 1)
    dancers = _dancers(position, BALCONY, "{}", can_leave=last == position.round)
    return [[*price, name, Cell(f" (R{last} top){' ' * bool(dancers)}", "dim")], *dancers]


def _forecast(position: Position, width: int, *, at_any_rate: bool) -> Line:
    """What the next scoring would bring as things stand; with initials only if it has to."""
    if not (ballrooms := floor.open_ballrooms(position)):
        return []
    round = min(ballrooms)
    scores = forecast(position, ballrooms[round])

    def line(title: str, labels: list[str]) -> Line:
        cells = [Cell(title)]
        for seat, (label, vp) in enumerate(zip(labels, scores, strict=True)):
            cells += [Cell(label, f"seat{seat}"), Cell(f"{vp:+}", "bad" if vp < 0 else "good")]
        return cells

    names = [f"  {seat.name} " for seat in position.seats]
    for title in (f"Round {round} would score", f"R{round} now"):
        if length(named := line(title, names)) <= width:
            return named
    initials = [f" {_initial(position, seat)}:" for seat in range(len(names))]
    return line(f"R{round} now", initials) if at_any_rate else []


def _partners(position: Position) -> Iterator[Cell]:
    for id in position.cafe:
        guest = position.rules.guests[id]
        if position.is_complete(id) and guest.extra["dances"]:
            yield Cell(guest.name, guest.colour, move("dance", id), ("guest", id))


def _initial(position: Position, seat: int) -> str:
    """What a seat's dancers wear: `@` for yours, else its initial or, if unclear, its number."""
    if seat == position.seat:
        return "@"
    initials = "".join(seat.name[0] for seat in position.seats).upper()
    is_clear = initials.isascii() and len(set(initials)) == len(initials) == len(position.seats)
    return initials[seat] if is_clear else str(seat + 1)


def mark_wallflowers(position: Position) -> Iterator[Marker]:
    """Guests who cannot go dancing."""
    guests = [*position.queue, *(guest for seat in position.players() for guest in seat.cafe)]
    for guest in guests:
        if not position.rules.guests[guest].extra["dances"]:
            yield Marker("guest", guest, "!", "This guest cannot go dancing.", "bad")
