"""Where the player is looking on the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from textual.geometry import Region

from gah.tui.paint import Spot
from gah.tui.panels import spots
from gah.tui.panels.catalogue import companions, extra_panels
from gah.tui.table.chooser import Chooser
from gah.tui.table.navigation import neighbour
from gah.tui.table.widget import TableWidget

FAR = 1000


class Pointer:
    """Moves a chooser's cursor over the panels as they lie."""

    def __init__(self, chooser: Chooser, table: TableWidget, redraw: Callable[[], None]) -> None:
        self.chooser, self.table, self._redraw = chooser, table, redraw
        self.hovered: Spot | None = None
        self.complaint = ""
        """Why the last key did nothing."""
        self.recent = ""
        """The panel that was last brought forward, which stays in view where there is room."""
        self._tour: list[str] = []

    def point_at(self, spot: Spot) -> None:
        """Move the cursor."""
        self.chooser.cursor, self.hovered, self.complaint = spot, None, ""
        if spot.panel.startswith((spots.RIVAL, spots.BOARD)):
            self.recent = spot.panel
        self._redraw()

    def _stops(self, found: dict[Spot, Region]) -> dict[Spot, Region]:
        return {s: place for s, place in found.items() if s.panel in self.table.placed}

    def move(self, dx: int, dy: int) -> None:
        """Follow an arrow key."""
        cursor, table = self.chooser.cursor, self.table
        if cursor.panel not in table.placed:
            return
        inside = self._stops(table.spots_of(cursor.panel))
        here = inside.get(cursor, Region(0, -1, 0, 0))
        if not dy:
            inside = {spot: place for spot, place in inside.items() if place.y == here.y}
        target = neighbour(here, inside, dx, dy)
        if not target and not (dy and table.panels[cursor.panel].scroll_rows(dy)):
            around = self._stops(table.spots_in_view())
            here = around.get(cursor, table.placed[cursor.panel])
            # Only the panels that lie straight ahead count, so that the way back is the same.
            ahead = here.grow((abs(dy) * FAR, abs(dx) * FAR) * 2)
            panels = {id for id, region in table.placed.items() if region.overlaps(ahead)} - {
                cursor.panel
            }
            target = neighbour(here, {s: r for s, r in around.items() if s.panel in panels}, dx, dy)
        if target:
            self.point_at(target)

    def bring(self, panel: str) -> None:
        """Go to the best spot of a panel, which brings it forward."""
        if spot := self.chooser.best_in(panel):
            self.point_at(spot)
            return
        self.point_at(Spot(panel))
        if panel in self.table.placed and not panel.startswith(spots.RIVAL):
            stops = self._stops(self.table.spots_of(panel))
            self.point_at(next(iter(stops), Spot(panel)))

    def _turn(self, panels: Sequence[str], step: int) -> None:
        now = self.chooser.cursor.panel
        index = panels.index(now) + step if now in panels else 0
        self.bring(panels[index % len(panels)])

    def turn_to(self, step: int) -> None:
        """Go to the next panel, or the one before."""
        if self.chooser.picked:
            self._turn(list(dict.fromkeys(spot.panel for spot in self.chooser.lit)), step)
            return
        staff, *others = extra_panels(self.chooser.tableau)
        own = (spots.GUESTS, spots.DICE, spots.HOTEL, spots.CAFE, staff)
        self._turn([*own, spots.POLITICS, spots.EMPEROR, *others, spots.PROMPT], step)

    def boards(self) -> None:
        """A tour of the others' and the plugins' panels: first those that are lit or hidden."""
        chooser, tableau = self.chooser, self.chooser.tableau
        if chooser.cursor.panel not in self._tour:
            lit = {spot.panel for spot in chooser.lit}
            groups = dict.fromkeys(companions(tableau, id)[0] for id in extra_panels(tableau))
            del groups[spots.STAFF]
            self._tour = sorted(groups, key=lambda id: (id in self.table.placed, id not in lit))
        if chooser.cursor.panel == self._tour[-1]:
            self.point_at(chooser.home or Spot(spots.GUESTS))
            self._tour = []
        else:
            self._turn(self._tour, 1)
