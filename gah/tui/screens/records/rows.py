"""A line of one of the records' tables."""

from gah.kit.lines import Cell, Line, padded, styled, wrap


def labelled(label: Line, room: int, cells: Line, width: int, style: str = "") -> list[Line]:
    """Cells after a label, which wraps within its room."""
    first, *others = wrap(label, max(1, room - 2)) or [[]]
    rows = [[*padded(first, room - 1), *cells], *others]
    return [styled(padded([Cell(" "), *row], width), style) for row in rows]
