"""Works out what is likely to be needed next, while the player is still looking at the table."""

from collections.abc import Callable

from textual.timer import Timer
from textual.widget import Widget

from gah.session import Watcher
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.chooser import Chooser
from gah.tui.table.choosing.spots import Spot

LULL = 0.08
"""The seconds without a new frame after which the next thing is tried."""


class LookAhead:
    """It has the move under the cursor rehearsed, and finds what each die would bring.

    A die's best split takes a search, which is longer than a cursor key may take. The question
    keeps the results. They are found one at a time, so a key waits for one at most.
    """

    def __init__(self, owner: Widget, watcher: Callable[[], Watcher]) -> None:
        self._owner, self._watcher = owner, watcher
        self._chooser: Chooser | None = None
        self._dice: list[Spot] = []
        self._timer: Timer | None = None

    def go_on(self, chooser: Chooser) -> None:
        """A frame is being drawn."""
        if chooser is not self._chooser:
            self._chooser = chooser
            self._dice = [spot for spot in chooser.lit if spot.panel == spots.DICE]
            self._owner.call_after_refresh(self._rehearse)
        if self._timer:
            self._timer.stop()
        self._timer = self._owner.set_timer(LULL, self._try_next) if chooser.question else None

    def _rehearse(self) -> bool:
        """Return whether that is done with."""
        chooser = self._chooser
        if not chooser or not chooser.question or not (move := chooser.best_at(chooser.cursor)):
            return True
        return self._watcher().rehearse(chooser.question.number, move)

    def _try_next(self) -> None:
        if not (chooser := self._chooser) or not chooser.question:
            return
        if (is_rehearsed := self._rehearse()) and self._dice:
            if move := chooser.best_at(self._dice.pop()):
                chooser.question.consequence(move)
        if self._dice or not is_rehearsed:
            self.go_on(chooser)
