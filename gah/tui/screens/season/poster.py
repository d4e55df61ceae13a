"""All that a player should know of a challenge before starting it."""

from __future__ import annotations

from collections.abc import Iterator

from gah.engine.model.errors import GahError
from gah.kit.goals import briefing_rows
from gah.kit.lines import Line, flow, paragraph, words, wrap
from gah.packs.reading.sources import packs_by_id
from gah.session import TableView, opening_table
from gah.session.career import Briefing, Listed, SoloCareer, briefing_of
from gah.text import data_term, lines_of, listed, msg, plural
from gah.tui.screens.parts.names import pack_names, pack_of
from gah.tui.screens.parts.street import plots, street

LONGEST_LINE = 96
HOTEL_FROM, HOTEL_UP_TO, HOTEL_WIDTH = 7, 19, 48


class Poster:
    """Its rivals, story, goals and house rules, the player's best try, and any lock."""

    def __init__(self, career: SoloCareer, challenge: Listed) -> None:
        self._career, self._challenge = career, challenge
        chapter = career.chapter_of(challenge.id)
        self._is_a_puzzle = bool(chapter and chapter.section == "puzzles")
        self._table: TableView | None = None
        self._briefing = Briefing(challenge.name, challenge.story, (), (), ())
        self._problem = challenge.problem
        if not self._problem:
            try:
                self._table = opening_table(challenge.id)
                self._briefing = briefing_of(self._table.rules)
            except GahError as error:
                self._problem = error.message

    @property
    def hindrance(self) -> str:
        """Why it cannot be played now, if it cannot."""
        if self._problem or self._challenge.is_open:
            return self._problem or ""
        earned = sum(each.stars for each in self._career.road_of(self._challenge.id))
        return plural(
            "Locked: earn {n} more star, or open them all in the Settings.",
            "Locked: earn {n} more stars, or open them all in the Settings.",
            self._challenge.opens_at - earned,
        )

    def draw(self, width: int, height: int) -> list[Line]:
        """Without the blank rows where room is short, and with the hotel where there is plenty."""
        width, name = min(width, LONGEST_LINE), words(self._briefing.name, "accent bold")
        title = flow([name, *self._setting()], width, "  ")
        rows = [
            *(row for line in title for row in wrap(line, width)),
            *(row for line in lines_of(self.hindrance) for row in paragraph(line, width, "bad")),
            *briefing_rows(self._briefing, width),
        ]
        if tries := self._tries():
            rows += [[], *paragraph(tries, width, "good")]
        if self._table and (room := min(HOTEL_UP_TO, height - len(rows) - 1)) >= HOTEL_FROM:
            own = plots(self._table)[0]._replace(vp=None)
            rows += [[], *street(self._table.rules, [own], min(width, HOTEL_WIDTH), room)]
        return rows if len(rows) <= height else list(filter(None, rows))

    def _setting(self) -> Iterator[Line]:
        if not (table := self._table):
            return
        packs, rivals = packs_by_id(), []
        for asked, seat in zip(self._challenge.seats[1:], table.seats[1:], strict=True):
            level = data_term("level", asked.partition(":")[2])
            with_level = msg("{opponent} ({level})", opponent=seat.name, level=level)
            rivals.append(with_level if pack_of(asked, packs) else seat.name)
        if rivals and not self._is_a_puzzle:
            yield words(msg("against {rivals}", rivals=listed(rivals)), "muted")
        if not self._briefing.length:
            rounds = table.rules.numbers.rounds
            yield words(plural("{n} round", "{n} rounds", rounds), "muted")
        if modules := self._challenge.packs:
            text = plural("with {modules}", "with {modules}", len(modules))
            yield words(text.fill(modules=pack_names(modules, packs)), "muted")

    def _tries(self) -> str:
        attempts = self._career.progress.attempts
        if not (tries := [each for each in attempts if each.challenge == self._challenge.id]):
            return ""
        played = plural("You have had {n} try.", "You have had {n} tries.", len(tries))
        unassisted = [each.score for each in tries if not each.assisted]
        if not unassisted or self._is_a_puzzle:
            return played
        return msg("{played} Your best score is {vp} VP.", played=played, vp=max(unassisted))
