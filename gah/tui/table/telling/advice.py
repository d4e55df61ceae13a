"""A hint, and any other run of moves, in words."""

from collections.abc import Sequence

from gah.kit.lines import Cell, Line, paragraph, words, wrap
from gah.session import Advice


def numbered(steps: Sequence[str], width: int, style: str = "") -> list[Line]:
    """A row or more for each step."""
    lines = ([Cell(f"{n:>2}. ", "muted"), *words(step, style)] for n, step in enumerate(steps, 1))
    return [row for line in lines for row in wrap(line, width, 4)]


def advice_rows(advice: Advice, width: int) -> list[Line]:
    """Its moves, and then its reason."""
    return [*numbered(advice.words, width, "bold"), [], *paragraph(advice.reason, width)]
