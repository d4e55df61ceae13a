"""Takes a chosen move through the dialogs that it needs, and plays it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gah.engine.model.moves import Move
from gah.session import Handout

if TYPE_CHECKING:
    from gah.tui.table.dialogs.asides import Asides
    from gah.tui.table.director import Director
    from gah.tui.table.frames import Framer


class Mover:
    """For whichever seat the director has turned to."""

    def __init__(self, director: Director, framer: Framer, asides: Callable[[], Asides]) -> None:
        self._director, self._framer, self._asides = director, framer, asides
        self._warned: object = None
        """The warning that the player has had, and the turn that it was in."""

    def make(self, chosen: Move) -> None:
        """Ask once in a turn if the move leaves something undone."""
        question, table = self._director.chooser.question, self._director.chooser.table
        assert question is not None
        occasion = chosen.verb, table.seat, table.round, table.me.dice_taken
        if occasion != self._warned and (undone := question.warnings(chosen)):
            self._warned = occasion
            self._asides().second_thought(
                chosen, undone, partial(self.make, chosen), self._reconsider
            )
        elif handout := question.handout(chosen):
            self.hand_out(handout)
        else:
            self._director.watcher.play(question.number, [chosen])

    def _reconsider(self) -> None:
        self._director.chooser.picked = ()
        self._director.chooser.back()

    def hand_out(self, handout: Handout) -> None:
        """Open the dialog for items."""
        question = self._director.chooser.question
        assert question is not None
        lesson = partial(self._framer.coach.about, handout) if self._framer.coach else list
        self._asides().hand_out(question.number, handout, lesson)
