"""One player's stay at the table. It is all that a guest's app is given."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Protocol

from gah.engine.model.errors import GahError
from gah.session.course import Course
from gah.session.friends.chat import Chat, Remark
from gah.session.friends.consent import Consent, Request, Wish
from gah.session.friends.watcher import PartyWatcher
from gah.session.history import OPENING
from gah.session.news import Account, accounts
from gah.session.notices import Change
from gah.session.story import LogLine
from gah.session.thinking import Dispatch
from gah.text import msg


class Absence(NamedTuple):
    """What a seat has missed since it was last here."""

    remarks: tuple[Remark, ...] = ()
    bot_from: int | None = None
    """The line of the log from which a bot has played for it."""


class Gathering(Protocol):
    """What a visit needs of its party."""

    chat: Chat
    consent: Consent

    @property
    def stand_ins(self) -> dict[int, str]: ...

    def tell(self) -> None: ...

    def leave(self, visit: Visit) -> None: ...

    def report_crash(self, seat: int, error: BaseException) -> None: ...


class Visit:
    """A `Sitting` for one seat, with the chat and the requests. Nothing here leads to a file."""

    is_taught = False

    def __init__(
        self, party: Gathering, course: Course, seat: int, absence: Absence, *, is_remote: bool
    ) -> None:
        self._party, self._course, self._consent = party, course, party.consent
        self._listeners: list[Callable[[Change], None]] = []
        self._onlooker = PartyWatcher(course, party.consent, None, lambda change: None, is_remote)
        self.watcher = PartyWatcher(course, party.consent, seat, self._changed, is_remote)
        self.seat, self.own_seats, self.absence = seat, (seat,), absence
        self.rules, self.seats = course.history.state.rules, course.history.state.setup.seats
        self._is_open = True
        course.add(self.watcher)

    def watch(
        self, seat: int | None, on_change: Callable[[Change], None] = lambda change: None
    ) -> PartyWatcher:
        """Its own window, or with None a spectator's. Any player's move may call `on_change`."""
        if seat not in (None, self.seat):
            raise GahError(msg("That is another player's seat."))
        self._listeners.append(on_change)
        return self._onlooker if seat is None else self.watcher

    def _changed(self, change: Change) -> None:
        for listener in self._listeners:
            listener(change)

    def start(self, dispatch: Dispatch) -> None:
        """The host runs the bots, whichever screens come and go."""

    @property
    def to_move(self) -> int | None:
        """The seat that the game waits for."""
        return self._course.save_file.game.seat_to_move

    @property
    def has_moved(self) -> bool:
        """Whether this seat has made any choice yet."""
        return self._course.history.last_by([self.seat]) != OPENING

    @property
    def stand_ins(self) -> tuple[int, ...]:
        """The seats that a bot plays for a friend."""
        return tuple(self._party.stand_ins)

    @property
    def news(self) -> tuple[Account, ...]:
        """What each seat has done since this player last chose, a bot in their place too."""
        if (start := self.absence.bot_from) is None:
            return self.watcher.news
        opponents = frozenset(n for n, seat in enumerate(self.seats) if seat.is_opponent)
        return accounts(self.watcher.log[start:], self.rules, opponents)

    def report_crash(self, error: BaseException) -> str:
        """Have the host keep a report. Return what the guest is told, which is not where."""
        self._party.report_crash(self.seat, error)
        return msg("Something went wrong on your screen. The game is safe; the host has a report.")

    def close(self) -> None:
        """Leave the table."""
        if self._is_open:
            self._is_open, self._listeners = False, []
            self._party.leave(self)

    # Talking

    @property
    def remarks(self) -> tuple[Remark, ...]:
        """The latest of the chat, the oldest first."""
        return self._party.chat.remarks

    def say(self, text: str) -> str | None:
        """Send a line to everyone, or say why not."""
        return self._told(
            self._party.chat.say(self.seat, text)
            if self._is_open
            else msg("You have left the table.")
        )

    def _told(self, refusal: str | None) -> str | None:
        if not refusal:
            self._party.tell()
        return refusal

    # Asking and agreeing

    @property
    def request(self) -> Request | None:
        """What someone is asking for."""
        return self._consent.request

    @property
    def awaited(self) -> tuple[int, ...]:
        """Those who have yet to answer it."""
        return self._consent.awaited

    @property
    def others(self) -> tuple[int, ...]:
        """The people whom this player would have to ask."""
        return self._consent.others(self.seat)

    def at_stake(self, seat: int) -> tuple[LogLine, ...]:
        """All that a seat's undo would take back."""
        history = self._course.history
        return self._course.story.log[history.start_of(history.last_by([seat])) :]

    def would_assist(self, seat: int, wish: Wish) -> bool:
        """Whether granting a seat's wish would mark the game as assisted, which it is not yet."""
        reveals = wish == "hint" or any(line.event.reveals for line in self.at_stake(seat))
        return reveals and not self._course.save_file.assisted

    def why_not(self, wish: Wish) -> str | None:
        """Why this player cannot ask for something now."""
        if wish == "undo" and not self.watcher.to_undo:
            return msg("there is nothing to undo")
        if wish == "hint" and not self.watcher.question:
            return msg("a hint is for your own turn")
        return self._consent.why_not(self.seat)

    def ask(self, wish: Wish) -> str | None:
        """Ask the others, or say why not. It is done as soon as all of them have agreed."""
        return self._told(self.why_not(wish) or self.watcher.ask(wish))

    def answer(self, number: int, *, agrees: bool) -> None:
        """Answer the request with this number, unless it has ended."""
        if self._is_open and self._consent.answer(self.seat, number, agrees=agrees):
            self._party.tell()

    def withdraw(self) -> bool:
        """Drop this player's own request, if there is one."""
        if is_dropped := self._is_open and self._consent.withdraw(self.seat):
            self._party.tell()
        return is_dropped
