"""Challenges under their sets' names, with their stars or the stars that open them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from textual.events import Click
from textual.geometry import Region
from textual.message import Message

from gah.kit import signs
from gah.kit.goals import star_row
from gah.kit.lines import Cell, Line, Rows, length, spread, styled, widest, words, wrap
from gah.session.career import Chapter, Listed
from gah.text import msg
from gah.tui.screens.parts.page import heading
from gah.tui.widgets.picture import Picture

LONG_NAME = 28
"""The cells that a list keeps for a number and a name, before it spells out what opens it."""


def opening(stars: int, width: int) -> Line:
    """What stands for the stars of something that is locked, in the fullest words that fit."""
    texts = msg("opens at {n}{star}"), msg("needs {n}{star}"), msg("at {n}{star}")
    lines = [words(text.fill(n=stars, star=signs.BONUS)) for text in texts]
    return widest(width, *lines) or lines[-1]


def tally(chapter: Chapter) -> str:
    """The stars earned in a set, of those that it has."""
    return msg("{n}/{most}{star}", n=chapter.stars, most=chapter.most, star=signs.BONUS)


class ChallengeList(Picture):
    """Its page moves the cursor, which may lead on to another chapter."""

    DEFAULT_CSS = "ChallengeList { height: 1fr; scrollbar-gutter: stable; }"

    @dataclass
    class RowClicked(Message):
        """A challenge's row was clicked."""

        challenge: Listed

    def __init__(self) -> None:
        super().__init__()
        self._chapters: Sequence[Chapter] = ()
        self._numbered: Sequence[Listed] = ()
        self._chosen: Listed | None = None
        self._owners: list[Listed | None] = []
        """The challenge of each row."""

    def show_chapters(
        self, chapters: Sequence[Chapter], numbered: Sequence[Listed], chosen: Listed
    ) -> None:
        """List some sets. A challenge's number is its place in `numbered`."""
        self._chapters, self._numbered, self._chosen = chapters, numbered, chosen
        self.repaint()
        self.call_after_refresh(self._follow_cursor)

    def draw(self, width: int, height: int) -> Rows:
        rows: list[tuple[Listed | None, Line]] = []
        for chapter in self._chapters:
            title = _ending_in(heading(chapter.name), words(tally(chapter), "accent"), width - 1)
            rows += [(None, [])] if rows else []
            rows += [(None, [Cell(" "), *row]) for row in title]
            rows += [(each, row) for each in chapter.challenges for row in self._rows(each, width)]
        self._owners = [owner for owner, _ in rows]
        return [row for _, row in rows]

    def _rows(self, challenge: Listed, width: int) -> list[Line]:
        mark = star_row(challenge.stars, challenge.most)
        if not challenge.is_open:
            mark = styled(opening(challenge.opens_at, width - LONG_NAME - 1), "muted")
        is_chosen, number = challenge == self._chosen, self._numbered.index(challenge) + 1
        lead = [Cell(signs.CURSOR if is_chosen else " ", "accent"), Cell(f"{number:>2} ", "muted")]
        name = words(challenge.name, "" if challenge.is_open else "muted")
        rows = _ending_in([*lead, *name], mark, width, indent=length(lead))
        return [styled(row, "bold on:cursor") for row in rows] if is_chosen else rows

    def _follow_cursor(self) -> None:
        if ys := [y for y, owner in enumerate(self._owners) if owner == self._chosen]:
            self.scroll_to_region(Region(0, ys[0] - 1, 1, len(ys) + 2), animate=False)

    def on_resize(self) -> None:
        self._follow_cursor()

    def on_click(self, event: Click) -> None:
        y = self.pointed_at(event).y
        if 0 <= y < len(self._owners) and (challenge := self._owners[y]):
            self.post_message(self.RowClicked(challenge))


def _ending_in(line: Line, mark: Line, width: int, indent: int = 0) -> list[Line]:
    rows = wrap(line, width - length(mark) - 1, indent)
    return [spread(row, [] if y else mark, width) for y, row in enumerate(rows)]
