"""What a lesson says about one position, and the question that follows its advice."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from gah.engine.model.moves import END, Move
from gah.frozen_classes import frozen_class
from gah.session.choosing.handout import Handout
from gah.session.choosing.question import OpenQuestion
from gah.session.table.table_view import TableView
from gah.text import msg


class Saying(NamedTuple):
    """A step of a lesson, or a piece of advice. `{inspect}` in its text stands for that key."""

    text: str
    number: int = 0
    """Among the lesson's steps, from 1. Advice has none."""
    place: tuple[str, str] = ("", "")
    """The part of the table that it points at, and the id of a thing there."""
    answer: str = ""
    """If it has one, the player is to find the move alone."""


@frozen_class
class Guidance:
    """What to read, and then what to play."""

    to_read: Sequence[Saying] = ()
    to_play: Sequence[tuple[Move, Saying]] = ()
    """The next moves, each with the reason for it."""
    missed: Saying | None = None
    """The step that the player has strayed from, and can go back to."""
    steps: int = 0
    """How many the lesson has, if the player is to keep to them."""

    @property
    def moves(self) -> list[Move]:
        """Those to play."""
        return [move for move, _ in self.to_play]

    def question(self, table: TableView, number: int, *, is_half_made: bool) -> OpenQuestion:
        """The question of its position."""
        return GuidedQuestion(table, number, self, is_half_made=is_half_made)

    def about(self, handout: Handout) -> list[Saying]:
        """What there is to say in a handout's dialog. It is nothing if that is the wrong one."""
        start, moves = len(handout.lead), handout.moves
        if self.moves[: len(moves)] != moves:
            return []
        return list(dict.fromkeys(saying for _, saying in self.to_play[start : len(moves)]))


class GuidedQuestion(OpenQuestion):
    """Its suggestion, and the answer that its handouts open on, are those of the guidance."""

    def __init__(
        self, table: TableView, number: int, guidance: Guidance, *, is_half_made: bool
    ) -> None:
        super().__init__(table, number, is_half_made=is_half_made)
        self._guidance = guidance

    @cached_property
    def suggestion(self) -> Move:
        return next(iter(self._guidance.moves), None) or self._liking.best()

    def warnings(self, chosen: Move) -> list[str]:
        if chosen == END and (missed := self._guidance.missed):
            return [msg("Go back to step {n} of the lesson", n=missed.number)]
        if chosen == END and self.suggestion != END:
            return super().warnings(chosen) or [self.consequence(self.suggestion).label]
        return super().warnings(chosen)

    def _new_handout(self, chosen: Move | None) -> Handout | None:
        handout, moves = super()._new_handout(chosen), self._guidance.moves
        if handout and moves and chosen in (None, moves[0]):
            handout.follow(moves[len(handout.lead) :])
        return handout
