"""The rows that a challenge adds under the header: its goals, as they stand."""

from collections.abc import Iterator

from gah.kit import signs
from gah.kit.goals import BOARD, goals_in_brief
from gah.kit.lines import Cell, Line, words
from gah.text import msg
from gah.tui.table.choosing import spots
from gah.tui.table.display import Display
from gah.tui.table.panels.panel import Sign

ROOMY = 24
"""A lower terminal can spare only one row."""
TO_THE_BOARD = spots.command(f"bring({spots.board(BOARD)!r})")


def star_rows(shown: Display, width: int, terminal_height: int) -> list[Line]:
    """None for a challenge without goals."""
    table = shown.table
    if not table.goals:
        return []
    earns = not (shown.notices and shown.notices.assisted)
    lead = words(table.time_left if earns else msg("No stars"), "accent" if earns else "bad")
    most = 2 if terminal_height >= ROOMY else 1
    rows = goals_in_brief(table.goals, lead, width - 2, most, earns=earns)
    return [[Cell(" "), *row] for row in rows]


def star_signs() -> Iterator[Sign]:
    """For the help."""
    yield [Cell(signs.NO_STAR, "muted")], msg("a goal of this challenge, with how far you are")
    yield [Cell(signs.BONUS, "accent bold")], msg("a goal that is met, as things stand")
    yield [Cell(signs.TIMES, "bad")], msg("a goal that was missed")
