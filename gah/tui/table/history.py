"""Playing, undoing and redoing in a sitting, with a save after each."""

from __future__ import annotations

from collections.abc import Sequence

from gah.engine.events import Event
from gah.engine.game import timeline_of
from gah.engine.moves import Move
from gah.engine.setup import HUMAN
from gah.storage.sitting import Sitting


class History:
    """An undo goes back to a human's choice, over whatever bots have played since."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._timeline = timeline_of(sitting.game)
        self._undone: list[list[list[Move]]] = []
        """The plays that each undo took back, in the order they were made."""

    @property
    def log(self) -> Sequence[Event]:
        """All that has happened."""
        return self._timeline.state.log

    @property
    def last_play_began(self) -> int:
        """Where the latest play starts in the log."""
        return self._timeline.plays[-1][1] if self._timeline.plays else 0

    def play(self, moves: Sequence[Move]) -> None:
        """Play all of the moves or none."""
        self._sitting.game.play(*moves)
        self._undone.clear()
        self._sitting.save()

    def to_undo(self) -> tuple[int, bool]:
        """How many plays an undo takes back, and whether any of them revealed something."""
        twin, reveals = self._timeline.copy(), False
        for count in range(1, len(twin.plays) + 1):
            reveals = reveals or any(event.reveals for event in twin.last_play()[1])
            twin.undo()
            if twin.state.setup.seats[twin.state.to_move].kind == HUMAN:
                return count, reveals
        return 0, False

    def undo(self) -> None:
        """Take back the latest choice of a human. Having seen ahead makes the game assisted."""
        count, reveals = self.to_undo()
        self._sitting.assisted |= reveals
        self._undone.append([self._timeline.undo() for _ in range(count)][::-1])
        self._sitting.save()

    @property
    def can_redo(self) -> bool:
        """Whether nothing has been played since the last undo."""
        return bool(self._undone)

    def redo(self) -> None:
        """Play again what the last undo took back."""
        for moves in self._undone.pop():
            self._sitting.game.play(*moves)
        self._sitting.save()
