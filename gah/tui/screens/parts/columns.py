"""A chart of columns that rise and hang from a line at zero."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from gah.kit.lines import Cell, Line, centred, length, spread, styled

RISING, HANGING = " ▁▂▃▄▅▆▇█", " ▀█"
"""A cell, from empty to full."""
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


def draw_columns(
    pillars: Sequence[Pillar], pitch: int, height: int, margin: int, *, signed: bool = True
) -> list[Line]:
    """So many rows, with a scale in the margin. A column takes `pitch` cells with its gap."""
    high = max([0, *(pillar.value for pillar in pillars)])
    low = max([0, *(-pillar.value for pillar in pillars)])
    fitting = (unit for unit in _UNITS if ceil(high / unit) + ceil(low / unit) < height)
    unit = next(fitting, _UNITS[-1])
    below = ceil(low / unit) if high or not low else height - 1
    above = height - 1 - below
    thickness = max(1, pitch - 1 if pitch < 5 else pitch - 2)

    def row(scale: int | None, cells: Sequence[Line]) -> Line:
        text = "" if scale is None else f"{scale:+}" if scale and signed else str(scale)
        label = [Cell(f"{text} " if len(text) < margin else "", "muted")]
        columns = (styled(line, p.paper) for line, p in zip(cells, pillars, strict=True))
        return [*spread([], label, margin), *(cell for line in columns for cell in line)]

    def level(rows: int) -> Line:
        blocks = ([Cell(_glyph(p.value / unit, rows) * thickness, p.style)] for p in pillars)
        scale = rows * unit if rows in (ceil(high / unit), -ceil(low / unit)) else None
        return row(scale, [centred(block, pitch) for block in blocks])

    return [
        *map(level, range(above, 0, -1)),
        row(0, [_on_the_line(pillar.label, pitch) for pillar in pillars]),
        *map(level, range(-1, -below - 1, -1)),
    ]


def _glyph(rows: float, level: int) -> str:
    """Levels count from 1 above the line, and from -1 below it. Only 0 leaves no trace."""
    glyphs = RISING if level > 0 else HANGING
    full = len(glyphs) - 1
    parts = max(1, round(abs(rows) * full)) if rows * level > 0 else 0
    return glyphs[max(0, min(full, parts - full * (abs(level) - 1)))]


def _on_the_line(label: Sequence[Cell], pitch: int) -> Line:
    label = label if length(label) < pitch else ()
    left = (pitch - length(label)) // 2
    return [Cell("─" * left, "frame"), *label, Cell("─" * (pitch - left - length(label)), "frame")]
