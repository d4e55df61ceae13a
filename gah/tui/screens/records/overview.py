"""The first page of the records: a few figures, and the latest games."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from itertools import cycle, pairwise

from gah.kit import signs
from gah.kit.cards import body
from gah.kit.lines import Cell, Line, beside, centred, length, words
from gah.session.career import SoloCareer
from gah.session.records import RECENT, Figures, PlayerRecord
from gah.text import msg, plural
from gah.text.figures import dated
from gah.tui.screens.records.trends import LOWEST, MARGIN, draw_margins

Tile = tuple[str, str, str]
"""A title, a figure and a remark."""


def draw_tiles(record: PlayerRecord, career: SoloCareer, width: int, air: int) -> list[Line]:
    """A small card for each figure, in as few rows as fit."""
    tiles = [
        [words(title, "accent bold"), words(figure, "bold"), words(remark, "muted")]
        for title, figure, remark in _tiles(record, career)
    ]
    least = max(length(line) for tile in tiles for line in tile) + 1
    count = next((n for n in (len(tiles), 3, 2) if n * (least + 1) - 1 <= width), 1)
    edges = [(width + 1) * n // count for n in range(count + 1)]
    blank, cards = [list[Cell]()] * air, []
    for tile, (left, right) in zip(tiles, cycle(pairwise(edges))):
        each = right - left - 1
        cards.append(body([centred(row, each) for row in (*blank, *tile, *blank)], each))
    groups = (beside(*cards[n : n + count]) for n in range(0, len(cards), count))
    return [row for group in groups for row in (*group, [])]


def _tiles(record: PlayerRecord, career: SoloCareer) -> Iterator[Tile]:
    if record.outings:
        figures, recent = Figures.of(record.outings), Figures.of(record.outings[-RECENT:])
        won = msg("{n} won", n=figures.wins)
        yield msg("Games"), str(figures.games), won
        best = max(record.outings, key=lambda game: game.score)
        yield msg("Best"), msg("{vp} VP", vp=figures.best), dated(best.result.ended)
        latest = plural("of {n} game", "of last {n}", recent.games)
        yield msg("Mean"), msg("{vp} VP", vp=round(recent.mean)), latest
    else:
        yield msg("Games"), "0", msg("{n} won", n=0)
    yield msg("Win streak"), str(record.streak), msg("best {n}", n=record.longest_streak)
    yield msg("Stars"), f"{career.stars} {signs.BONUS}", msg("of {n}", n=career.most)
    days, most = career.progress.streak(date.today()), career.progress.longest_streak
    yield msg("Daily game"), plural("{n} day", "{n} days", days), msg("best {n}", n=most)


def draw_form(record: PlayerRecord, width: int, height: int) -> list[Line]:
    """The margins of the latest games, if there is room."""
    latest = record.outings[-max(1, (width - MARGIN) // 6) :]
    return draw_margins(msg("Latest margins"), latest, width, height) if height >= LOWEST else []
