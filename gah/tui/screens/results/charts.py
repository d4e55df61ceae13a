"""Each seat's VP by round and by source. The numbers stand beside the bars."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, zip_longest

from gah.kit.counters import seat_name
from gah.kit.lines import Cell, Line, padded, spread, styled, words, wrap
from gah.session import TableView
from gah.text import msg
from gah.tui.screens.results.tally import tallies

EIGHTHS = " ▁▂▃▄▅▆▇█"
NAME_WIDTH, MIN_STEP, MAX_STEP = 14, 4, 18
LOWEST = 4


def running_scores(view: TableView) -> list[list[int]]:
    """For each seat, its VP after each round and then after the final scoring."""
    rounds = range(1, view.rules.numbers.rounds + 2)
    return [
        list(accumulate(sum(line.vp for line in player.ledger if line.round == r) for r in rounds))
        for player in view.players
    ]


def draw_by_round(view: TableView, width: int, height: int) -> list[Line]:
    """A group of columns for each round, the seats from the left, over a table of the same."""
    scores = running_scores(view)
    groups = list(zip(*scores, strict=True))
    step = max(MIN_STEP, min(MAX_STEP, (width - NAME_WIDTH) // len(groups)))
    margin = max(4, min(NAME_WIDTH, width - step * len(groups)))
    thickness = max(1, (step - 2) // len(scores))
    top = max(1, *(max(group) for group in groups))
    height = max(LOWEST, height - len(scores) - 1)

    def line(label: Line, cells: Sequence[Line]) -> Line:
        return [*padded(label, margin), *(c for cell in cells for c in spread([], cell, step))]

    def bars(group: Sequence[int], level: int) -> Line:
        eighths = (max(0, min(8, round(vp * height * 8 / top) - level * 8)) for vp in group)
        return [Cell(EIGHTHS[n] * thickness, f"seat{seat}") for seat, n in enumerate(eighths)]

    scale = words(msg("{vp} VP", vp=top), "muted")
    rows = [
        line(scale if level == height - 1 else [], [bars(group, level) for group in groups])
        for level in reversed(range(height))
    ]
    rounds = [*(words(str(round)) for round in range(1, len(groups))), words(msg("end"))]
    rows.append(styled(line(words(msg("After round")), rounds), "accent bold on:surface"))
    for seat, values in enumerate(scores):
        numbers = [[Cell(str(vp), f"seat{seat}")] for vp in values]
        rows.append(line(seat_name(view.seats, seat, margin), numbers))
    return rows


def draw_by_source(view: TableView, width: int, height: int) -> list[Line]:
    """A bar for each seat beside each line of the score sheet, the largest line first."""
    ranked = sorted(tallies(view).values(), key=lambda tally: -sum(tally.values))
    top = max([1, *(abs(vp) for tally in ranked for vp in tally.values)])
    label_width = max(NAME_WIDTH + 4, width // 5)
    room = max(1, width - label_width - NAME_WIDTH - 6)

    def bar(seat: int, vp: int) -> Line:
        cells = max(1, round(abs(vp) * room / top)) if vp else 0
        drawn = Cell("▇" * cells, f"seat{seat}") if vp > 0 else Cell("░" * cells, "bad")
        name = padded(seat_name(view.seats, seat, NAME_WIDTH), NAME_WIDTH)
        return [*name, Cell(f"{vp:>4} "), drawn]

    rows = []
    for number, tally in enumerate(ranked):
        labels = wrap(words(tally.label, "bold"), label_width - 2)
        bars = [bar(seat, vp) for seat, vp in enumerate(tally.values)]
        for label, drawn in zip_longest(labels, bars, fillvalue=list[Cell]()):
            row = padded([Cell(" "), *padded(label, label_width - 1), *drawn], width)
            rows.append(styled(row, "on:surface") if number % 2 else row)
    return rows
