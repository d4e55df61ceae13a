"""The widget that shows one panel."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from gah.tui.paint import Ink, Line, Spot, printable
from gah.tui.panels.frame import SCROLL, framed
from gah.tui.panels.scene import Drawing

RIGHT_BUTTON = 3


def places(rows: Sequence[Line]) -> Iterator[tuple[Spot, Region]]:
    """Every run that belongs to a spot, with where it lies."""
    for y, row in enumerate(rows):
        x = 0
        for run in row:
            width = cell_len(run.text)
            if run.spot:
                yield run.spot, Region(x, y, width, 1)
            x += width


class PanelWidget(Widget):
    """Shows a drawing, and repaints only the lines that differ from the last one."""

    ALLOW_SELECT = False

    @dataclass
    class Clicked(Message):
        """A spot was clicked, to choose it or, with the right button, to inspect it."""

        spot: Spot
        inspects: bool

    @dataclass
    class Hovered(Message):
        """The pointer has come to another spot, or to none."""

        panel: PanelWidget
        spot: Spot | None

    def __init__(self, name: str = "") -> None:
        super().__init__(name=name)
        self.drawing = Drawing([], [])
        self.lines: list[Line] = []
        self._strips: list[Strip] = []
        self._ink: Ink | None = None
        self._extent = Size(0, 0)
        self._has_cursor = False
        self._top = 0
        self._followed: Spot | None = None
        self._hovered: Spot | None = None

    def show(
        self, drawing: Drawing, ink: Ink, size: Size, cursor: Spot | None, *, has_focus: bool
    ) -> None:
        """Take a new drawing, scrolled to the cursor if that has moved."""
        if ink is not self._ink:
            self._ink, self.lines = ink, []
        elif (drawing, size, has_focus) == (self.drawing, self._extent, self._has_cursor):
            self._followed = cursor
            return
        has_moved = cursor != self._followed or size != self._extent
        self.drawing, self._extent, self._has_cursor = drawing, size, has_focus
        self._followed = cursor
        if cursor and has_moved and len(drawing.rows) > self._page:
            if ys := [region.y for spot, region in places(drawing.rows) if spot == cursor]:
                self._top = min(max(self._top, ys[-1] - self._page + 1), ys[0])
        self.scroll_rows(0)

    @property
    def _page(self) -> int:
        return self._extent.height - 2 * bool(self.drawing.title)

    def scroll_rows(self, rows: int) -> bool:
        """Scroll as far as the drawing goes, and say whether that was any way at all."""
        assert self._ink is not None
        before = self._top
        self._top = max(0, min(self._top + rows, len(self.drawing.rows) - self._page))
        lines = framed(self.drawing, *self._extent, self._top, has_focus=self._has_cursor)
        old, style = self.lines, self._ink.rich_style
        self._strips = (self._strips + [Strip([])] * len(lines))[: len(lines)]
        for y, line in enumerate(lines):
            if y >= len(old) or line != old[y]:
                runs = [Segment(printable(run.text), style(run.style)) for run in line]
                self._strips[y] = Strip(Segment.simplify(runs), self._extent.width)
                self.refresh(Region(0, y, self._extent.width, 1))
        self.lines = lines
        return self._top != before

    def scroll_pages(self, pages: int) -> None:
        """Scroll by all but one of the rows in view."""
        self.scroll_rows(pages * max(1, self._page - 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        """The strips are whole, so Textual's pass for borders and padding is left out."""
        strips = self._strips[crop.y : crop.bottom]
        strips += [Strip.blank(crop.right)] * (crop.height - len(strips))
        paper = self.background_colors[1]
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, paper) for strip in strips]
        return [strip.crop_extend(crop.x, crop.right, None) for strip in strips]

    def _spot_at(self, event: events.MouseEvent) -> Spot | None:
        runs = places(self.lines[max(0, event.y) : event.y + 1])
        return next((spot for spot, region in runs if region.contains(event.x, 0)), None)

    def on_click(self, event: events.Click) -> None:
        event.stop()
        spot = self._spot_at(event) or Spot(self.name or "")
        if spot.panel == SCROLL:
            self.scroll_pages(int(spot.id))
        else:
            self.post_message(self.Clicked(spot, event.button == RIGHT_BUTTON))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover(self._spot_at(event))

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, spot: Spot | None) -> None:
        if spot != self._hovered:
            self._hovered = spot
            self.post_message(self.Hovered(self, spot))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def _wheel(self, event: events.MouseEvent, rows: int) -> None:
        if len(self.drawing.rows) > self._page:
            event.stop()
            self.scroll_rows(rows)
