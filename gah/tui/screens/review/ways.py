"""A costly turn beside Master's: the steps of each, and what each has over the other."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from gah.kit import signs
from gah.kit.cards import body
from gah.kit.lines import (
    Cell,
    Line,
    beside,
    length,
    padded,
    spread,
    styled,
    widest,
    words,
    wrap,
)
from gah.session.finished import CostlyTurn, ReviewedTurn
from gah.text import msg
from gah.tui.table.telling.advice import numbered

SIDE_BY_SIDE = 76
"""A card of this width has its merits beside its steps."""


def turn_name(turn: ReviewedTurn) -> str:
    """`Round 3, turn 2`."""
    return msg("Round {round}, turn {number}", round=turn.round, number=turn.number)


def draw_bands(costly: CostlyTurn, width: int, chosen: int | None = None) -> list[Line]:
    """The heads of the two cards. The chosen one is that whose moves the table marks."""
    each, bands = (width - 1) // 2, []
    heads = (msg("Your turn"), f"seat{costly.before.seat}"), (msg("Master's turn"), "good")
    for number, (name, colour) in enumerate(heads):
        sign, note = Cell(" "), list[Cell]()
        if number == chosen:
            sign, note = Cell(f" {signs.CURSOR} "), words(msg("on the table"))
        left = [sign, *words(name, "bold")]
        band = spread(left, widest(each - length(left) - 1, [*note, Cell(" ")]), each)
        paper = colour if chosen in (number, None) else f"{colour}/shade"
        bands.append([styled(band, f"on:{paper}")])
    return beside(*bands)


def draw_ways(costly: CostlyTurn, width: int, *, merits_first: bool = False) -> list[Line]:
    """The bodies of the two cards. Steps stand level with steps, and merits with merits."""
    each = (width - 1) // 2
    inner, ways = each - 2, (costly.played, costly.better)
    merits_width = inner * 2 // 5 if each >= SIDE_BY_SIDE else inner
    steps_width = inner - merits_width - 2 if each >= SIDE_BY_SIDE else inner
    steps = [numbered(way.steps, steps_width) for way in ways]
    merits = [_merits(way.merits, merits_width) for way in ways]
    if each >= SIDE_BY_SIDE:
        cards = [
            [[*padded(step, steps_width + 2), *merit] for step, merit in rows]
            for rows in (zip_longest(*p, fillvalue=()) for p in zip(steps, merits, strict=True))
        ]
    else:
        upper, lower = (merits, steps) if merits_first else (steps, merits)
        height = max(map(len, upper))
        cards = [
            [*top, *[[]] * (height - len(top)), *bottom]
            for top, bottom in zip(upper, lower, strict=True)
        ]
    return beside(*(body(rows, each, max(map(len, cards))) for rows in cards))


def _merits(merits: Sequence[str], width: int) -> list[Line]:
    lines = ([Cell("  + ", "good bold"), *words(merit, "good")] for merit in merits)
    return [row for line in lines for row in wrap(line, width, 4)]
