"""What the season's map and the lists of puzzles and lessons share."""

from __future__ import annotations

from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from gah.kit.lines import Rows, paragraph
from gah.session.career import Chapter, Listed, load_career
from gah.text import msg, plural
from gah.tui.screens.parts.page import Page, Reader
from gah.tui.screens.season.challenge_list import ChallengeList
from gah.tui.screens.season.poster import Poster
from gah.tui.screens.season.solution import show_solution
from gah.tui.widgets.picture import Picture

OWN_DESIGN = msg("These challenges are our own, and not from the box.")
PLAY = Binding("enter", "play", msg("play"), priority=True)
MOVES = Binding("down", "move(1)", show=False), Binding("up", "move(-1)", show=False)
KEYS: list[BindingType] = [PLAY, Binding("s", "solution", msg("solution")), *MOVES]


class ChallengePage(Page):
    """It starts on the challenge that is named, or else on the first that still has no star."""

    KEPT = ("index",)
    AUTO_FOCUS = ""
    SECTION: ClassVar[Literal["campaign", "puzzles", "school"]]

    def __init__(self, start_on: str = "") -> None:
        super().__init__()
        self.career = load_career()
        self.chapters = self.career.chapters(self.SECTION)
        self.challenges = [each for chapter in self.chapters for each in chapter.challenges]
        self.index = self._first(start_on)
        self._posters: dict[str, Poster] = {}

    def _first(self, start_on: str) -> int:
        def rank(index: int) -> tuple[bool, ...]:
            each = self.challenges[index]
            return each.id != start_on, not each.is_open, each.stars > 0, each.stars == each.most

        return min(range(len(self.challenges)), key=rank, default=0)

    @property
    def chosen(self) -> Listed:
        """The challenge under the cursor."""
        return self.challenges[self.index]

    @property
    def chapter(self) -> Chapter:
        """The set that it is in."""
        return next(chapter for chapter in self.chapters if self.chosen in chapter.challenges)

    @property
    def poster(self) -> Poster:
        """What is told of it."""
        if self.chosen.id not in self._posters:
            self._posters[self.chosen.id] = Poster(self.career, self.chosen)
        return self._posters[self.chosen.id]

    def on_mount(self) -> None:
        self.app.announce(self.career.progress.notices)
        earned, most = (sum(getattr(c, n) for c in self.chapters) for n in ("stars", "most"))
        self.remark(plural("{earned} of {n} star", "{earned} of {n} stars", most, earned=earned))
        if self.challenges:
            self.choose(self.index)
        else:
            nothing = msg("No pack that is installed has any.")
            self.query_one(Reader).show(lambda width, _: paragraph(nothing, width, "muted"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return any(reader.max_scroll_y for reader in self.query(Reader))
        return bool(self.challenges) or action == "back"

    def choose(self, index: int) -> None:
        """Put the cursor on a challenge."""
        self.index = index % len(self.challenges)
        self.query_one(Reader).show(self.poster.draw)
        self.call_after_refresh(self.refresh_bindings)

    def on_resize(self) -> None:
        self.call_after_refresh(self.refresh_bindings)

    def draw_story(self, width: int, height: int) -> Rows:
        """What is told of the chosen challenge's set."""
        if not self.challenges:
            return []
        note = paragraph(OWN_DESIGN, width, "muted") if self.chosen.own_design else []
        return [*paragraph(self.chapter.story, width), *note]

    def on_challenge_list_row_clicked(self, event: ChallengeList.RowClicked) -> None:
        if event.challenge == self.chosen:
            self.action_play()
        else:
            self.choose(self.challenges.index(event.challenge))

    def action_move(self, step: int) -> None:
        """Go to the next challenge, or the one before."""
        self.choose(self.index + step)

    def action_chapter(self, step: int) -> None:
        """Go to the first challenge of the next set, or of the one before."""
        chapter = self.chapters[(self.chapters.index(self.chapter) + step) % len(self.chapters)]
        self.choose(self.challenges.index(chapter.challenges[0]))

    def action_play(self) -> None:
        """Start the chosen challenge."""
        if self._may_open():
            self.app.play_challenge(self.chosen.id)

    def action_solution(self) -> None:
        """Show how the chosen challenge can be done."""
        if self._may_open():
            show_solution(self.app, self.chosen.id)

    def _may_open(self) -> bool:
        if hindrance := self.poster.hindrance:
            self.app.announce([hindrance])
        return self.is_active and not hindrance


class ListPage(ChallengePage):
    """All of a section in one list, beside the poster of the one under the cursor."""

    DEFAULT_CSS = """
    ListPage {
        ChallengeList { width: 33; }
        &.-wide ChallengeList, &.-vast ChallengeList { width: 40; margin-right: 1; }
        #story { padding: 0 1; max-height: 30%; }
    }
    """

    def compose_body(self) -> ComposeResult:
        yield Horizontal(ChallengeList(), Vertical(Reader(), Picture(self.draw_story, id="story")))

    def choose(self, index: int) -> None:
        super().choose(index)
        self.query_one(ChallengeList).show_chapters(self.chapters, self.challenges, self.chosen)
        self.query_one("#story", Picture).repaint()
