"""The final count: the score grows line by line beside the finished hotels."""

from __future__ import annotations

from collections.abc import Sequence

from gah.kit.lines import Cell, Line, beside, styled
from gah.session import TableView
from gah.text import msg
from gah.tui.screens.parts.street import plots, street
from gah.tui.screens.results.tally import (
    MAX_COLUMN,
    ScorePad,
    SheetLine,
    at_the_end,
    during_the_game,
)

LABEL_WIDTH = 34
STREET_SHARE = 0.6
"""The part of the height that the hotels keep, before each line of the game gets a row."""
BETWEEN, LEAST_LOT = 52, 31
"""The width of a count that stands between two hotels, and the least that each of them needs."""


def counted_lines(table: TableView, rows: float) -> list[SheetLine]:
    """Where rows are short, all before the final scoring is one line."""
    during, final = during_the_game(table), at_the_end(table)
    if len(during) + len(final) + 2 > rows:
        during = [SheetLine(msg("During the game"), _sums(during, len(table.players)))]
    taken = {line.label for line in during}
    return [*during, *(_told_apart(line) if line.label in taken else line for line in final)]


def _told_apart(line: SheetLine) -> SheetLine:
    return line._replace(label=msg("{line}, at the end", line=line.label))


def _sums(lines: Sequence[SheetLine], seats: int) -> list[int]:
    return [sum(line.values[seat] for line in lines) for seat in range(seats)]


def draw_count(
    table: TableView, progress: float, width: int, height: int, *, coarse: bool = False
) -> list[Line]:
    """The count at a progress from 0 to 1. Nothing changes its place on the way."""
    seats, lot = len(table.players), (width - BETWEEN) // 2 - 1
    is_between = seats == 2 and lot >= max(LEAST_LOT, *(4 * p.columns for p in table.players))
    lines = counted_lines(table, height if is_between else height * (1 - STREET_SHARE))
    room = BETWEEN if is_between else min(width, LABEL_WIDTH + MAX_COLUMN * seats)
    pad = ScorePad(table.players, room)
    done = int(progress * len(lines))
    scores = _sums(lines[:done], seats)
    rows = pad.head(msg("Final count"))
    for number, line in enumerate(lines):
        is_newest = number == done - 1 and done < len(lines)
        drawn = pad.row(line, "accent bold on:card" if is_newest else "on:card")
        blank = styled([Cell(" " * pad.width)], "on:card")
        rows += drawn if number < done else [blank for _ in drawn]
    rows += pad.total(SheetLine(msg("Total"), scores))
    row = [
        plot._replace(vp=vp, has_won=plot.has_won and done == len(lines))
        for plot, vp in zip(plots(table), scores, strict=True)
    ]
    if is_between:
        left, right = (
            street(table.rules, [plot], lot, height, coarse=coarse, first_seat=seat)
            for seat, plot in enumerate(row)
        )
        return beside(*(_centred(block, height) for block in (left, rows, right)))
    hotels = street(table.rules, row, width, height - len(rows), coarse=coarse)
    air: list[Line] = [[]] if len(hotels) + len(rows) < height else []
    margin = Cell(" " * ((width - pad.width) // 2))
    return [*hotels, *air, *([margin, *row] for row in rows)]


def _centred(block: list[Line], height: int) -> list[Line]:
    return [*[list[Cell]()] * ((height - len(block)) // 2), *block]
