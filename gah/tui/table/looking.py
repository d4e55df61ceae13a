"""The half of the table screen that changes nothing: the cursor, the popups and the drawing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.command import Hit, Hits, Provider
from textual.geometry import Region, Size
from textual.screen import Screen

from gah.engine.model.events import Event
from gah.tui.paint import Spot, plain
from gah.tui.panels import spots
from gah.tui.panels.catalogue import companions, extra_panels
from gah.tui.panels.log import whole_log
from gah.tui.panels.scene import Scene
from gah.tui.table import inspection
from gah.tui.table.chooser import Chooser
from gah.tui.table.keys import BINDINGS
from gah.tui.table.layout import FRAME, PROMPT_HEIGHT
from gah.tui.table.navigation import neighbour
from gah.tui.table.panel import PanelWidget
from gah.tui.table.popups import MARGIN, Popup, reading
from gah.tui.table.widget import TableWidget

if TYPE_CHECKING:
    from gah.tui.app import GahApp

WITH_A_POPUP = ("choose", "back", "move", "page", "help", "leave", "app.command_palette")
LOG_WIDTH = 76
FAR = 1000


class PanelCommands(Provider):
    """Lets the command palette find each hotel and board by its name."""

    async def search(self, query: str) -> Hits:
        screen, matcher = cast("LookingScreen", self.screen), self.matcher(query)
        for id, name in () if screen.popups else extra_panels(screen.chooser.tableau).items():
            if score := matcher.match(title := f"Show {name}"):
                yield Hit(score, plain(title), partial(screen.action_bring, id), title)


class LookingScreen(Screen[None], inherit_bindings=False):
    """A table to look around on. Popups lie in the same screen, so they open within one frame."""

    BINDINGS: ClassVar[list[BindingType]] = BINDINGS
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {PanelCommands}
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    LookingScreen { layers: table popup; overflow: hidden; }
    LookingScreen > Tooltip { border: round $accent; padding: 0 1; max-width: 56; }
    LookingScreen > TableWidget { layer: table; }
    LookingScreen > PanelWidget { layer: popup; position: absolute; display: none; }
    """

    def __init__(self, chooser: Chooser) -> None:
        super().__init__()
        self.chooser = chooser
        self.table = TableWidget()
        self.popups: list[Popup] = []
        """The last one is on top."""
        self.sheet = PanelWidget("popup")
        self.sheet_region: Region | None = None
        self.hovered: Spot | None = None
        self.complaint = ""
        """Why the last key did nothing."""
        self.recent = ""
        """The panel that was last brought forward, which stays in view where there is room."""
        self._shown: Popup | None = None
        self._tour: list[str] = []

    @property
    def gah(self) -> GahApp:
        """The app, with its type."""
        return cast("GahApp", self.app)

    def scene(self) -> Scene:
        """What to show now."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.table
        yield self.sheet

    def redraw(self) -> None:
        """Bring the screen up to date. Only the lines that differ are repainted."""
        scene = self.scene()
        self.table.show(replace(scene, cursor=None) if self.popups else scene)
        self._draw_popup(scene)

    def on_resize(self) -> None:
        if self.popups:
            self._draw_popup(self.scene())

    def _draw_popup(self, scene: Scene) -> None:
        popup, region = self.popups[-1] if self.popups else None, None
        if popup:
            most = Size(max(self.size.width, 12), max(self.size.height, 3))
            width = most.width if popup.covers_table else min(popup.width, most.width)
            drawing = popup.draw(scene, width - FRAME, most.height - FRAME)
            height = (
                most.height if popup.covers_table else min(len(drawing.rows) + FRAME, most.height)
            )
            top = max(0, most.height - PROMPT_HEIGHT - height + 1) // 2
            region = Region((most.width - width) // 2, top, width, height)
            self.sheet.show(
                drawing, self.table.ink(scene), region.size, popup.cursor, has_focus=True
            )
            if popup is not self._shown and not popup.cursor:
                self.sheet.scroll_rows(len(drawing.rows) * (1 if popup.starts_at_end else -1))
        if region != self.sheet_region:
            self.sheet.display = region is not None
            if region:
                self.sheet.styles.offset = region.offset
                self.sheet.styles.width, self.sheet.styles.height = region.size
        self._shown, self.sheet_region = popup, region

    def open(self, popup: Popup) -> None:
        """Lay a popup over the table, or close it if the same key opened the one on top."""
        if self.popups and popup.opened_by and self.popups[-1].opened_by == popup.opened_by:
            self.popups.pop()
        else:
            self.popups.append(popup)
        self.hovered = None
        self.redraw()

    def refuse(self, reason: str) -> None:
        """Say why a key did nothing."""
        self.complaint = reason
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self.popups:
            return True
        return action in (*WITH_A_POPUP, self.popups[-1].opened_by, *self.popups[-1].allows)

    # The cursor

    def point_at(self, spot: Spot) -> None:
        """Move the cursor."""
        self.chooser.cursor, self.hovered, self.complaint = spot, None, ""
        if spot.panel.startswith((spots.RIVAL, spots.BOARD)):
            self.recent = spot.panel
        self.redraw()

    def _stops(self, found: dict[Spot, Region]) -> dict[Spot, Region]:
        return {s: place for s, place in found.items() if s.panel in self.table.placed}

    def action_move(self, dx: int, dy: int) -> None:
        if self.popups:
            if self.popups[-1].move(dx, dy):
                self.redraw()
            else:
                self.sheet.scroll_rows(dy)
            return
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

    def action_page(self, pages: int) -> None:
        panel = self.sheet if self.popups else self.table.panels.get(self.chooser.cursor.panel)
        if panel:
            panel.scroll_pages(pages)

    def action_bring(self, panel: str) -> None:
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
        self.action_bring(panels[index % len(panels)])

    def action_turn_to(self, step: int) -> None:
        if self.chooser.picked:
            self._turn(list(dict.fromkeys(spot.panel for spot in self.chooser.lit)), step)
            return
        staff, *others = extra_panels(self.chooser.tableau)
        own = (spots.GUESTS, spots.DICE, spots.HOTEL, spots.CAFE, staff)
        self._turn([*own, spots.POLITICS, spots.EMPEROR, *others, spots.PROMPT], step)

    def action_boards(self) -> None:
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

    def action_guests(self) -> None:
        self.action_bring(spots.GUESTS)

    def action_hotel(self) -> None:
        self.action_bring(spots.HOTEL)

    def action_cafe(self) -> None:
        self.action_bring(spots.CAFE)

    def action_staff(self) -> None:
        self.action_bring(spots.STAFF)

    def action_politics(self) -> None:
        self.action_bring(spots.POLITICS)

    def action_emperor(self) -> None:
        self.action_bring(spots.EMPEROR)

    def on_panel_widget_hovered(self, message: PanelWidget.Hovered) -> None:
        spot = message.spot if message.spot and message.spot.panel in self.table.placed else None
        if spot != self.hovered and not self.popups:
            self.hovered = spot
            self.redraw()

    # Things to read

    def action_inspect(self) -> None:
        spot = self.hovered or self.chooser.cursor
        if spot.panel == spots.PROMPT and spot.move:
            spot = inspection.card_named(self.chooser.tableau, spot.move) or spot
        if pages := inspection.pages(self.chooser.tableau, spot):
            self.open(reading(pages, "inspect"))
        else:
            self.refuse("move the cursor to a card, a room or a tile to inspect it")

    def show_log(self, events: Sequence[Event]) -> None:
        """The whole log, from its end."""
        lines = whole_log(self.chooser.tableau, events, LOG_WIDTH - FRAME - 2 * MARGIN)
        self.open(
            Popup(title="Log", lines=lines, width=LOG_WIDTH, starts_at_end=True, opened_by="log")
        )

    def action_scores(self) -> None:
        from gah.tui.screens.scores import ScoreSheet

        self.app.push_screen(ScoreSheet(self.chooser.view))
