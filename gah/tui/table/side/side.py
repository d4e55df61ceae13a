"""The side of the table, which the rivals and the modules' boards share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.geometry import Size
from textual.message import Message
from textual.widgets import Tab, Tabs

from gah.kit import signs
from gah.kit.lines import Cell, Line, length
from gah.session import BOARD_WIDTH
from gah.text import msg
from gah.tui.look.ink import Ink
from gah.tui.table.display import Display
from gah.tui.table.panels.panel import key
from gah.tui.table.side.board import BoardPanel
from gah.tui.table.side.neighbours import NeighboursPanel
from gah.tui.table.side.rival import RivalPanel
from gah.tui.table.side.side_panel import SidePanel
from gah.tui.widgets.boxes import Column

LOWEST = 5
"""No panel is worth measuring for fewer rows than these."""
LUXURIES = ((3, 1), (2, 1), (1, 1), (1, 0))
"""The rows for each floor of a rival's hotel and between panels, from the most to the least."""


class SideTabs(Tabs, can_focus=False):
    """Tabs that go on in another row, so that none is cut."""

    @dataclass
    class Wanted(Message):
        """The tab of a panel was clicked."""

        panel: str

    def __init__(self, panels: list[str]) -> None:
        self._by_panel = {name: Tab("", id=f"tab-{n}") for n, name in enumerate(panels)}
        super().__init__(*self._by_panel.values())
        self._labelled: object = None

    def on_tab_clicked(self, event: Tab.Clicked) -> None:
        self.post_message(self.Wanted(next(n for n, t in self._by_panel.items() if t is event.tab)))

    def label(self, labels: dict[str, Line], front: str, ink: Ink, columns: int) -> None:
        """Name the tabs that there are now, and hide the others."""
        if (labels, front, ink, columns) == self._labelled:
            return
        self._labelled = labels, front, ink, columns
        for name, tab in self._by_panel.items():
            tab.display = name in labels
            if tab.display and not (label := ink.content([labels[name]])).is_same(tab.label):
                tab.label = label
        self._by_panel[front].parent.styles.grid_size_columns = columns  # type: ignore[union-attr]
        self.active = self._by_panel[front].id or ""


def _tab_columns(labels: dict[str, Line], width: int) -> int:
    sizes = [length(label) for label in labels.values()]
    counts = range(len(sizes), 1, -1)
    return next((n for n in counts if sum(max(sizes[x::n]) + 1 for x in range(n)) <= width + 1), 1)


class Side(Column):
    """It shows the panel in front and as many others as fit whole. The rest are behind tabs."""

    KEYS = (
        key(
            "o",
            "boards",
            msg("boards"),
            msg("The other hotels and the modules' boards in turn"),
            show=True,
        ),
    )

    def __init__(self, shown: Display) -> None:
        super().__init__()
        table, self._shown = shown.table, shown
        owned = {seat.kind for seat in table.seats if seat.is_opponent}
        self._rivals = [RivalPanel(shown, seat) for seat in range(len(table.seats))]
        boards = [BoardPanel(shown, id) for id in table.rules.registry.panels if id not in owned]
        self.panels: list[SidePanel] = [*self._rivals, *boards]
        self.neighbours = NeighboursPanel(shown)
        self._tabs = SideTabs([panel.panel for panel in self.panels])
        self._boards = VerticalScroll(id="boards", can_focus=False)
        for hidden in (*self.panels, self.neighbours, self._tabs):  # until the side has a size
            hidden.display = False
        self._arranged: object = None
        self._storeys: dict[Size, int] = {}

    def compose(self) -> ComposeResult:
        yield self.neighbours
        yield self._tabs
        with self._boards:
            yield from self.panels

    def on_resize(self) -> None:
        self.update_to(self._shown)

    def update_to(self, shown: Display) -> None:
        """Take the next frame."""
        self._shown = shown
        for each in (*self.panels, self.neighbours):
            each.shown = shown
        size = self.container_size
        front = shown.cursor.panel if shown.cursor else ""
        front = front if any(panel.panel == front for panel in self.panels) else shown.front
        lit = {spot.panel for spot in shown.lit}
        occasion = shown.table, front, lit, size, self.app.theme
        if occasion != self._arranged and self.display and size:
            self._arranged = occasion
            self._arrange(front, lit, *size)
        for each in (*self.panels, self.neighbours):
            each.update_to(shown)

    def _arrange(self, wanted: str, lit: set[str], width: int, height: int) -> None:
        present = [panel for panel in self.panels if panel.label]
        front = next((panel for panel in present if panel.panel == wanted), present[0])
        width -= self._boards.styles.scrollbar_size_vertical
        count = 2 if width > 2 * BOARD_WIDTH and len(present) > 1 else 1
        columns = _Columns(count, (width + 1) // count - 1, self.panels)
        labels = {
            panel.panel: [Cell(signs.CHOOSABLE if panel.panel in lit else " "), *panel.label]
            for panel in present
        }
        order = [front, *(panel for panel in present if panel is not front)]
        across = _tab_columns(labels, width + 1)
        self.neighbours.seats = ()
        # A hotel that has had to shrink stays small, rather than change with every turn.
        most = self._storeys.get(self.app.size, LUXURIES[0][0]) if height > 2 * LOWEST else 1
        for storeys, gap in (luxury for luxury in LUXURIES if luxury[0] <= most):
            for rival in self._rivals:
                rival.storeys = storeys
            if len(rows := columns.fitting(order, height + gap, gap)) == len(present):
                break
        else:
            rows = self._behind_tabs(columns, order, height - -(-len(labels) // across))
        if height > 2 * LOWEST:
            self._storeys[self.app.size] = storeys
        self.neighbours.display = bool(self.neighbours.seats)
        self._tabs.display = len(rows) < len(present)
        if self._tabs.display:
            self._tabs.label(labels, front.panel, Ink.of(self.app, self._shown.table.rules), across)
        self._boards.set_class(count > 1, "-double")
        self._boards.styles.grid_size_rows = max(columns.heights(rows)) if count > 1 else 0
        for panel in self.panels:
            panel.display, panel.has_heading = panel in rows, len(rows) > 1
            panel.styles.row_span = rows.get(panel, 1) if count > 1 else 1
            panel.styles.margin = (gap if count == 1 and panel is not present[0] else 0, 0, 0, 0)

    def _behind_tabs(
        self, columns: _Columns, order: list[SidePanel], height: int
    ) -> dict[SidePanel, int]:
        """The panels that stay in view. Of several rivals, the others keep their hotels there."""
        rows = columns.fitting(order, height, 0)
        rivals = [rival for rival in self._rivals if rival.label]
        room = height - self.neighbours.height
        if len(rivals) > 1 and room >= LOWEST and not all(rival in rows for rival in rivals):
            rows = columns.fitting(order, room, 0)
            self.neighbours.seats = [rival.seat for rival in rivals if rival not in rows]
        return rows


class _Columns(NamedTuple):
    """Foresees the grid, which puts each panel under the shortest column so far."""

    columns: int
    width: int
    panels: Sequence[SidePanel]

    def fitting(self, order: Sequence[SidePanel], height: int, gap: int) -> dict[SidePanel, int]:
        """The rows of the first panel, and of those that fit with it."""
        rows: dict[SidePanel, int] = {}
        for panel in order:
            if rows and min(self.heights(rows)) + LOWEST > height:
                break
            rows[panel] = panel.height_at(self.width) + gap
            if len(rows) > 1 and max(self.heights(rows)) > height:
                del rows[panel]
        return rows

    def heights(self, rows: Mapping[SidePanel, int]) -> list[int]:
        """Those of the columns."""
        heights = [0] * self.columns
        for panel in self.panels:
            heights[heights.index(min(heights))] += rows.get(panel, 0)
        return heights
