"""The side of the table, which the rivals and the modules' boards share."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import DockArrangeResult, WidgetPlacement
from textual.widget import Widget

from gah.kit import signs
from gah.kit.lines import Cell
from gah.session import BOARD_WIDTH
from gah.text import msg
from gah.text.spelling import voice
from gah.tui.table.display import Display
from gah.tui.table.panels.emperor import EmperorPanel
from gah.tui.table.panels.panel import key
from gah.tui.table.panels.politics import PoliticsPanel
from gah.tui.table.side.board import BoardPanel
from gah.tui.table.side.columns import LOWEST, Columns
from gah.tui.table.side.neighbours import NeighboursPanel
from gah.tui.table.side.rival import RivalPanel
from gah.tui.table.side.side_panel import SidePanel
from gah.tui.table.side.tabs import SideTabs
from gah.tui.widgets.boxes import Column

LUXURIES = ((3, 1), (2, 1), (1, 1), (1, 0))
"""The rows for each floor of a rival's hotel and between panels, from the most to the least."""


class Side(Column):
    """It shows the panel in front and as many others as fit whole. The rest are behind tabs.

    No style sheet can say that, so it takes its own part in Textual's layout, in `arrange`.
    """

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
        self.is_crowded = len(self.panels) > 2
        self.goals = [PoliticsPanel(shown), EmperorPanel(shown)] if self.is_crowded else []
        """Their second place, where boards can use the rows under the shorter of the two."""
        self._tabs = SideTabs([panel.panel for panel in self.panels])
        self._places: dict[Widget, Region] = {}
        self._planned_for: object = None
        self._storeys: dict[Size, int] = {}

    def compose(self) -> ComposeResult:
        yield from self.goals
        yield self.neighbours
        yield self._tabs
        yield from self.panels

    def update_to(self, shown: Display, *, is_layout_due: bool = False) -> None:
        """Take the next frame."""
        self._shown, before = shown, self._places
        for each in (*self.panels, self.neighbours):
            each.shown = shown
        for goal in self.goals:
            goal.update_to(shown)
        if self.display and self.container_size:
            self._plan(self.container_size)
        if self._places != before:
            is_layout_due = True
            self.refresh(repaint=False, layout=True)
        for each in (*self.panels, self.neighbours):
            each.update_to(shown, is_layout_due=is_layout_due)

    def arrange(self, size: Size, optimal: bool = False) -> DockArrangeResult:
        if size and self._plan(size):
            for each in (*self.panels, self.neighbours):
                each.update_to(self._shown, is_layout_due=True)
        placements = [
            WidgetPlacement(place, NULL_OFFSET, NULL_SPACING, widget)
            for widget, place in self._places.items()
        ]
        return DockArrangeResult(placements, set(self._places), NULL_SPACING)

    def _plan(self, size: Size) -> bool:
        """Find the places for a size, and return whether they had to be found anew."""
        shown = self._shown
        front = shown.cursor.panel if shown.cursor else ""
        front = front if any(panel.panel == front for panel in self.panels) else shown.front
        lit = {spot.panel for spot in shown.lit}
        occasion = shown.table, front, lit, size, self._goal_places(size), self.app.theme, voice()
        if occasion == self._planned_for:
            return False
        self._planned_for = occasion
        self._places = self._find_places(front, lit, size)
        for panel in self.panels:
            panel.take(self._places.get(panel), len(self._places.keys() & self.panels) > 1)
        return True

    def _find_places(self, wanted: str, lit: set[str], size: Size) -> dict[Widget, Region]:
        present = [panel for panel in self.panels if panel.label]
        order = sorted(present, key=lambda panel: panel.panel != wanted)
        goals = self._goal_places(size)
        left = 1 if goals else 0  # the goals have a margin of their own
        width, tops = size.width - left, [place.bottom + 1 for place in goals.values()] or [0, 0]
        if width > 2 * BOARD_WIDTH + 1 and len(present) > 1:
            columns = Columns(self.panels, width // 2 - 1, tops, size.height)
        else:
            columns = Columns(self.panels, width - 1, [max(tops)], size.height)
        self.neighbours.seats = ()
        places = self._all_in_view(columns, order) or self._with_tabs(columns, order, lit)
        return goals | {widget: place.translate((left, 0)) for widget, place in places.items()}

    def _goal_places(self, size: Size) -> dict[Widget, Region]:
        """Where the style sheet puts the goals here, each heads a column."""
        width = (size.width - 1) // 2
        return {
            goal: Region(n * width, 0, width, goal.get_content_height(size, size, inner))
            for n, goal in enumerate(self.goals)
            if goal.display and (inner := width - goal.styles.padding.width) > 0
        }

    def _all_in_view(self, columns: Columns, order: list[SidePanel]) -> dict[Widget, Region]:
        """The places, with the most luxury that leaves room for all, if any does."""
        # A hotel that has had to shrink stays small, rather than change with every turn.
        is_high = columns.bottom > 2 * LOWEST
        most = self._storeys.get(self.app.size, LUXURIES[0][0]) if is_high else 1
        for storeys, gap in (luxury for luxury in LUXURIES if luxury[0] <= most):
            for rival in self._rivals:
                rival.storeys = storeys
            if is_high:
                self._storeys[self.app.size] = storeys
            spaced = columns._replace(gap=gap)
            if len(heights := spaced.fitting(order)) == len(order):
                return spaced.places(heights)
        return {}

    def _with_tabs(
        self, columns: Columns, order: list[SidePanel], lit: set[str]
    ) -> dict[Widget, Region]:
        """The places of those that fit. Of several rivals, the others keep their hotels in view."""
        if not order:
            return {}
        width, top = len(columns.tops) * (columns.width + 1), max(columns.tops)
        labels = {
            panel.panel: [Cell(signs.CHOOSABLE if panel.panel in lit else " "), *panel.label]
            for panel in self.panels
            if panel in order
        }
        rows = self._tabs.label(labels, order[0].panel, width, self._shown.table.rules)
        places: dict[Widget, Region] = {}
        heights = columns.below(top + rows).fitting(order)
        rivals, street = [rival for rival in self._rivals if rival.label], self.neighbours.height
        has_room = top + street + rows + LOWEST <= columns.bottom
        if len(rivals) > 1 and has_room and not all(rival in heights for rival in rivals):
            places[self.neighbours] = Region(0, top, width, street)
            top += street
            heights = columns.below(top + rows).fitting(order)
            self.neighbours.seats = [rival.seat for rival in rivals if rival not in heights]
        places[self._tabs] = Region(0, top, width, rows)
        return places | columns.below(top + rows).places(heights)
