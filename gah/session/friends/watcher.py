"""A window on a game that others share, who must be neither kept waiting nor overruled."""

from __future__ import annotations

from collections.abc import Callable

from gah.session.course import Course
from gah.session.friends.consent import Consent, Wish
from gah.session.history import Undo
from gah.session.notices import Alert, Change
from gah.session.watcher import Watcher
from gah.text import msg


class PartyWatcher(Watcher):
    """It does by itself only what needs nobody's consent."""

    def __init__(
        self,
        course: Course,
        consent: Consent,
        seat: int | None,
        on_change: Callable[[Change], None],
        is_remote: bool,
    ) -> None:
        super().__init__(course, seat, on_change, is_remote)
        self._consent = consent

    def pause(self, is_paused: bool = True) -> None:
        """Bots wait for no screen here, since its player may have gone to bed."""

    @property
    def to_undo(self) -> Undo | None:
        """The end is final: it shows the host every secret."""
        return None if self._course.save_file.game.is_over else super().to_undo

    def needs_consent(self, wish: Wish) -> bool:
        """Whether there are others to ask, and this is more than an undo that touches nobody."""
        if self.seat is None or not self._consent.others(self.seat):
            return False
        if wish == "hint":
            return True
        return (undo := self.to_undo) is not None and (undo.reveals or undo.movers != {self.seat})

    def undo(self, number: int) -> bool:
        """One that takes the turn back from another person is free, but not without end."""
        if self.seat is None or self.needs_consent("undo") or not self.to_undo:
            return False
        breaks_in = self.table.to_move in self._consent.others(self.seat)
        if breaks_in and not self._consent.may_interrupt(self.seat):
            self.alert(Alert(msg("You have taken the turn back too often. Wait a little.")))
            self._course.tell(Change.NOTICED)
            return False
        return super().undo(number)

    def ask_for_hint(self, number: int) -> bool:
        return not self.needs_consent("hint") and super().ask_for_hint(number)

    @property
    def can_redo(self) -> bool:
        """Another person's move that was taken back is theirs to make again."""
        others = self._consent.others(self.seat) if self.seat is not None else ()
        return super().can_redo and self._course.history.movers_to_redo.isdisjoint(others)

    def ask(self, wish: Wish) -> str | None:
        """Put a wish to the others, or say why not."""
        assert self.seat is not None
        fulfil = super().undo if wish == "undo" else super().ask_for_hint
        return self._consent.ask(self.seat, wish, lambda: fulfil(self.number))
