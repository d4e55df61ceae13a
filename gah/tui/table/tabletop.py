"""The whole table as one widget. It shows a frame and takes no decisions."""

from __future__ import annotations

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import ScrollableContainer
from textual.geometry import Region, Size
from textual.strip import Strip

from gah.text import msg
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.navigation import neighbour
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.display import Display, PromptButton
from gah.tui.table.panels.cafe import CafePanel
from gah.tui.table.panels.dice import DicePanel
from gah.tui.table.panels.emperor import EmperorPanel
from gah.tui.table.panels.guests import GuestsPanel
from gah.tui.table.panels.header import HeaderPanel
from gah.tui.table.panels.hotel import HotelPanel
from gah.tui.table.panels.news import NewsPanel
from gah.tui.table.panels.panel import TablePanel
from gah.tui.table.panels.politics import PoliticsPanel
from gah.tui.table.panels.prompt import PromptPanel
from gah.tui.table.panels.staff import StaffPanel
from gah.tui.table.side.side import Side
from gah.tui.widgets.boxes import Column, Row, ShortColumn, background_lines
from gah.tui.widgets.restyle import change_classes

BREAKPOINTS = (
    (Size(180, 45), "-wide -large -vast"),
    (Size(160, 45), "-wide -large"),
    (Size(120, 36), "-wide"),
    (Size(120, 30), "-wide -crowded"),
    (Size(98, 48), "-compact -tall -deep -upright"),
    (Size(80, 48), "-compact -tall -upright"),
    (Size(98, 34), "-compact -tall -deep"),
    (Size(80, 34), "-compact -tall"),
    (Size(80, 22), "-compact"),
    (Size(80, 0), "-compact -short"),
    (Size(0, 22), "-compact -narrow"),
    (Size(0, 0), "-compact -narrow -short"),
)
"""The classes for `table.tcss`, by the least terminal that has them. Both sides count at once."""
CARD_HEAD = 4
COVERED = (spots.GUESTS, spots.DICE, spots.HOTEL, spots.CAFE)
"""What the Staff or the side may take the place of."""


class TableTop(ScrollableContainer, can_focus=False, inherit_bindings=False):
    """The dice, the news and the goals each have two places, of which the style sheet shows one."""

    def __init__(self, shown: Display, header: HeaderPanel | None = None) -> None:
        super().__init__()
        self.shown = shown
        self.header = header or HeaderPanel(shown)
        """The screen docks it, so that it stays in view on a table that scrolls."""
        self.side = Side(shown)
        self.hotel = HotelPanel(shown)
        self.dice = DicePanel(shown), DicePanel(shown)
        self._news = NewsPanel(shown), NewsPanel(shown).add_class("-roomy")
        self._guests, self._cafe, self._staff = (
            GuestsPanel(shown),
            CafePanel(shown),
            StaffPanel(shown),
        )
        self._goals = PoliticsPanel(shown), EmperorPanel(shown)
        self._prompt = PromptPanel(shown)
        self._own_panels: list[TablePanel] = [
            *(self._guests, *self.dice, self.hotel, self._cafe, self._staff),
            *(*self._goals, *self._news, self._prompt, self.header),
        ]
        self.panels = [*self._own_panels, *self.side.panels, *self.side.goals, self.side.neighbours]
        self._is_following = False

    def compose(self) -> ComposeResult:
        self.set_classes(self._classes_for(self.shown))
        yield self._guests
        with Column(id="own"):
            yield self.dice[0]
            yield Row(self.hotel, self._cafe, id="home")
            yield self._staff
        with Column(id="common"):
            yield self.dice[1]
            yield ShortColumn(*self._goals, id="goals")
            yield self.side
            yield self._news[1]
        yield ShortColumn(self._news[0], self._prompt, id="foot")

    def render_lines(self, crop: Region) -> list[Strip]:
        return background_lines(self, crop)

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._follow_cursor())

    def on_resize(self) -> None:
        self.show(self.shown)

    def _classes_for(self, shown: Display) -> set[str]:
        width, height = self.app.size
        names = next(
            names for least, names in BREAKPOINTS if width >= least[0] and height >= least[1]
        )
        classes = set(names.split())
        if self.side.is_crowded:
            classes.add("-crowded")
        panel = shown.cursor.panel if shown.cursor else ""
        if panel == spots.PROMPT or (not panel and classes.isdisjoint({"-wide", "-deep"})):
            panel = shown.concerns
        # Where the Staff or the side are short of room, they come forward when they are wanted.
        if any(side.panel == panel for side in self.side.panels):
            classes.add("-side")
        elif panel == spots.STAFF and classes.isdisjoint({"-tall", "-large"}):
            classes |= {"-staff"} if "-compact" in classes or self._staff.is_long else set()
        return classes

    def show(self, shown: Display) -> None:
        """Show a frame. Only the lines that differ are repainted."""
        self.shown = shown
        if not self._prompt.is_attached:
            for panel in self.panels:
                panel.shown = shown
            return
        self._staff.shown = shown
        is_layout_due = self._update_panels(shown)
        if shown.cursor and (panel := self.panel(shown.cursor.panel)).focusable:
            self.screen.set_focus(panel, scroll_visible=False)
        if shown.cursor:
            self._is_following = True
            if not is_layout_due:
                self._follow_cursor()
            self.call_after_refresh(self._stop_following, shown)

    def _update_panels(self, shown: Display) -> bool:
        """Return whether a layout is due. Then those of a fixed height wait for their new size."""
        is_layout_due = (classes := self._classes_for(shown)) != self.classes
        change_classes(self, classes)
        for panel in sorted(self._own_panels, key=lambda panel: not panel.grows):
            count, waits = len(panel.rows), is_layout_due and not panel.grows
            own = self._with_way_back(shown) if panel is self._prompt else shown
            panel.update_to(own, is_layout_due=waits)
            is_layout_due |= panel.grows and len(panel.rows) != count
        self.side.update_to(shown, is_layout_due=is_layout_due)
        if is_layout_due:
            self.refresh(repaint=False, layout=True)
        return is_layout_due

    def _stop_following(self, shown: Display) -> None:
        """Once its frame is painted, the player may scroll away from the cursor."""
        if shown is self.shown:
            self._is_following = False

    def _with_way_back(self, shown: Display) -> Display:
        """While the dice are covered, a button gives the mouse a way back to them."""
        if not shown.cursor or self.panel(spots.DICE).is_shown:
            return shown
        lit = {spot.panel for spot in shown.lit}
        covered = (name for name in COVERED if name in lit and not self.panel(name).is_shown)
        button = PromptButton(spots.command(f"bring({next(covered, spots.DICE)!r})"), msg("Table"))
        buttons = [*shown.prompt.buttons, button]
        return replace(shown, prompt=replace(shown.prompt, buttons=buttons))

    def panel(self, name: str) -> TablePanel:
        """A panel by its name; of one that has two places, the one in use."""
        alike = [panel for panel in self.panels if panel.panel == name]
        return next((panel for panel in alike if panel.is_shown), alike[0])

    def place_of(self, spot: Spot) -> Region | None:
        """Where a spot, or a whole panel, lies on the screen, if it is in view."""
        if not (panel := self.panel(spot.panel)).is_shown:
            return None
        return panel.on_screen(spot) if spot.id else panel.content_region or None

    def _follow_cursor(self) -> None:
        """Scroll to it."""
        cursor = self.shown.cursor if self._is_following else None
        if not cursor or not self.is_attached or not self.screen.is_active:
            return
        panel = self.panel(cursor.panel)
        panel.paint()
        place = panel.spots.get(cursor, Region(0, 0, 1, 1))
        if panel in self.side.panels:  # with the head of the card that it is on
            above = min(place.y, CARD_HEAD)
            place = place.grow((above, 0, 0, 0))
        if panel.max_scroll_y:
            panel.scroll_to_region(place, animate=False, immediate=True)
        for outer in () if panel is self._prompt else panel.ancestors:
            if isinstance(outer, ScrollableContainer) and (
                outer.max_scroll_x or outer.max_scroll_y
            ):
                corner = panel.content_region.offset - panel.scroll_offset
                wanted = place.translate(corner - outer.content_region.offset + outer.scroll_offset)
                outer.scroll_to_region(
                    wanted, spacing=outer.dock_gutter, animate=False, immediate=True
                )

    @property
    def choice_region(self) -> Region | None:
        """Where the terminal's own cursor belongs."""
        return self.place_of(self.shown.cursor) if self.shown.cursor else None

    def scroll_panel(self, name: str, pages: int) -> None:
        """Scroll a panel, or else the nearest thing around it that has more to show."""
        nodes = self.panel(name).ancestors_with_self
        for node in (n for n in nodes if isinstance(n, ScrollableContainer) and n.max_scroll_y):
            node.scroll_relative(y=pages * max(1, node.size.height - 1), animate=False)
            return

    def stops(self, name: str) -> dict[Spot, Region]:
        """Where the cursor can rest in a panel."""
        panel = self.panel(name)
        panel.paint()
        return {spot: place for spot, place in panel.spots.items() if spot.panel == name}

    def first_stop(self, name: str) -> Spot:
        """Where the cursor enters a panel that has nothing to choose."""
        return next(iter(self.stops(name)), Spot(name))

    def within(self, cursor: Spot, dx: int, dy: int) -> Spot | None:
        """Where an arrow key leads in the cursor's own panel."""
        inside = self.stops(cursor.panel)
        here = inside.get(cursor, Region(0, -1, 1, 1))
        return neighbour(here, inside, dx, dy, in_line=bool(dx) and cursor in inside)

    def next_to(self, cursor: Spot, dx: int, dy: int) -> Spot | None:
        """Where an arrow key leads: within the panel, and else to the nearest one in view."""
        if target := self.within(cursor, dx, dy):
            return target
        around = {
            spot: place
            for panel in self.panels
            if panel.is_shown and panel.can_focus and panel.panel != cursor.panel
            for spot, place in panel.stops_on_screen().items()
        }
        start = self.place_of(cursor) or self.panel(cursor.panel).region
        return neighbour(start, around, dx, dy, in_line=True) or neighbour(start, around, dx, dy)
