"""Where an arrow key takes the cursor."""

from collections.abc import Mapping

from textual.geometry import Region

from gah.tui.table.choosing.spots import Spot

ROW_HEIGHT = 2
"""A step up or down is worth this many cells across."""


def _gap(span: tuple[int, int], other: tuple[int, int]) -> int:
    return max(0, other[0] - span[1] + 1, span[0] - other[1] + 1)


def neighbour(
    here: Region, others: Mapping[Spot, Region], dx: int, dy: int, *, in_line: bool = False
) -> Spot | None:
    """The nearest spot in a direction, and rather or only one that is in line."""
    distances = {}
    for spot, there in others.items():
        across = _gap(here.column_span, there.column_span)
        down = ROW_HEIGHT * _gap(here.line_span, there.line_span)
        if dy and (there.y >= here.bottom if dy > 0 else there.bottom <= here.y):
            ahead, aside, offset = 8 * down, across, abs(there.center[0] - here.center[0])
        elif dx and (there.x >= here.right if dx > 0 else there.right <= here.x):
            ahead, aside, offset = across, 4 * down, abs(there.center[1] - here.center[1])
        else:
            continue
        if not (in_line and aside):
            distances[spot] = (ahead + aside, offset)
    return min(distances, key=distances.__getitem__, default=None)
