"""The lines of the log, with each seat's name in its colour."""

from collections.abc import Sequence

from gah.kit.lines import Cell, Line, words, wrap
from gah.session import LogLine
from gah.text import WHO, parts, readable


def about_seat(text: str, seat: int) -> Line:
    """A sentence with the name of its seat in colour."""
    return [Cell(readable(p.text), f"seat{seat}" if p.slot == WHO else "") for p in parts(text)]


def log_line(line: LogLine) -> Line:
    """An event in words, or nothing if it is no news."""
    if not line.is_news:
        return []
    if line.is_heading:
        return words(line.text, "accent bold")
    return about_seat(line.text, line.event.seat)


def whole_log(lines: Sequence[LogLine], width: int) -> list[Line]:
    """Every event, with a gap before each round and scoring."""
    rows: list[Line] = []
    for line in lines:
        if line.is_heading:
            rows.append([])
        rows += wrap(log_line(line), width, 2)
    return rows
