"""Results by opponent, by module, and by whatever a module gave a seat."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import chain

from gah.kit.lines import Cell, Line, length, padded, spread, words
from gah.kit.tracks import bar
from gah.packs.reading.pack import Pack
from gah.session.records import Figures, Outing, PlayerRecord
from gah.text import data_term, joined, msg
from gah.tui.screens.parts.names import kind_name, modules_among, seat_label
from gah.tui.screens.parts.page import heading
from gah.tui.screens.records.rows import labelled

Group = tuple[str, Mapping[str, Figures]]
"""A title, and the figures under each name."""
TITLES = (msg("Games"), msg("Wins"), msg("Best"), msg("Mean"), msg("Margin"))
LEAST_LABEL, MOST_LABEL, SHORTEST_BAR = 33, 44, 6


def by_opponent(record: PlayerRecord, packs: Mapping[str, Pack]) -> Iterator[Group]:
    """And by what a solo opponent was given."""

    def rivals(game: Outing) -> list[str]:
        return [joined(seat_label(seat, packs) for seat in game.opponents)]

    yield msg("Opponent"), record.by(rivals)
    own = {kind for game in record.outings for kind, _ in game.held(own=True)}
    yield from _by_held(record, own=False, but=own)


def by_module(record: PlayerRecord, packs: Mapping[str, Pack]) -> Iterator[Group]:
    """And by what the player was given. A game counts for each of its modules."""

    def modules(game: Outing) -> list[str]:
        return modules_among(game.result.packs, packs) or [msg("Base game")]

    yield msg("Module"), record.by(modules)
    yield from _by_held(record, own=True, but=set())


def _by_held(record: PlayerRecord, *, own: bool, but: set[str]) -> Iterator[Group]:
    held = record.by(lambda game: game.held(own=own))
    for kind in sorted({kind for kind, _ in held} - but):
        yield (
            kind_name(kind),
            {data_term(of, name): f for (of, name), f in held.items() if of == kind},
        )


def draw_groups(groups: list[Group], width: int, height: int) -> list[Line]:
    """A table for each, with a bar for the share of wins."""
    titles = list(map(heading, TITLES))
    widths = [length(title) + (1 if width < 100 else 3) for title in titles]
    spare = width - sum(widths) - 1
    label = min(spare, max(LEAST_LABEL, min(MOST_LABEL, spare // 2)))
    meter = spare - label

    def rows(name: Line, share: Line, numbers: list[Line], style: str = "") -> list[Line]:
        columns = (spread([], number, room) for number, room in zip(numbers, widths, strict=True))
        return labelled(name, label, [*padded(share, meter), *chain(*columns)], width, style)

    drawn: list[Line] = []
    for title, lines in groups:
        won = heading(msg("Won"))
        drawn += rows(heading(title), won if length(won) <= meter else [], titles, "on:surface")
        for name, figures in lines.items():
            drawn += rows(words(name), _share(figures, meter), _numbers(figures))
        drawn.append([])
    return drawn[:-1]


def _share(figures: Figures, width: int) -> Line:
    percent = [Cell(f"{figures.wins / figures.games:>4.0%} ")]
    if (room := width - length(percent) - 1) < SHORTEST_BAR:
        return []
    return [*percent, *bar(figures.wins, figures.games, room)]


def _numbers(figures: Figures) -> list[Line]:
    margin = round(figures.margin)
    return [
        [Cell(str(figures.games))],
        [Cell(str(figures.wins))],
        [Cell(str(figures.best), "bold")],
        [Cell(str(round(figures.mean)))],
        [Cell(f"{margin:+}", "good" if margin > 0 else "bad") if margin else Cell("0")],
    ]
