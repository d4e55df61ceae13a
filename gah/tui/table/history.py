"""Playing, undoing and redoing in a save file, with a save after each."""

from __future__ import annotations

from collections.abc import Sequence

from gah.engine.back_doors import timeline_of
from gah.engine.model.events import Event
from gah.engine.model.moves import Move
from gah.engine.model.seating import HUMAN
from gah.storage.save_file import SaveFile


class History:
    """An undo goes back to a human's choice, over whatever bots have played since."""

    def __init__(self, save_file: SaveFile) -> None:
        self._save_file = save_file
        self._timeline = timeline_of(save_file.game)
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
        self._save_file.game.play(*moves)
        self._undone.clear()
        self._save_file.save()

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
        self._save_file.assisted |= reveals
        self._undone.append([self._timeline.undo() for _ in range(count)][::-1])
        self._save_file.save()

    @property
    def can_redo(self) -> bool:
        """Whether nothing has been played since the last undo."""
        return bool(self._undone)

    def redo(self) -> None:
        """Play again what the last undo took back."""
        for moves in self._undone.pop():
            self._save_file.game.play(*moves)
        self._save_file.save()
