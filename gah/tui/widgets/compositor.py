"""Puts a frame together from only those lines of each widget that will be seen.

Textual's own compositor renders every widget near a change whole, and then drops what is covered.
Under a dialog, it takes the other screen's lines apart to tint them, at every frame.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise

from textual._compositor import Compositor, ReflowResult
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget


class SparingCompositor(Compositor):
    """A line is cut into chops at the edges of the widgets. The foremost one fills each chop."""

    def __init__(self, behind: Callable[[], Compositor | None]) -> None:
        super().__init__()
        self._behind = behind
        """That of the screen which shows through this one."""

    def reflow(self, parent: Widget, size: Size) -> ReflowResult:
        self._full_map_invalidated = False  # or the next look at a widget arranges all once more
        return super().reflow(parent, size)

    def update_widgets(self, widgets: set[Widget]) -> None:
        """One that is out of view changes nothing until a layout shows it."""
        super().update_widgets(widgets & self.visible_widgets.keys())

    @property
    def cuts(self) -> list[list[int]]:
        if not (behind := self._behind()):
            return super().cuts
        pairs = zip(super().cuts, behind.cuts, strict=True)
        return [sorted({*own, *theirs}) for own, theirs in pairs]

    def _render_chops(
        self, crop: Region, is_rendered_line: Callable[[int], bool]
    ) -> Sequence[Mapping[int, Strip]]:
        cuts = self.cuts
        chops: list[dict[int, Strip | None]] = [dict.fromkeys(line[:-1]) for line in cuts]
        start, end = crop.column_span
        empty = {
            y: {x for x, next_x in pairwise(cuts[y]) if x < end and next_x > start}
            for y in range(len(cuts))[crop.y : crop.bottom]
            if is_rendered_line(y)
        }
        for widget, region, seen in _front_to_back(self):
            left, right = seen.column_span
            columns = range(left, right)
            lines = [y for y in seen.line_range if any(x in columns for x in empty.get(y, ()))]
            if not lines:
                continue
            part = Region.from_corners(left, lines[0], right, lines[-1] + 1)
            strips = widget.render_lines(part.translate(-region.offset))
            for y, strip in zip(part.line_range, strips, strict=False):
                if y in lines:
                    edges = [x for x in cuts[y] if left <= x <= right]
                    # A strip that is divided into itself refers to itself, and is freed late.
                    is_whole = len(edges) == 2 and strip.cell_length == right - left
                    pieces = [strip] if is_whole else strip.divide([x - left for x in edges[1:]])
                    for x, piece in zip(edges, pieces, strict=False):
                        if x in empty[y]:
                            empty[y].remove(x)
                            chops[y][x] = piece
        return chops  # type: ignore[return-value]  # as in Textual, what is not wanted stays None


def _front_to_back(compositor: Compositor) -> Iterator[tuple[Widget, Region, Region]]:
    """Each widget with its region, and the part of that which is in view."""
    behind = compositor._behind() if isinstance(compositor, SparingCompositor) else None
    for widget, (region, clip) in compositor.visible_widgets.items():
        if not (behind and widget is compositor.root):
            yield widget, region, region.intersection(clip)
    if behind:
        yield from _front_to_back(behind)
