"""Works out what each die would bring while the player is still looking at the table."""

from textual.timer import Timer
from textual.widget import Widget

from gah.tui.table.choosing import spots
from gah.tui.table.choosing.chooser import Chooser
from gah.tui.table.choosing.spots import Spot

LULL = 0.08
"""The seconds without a new frame after which the next die is tried."""


class LookAhead:
    """Finding a die's best split takes a search, which is longer than a cursor key may take.

    The question keeps the results. They are found one at a time, so a key waits for one at most.
    """

    def __init__(self, owner: Widget) -> None:
        self._owner = owner
        self._chooser: Chooser | None = None
        self._dice: list[Spot] = []
        self._timer: Timer | None = None

    def go_on(self, chooser: Chooser) -> None:
        """A frame has been drawn: wait for a lull, if any die of its choice is left to try."""
        if chooser is not self._chooser:
            self._chooser = chooser
            self._dice = [spot for spot in chooser.lit if spot.panel == spots.DICE]
        if self._timer:
            self._timer.stop()
        self._timer = self._owner.set_timer(LULL, self._try_next) if self._dice else None

    def _try_next(self) -> None:
        if (chooser := self._chooser) and chooser.question and self._dice:
            if move := chooser.best_at(self._dice.pop()):
                chooser.question.consequence(move)
            self.go_on(chooser)
