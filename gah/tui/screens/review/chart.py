"""How the expected result moved, turn by turn."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain, groupby

from textual import events
from textual.message import Message

from gah.kit import signs
from gah.kit.counters import seat_name
from gah.kit.lines import (
    Cell,
    Line,
    Rows,
    centred,
    in_a_row,
    length,
    padded,
    spread,
    styled,
    widest,
    words,
)
from gah.session import TableView
from gah.session.finished import Review, ReviewedTurn
from gah.text import msg, term
from gah.tui.screens.parts.columns import MARK, Pillar, draw_columns
from gah.tui.screens.parts.page import heading
from gah.tui.widgets.picture import Picture

MAX_PITCH, LOWEST = 11, 4
ROUND, COST, END = msg("Round"), term("of a turn", "Cost"), msg("end")


class ReviewChart(Picture):
    """A column for each turn and one for the end, over the rounds and what each turn cost."""

    @dataclass
    class Picked(Message):
        """The column of a turn was clicked."""

        turn: ReviewedTurn

    def __init__(self, table: TableView, review: Review) -> None:
        super().__init__(rules=table.rules)
        self._table, self.review = table, review
        self.cursor: int | None = None
        """The moves before the turn that is pointed at."""
        self._margin, self._pitch = 0, 1
        self._drawn: list[ReviewedTurn] = []

    def draw(self, width: int, height: int) -> Rows:
        review = self.review
        self._margin = margin = max(length(words(label)) for label in (ROUND, COST)) + 1
        room = width - margin
        self._drawn = turns = review.turns[: max(0, room - 1)]
        count = min(review.count, max(0, room - 1))
        self._pitch = pitch = max(1, min(MAX_PITCH, room // (count + 1)))
        pillars = list(map(self._turn, turns))
        pillars += [*[Pillar()] * (count - len(turns)), _pillar(review.final_lead)]
        rounds: Line = []
        for round, run in groupby(turn.round for turn in turns):
            span = centred([Cell(str(round))], pitch * len(list(run)))
            rounds += [Cell(c.text, "on:surface" if round % 2 else "on:card") for c in span]
        costs = (styled(centred(self._cost(turn), pitch), self._paper(turn)) for turn in turns)
        return [
            self._title(width),
            *draw_columns(pillars, pitch, max(LOWEST, height - 3), margin),
            [
                *padded(words(ROUND, "muted"), margin),
                *padded(rounds, pitch * count),
                *centred(widest(room - pitch * count, [Cell(" "), *words(END, "bold")]), pitch),
            ],
            [*padded(words(COST, "muted"), margin), *chain(*costs)],
        ]

    def _title(self, width: int) -> Line:
        seats, seat = self._table.seats, self.review.seat
        title = heading(msg("Expected lead") if len(seats) > 1 else msg("Expected score"))
        about = words(msg("in VP at the end"), "muted")
        several = sum(other.kind == seats[seat].kind for other in seats) > 1
        name = seat_name(seats, seat, 14) if several else []
        best = msg("with the turn of Master, the strongest bot")
        legend = [Cell(f"{MARK * 2} ", "accent bold"), *words(best, "muted")]
        for left in (in_a_row([name, title, about]), in_a_row([name, title])):
            if length(left) + length(legend) < width:
                return spread(left, legend, width)
        return widest(width, in_a_row([name, title]), name)

    def _turn(self, turn: ReviewedTurn) -> Pillar:
        mark = turn.lead + turn.costly.cost if turn.costly else None
        return _pillar(turn.lead)._replace(paper=self._paper(turn), mark=mark)

    def _paper(self, turn: ReviewedTurn) -> str:
        return "on:cursor" if turn.moves == self.cursor else ""

    def _cost(self, turn: ReviewedTurn) -> Line:
        if not turn.costly:
            return [Cell(signs.TICK, "good")] if turn.is_judged else []
        sign = signs.CURSOR if turn.moves == self.cursor else ""
        texts = f"{sign}{turn.costly.cost}", sign or "!"
        return widest(self._pitch, *([Cell(text, "accent bold")] for text in texts))

    def on_click(self, event: events.Click) -> None:
        column = (self.pointed_at(event).x - self._margin) // self._pitch
        if 0 <= column < len(self._drawn):
            self.post_message(self.Picked(self._drawn[column]))


def _pillar(lead: int) -> Pillar:
    style = "good" if lead > 0 else "bad" if lead else "muted"
    return Pillar(lead, style, [Cell(f"{lead:+}" if lead else "0", f"{style} bold")])
