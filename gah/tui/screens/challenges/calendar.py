"""A row of days, with a tick for each that was played and, where there is room, its scores."""

from __future__ import annotations

from datetime import date

from gah.kit import signs
from gah.kit.lines import Cell, Line, in_a_row, spread, words
from gah.storage.profile.progress import Progress
from gah.text.figures import dated
from gah.tui.screens.parts.bitmap import Bitmap

YOU, BOT = "seat0", "seat2"
"""The colours of the two scores. The player's bar is the left one."""
DAY_WIDTH, MOST_DAYS = 3, 28
DATED_FROM = 8
"""So many days leave room for the first and the last date under them."""
BAR_ROWS = range(3, 11)


def calendar(
    progress: Progress, shown: date, today: date, width: int, height: int, coarse: bool
) -> list[Line]:
    """It ends today, unless the day that is shown lies too far back."""
    count = max(1, min(MOST_DAYS, (width - 2) // DAY_WIDTH))
    last = max(shown.toordinal(), min(today.toordinal(), shown.toordinal() + count - 1))
    days = list(map(date.fromordinal, range(max(1, last - count + 1), last + 1)))
    numbers = ([Cell(f"{d.day:>2}", "bold on:accent" if d == shown else "muted")] for d in days)
    marks = (
        [Cell(signs.CURSOR if d == shown else " ", "accent"), _mark(progress, d)] for d in days
    )
    ends = [words(dated(day), "muted") for day in (days[0], days[-1])]
    dates = spread(ends[0], ends[1], DAY_WIDTH * len(days) - 1) if len(days) >= DATED_FROM else []
    rows = [in_a_row(numbers), in_a_row(marks), dates]
    tallest = min(height - len(rows), BAR_ROWS[-1])
    if tallest in BAR_ROWS and any(day in progress.dailies for day in days):
        return [*_bars(progress, days, 2 * tallest).rows(coarse=coarse), *rows]
    return rows


def _mark(progress: Progress, day: date) -> Cell:
    if result := progress.dailies.get(day):
        return Cell(signs.TICK, "good" if result.on_time else "muted")
    return Cell("·", "muted")


def _bars(progress: Progress, days: list[date], dots: int) -> Bitmap:
    scores = {
        (DAY_WIDTH * place + side, colour): vp
        for place, day in enumerate(days)
        if (result := progress.dailies.get(day))
        for side, (colour, vp) in enumerate(((YOU, result.score), (BOT, result.bot_score)))
        if vp is not None
    }
    bars, best = Bitmap(DAY_WIDTH * len(days) - 1, dots), max(1, *scores.values())
    for (x, colour), vp in scores.items():
        high = max(1, vp * dots // best)
        bars.fill(x, dots - high, 1, high, colour)
    return bars
