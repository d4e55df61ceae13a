"""One screen's window on a session."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextvars import copy_context
from functools import partial
from typing import TYPE_CHECKING

from gah.engine.model.moves import Move
from gah.session.choosing.question import OpenQuestion
from gah.session.course import Course
from gah.session.history import Undo
from gah.session.news import Account, accounts, is_cause
from gah.session.notices import Advice, Alert, Change, Notices
from gah.session.rehearsal import Onlooker, Prospect, Rehearsal
from gah.session.story import LogLine, Recap, StoryStep
from gah.session.suppliers import KEYBOARD, REMOTE, Supplier
from gah.session.table.table_view import TableView, table_for, view_behind
from gah.session.thinking import ShouldStop, Thinker
from gah.text import msg

if TYPE_CHECKING:
    from gah.bots.coaching.hints import Hint
    from gah.session.school import Guidance

PROGRESS_STEP = 20
"""In percent. Each step costs a frame, which takes time from the hint."""


class Watcher:
    """Gives what one seat may know, and takes its choices. With no seat it is a spectator.

    Each choice names the number of the position that it was made in, and returns whether it was
    taken. One that comes late, or from a seat that is not asked, changes nothing.
    """

    def __init__(
        self, course: Course, seat: int | None, on_change: Callable[[Change], None], is_remote: bool
    ) -> None:
        self._course = course
        self._on_change = on_change
        self._hints = Thinker(course.dispatch, course.has_guests)
        self._hint_progress = 0
        self._alerts: list[Alert] = []
        self._advice: Advice | None = None
        self._table: TableView | None = None
        self._question: OpenQuestion | None = None
        self._guidance: Guidance | None = None
        self._rehearsal: Rehearsal | None = None
        self._next: Prospect | None = None
        """What was rehearsed to follow the moves which are being played."""
        self._context = copy_context()
        """That in which its table was last read."""
        self._recaps: dict[int | None, Recap] = {}
        self._news: dict[tuple[int | None, int | None], tuple[Account, ...]] = {}
        self._seen = course.number
        self.seat = seat
        self.is_remote = is_remote
        self.is_paused = False
        """Whether bots wait for this screen before they move."""

    def tell(self, change: Change) -> None:
        """For the session: something has changed."""
        self._catch_up()
        self._on_change(change)

    def _catch_up(self) -> None:
        """Another watcher, told first, may already be reading this one."""
        if self._seen != self._course.number:
            self._seen = self._course.number
            ready = self._next if self._next and self._next.number == self._seen else None
            self._table, self._question = (ready.table, ready.question) if ready else (None, None)
            self._next = self._advice = self._guidance = None
            self._recaps, self._news = {}, {}
            self._hints.cancel()

    def close(self) -> None:
        """Stop watching."""
        self._hints.cancel()
        self._course.remove(self)

    # What it gives

    @property
    def number(self) -> int:
        """That of the present position, and of its question."""
        return self._course.number

    @property
    def table(self) -> TableView:
        """The table now. It is the same object until the position changes."""
        self._catch_up()
        self._context = copy_context()
        self._table = self._table or table_for(self._course.history.state, self.seat)
        return self._table

    @property
    def question(self) -> OpenQuestion | None:
        """What is asked, if this watcher is the one to answer."""
        table = self.table
        if self.seat not in self._seats or table.to_move != self.seat:
            return None
        if not self._question:
            is_half_made = self._course.history.is_mid_choice
            self._question = (
                guidance.question(table, self.number, is_half_made=is_half_made)
                if (guidance := self.guidance)
                else OpenQuestion(table, self.number, is_half_made=is_half_made)
            )
        return self._question

    @property
    def guidance(self) -> Guidance | None:
        """What a lesson says now, if this seat is being taught and is to move or has finished."""
        tutor = self._course.tutor if self._course.is_teaching else None
        if not tutor or self.seat != tutor.seat or self.table.to_move not in (self.seat, None):
            return None
        self._guidance = self._guidance or tutor.guidance()
        return self._guidance

    @property
    def suppliers(self) -> tuple[Supplier, ...]:
        """Who supplies each seat."""
        return tuple(self._course.suppliers)

    @property
    def log(self) -> Sequence[LogLine]:
        """All that has happened."""
        return self._course.story.log

    def steps_since(self, line: int) -> tuple[StoryStep, ...]:
        """What there is to show to a screen that has shown so many lines of the log."""
        return self._course.story.steps(self.seat, line, self.seat if self._seats else None)

    @property
    def recap(self) -> Recap:
        """What has happened since this seat last chose; for a spectator, in the last play."""
        return self.recap_for(self.seat)

    def recap_for(self, seat: int | None) -> Recap:
        """The same for any seat, as this watcher may see it: a hand-over screen shows that."""
        self._catch_up()
        if seat not in self._recaps:
            self._recaps[seat] = self._course.story.recap(self.seat, seat)
        return self._recaps[seat]

    @property
    def news(self) -> tuple[Account, ...]:
        """What each seat has done and scored since this one last chose."""
        return self.news_for(self.seat)

    def news_for(self, seat: int | None, until: int | None = None) -> tuple[Account, ...]:
        """The same for any seat, and only as far as a line of the log if that is given."""
        self._catch_up()
        if (seat, until) not in self._news:
            # What a seat's own choice brought it was in front of its eyes.
            start, own_until = self._course.story.last_choice(seat)
            lines = (
                line
                for line in self.log[start:]
                if (line.event.seat != seat or line.number >= own_until or is_cause(line))
                and (until is None or line.number < until)
            )
            table = self.table
            opponents = frozenset(player.seat for player in table.players if player.is_opponent)
            self._news[seat, until] = accounts(lines, table.rules, opponents)
        return self._news[seat, until]

    @property
    def notices(self) -> Notices:
        """How things stand around the game."""
        self._catch_up()
        course, save_file = self._course, self._course.save_file
        is_private = self.is_remote and save_file.problem  # even a reason may name a file
        return Notices(
            unsaved=msg("The host cannot save it") if is_private else save_file.reason,
            path=None if self.is_remote else save_file.path,
            assisted=save_file.assisted,
            thinking=course.thinking,
            halted=course.halted,
            is_hinting=self._hints.is_busy,
            hint_progress=self._hint_progress,
            away=course.away,
        )

    def take_alerts(self) -> list[Alert]:
        """The warnings that are new. Those that name this computer's files stay on it."""
        alerts, self._alerts = self._alerts, []
        return alerts if self.is_remote else alerts + self._course.take_alerts()

    def alert(self, alert: Alert) -> None:
        """For the session: a warning for this watcher alone."""
        self._alerts.append(alert)

    # What it takes

    @property
    def _seats(self) -> list[int]:
        """The seats whose choices are its to take back: all at this keyboard, or its own."""
        suppliers, own = self._course.suppliers, REMOTE if self.is_remote else KEYBOARD
        if self.seat is None or suppliers[self.seat] != own or self not in self._course.watchers:
            return []
        return [self.seat] if self.is_remote else [n for n, s in enumerate(suppliers) if s == own]

    def _is_in_time(self, number: int) -> bool:
        """The one place where a late choice is dropped."""
        return number == self._course.number

    def play(self, number: int, moves: Sequence[Move]) -> bool:
        """Answer the question with all of some moves, or with none and an alert."""
        if not self._is_in_time(number) or not self.question or not moves:
            return False
        prospects = self._rehearsal.prospects_after(number, moves) if self._rehearsal else {}
        for seat, watcher in (company := self._company).items():
            watcher._next = prospects.get(seat)
        is_played = self._course.play(moves, self)
        for watcher in company.values():
            watcher._next = None
        return is_played

    @property
    def _company(self) -> dict[int, Watcher]:
        """By seat, the watchers whose screens all show a move at once: among friends, several."""
        watchers = [self, *(self._course.watchers if self._course.has_guests() else ())]
        return {w.seat: w for w in watchers if isinstance(w, Watcher) and w.seat is not None}

    def rehearse(self, number: int, chosen: Move) -> bool:
        """Prepare for a legal move and its handout. False means: busy with another, ask again."""
        if not self._is_in_time(number) or not (question := self.question):
            return True
        if self.guidance and (tutor := self._course.tutor):  # the next question is its to make
            if chosen == question.suggestion:
                tutor.think_ahead(question.whole(chosen))
            return True
        moves, last = question.whole(chosen), self._rehearsal
        if last and (last.number, last.moves) == (number, moves):
            return True
        if last and last.is_running:
            return False
        onlookers = [Onlooker(w._table, w._context) for w in self._company.values() if w._table]
        self._rehearsal = Rehearsal(self._course.history, number, moves, onlookers)
        return True

    @property
    def to_undo(self) -> Undo | None:
        """What going back to the last choice would take back, if there is one."""
        undo = self._course.history.to_undo(seats) if (seats := self._seats) else None
        is_free = (tutor := self._course.tutor) and not tutor.may_stray  # it tells the moves anyway
        return undo._replace(reveals=False) if undo and is_free else undo

    def undo(self, number: int) -> bool:
        """Go back to the last choice, over whatever others have played since."""
        if not self._is_in_time(number) or not (undo := self.to_undo):
            return False
        self._course.undo(undo)
        return True

    def return_to_lesson(self, number: int) -> bool:
        """Take back all that was played since the step that the guidance says was missed."""
        tutor = self._course.tutor if self.guidance and self._is_in_time(number) else None
        if not tutor or not (undo := tutor.undo_to_script()):
            return False
        self._course.undo(undo)
        return True

    @property
    def can_redo(self) -> bool:
        """Whether a choice was taken back, and nothing has been played since."""
        return self._course.history.can_redo(self._seats)

    def redo(self, number: int) -> bool:
        """Play again what the last undo took back."""
        if not self._is_in_time(number) or not self.can_redo:
            return False
        self._course.redo()
        return True

    def ask_for_hint(self, number: int) -> bool:
        """Think of a hint, for `take_advice`. Once it is there, the game counts as assisted."""
        if not self._is_in_time(number) or not self.question:
            return False
        self._hint_progress = 0
        work = partial(self._think_of_hint, self.table)
        self._hints.think(work, self._advise, self._course.report)
        self._course.tell(Change.NOTICED)
        return True

    def _think_of_hint(self, table: TableView, should_stop: ShouldStop) -> Hint:
        """This runs on the hint's thread."""
        from gah.bots.coaching.hints import hint  # starting a game imports no search

        told = 0

        def show(percent: int) -> None:
            if not should_stop():
                self._hint_progress = percent
                self._course.tell(Change.NOTICED)

        def progress(share: float) -> None:
            nonlocal told
            if (percent := int(share * 100) // PROGRESS_STEP * PROGRESS_STEP) > told:
                told = percent
                self._course.dispatch(partial(show, percent))

        return hint(view_behind(table), should_stop, progress)

    def cancel_hint(self) -> None:
        """Stop thinking of it."""
        self._hints.cancel()

    def _advise(self, hint: Hint) -> None:
        self._advice = Advice(self.number, hint.moves, hint.words, hint.reason)
        self._course.mark_assisted()

    def take_advice(self) -> Advice | None:
        """The hint that has come, once."""
        self._catch_up()
        advice, self._advice = self._advice, None
        return advice

    def pause(self, is_paused: bool = True) -> None:
        """Have bots think on, but not move, while this screen shows steps or a dialog."""
        self.is_paused = is_paused
        self._course.play_ready_move()

    def retry(self) -> None:
        """Ask the bot that has failed again."""
        self._course.retry()
