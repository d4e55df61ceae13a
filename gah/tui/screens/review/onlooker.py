"""A screen with a table on which nothing can be played."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from gah.text import msg
from gah.tui.screens.parts.page import Page
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.dialogs.reading import Reading
from gah.tui.table.display import Display
from gah.tui.table.panels import emperor
from gah.tui.table.panels.panel import TablePanel
from gah.tui.table.side.tabs import SideTabs
from gah.tui.table.tabletop import TableTop
from gah.tui.table.telling import inspection
from gah.tui.widgets.footer import KeyFooter

KEYS = {emperor.ACTION: "k"}


class OnlookerScreen(Page):
    """A click reads a card in full, or brings a board forward."""

    DEFAULT_CSS = "OnlookerScreen { overflow: hidden; TableTop { height: 1fr; } }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(KEYS[emperor.ACTION], "emperor", msg("the Emperor's tiles"), show=False),
        Binding("o", "boards", msg("boards"), show=False, tooltip=msg("Each rival and board")),
    ]

    def __init__(self, shown: Display) -> None:
        super().__init__()
        self._top = TableTop(replace(shown, keys=KEYS))
        self._front = ""

    def compose(self) -> ComposeResult:
        yield self._top.header
        yield self._top
        yield from self.compose_body()
        yield KeyFooter()

    def lay(self, shown: Display) -> None:
        """Show a table."""
        self._top.show(replace(shown, keys=KEYS, front=self._front, concerns=self._front))

    def _bring(self, panel: str) -> None:
        self._front = panel
        self.lay(self._top.shown)

    def _read(self, spot: Spot) -> None:
        table = self._top.shown.table
        pages = partial(inspection.pages, table, spot)
        if self.is_active and pages():
            self.app.push_screen(Reading("", pages, table.rules))

    def action_emperor(self) -> None:
        """Read the tiles, for which a small table has no room."""
        self._read(Spot(spots.EMPEROR))

    def action_boards(self) -> None:
        """Each rival and board in turn, and then the table again."""
        table = self._top.shown.table
        panels = [spots.rival(rival.seat) for rival in table.rivals]
        panels = [*dict.fromkeys([*panels, *map(spots.panel_of, table.boards.values()), ""])]
        place = panels.index(self._front) if self._front in panels else -1
        self._bring(panels[(place + 1) % len(panels)])

    def on_table_panel_clicked(self, message: TablePanel.Clicked) -> None:
        self._read(message.spot)

    def on_side_tabs_wanted(self, message: SideTabs.Wanted) -> None:
        self._bring(message.panel)
