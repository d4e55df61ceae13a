"""Takes one player's table through a game in which nobody waits for their screen."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from gah.session import Change, StoryStep
from gah.session.friends import Visit
from gah.storage.profile.settings import Settings
from gah.tui.table.director import Director, Stage

STRONGEST_FIRST = (Change.JUMPED, Change.PLAYED, Change.NOTICED)


class SharedStage(Stage, Protocol):
    """What this director needs of a screen, beyond what any does."""

    def call_later(self, callback: Callable[[], None]) -> bool: ...

    def follow_party(self) -> None: ...

    def ring(self) -> None: ...


class PartyDirector(Director):
    """A bot's turn is told step by step. A friend's move is shown at once, as it is made."""

    def __init__(self, visit: Visit, settings: Settings, stage: SharedStage) -> None:
        self._visit, self._screen = visit, stage
        self._changes: set[Change] = set()
        self._mover = visit.to_move
        self._has_friend_moved = False
        self._is_bell_due = self._mover == visit.seat
        super().__init__(visit, settings, stage)

    def _changed(self, change: Change) -> None:
        """This runs in the task of whoever moved, with their app and language. So it only notes."""
        mover, self._mover = self._mover, self._visit.to_move
        self._has_friend_moved |= change is Change.PLAYED and self._is_friend(mover)
        self._is_bell_due |= mover != self._mover == self._visit.seat
        if not self._changes:
            self._screen.call_later(self.catch_up)
        self._changes.add(change)

    def catch_up(self) -> None:
        """Take in all that has changed, in this screen's own task."""
        changes, self._changes = self._changes, set()
        self._is_due |= self._has_friend_moved and self.is_telling
        if self._is_bell_due and self._mover == self._visit.seat:
            self._screen.ring()
        self._has_friend_moved = self._is_bell_due = False
        for change in [change for change in STRONGEST_FIRST if change in changes][:1]:
            super()._changed(change)
        self._screen.follow_party()

    def _is_friend(self, seat: int | None) -> bool:
        return seat in self._visit.others

    def _is_worth_telling(self, step: StoryStep) -> bool:
        """What came before a friend's move is left to the news, or the table would fall behind."""
        deeds = (each for each in (step, *self._steps) if each.kind == "deed")
        return super()._is_worth_telling(step) and not any(self._is_friend(d.seat) for d in deeds)
