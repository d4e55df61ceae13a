"""The rehearsal rooms on offer, and later your own with a word on the other seats'."""

from collections.abc import Iterator

from gah.plugin import Cell, Position, Rows, Ruleset, counted, move, wrap_cells
from gah_ballrooms import floor
from gah_ballrooms.entries import RehearsalRoom
from gah_ballrooms.panels.cells import Line, bonus_text, fit, length
from gah_ballrooms.setup import ROOMS_ON_OFFER

WAITING, GONE = "●", "○"


def draw(position: Position, width: int) -> Rows:
    """The rooms on offer stay in view until you have picked one."""
    rules = position.rules
    rows: list[Line] = []
    if room := floor.rehearsal_room(position):
        rows += _own(position, room, width)
    else:
        for id in position.pile(ROOMS_ON_OFFER):
            rows += _on_offer(rules.all(RehearsalRoom)[id], rules, width)
    others = [seat for seat in position.everyone() if seat.seat != position.seat]
    summaries = (_summary(seat, width) for seat in others if floor.waiting(seat))
    return rows + wrap_cells(summaries, width, gap="   ")


def _on_offer(room: RehearsalRoom, rules: Ruleset, width: int) -> list[Line]:
    """Its name and then its areas, flowing over as many rows as they need."""
    name = Cell(room.name, "bold", move("rehearse", room.id), (room.kind, room.id))
    areas = [
        [Cell(f"{WAITING * area.dancers} "), Cell(area.brief(rules), "good")] for area in room.areas
    ]
    return wrap_cells([name, *areas], width, gap=" ")


def _own(position: Position, room: RehearsalRoom, width: int) -> Iterator[Line]:
    waiting, card = floor.waiting(position), (room.kind, room.id)
    tally = f", {counted(floor.placed(position), 'dancer')} placed"
    yield fit([Cell(room.name, "bold", card=card), Cell(tally, "dim")], width)
    most = max((area.dancers for area in room.areas), default=0)
    for number, (area, left) in enumerate(zip(room.areas, waiting, strict=True), 1):
        dancers = f"{number} {WAITING * left}{GONE * (area.dancers - left)}"
        style = f"seat{position.seat}" if left else "dim"
        line = fit([Cell(dancers, style, move("area", number), card)], most + 3)
        bonus = bonus_text(area.bonus, position.rules, width - length(line))
        yield [*line, Cell(bonus, "good" if left else "dim")]


def _summary(position: Position, width: int) -> Line:
    """Another seat's waiting dancers, by area."""
    waiting, room = "/".join(map(str, floor.waiting(position))), floor.rehearsal_room(position)
    place = Cell(room.name, "dim", card=(room.kind, room.id)) if room else Cell("waiting", "dim")
    rest = [Cell(f": {waiting} "), place]
    name = position.seats[position.seat].name[: max(1, width - length(rest))]
    return [Cell(name, f"seat{position.seat}"), *rest]
