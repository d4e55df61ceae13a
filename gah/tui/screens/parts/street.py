"""The seats' hotels side by side."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gah.engine.runtime.ruleset import Ruleset
from gah.kit import signs
from gah.kit.building import MINIATURE, Building, RoomLook
from gah.kit.canvas import Canvas
from gah.kit.lines import Line, centred, length, styled, words
from gah.session import TableView
from gah.text import joined, msg
from gah.tui.screens.parts.lettering import figures

FIGURES_FROM = 19
"""From this height on, the scores stand in large figures."""
FIGURE_ROWS = 3


class Plot(NamedTuple):
    """One seat's place in the street."""

    name: str
    hotel: str
    states: Mapping[str, str]
    """How each room stands that is not empty."""
    vp: int | None = None
    has_won: bool = False


def plots(table: TableView) -> list[Plot]:
    """The hotels of a game as they stand."""
    return [
        Plot(
            player.name,
            player.hotel,
            {name: room.state for name, room in player.rooms.items()},
            player.vp,
            player.seat in table.winners,
        )
        for player in table.players
    ]


def street(
    rules: Ruleset,
    row: Sequence[Plot],
    width: int,
    height: int,
    *,
    coarse: bool = False,
    first_seat: int = 0,
) -> list[Line]:
    """As large as fits a box. Where even the smallest are too wide, they stand in two streets."""
    narrowest = max(rules.layouts[plot.hotel].width for plot in row) * MINIATURE.width + 2
    across = len(row) if len(row) * (narrowest + 1) <= width + 1 else min(len(row), 2)
    seats = range(len(row))
    blocks = [seats[start : start + across] for start in seats[::across]]
    height //= len(blocks)
    is_large = height >= FIGURES_FROM and not coarse
    return [
        line
        for block in blocks
        for line in _block(rules, {first_seat + n: row[n] for n in block}, width, height, is_large)
    ]


def _block(
    rules: Ruleset, row: Mapping[int, Plot], width: int, height: int, is_large: bool
) -> list[Line]:
    lot = (width + 1) // len(row)
    below = 0 if all(plot.vp is None for plot in row.values()) else FIGURE_ROWS if is_large else 1
    buildings = {
        seat: _building(rules, plot, lot - 1, height - below) for seat, plot in row.items()
    }
    ground = max(building.height for building in buildings.values())
    pavement = 1 if ground + below < height else 0
    canvas = Canvas(width, ground + pavement + below)
    if pavement:
        canvas.text(0, ground, "▀" * width, "step")
    for number, (seat, plot) in enumerate(row.items()):
        building, middle = buildings[seat], number * lot + (lot - 1) // 2
        looks = {name: RoomLook(state) for name, state in plot.states.items()}
        sign = joined([signs.SEATS[seat], plot.name], " ")
        left = max(0, middle - building.width // 2)
        canvas.put(left, ground - building.height, building.draw(rules, looks, sign, f"seat{seat}"))
        if plot.vp is not None:
            score = _large_score(plot, seat) if is_large else _score(plot, seat, building.width)
            canvas.put(max(0, middle - max(map(length, score)) // 2), ground + pavement, score)
    return canvas.rows()


def _building(rules: Ruleset, plot: Plot, width: int, height: int) -> Building:
    """It keeps a row for the roof, which bears the name."""
    rooms = list(rules.rooms(plot.hotel).values())
    height = max(height, rooms[-1].floor + 1)
    building = Building(rooms, width, height, has_base=False)
    return building if building.roof else Building(rooms, width, height - 1, has_base=False)


def _points(plot: Plot) -> str:
    return msg("{vp} VP", vp=plot.vp)


def _score(plot: Plot, seat: int, width: int) -> list[Line]:
    text = joined([signs.BONUS, _points(plot), signs.BONUS], " ") if plot.has_won else _points(plot)
    paper = f"bold on:seat{seat}" if plot.has_won else f"seat{seat} bold on:surface"
    return [styled(centred(words(text), width), paper)]


def _large_score(plot: Plot, seat: int) -> list[Line]:
    top, middle, foot = figures(plot.vp or 0, f"seat{seat}").rows()
    star = words(f" {signs.BONUS}" if plot.has_won else "", "accent bold")
    return [top, [*middle, *star], [*foot, *words(joined(["", msg("VP")], " "), "muted")]]
