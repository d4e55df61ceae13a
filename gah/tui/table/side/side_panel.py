"""What the rivals' panels and the plugins' boards have in common."""

from collections.abc import Sequence

from textual.geometry import Region

from gah.kit import signs
from gah.kit.lines import PAPER, Cell, Line, Rows, length
from gah.text import say
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.panels.panel import TablePanel

TILE = 3
"""The width of an item, a die or a place, which keep their colour under the cursor."""


class SidePanel(TablePanel):
    """One of the panels that share the side of the table."""

    has_heading = False
    _has_place = False

    @property
    def is_shown(self) -> bool:
        return self._has_place and super().is_shown

    def take(self, place: Region | None, has_heading: bool) -> None:
        """Learn where the next layout puts it, if it is not behind its tab."""
        self._has_place, self.has_heading = place is not None, has_heading
        if place:  # Textual would find that out after the layout, and need another
            rows = self.height_at(place.width - self.styles.scrollbar_size_vertical)
            self.set_reactive(SidePanel.show_vertical_scrollbar, rows > place.height)

    @property
    def label(self) -> Line:
        """What its tab says, or nothing while it has nothing to show."""
        return []

    def height_at(self, width: int) -> int:
        """The rows that it would take, with its heading."""
        return 0

    def inputs(self) -> object:
        return super().inputs(), self.has_heading

    def linked(self, rows: Rows, left: int, top: int) -> list[Line]:
        """A plugin's rows with their spots noted, and those that can be chosen lit."""
        return [self._row(row, left, top + y) for y, row in enumerate(rows)]

    def _row(self, row: Sequence[Cell], x: int, y: int) -> Line:
        line: Line = []
        last: Spot | None = None
        for cell in row:
            spot, width = spots.cell(self.panel, cell), length([cell])
            text, style = say(cell.text), cell.style
            if spot:
                here = Region(x, y, width, 1)
                known = self.spots.get(spot, here)
                is_part = known.grow((1, 1, 1, 1)).overlaps(here)
                self.spots[spot] = known.union(here) if is_part else known
                if is_part and (spot == self.shown.cursor or spot in self.shown.lit):
                    style = self._lit(spot, text, style)
                    if spot != last and y == self.spots[spot].y:
                        text = self._pointed(line, text, spot)
            line.append(Cell(text, style))
            x, last = x + width, spot
        return line

    def _lit(self, spot: Spot, text: str, style: str) -> str:
        is_tile = PAPER in style and not style.endswith(f"{PAPER}card") and len(text) <= TILE
        if spot == self.shown.cursor:
            return (
                f"{style} underline"
                if is_tile and "bold" in style and text.strip()
                else "bold on:accent"
            )
        return f"{style.replace('dim', '')} bold"

    def _pointed(self, before: Line, text: str, spot: Spot) -> str:
        """Cells keep their width, so the sign takes a space at the spot's start or before it."""
        sign = signs.CURSOR if spot == self.shown.cursor else signs.CHOOSABLE
        if text.startswith(" "):
            return sign + text[1:]
        if before and before[-1].text.endswith(" "):
            gap = before[-1]
            before[-1:] = [Cell(gap.text[:-1], gap.style), Cell(sign, f"accent bold {gap.style}")]
        return text
