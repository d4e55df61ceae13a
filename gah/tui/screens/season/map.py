"""The season's map, over the chosen chapter's challenges."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.events import Click
from textual.message import Message

from gah.kit.lines import Rows
from gah.text import msg
from gah.tui.screens.parts.page import BACK, TURN_PAGES, Reader
from gah.tui.screens.season.challenge_list import ChallengeList
from gah.tui.screens.season.challenge_page import KEYS, ChallengePage
from gah.tui.screens.season.skyline import Skyline
from gah.tui.widgets.picture import Picture


class Panorama(Picture):
    """The skyline. A click anywhere on it goes to the nearest stop."""

    @dataclass
    class StopClicked(Message):
        """With the place across."""

        column: int

    def on_click(self, event: Click) -> None:
        self.post_message(self.StopClicked(self.pointed_at(event).x))


class SeasonScreen(ChallengePage):
    """Every pack's chapters stand along one tram line, the bundled ones first."""

    DEFAULT_CSS = """
    SeasonScreen {
        &.-tall > #body { padding-top: 0; }
        #skyline { height: 9; overflow: hidden; }
        &.-tiny #skyline { height: 2; }
        &.-tall #skyline { height: 50%; }
        &.-tall Horizontal { margin-top: 1; }
        #chapter { width: 33; }
        &.-wide #chapter, &.-vast #chapter { width: 40; margin-right: 1; }
        ChallengeList { height: auto; max-height: 60%; }
        #story { padding: 0 1; height: 1fr; }
        &.-tall #story { margin-top: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *KEYS,
        Binding("right", "chapter(1)", msg("next chapter")),
        Binding("left", "chapter(-1)", show=False),
        *TURN_PAGES,
        BACK,
    ]
    HEADING = msg("A season in Vienna")
    SECTION = "campaign"

    def compose_body(self) -> ComposeResult:
        yield Panorama(self._draw_skyline, id="skyline")
        with Horizontal():
            with Vertical(id="chapter"):
                yield ChallengeList()
                yield Picture(self.draw_story, id="story")
            yield Reader()

    def choose(self, index: int) -> None:
        super().choose(index)
        self.query_one(ChallengeList).show_chapters([self.chapter], self.challenges, self.chosen)
        for picture in ("#skyline", "#story"):
            self.query_one(picture, Picture).repaint()

    def on_panorama_stop_clicked(self, message: Panorama.StopClicked) -> None:
        if self.challenges:
            skyline = Skyline(self.chapters, self.chosen, self.query_one(Panorama).size.width)
            self.choose(self.challenges.index(skyline.challenge_at(message.column)))

    def _draw_skyline(self, width: int, height: int) -> Rows:
        if not self.challenges:
            return []
        skyline = Skyline(self.chapters, self.chosen, width)
        return skyline.draw(height, coarse=self.app.terminal.is_coarse)
