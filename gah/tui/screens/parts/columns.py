"""A chart of columns that rise and hang from a line at zero."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from gah.kit.lines import Cell, Line, centred, length, spread, styled

RISING, HANGING = " ▁▂▃▄▅▆▇█", " ▀█"
"""A cell, from empty to full."""
MARK = "╌"
_TENS = (10, 12, 15, 20, 25, 30, 40, 50, 75)
_UNITS = (1, 2, 3, 4, 5, 6, 8, *(tens * 10**power for power in range(19) for tens in _TENS))
"""What a row may stand for."""


class Pillar(NamedTuple):
    """One column of a chart."""

    value: float = 0
    style: str = ""
    label: Sequence[Cell] = ()
    """It stands on the line, if there is room."""
    paper: str = ""
    """The style of all that is behind it."""
    mark: float | None = None
    """A higher value, which is shown by `MARK`."""


def draw_columns(
    pillars: Sequence[Pillar], pitch: int, height: int, margin: int, *, signed: bool = True
) -> list[Line]:
    """So many rows, with a scale in the margin. A column takes `pitch` cells with its gap."""
    low = max([0, *(-pillar.value for pillar in pillars)])

    def top(unit: int) -> int:
        marks = (
            _level_of_mark(p.value / unit, p.mark / unit) for p in pillars if p.mark is not None
        )
        return max([0, *(ceil(pillar.value / unit) for pillar in pillars), *marks])

    unit = next((unit for unit in _UNITS if top(unit) + ceil(low / unit) < height), _UNITS[-1])
    highest, lowest = top(unit), -ceil(low / unit)
    below = -lowest if highest or not low else height - 1
    above = height - 1 - below
    thickness = max(1, pitch - 1 if pitch < 5 else pitch - 2)

    def row(scale: int | None, cells: Sequence[Line]) -> Line:
        text = "" if scale is None else f"{scale:+}" if scale and signed else str(scale)
        label = [Cell(f"{text} " if len(text) < margin else "", "muted")]
        columns = (styled(line, p.paper) for line, p in zip(cells, pillars, strict=True))
        return [*spread([], label, margin), *(cell for line in columns for cell in line)]

    def level(rows: int) -> Line:
        blocks = ([_block(pillar, unit, rows, thickness)] for pillar in pillars)
        scale = rows * unit if rows in (highest, lowest) else None
        return row(scale, [centred(block, pitch) for block in blocks])

    return [
        *map(level, range(above, 0, -1)),
        row(0, [_on_the_line(pillar.label, pitch) for pillar in pillars]),
        *map(level, range(-1, -below - 1, -1)),
    ]


def _block(pillar: Pillar, unit: int, level: int, thickness: int) -> Cell:
    glyph = _glyph(pillar.value / unit, level)
    if pillar.mark is not None and level == _level_of_mark(pillar.value / unit, pillar.mark / unit):
        return Cell(MARK * thickness, "accent bold" if glyph == " " else f"bold on:{pillar.style}")
    return Cell(glyph * thickness, pillar.style)


def _level_of_mark(value: float, mark: float) -> int:
    """It never takes the place of a rising column's top."""
    return max(ceil(mark), ceil(value) + 1, 1) if mark >= 0 else floor(mark)


def _glyph(rows: float, level: int) -> str:
    """Levels count from 1 above the line, and from -1 below it. Only 0 leaves no trace."""
    glyphs = RISING if level > 0 else HANGING
    full = len(glyphs) - 1
    parts = max(1, round(abs(rows) * full)) if rows * level > 0 else 0
    return glyphs[max(0, min(full, parts - full * (abs(level) - 1)))]


def _on_the_line(label: Sequence[Cell], pitch: int) -> Line:
    label = label if length(label) < pitch else ()
    label = [Cell(" "), *label, Cell(" ")] if 0 < length(label) < pitch - 2 else label
    left = (pitch - length(label)) // 2
    return [Cell("─" * left, "frame"), *label, Cell("─" * (pitch - left - length(label)), "frame")]
