"""The rehearsal rooms on offer, and later your own with a word on the other seats'."""

from collections.abc import Sequence
from functools import partial

from gah.plugin import Cell, Move, Position, Rows, kit, move, plural
from gah_ballrooms import floor
from gah_ballrooms.entries import RehearsalRoom
from gah_ballrooms.setup import ROOMS_ON_OFFER

CARD_WIDTH = 36


def draw(position: Position, width: int) -> Rows:
    """The rooms on offer stay in view until you have picked one."""
    if room := floor.rehearsal_room(position):
        cards = [partial(_card, position, room, floor.waiting(position), None)]
    else:
        rooms = (position.rules.all(RehearsalRoom)[id] for id in position.pile(ROOMS_ON_OFFER))
        cards = [
            partial(_card, position, r, [a.dancers for a in r.areas], move("rehearse", r.id))
            for r in rooms
        ]
    rows = kit.columns(cards, width, CARD_WIDTH)
    for other in position.everyone():
        if other.seat != position.seat and floor.waiting(other):
            rows += kit.wrap(_summary(other), width, 2)
    return rows


def _card(
    position: Position, room: RehearsalRoom, waiting: Sequence[int], pick: Move | None, width: int
) -> Rows:
    """Each area with its dancers, and the bonus for the last of them to leave."""
    most = max((area.dancers for area in room.areas), default=0)
    size = 3 if 3 * most <= width // 3 else 2 if 2 * most <= width // 3 else 1
    rows = []
    for number, (area, left) in enumerate(zip(room.areas, waiting, strict=True), 1):
        dancers = kit.place(position.seat, size) * left
        dancers += kit.place(None, size) * (area.dancers - left)
        line = [Cell(f"{number} ", "muted")]
        line += dancers if pick else kit.linked(dancers, move("area", number), room)
        line.append(Cell(" " * (size * (most - area.dancers) + 1)))
        indent = kit.length(line)
        first, *more = kit.effects(position.rules, area.bonus, width - 2 - indent, 2) or [[]]
        rows += [[*line, *first], *([Cell(" " * indent), *row] for row in more)]
    return kit.card(room.name, rows, width, "muted" if pick else "accent", move=pick, entry=room)


def _summary(position: Position) -> list[Cell]:
    waiting = plural("{n} dancer waits", "{n} dancers wait", sum(floor.waiting(position)))
    name = kit.linked(
        kit.seat_name(position.seats, position.seat), None, floor.rehearsal_room(position)
    )
    return [*name, Cell(": ", "muted"), *kit.words(waiting, "muted")]
