"""Works out what is likely to be needed next, while the player is still looking at the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App
from textual.screen import Screen
from textual.timer import Timer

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

    def __init__(self, owner: Screen[None], watcher: Callable[[], Watcher]) -> None:
        self._owner, self._watcher = owner, watcher
        self._chooser: Chooser | None = None
        self._chores: list[Callable[[], None]] = []
        self._once: list[Callable[[], None]] = [lambda: _load_dialogs(owner.app)]
        self._timer: Timer | None = None

    def go_on(self, chooser: Chooser) -> None:
        """A frame is being drawn."""
        if self._timer:
            self._timer.stop()
        if is_new := chooser is not self._chooser:
            self._chooser = chooser
            dice = (spot for spot in chooser.lit if spot.panel == spots.DICE)
            self._chores = [partial(_try_die, chooser, spot) for spot in dice]
        if chooser.question:
            self._owner.call_after_refresh(self._begin, is_new)

    def _begin(self, is_new: bool) -> None:
        if is_new:
            self._rehearse()
        self._wait()

    def _wait(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self._owner.set_timer(LULL, self._do_next)

    def _rehearse(self) -> bool:
        """Return whether that is done with."""
        chooser = self._chooser
        if not chooser or not chooser.question or not (move := chooser.best_at(chooser.cursor)):
            return True
        return self._watcher().rehearse(chooser.question.number, move)

    def _do_next(self) -> None:
        if not self._rehearse():
            self._wait()
        elif self._owner.is_active and (chores := self._chores or self._once):
            chores.pop()()
            self._wait()


def _try_die(chooser: Chooser, spot: Spot) -> None:
    if chooser.question and (move := chooser.best_at(spot)):
        chooser.question.consequence(move)


def _load_dialogs(app: App[Any]) -> None:
    """Or the first one would take twice as long to open as any other."""
    import gah.tui.table.dialogs.asides  # noqa: F401
    from gah.tui.dialogs.dialog import read_styles

    read_styles(app)
