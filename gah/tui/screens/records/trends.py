"""Scores and margins over time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil

from gah.kit.lines import Cell, Line, in_a_row, length, paragraph, spread, widest, words
from gah.session.records import RECENT, Figures, Outing, PlayerRecord
from gah.text import msg
from gah.text.figures import dated
from gah.tui.screens.parts.columns import Pillar, draw_columns
from gah.tui.screens.parts.page import heading

MARGIN, MAX_PITCH = 5, 8
LOWEST, TALLEST = 6, 22
"""In rows, with a chart's title and its dates."""


def draw_trends(record: PlayerRecord, width: int, height: int) -> list[Line]:
    """Every game, the scores over the margins."""
    games, rows = record.outings, []
    if (trend := record.trend) is not None:
        text = msg("Your last {n} games average {vp} VP, as the {n} before did.")
        if (change := round(trend)) > 0:
            text = msg("Your last {n} games average {vp} VP, {change} more than the {n} before.")
        elif change:
            text = msg("Your last {n} games average {vp} VP, {change} less than the {n} before.")
        mean = round(Figures.of(games[-RECENT:]).mean)
        rows = [*paragraph(text.fill(n=RECENT, vp=mean, change=abs(change)), width), []]
    each = max(LOWEST, (height - len(rows)) // 2)
    scores = _chart(msg("Scores"), games, _score, width, each, signed=False)[:-1]
    return [*rows, *scores, [], *draw_margins(msg("Margins"), games, width, each)]


def draw_margins(title: str, games: Sequence[Outing], width: int, height: int) -> list[Line]:
    """Wins stand on the line, and losses hang from it."""
    return _chart(title, games, _margin, width, height, signed=True)


def _score(figures: Figures) -> Pillar:
    return Pillar(figures.mean, "accent", [Cell(str(round(figures.mean)), "bold")])


def _margin(figures: Figures) -> Pillar:
    is_ahead = figures.margin > 0 or figures.wins == figures.games
    style, vp = "good" if is_ahead else "bad", round(figures.margin)
    return Pillar(figures.margin, style, [Cell(f"{vp:+}" if vp else "0", f"{style} bold")])


def _chart(
    title: str,
    games: Sequence[Outing],
    pillar: Callable[[Figures], Pillar],
    width: int,
    height: int,
    *,
    signed: bool,
) -> list[Line]:
    """Where the games are more than the columns, each column is the mean of several."""
    room = max(1, width - MARGIN)
    size = ceil(len(games) / room)
    runs = [games[max(0, end - size) : end] for end in range(len(games), 0, -size)][::-1]
    pitch = min(MAX_PITCH, room // len(runs))
    about = msg("in VP over the best other seat") if signed else msg("in VP")
    if size > 1:
        about = msg("each column is the mean of {n} games", n=size)
    pillars = [pillar(Figures.of(run)) for run in runs]
    if any(length(each.label) >= pitch for each in pillars):
        pillars = [each._replace(label=()) for each in pillars]
    pillars += [Pillar()] * (room // pitch - len(pillars))  # the places of games to come
    first, last = (words(dated(g.result.ended), "muted") for g in (games[0], games[-1]))
    dates = spread(first, [Cell(" "), *last], pitch * len(runs)) if first != last else first
    return [
        widest(width, in_a_row([heading(title), words(about, "muted")]), heading(title)),
        *draw_columns(pillars, pitch, min(TALLEST, height) - 2, MARGIN, signed=signed),
        [Cell(" " * MARGIN), *widest(room, dates)],
    ]
