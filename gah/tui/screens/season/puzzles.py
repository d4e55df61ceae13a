"""The puzzles, by grade."""

from __future__ import annotations

from typing import ClassVar

from textual.binding import Binding, BindingType

from gah.text import msg
from gah.tui.screens.parts.page import BACK, TURN_PAGES
from gah.tui.screens.season.challenge_page import KEYS, ListPage


class PuzzlesScreen(ListPage):
    """Every pack's puzzles in one list, the bundled ones first."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *KEYS,
        Binding("right", "chapter(1)", msg("next set")),
        Binding("left", "chapter(-1)", show=False),
        *TURN_PAGES,
        BACK,
    ]
    HEADING = msg("Puzzles")
    SECTION = "puzzles"
