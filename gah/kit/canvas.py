"""A sheet to draw on, where a later piece covers an earlier one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from gah.engine.runtime.panels import Cell, Rows
from gah.kit.lines import PAPER, Line
from gah.text import width_of


class Canvas:
    """Text that names no background keeps the one that it is drawn on."""

    def __init__(self, width: int, height: int, paper: str = "") -> None:
        self.width, self.height = max(0, width), max(0, height)
        self.lost: list[str] = []
        """Whatever text did not fit, which is a fault of whoever drew it."""
        self._glyphs = [[" "] * self.width for _ in range(self.height)]
        self._inks = [[""] * self.width for _ in range(self.height)]
        self._papers = [[paper] * self.width for _ in range(self.height)]

    def paint(self, x: int, y: int, width: int, height: int, paper: str) -> None:
        """Give a rectangle a background, under whatever is written there."""
        left, right = max(0, x), min(self.width, x + width)
        for row in self._papers[max(0, y) : max(0, y + height)]:
            row[left:right] = [paper] * (right - left)

    def text(self, x: int, y: int, text: str, style: str = "") -> int:
        """Write in one style, and return where it ends."""
        glyphs = _glyphs(text)
        end = x + len(glyphs)
        if not 0 <= y < self.height or x < 0 or end > self.width:
            self.lost += filter(None, [text.strip()])
            if not 0 <= y < self.height or not 0 <= x < self.width:
                return end
            glyphs = glyphs[: self.width - x]
        ink, paper = _ink_and_paper(style)
        span = slice(x, x + len(glyphs))
        self._glyphs[y][span] = glyphs
        self._inks[y][span] = [ink] * len(glyphs)
        if paper:
            self._papers[y][span] = [paper] * len(glyphs)
        return end

    def line(self, x: int, y: int, line: Sequence[Cell]) -> int:
        """Write a line, and return where it ends."""
        for cell in line:
            x = self.text(x, y, cell.text, cell.style)
        return x

    def put(self, x: int, y: int, rows: Rows) -> int:
        """Draw a piece, and return the row below it."""
        for offset, row in enumerate(rows):
            self.line(x, y + offset, row)
        return y + len(rows)

    def is_written(self, x: int, y: int) -> bool:
        """Whether a cell holds more than its background."""
        return self._glyphs[y][x] != " "

    def rows(self) -> list[Line]:
        """All of it, as cells."""
        return list(map(_cells, self._glyphs, self._inks, self._papers))


def _cells(glyphs: list[str], inks: list[str], papers: list[str]) -> Line:
    line, start = [], 0
    for (ink, paper), run in groupby(zip(inks, papers, strict=True)):
        end = start + len(list(run))
        line.append(Cell("".join(glyphs[start:end]), _style(ink, paper)))
        start = end
    return line


@lru_cache(maxsize=2048)
def _style(ink: str, paper: str) -> str:
    return f"{ink} {PAPER}{paper}" if paper else ink


@lru_cache(maxsize=2048)
def _ink_and_paper(style: str) -> tuple[str, str]:
    names = style.split()
    papers = (name.removeprefix(PAPER) for name in names if name.startswith(PAPER))
    return " ".join(name for name in names if not name.startswith(PAPER)), next(papers, "")


@lru_cache(maxsize=2048)
def _glyphs(text: str) -> list[str]:
    """What stands in each cell: a wide character leaves its second one empty."""
    if text.isascii():
        return list(text)
    glyphs: list[str] = []
    start = 0
    for end in range(1, len(text) + 1):
        # Measured with all before it, since an accent or a joiner changes the width of another.
        if (grown := width_of(text[:end]) - len(glyphs)) > 0:
            glyphs += [text[end - 1], *[""] * (grown - 1)]
            start = len(glyphs) - grown
        elif glyphs:
            glyphs[start] += text[end - 1]
    return glyphs
