"""Each seat's VP by round and by source. The numbers stand beside the bars."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, chain, repeat
from textwrap import wrap

from textual.content import Content

from gah.session import SeatView, TableView
from gah.tui.screens.page import BLANK, fitted, stacked, styled
from gah.tui.screens.scores import line_labels, totals

EIGHTHS = " ▁▂▃▄▅▆▇█"
NAME_WIDTH, MIN_STEP, MAX_STEP = 12, 4, 11


def running_scores(view: TableView) -> list[list[int]]:
    """For each seat, its VP after each round and then after the final scoring."""
    rounds = range(1, view.rules.numbers.rounds + 2)
    return [
        list(accumulate(sum(line.vp for line in player.ledger if line.round == r) for r in rounds))
        for player in view.players
    ]


def draw_by_round(view: TableView, height: int, width: int) -> Content:
    """A group of columns for each round, the seats from the left, over a table of the same."""
    scores = running_scores(view)
    groups = list(zip(*scores, strict=True))
    step = max(MIN_STEP, min(MAX_STEP, (width - NAME_WIDTH) // len(groups)))
    margin = max(4, min(NAME_WIDTH, width - step * len(groups)))
    thickness = max(1, (step - 1) // len(scores))
    top = max(1, *(max(group) for group in groups))
    rows = []
    for level in reversed(range(height)):
        row = fitted(styled(f"{top} VP" if level == height - 1 else "", "$muted"), margin)
        for group in groups:
            eighths = (round(vp * height * 8 / top) - level * 8 for vp in group)
            bars = (
                styled(EIGHTHS[max(0, min(8, filled))] * thickness, f"$seat{seat}")
                for seat, filled in enumerate(eighths)
            )
            row += fitted(BLANK.join(bars), step, right=True)
        rows.append(row)

    def line(label: str, cells: Sequence[object], style: str) -> Content:
        columns = (fitted(str(cell), step, right=True) for cell in cells)
        return BLANK.join([fitted(label, margin), *columns]).stylize(style)

    rows.append(line("After round", [*range(1, len(groups)), "end"], "$muted"))
    rows += [line(p.name, scores[p.seat], f"$seat{p.seat}") for p in view.players]
    return stacked(rows)


def draw_by_source(view: TableView, width: int) -> Content:
    """A bar for each seat under each line of the score sheet, the largest line first."""
    sources, names = totals(view.players, lambda line: line.id), line_labels(view)
    top = max([1, *(abs(vp) for values in sources.values() for vp in values)])
    label_width = max(NAME_WIDTH + 2, width // 4)
    room = max(1, width - label_width - NAME_WIDTH - 5)

    def bar(player: SeatView, vp: int) -> Content:
        cells = max(1, round(abs(vp) * room / top)) if vp else 0
        style = f"$seat{player.seat}"
        drawn = styled("▇" * cells, style) if vp > 0 else styled("░" * cells, "$bad")
        return fitted(styled(player.name, style), NAME_WIDTH - 1) + f"{vp:>4} " + drawn

    rows = []
    ranked = sorted(sources.items(), key=lambda pair: -sum(pair[1]))
    for number, (source, values) in enumerate(ranked):
        labels = wrap(names[source], label_width - 1, max_lines=len(values), placeholder="…")
        for label, player in zip(chain(labels, repeat("")), view.players, strict=False):
            row = fitted(styled(label, "bold"), label_width) + bar(player, values[player.seat])
            rows.append(fitted(row, width).stylize_before("on $surface" if number % 2 else ""))
    return stacked(rows)
