"""The whole table as a widget. It shows a scene and takes no decisions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from textual.containers import ScrollableContainer
from textual.geometry import Region, Size
from textual.widget import Widget

from gah.engine.runtime.ruleset import Ruleset
from gah.session import LogLine, TableView
from gah.tui import paint
from gah.tui.paint import Ink, Spot
from gah.tui.panels import prompt, spots
from gah.tui.panels.catalogue import extra_panels, out_of_view, painter
from gah.tui.panels.log import stories
from gah.tui.panels.scene import Prompt, Scene, Tableau
from gah.tui.table.layout import FRAME, Layout, lay_out
from gah.tui.table.panel import PanelWidget, places


class TableWidget(ScrollableContainer, can_focus=False, inherit_bindings=False):
    """One widget for each panel. Below the least size that holds them, it scrolls."""

    DEFAULT_CSS = """
    TableWidget { background: $background; scrollbar-size: 1 1; }
    TableWidget > .cloth > PanelWidget { position: absolute; }
    """

    def __init__(self, *, id: str | None = None) -> None:
        self._cloth = Widget(classes="cloth")
        super().__init__(self._cloth, id=id)
        self.scene: Scene | None = None
        self.placed: Layout = {}
        """The panels in view, with where they lie."""
        self.panels: dict[str, PanelWidget] = {}
        self._painted_for = Size(0, 0)
        self._ink: tuple[Ruleset, Ink] | None = None

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, self._change_ink)
        self._paint()

    def _change_ink(self, _: object) -> None:
        self._ink = None
        self.call_next(self._paint)

    def on_resize(self) -> None:
        if self.outer_size != self._painted_for:
            self._paint()

    def show_view(
        self, table: TableView, events: Sequence[LogLine] = (), caption: str = ""
    ) -> None:
        """Show a position to look at, with the log that led to it."""
        tableau = Tableau(table)
        turns = (n for n in reversed(range(len(events))) if events[n].event.kind == "turn")
        story = stories(tableau, events[next(islice(turns, 1, None), 0) :])
        forward = self.scene.forward if self.scene else ()
        self.show(Scene(tableau, Prompt(caption or " ", story=story), events, forward=forward))

    def show(self, scene: Scene) -> None:
        """Show a scene."""
        if self.scene and self.scene.tableau is not scene.tableau:
            for panel in self.panels.values():
                panel.tooltip = None  # it may show a card of the player before
        self.scene = scene
        self._paint()

    def ink(self, scene: Scene) -> Ink:
        """The styles of the theme, for a scene's rules."""
        rules = scene.tableau.rules
        if not self._ink or self._ink[0] is not rules:
            tints = self.app.is_headless or self.app.console.color_system == "truecolor"
            self._ink = rules, Ink(self.app.theme_variables, rules, tints=tints)
        return self._ink[1]

    def _paint(self) -> None:
        if not (scene := self.scene) or not self._cloth.is_attached:
            return
        self._painted_for = self.outer_size or self.app.size
        self._place(lay_out(scene, *self._painted_for))
        focus = scene.cursor.panel if scene.cursor else ""
        for id, region in self.placed.items():
            frame = FRAME * (region.height > 1)
            drawing = painter(id)(
                scene, region.width - frame, (region.height - frame) * bool(frame)
            )
            if id == spots.PROMPT:
                hidden = out_of_view(scene.tableau, self.placed)
                buttons = list(drawing.foot)
                tabs = prompt.tabs(
                    scene, hidden, region.width - frame - paint.length(buttons) - bool(buttons)
                )
                drawing = drawing._replace(foot=paint.joined([buttons, tabs]))
            self.panels[id].show(
                drawing, self.ink(scene), region.size, scene.cursor, has_focus=id == focus
            )
        corner = self.placed[spots.FOOTER]
        if corner.right > self._painted_for.width or corner.bottom > self._painted_for.height:
            self.call_after_refresh(self._follow_cursor)

    def _follow_cursor(self) -> None:
        if self.scene and self.scene.cursor:
            if place := self.spots_in_view().get(self.scene.cursor):
                self.scroll_to_region(place.grow((1, 1, 1, 1)), animate=False)

    def _place(self, layout: Layout) -> None:
        """Touch only the styles that change, since any change makes Textual lay out the screen."""
        if layout == self.placed:
            return
        for id in self.placed.keys() - layout.keys():
            self.panels[id].display = False
        for id, region in layout.items():
            if id not in self.panels:
                self.panels[id] = PanelWidget(id)
                self._cloth.mount(self.panels[id])
            if region != self.placed.get(id):
                styles = self.panels[id].styles
                styles.offset, styles.display = region.offset, "block"
                styles.width, styles.height = region.size
        corner = layout[spots.FOOTER]
        self._cloth.styles.width, self._cloth.styles.height = corner.right, corner.bottom
        self.placed = layout

    def spots_in_view(self) -> dict[Spot, Region]:
        """Where each spot lies on the table."""
        found: dict[Spot, Region] = {}
        for id, region in self.placed.items():
            for spot, place in self.spots_of(id, in_view=True).items():
                found.setdefault(spot, place.translate(region.offset))
        return found

    def spots_of(self, panel: str, *, in_view: bool = False) -> dict[Spot, Region]:
        """Where each spot lies on a panel's rows, or on the lines that it shows of them."""
        widget = self.panels[panel]
        found: dict[Spot, Region] = {}
        for spot, place in places(
            widget.lines if in_view else [*widget.drawing.rows, list(widget.drawing.foot)]
        ):
            known = found.get(spot, place)
            is_adjacent = known.y == place.y and known.right >= place.x
            found[spot] = known.union(place) if is_adjacent else known
        return found

    def on_panel_widget_hovered(self, message: PanelWidget.Hovered) -> None:
        card = message.spot.card if message.spot else None
        message.panel.tooltip = None
        if self.scene and card and message.panel.name != spots.DICE:
            rules = self.scene.tableau.rules
            if entry := rules.entries(card[0]).get(card[1]):
                message.panel.tooltip = paint.card(entry, rules, self.app)

    def on_panel_widget_clicked(self, message: PanelWidget.Clicked) -> None:
        """A table without keys is only looked at, and brings its own panels forward."""
        if self.scene and not self.scene.keys:
            for id in extra_panels(self.scene.tableau):
                if message.spot == spots.tab(id):
                    self.show(replace(self.scene, forward=(id,)))
                    return
            self.show(replace(self.scene, forward=()))
