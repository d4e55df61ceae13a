"""What a watcher is told, other than the game itself."""

from __future__ import annotations

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from gah.engine.model.moves import Move
from gah.frozen_classes import frozen_class


class Change(Enum):
    """Why a watcher should look again."""

    PLAYED = auto()
    """Moves were played, so the log has grown and there may be steps to show."""
    JUMPED = auto()
    """An undo or a redo: whatever was being shown no longer leads to the present."""
    NOTICED = auto()
    """The position is the same. The notices, an alert, a hint or who is asked have changed."""


@frozen_class
class Notices:
    """How things stand around the game."""

    unsaved: str | None
    """Why the game is not saved, without the path; None while it is."""
    path: Path | None
    """Where it is saved, or should be. A remote player is not told."""
    assisted: bool
    thinking: int | None
    """The seat whose bot is thinking."""
    halted: int | None
    """The seat whose bot has failed, and waits for `retry`."""
    is_hinting: bool
    """Whether a hint for this watcher is being thought of."""
    hint_progress: int
    """How much of that hint's search is done, in percent."""
    away: tuple[int, ...]
    """The remote seats that nobody watches."""


class Alert(NamedTuple):
    """A warning to show once."""

    text: str
    is_crash: bool = False
    """Whether an unexpected error was survived, which deserves more than a passing note."""


@frozen_class
class Advice:
    """A hint: moves to play together, in answer to the question with this number."""

    number: int
    moves: tuple[Move, ...]
    words: tuple[str, ...]
    reason: str
