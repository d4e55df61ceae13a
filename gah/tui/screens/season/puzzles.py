"""The puzzles, by grade."""

from __future__ import annotations

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from gah.text import msg
from gah.tui.screens.parts.page import BACK, TURN_PAGES, Reader
from gah.tui.screens.season.challenge_list import ChallengeList
from gah.tui.screens.season.challenge_page import KEYS, ChallengePage


class PuzzlesScreen(ChallengePage):
    """Every pack's puzzles in one list, the bundled ones first."""

    DEFAULT_CSS = """
    PuzzlesScreen {
        ChallengeList { width: 33; }
        &.-wide ChallengeList, &.-vast ChallengeList { width: 40; margin-right: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *KEYS,
        Binding("right", "chapter(1)", msg("next set")),
        Binding("left", "chapter(-1)", show=False),
        *TURN_PAGES,
        BACK,
    ]
    HEADING = msg("Puzzles")
    SECTION = "puzzles"

    def compose_body(self) -> ComposeResult:
        yield Horizontal(ChallengeList(), Reader())

    def choose(self, index: int) -> None:
        super().choose(index)
        self.query_one(ChallengeList).show_chapters(self.chapters, self.challenges, self.chosen)
