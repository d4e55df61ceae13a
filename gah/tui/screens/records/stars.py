"""The stars of each set of challenges, and the daily games."""

from __future__ import annotations

from datetime import date, timedelta

from gah.engine.challenges.entries import Section
from gah.kit import signs
from gah.kit.lines import Cell, Line, flow, in_a_row, spread, words, wrap
from gah.kit.tracks import bar
from gah.session.career import Chapter, SoloCareer
from gah.storage.profile.progress import DailyResult, Progress
from gah.text import joined, msg, plural
from gah.tui.screens.parts.page import heading
from gah.tui.screens.records.rows import labelled

LABEL, COUNT, LONGEST_BAR, MOST_DAYS = 34, 10, 60, 42
WON, PLAYED = Cell(f" {signs.BONUS} ", "bold on:accent"), Cell(f" {signs.TICK} ", "good on:card")
SECTIONS: dict[Section, str] = {
    "school": msg("Lessons"),
    "campaign": msg("Challenges"),
    "puzzles": msg("Puzzles"),
}
MISSED = Cell(" · ", "muted on:surface")


def draw_stars(career: SoloCareer, width: int, height: int) -> list[Line]:
    """The daily games over a bar for each set."""
    rows = _dailies(career.progress, width)
    for section, title in SECTIONS.items():
        if chapters := [chapter for chapter in career.chapters(section) if chapter.most]:
            stars, most = sum(c.stars for c in chapters), sum(c.most for c in chapters)
            total = plural("{stars} of {n} star", "{stars} of {n} stars", most, stars=stars)
            rows += [[], in_a_row([heading(title), words(total, "muted")])]
            rows += [row for chapter in chapters for row in _chapter(chapter, width)]
    return rows


def _chapter(chapter: Chapter, width: int) -> list[Line]:
    label = min(LABEL, width // 2)
    count = [Cell(f"{chapter.stars}/{chapter.most} "), Cell(f"{signs.BONUS} ", "accent")]
    meter = bar(chapter.stars, chapter.most, max(0, min(LONGEST_BAR, width - label - COUNT)))
    return labelled(words(chapter.name), label, [*spread([], count, COUNT), *meter], width)


def _dailies(progress: Progress, width: int) -> list[Line]:
    today, count = date.today(), max(1, min(MOST_DAYS, (width + 1) // 4))
    days = [today - timedelta(ago) for ago in reversed(range(count))]
    streak, games = progress.streak(today), len(progress.dailies)
    facts = [
        plural("{n} day in a row", "{n} days in a row", streak),
        msg("best {n}", n=progress.longest_streak),
        msg("{n} played", n=games),
    ]
    legend = ((WON, msg("won")), (PLAYED, msg("played")), (MISSED, msg("not played")))
    return [
        *wrap(in_a_row([heading(msg("Daily game")), words(joined(facts), "muted")]), width),
        in_a_row([_day(progress.dailies.get(day))] for day in days),
        in_a_row([Cell(f"{day.day:>2} ", "bold" if day == today else "muted")] for day in days),
        *flow((in_a_row([[tile], words(text, "muted")]) for tile, text in legend), width, "  "),
    ]


def _day(result: DailyResult | None) -> Cell:
    return MISSED if result is None else WON if result.won else PLAYED
