"""The ballrooms that are still to be scored, the next one first, and the guests who could dance."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from gah.plugin import Cell, Marker, Position, Rows, kit, move, msg, wrap_cells
from gah_ballrooms import floor
from gah_ballrooms.dancing import dance_cost, row_bonus
from gah_ballrooms.entries import Ballroom, dances, dancing
from gah_ballrooms.places import BALCONY, DancePlace
from gah_ballrooms.prizes import ROWS
from gah_ballrooms.scoring import forecast

CARD_WIDTH = 36
CANNOT_DANCE = msg("Cannot go dancing")


def draw(position: Position, width: int) -> Rows:
    """Once all have been scored, the last one stays in view."""
    shown = floor.open_ballrooms(position) or dict([floor.ballrooms(position).popitem()])
    cards = [partial(_ballroom, position, round, ballroom) for round, ballroom in shown.items()]
    label = Cell(f"{kit.words(msg('Can dance:'))[0].text} ", "muted")
    partners = wrap_cells(_partners(position), width, label, "  ")
    return [*partners, *kit.columns(cards, width, CARD_WIDTH)]


def _partners(position: Position) -> Iterator[list[Cell]]:
    for id in position.cafe:
        guest = position.rules.guests[id]
        if position.is_complete(id) and dances(guest):
            yield kit.linked(
                kit.words(guest.name, f"{guest.colour} bold"), move("dance", id), guest
            )


def _ballroom(position: Position, round: int, ballroom: Ballroom, width: int) -> Rows:
    open_rounds, inner = list(floor.open_ballrooms(position)), width - 2
    longest = max(_length(position, ballroom, row) for row in ROWS)
    rows = []
    for place in reversed(floor.places_in(position, ballroom)):
        if place == BALCONY:
            rows += _balcony(position, inner)
        else:
            rows += _row(position, round, ballroom, place, inner, longest)
    rows += kit.paragraph(ballroom.scoring.rule(len(position.seats)), inner, "muted")
    if round not in open_rounds:
        return kit.card(ballroom.name, rows, width, "muted", msg("scored"), entry=ballroom)
    is_next = round == open_rounds[0]
    if is_next:
        rows += _forecast(position, ballroom, inner)
    when = msg("scores after round {round}", round=round)
    if kit.length(kit.words(ballroom.name) + kit.words(when)) + 3 > width:
        when = msg("after round {round}", round=round)
    colour = "accent" if is_next else "muted"
    return kit.card(ballroom.name, rows, width, colour, when, entry=ballroom)


def _length(position: Position, ballroom: Ballroom, row: str) -> int:
    """A row's spaces, or its dancers where some share one."""
    dancers = floor.dancers_at(position, DancePlace(ballroom.id, row))
    return max(floor.size(position, ballroom, row), len(dancers))


def _price(position: Position, row: str) -> list[Cell]:
    item = kit.item(position.rules, dancing(position.rules).item)
    return [Cell(str(dance_cost(position, row)), "bold"), item, Cell(" ")]


def _row(
    position: Position, round: int, ballroom: Ballroom, place: DancePlace, width: int, longest: int
) -> list[list[Cell]]:
    """Its price, its dancers and free places, and what a dancer earns there."""
    line = [*_price(position, place.row), *chain(*_dancers(position, place, round))]
    size = _length(position, ballroom, place.row)
    free = kit.place(None) * (size - len(floor.dancers_at(position, place)))
    # The free places are one choice, since any of them does the same.
    line += kit.linked(free, move("send", *place.args), ballroom)
    line.append(Cell(" " * (kit.length(kit.place(None)) * (longest - size) + 1)))
    indent = kit.length(line)
    if indent > width - 12:  # a mod's long row leaves the bonus a line of its own
        bonus = kit.effects(position.rules, row_bonus(position, place), width)
        return [*kit.wrap(line, width), *bonus]
    first, *more = kit.effects(position.rules, row_bonus(position, place), width - indent) or [[]]
    return [[*line, *first], *([Cell(" " * indent), *row] for row in more)]


def _dancers(position: Position, place: DancePlace, round: int) -> list[list[Cell]]:
    """In the round of a ballroom's scoring, the Emperor may have a player pick one to remove."""
    seats = floor.dancers_at(position, place)
    dancers = [kit.place(seat) for seat in seats]
    if round == position.round and position.seat in seats:
        mine = seats.index(position.seat)
        dancers[mine] = kit.linked(dancers[mine], move("withdraw", *place.args))
    return dancers


def _balcony(position: Position, width: int) -> list[list[Cell]]:
    numbers = dancing(position.rules)
    free = kit.linked(kit.place(None), move("send", *BALCONY.args), numbers)
    name = [Cell(" "), *kit.words(msg("Balcony, never full"), "muted")]
    dancers = _dancers(position, BALCONY, numbers.rounds[-1])
    parts = [_price(position, BALCONY.row), *dancers]
    bonus = kit.effects(position.rules, row_bonus(position, BALCONY), width)
    return [*wrap_cells([*parts, free, name], width, gap=""), *bonus]


def _forecast(position: Position, ballroom: Ballroom, width: int) -> list[list[Cell]]:
    """What the scoring would bring as things stand."""
    scores = [
        [
            *kit.seat_name(position.seats, seat, 16),
            Cell(" "),
            *kit.words(msg("{vp:+} VP", vp=vp), "bad" if vp < 0 else "good"),
        ]
        for seat, vp in enumerate(forecast(position, ballroom))
    ]
    return wrap_cells([kit.words(msg("If scored now:")), *scores], width, gap=" ")


def mark_guests_who_cannot_dance(position: Position) -> Iterator[Marker]:
    """Those in the queue and in the cafés."""
    guests = [*position.queue, *(guest for seat in position.players() for guest in seat.cafe)]
    for guest in guests:
        if not dances(position.rules.guests[guest]):
            yield Marker("guest", guest, msg("no dancing"), CANNOT_DANCE, "bad")
