"""Pictures of square dots, two to a cell."""

from collections.abc import Sequence
from itertools import groupby

from gah.kit.lines import Cell, Line

DOT = "#"
"""What stands for a dot in a pattern."""


class Bitmap:
    """A colour is any style word. A dot without one lets the background through."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height + height % 2
        self._dots = [[""] * width for _ in range(self.height)]

    def fill(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        """Colour a rectangle, as far as it lies inside."""
        left, right = max(0, x), max(0, min(self.width, x + width))
        for row in self._dots[max(0, y) : max(0, y + height)]:
            row[left:right] = [colour] * (right - left)

    def stamp(
        self, x: int, y: int, pattern: Sequence[str], colours: Sequence[str], zoom: int = 1
    ) -> None:
        """Draw a pattern, shaded from the first colour at its top to the last at its foot."""
        for down, row in enumerate(pattern):
            colour = colours[down * len(colours) // len(pattern)]
            for across, sign in enumerate(row):
                if sign == DOT:
                    self.fill(x + across * zoom, y + down * zoom, zoom, zoom, colour)

    def rows(self, *, coarse: bool = False) -> list[Line]:
        """As cells. A coarse picture has one dot in each, and so needs no character but a space."""
        lower = self._dots[1::2]
        return list(map(_line, lower if coarse else self._dots[::2], lower))


def _line(upper: list[str], lower: list[str]) -> Line:
    runs = groupby(zip(upper, lower, strict=True))
    return [_cell(top, bottom, len(list(run))) for (top, bottom), run in runs]


def _cell(top: str, bottom: str, width: int) -> Cell:
    if top == bottom:
        return Cell(" " * width, f"on:{top}" if top else "")
    if not bottom:
        return Cell("▀" * width, f"{top}/full")
    return Cell("▄" * width, f"{bottom}/full on:{top}" if top else f"{bottom}/full")
