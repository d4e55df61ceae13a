"""A likely choice, played on a copy while its player is still looking at the table."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from contextvars import Context
from threading import Event, Thread
from typing import NamedTuple

from gah.engine.model.moves import Move
from gah.session.choosing.question import OpenQuestion
from gah.session.history import History
from gah.session.table.table_view import TableView, table_for, work_out_like
from gah.session.thinking import giving_way


class Onlooker(NamedTuple):
    """A seat's screen, as it is now."""

    table: TableView
    context: Context
    """Plugins draw their boards in the reader's language, which belongs to that."""


class Prospect(NamedTuple):
    """What a seat's screen would be given next."""

    number: int
    table: TableView
    question: OpenQuestion | None


class Rehearsal:
    """Finds each screen's next table, and the next question, which are half of what a move costs.

    The copy has every secret, so they are given out only once the moves are really made.
    """

    def __init__(
        self, history: History, number: int, moves: Sequence[Move], onlookers: Sequence[Onlooker]
    ) -> None:
        self.number, self.moves = number, tuple(moves)
        """The question that the moves would answer, and the moves."""
        self._prospects: dict[int, Prospect] = {}
        self._is_awaited = Event()
        arguments = history.branch(), onlookers
        self._thread = Thread(target=self._run, args=arguments, name="gah-rehearsal", daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        """Whether it still takes time from the drawing."""
        return self._thread.is_alive()

    def _run(self, history: History, onlookers: Sequence[Onlooker]) -> None:
        give_way = giving_way(self._is_awaited) if len(onlookers) > 1 else lambda: False
        with suppress(Exception):  # a plugin's fault is reported when the moves are really made
            history.play(self.moves)
            for before, context in onlookers:
                give_way()
                self._prospects[before.seat] = context.copy().run(self._prospect, history, before)

    def _prospect(self, history: History, before: TableView) -> Prospect:
        table, question = table_for(history.state, before.seat), None
        if table.to_move == before.seat:
            question = OpenQuestion(table, self.number + 1, is_half_made=history.is_mid_choice)
            question.consequence(question.suggestion)
        work_out_like(table, before)
        return Prospect(self.number + 1, table, question)

    def prospects_after(self, number: int, moves: Sequence[Move]) -> dict[int, Prospect]:
        """By seat, if these are the moves that were rehearsed."""
        if (number, tuple(moves)) != (self.number, self.moves):
            return {}
        self._is_awaited.set()
        self._thread.join()
        prospects, self._prospects = self._prospects, {}
        return prospects
