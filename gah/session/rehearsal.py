"""A likely choice, played on a copy while its player is still looking at the table."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from threading import Thread

from gah.engine.model.moves import Move
from gah.session.choosing.question import OpenQuestion
from gah.session.history import History
from gah.session.table.table_view import TableView, table_for, work_out_like


class Rehearsal:
    """Finds the seat's next question and its suggestion, which is half of what a move costs.

    The copy has every secret, so the question is given out only once the moves are really made.
    """

    def __init__(self, history: History, question: OpenQuestion, moves: Sequence[Move]) -> None:
        self.number, self.moves = question.number, tuple(moves)
        """The question that the moves would answer, and the moves."""
        self._question: OpenQuestion | None = None
        # Plugins draw their boards in the reader's language, which belongs to the context.
        work = partial(copy_context().run, self._run, history.branch(), question.table)
        self._thread = Thread(target=work, name="gah-rehearsal", daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        """Whether it still takes time from the drawing."""
        return self._thread.is_alive()

    def _run(self, history: History, before: TableView) -> None:
        with suppress(Exception):  # a plugin's fault is reported when the moves are really made
            history.play(self.moves)
            if history.state.to_move == before.seat:
                table = table_for(history.state, before.seat)
                question = OpenQuestion(table, self.number + 1, is_half_made=history.is_mid_choice)
                question.consequence(question.suggestion)
                work_out_like(table, before)
                self._question = question

    def question_after(self, number: int, moves: Sequence[Move]) -> OpenQuestion | None:
        """The next question, if these are the moves that were rehearsed."""
        if (number, tuple(moves)) != (self.number, self.moves):
            return None
        self._thread.join()
        return self._question
