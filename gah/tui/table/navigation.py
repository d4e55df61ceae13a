"""Where an arrow key takes the cursor."""

from collections.abc import Mapping

from textual.geometry import Region

from gah.tui.paint import Spot

ROW_HEIGHT = 3
"""A step up or down is worth this many cells across."""


def _gap(start: int, end: int, other_start: int, other_end: int) -> int:
    return max(0, other_start - end + 1, start - other_end + 1)


def neighbour(here: Region, others: Mapping[Spot, Region], dx: int, dy: int) -> Spot | None:
    """The nearest spot in a direction, and rather one that is in line."""
    distances = {}
    for spot, there in others.items():
        across = _gap(here.x, here.right, there.x, there.right)
        down = ROW_HEIGHT * abs(there.y - here.y)
        if dy and (there.y - here.y) * dy > 0:
            distances[spot] = (down + across // 2, abs(there.x - here.x))
        elif dx and (there.x >= here.right if dx > 0 else there.right <= here.x):
            distances[spot] = (across + 4 * down, 0)
    return min(distances, key=distances.__getitem__, default=None)
