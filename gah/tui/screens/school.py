"""The lessons, by course."""

from __future__ import annotations

from typing import ClassVar

from textual.binding import Binding, BindingType

from gah.text import msg
from gah.tui.screens.parts.page import BACK, TURN_PAGES
from gah.tui.screens.season.challenge_page import MOVES, PLAY, ListPage


class SchoolScreen(ListPage):
    """It starts on the first lesson that has no star. A lesson is its own solution."""

    BINDINGS: ClassVar[list[BindingType]] = [
        PLAY,
        *MOVES,
        Binding("right", "chapter(1)", msg("next course")),
        Binding("left", "chapter(-1)", show=False),
        *TURN_PAGES,
        BACK,
    ]
    HEADING = msg("Learn to play")
    SECTION = "school"
