"""Stacks the panels at the side in one column or two."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import product, zip_longest
from typing import NamedTuple

from textual.geometry import Region
from textual.widget import Widget

from gah.tui.table.side.side_panel import SidePanel

LOWEST = 5
"""No panel is worth measuring for fewer rows than these."""
MOST_MOVED = 6
"""So many panels are tried in every column."""
Heights = Mapping[SidePanel, int]


class _Stacked(NamedTuple):
    corners: dict[SidePanel, tuple[int, int]]
    """The column and the row of each panel."""
    ends: list[int]


class Columns(NamedTuple):
    """Each panel goes under the shortest column so far. Its scroll bar is the gap beside it."""

    panels: Sequence[SidePanel]
    width: int
    tops: Sequence[int]
    """The first free row of each column."""
    bottom: int
    gap: int = 0

    def below(self, row: int) -> Columns:
        """The same, with all beginning at one row."""
        return self._replace(tops=[row] * len(self.tops))

    def fitting(self, order: Sequence[SidePanel]) -> Heights:
        """The heights of the first panel, and of those that fit with it."""
        heights: dict[SidePanel, int] = {}
        for panel in order:
            free = sum(self.bottom + self.gap - end for end in self._stack(heights).ends)
            if heights and free < LOWEST:
                break
            heights[panel] = panel.height_at(self.width)
            if len(heights) > 1 and not self._fits(self._stack(heights)):
                del heights[panel]
        return heights

    def places(self, heights: Heights) -> dict[Widget, Region]:
        """Where those lie. One that is too high for the side scrolls."""
        step = self.width + 1
        return {
            panel: Region(column * step, y, step, max(0, min(heights[panel], self.bottom - y)))
            for panel, (column, y) in self._stack(heights).corners.items()
        }

    def _stack(self, heights: Heights) -> _Stacked:
        """If the usual way leaves a column too long, any other will do."""
        panels = [panel for panel in self.panels if panel in heights]
        usual = self._stack_in(panels, heights)
        is_hopeless = sum(usual.ends) > len(self.tops) * (self.bottom + self.gap)
        if self._fits(usual) or is_hopeless:
            return usual
        ways = product(range(len(self.tops)), repeat=min(len(panels), MOST_MOVED))
        return next(filter(self._fits, (self._stack_in(panels, heights, w) for w in ways)), usual)

    def _stack_in(
        self, panels: Sequence[SidePanel], heights: Heights, columns: Sequence[int] = ()
    ) -> _Stacked:
        corners, ends = {}, list(self.tops)
        for panel, wanted in zip_longest(panels, columns):
            column = ends.index(min(ends)) if wanted is None else wanted
            corners[panel] = column, ends[column]
            ends[column] += heights[panel] + self.gap
        return _Stacked(corners, ends)

    def _fits(self, stacked: _Stacked) -> bool:
        return max(stacked.ends) <= self.bottom + self.gap
