"""A session whose people sit at several computers, as its host has it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from gah.bots.forgetting import forget
from gah.engine.model.errors import GahError
from gah.engine.model.seating import HUMAN
from gah.session.friends.chat import Chat
from gah.session.friends.consent import Consent
from gah.session.friends.visit import Absence, Visit
from gah.session.notices import Change
from gah.session.session import Session
from gah.session.suppliers import KEYBOARD, REMOTE, Supplier
from gah.text import joined, msg


class Party:
    """Who is here, and whose seat a bot keeps warm. None of it goes into the save.

    Call it and its visits from the session's thread. Its owner starts and closes the session.
    """

    def __init__(self, session: Session, host_seat: int | None = None) -> None:
        people = [n for n, seat in enumerate(session.seats) if seat.kind == HUMAN]
        if host_seat is not None and host_seat not in people:
            raise GahError(msg("The host needs the seat of a human."))
        self.session, self._course = session, session.course
        self.remote_seats = tuple(seat for seat in people if seat != host_seat)
        self.chat = Chat()
        self.consent = Consent(self._course, self.chat)
        self._visits: list[Visit] = []
        self._listeners: list[Callable[[], object]] = []
        self._heard: dict[int, int] = {}
        """For each seat that has been here, how much of the chat there was when it left."""
        self._bot_from: dict[int, int] = {}
        self._round = self._course.history.state.round
        session.teach(False)
        for seat in self.remote_seats:
            session.supply(seat, REMOTE)
        self._own_watcher = session.watch(None, self._follow)  # before any screen is told
        self.host = None
        """The visit of whoever sits at this computer."""
        if host_seat is not None:
            self.host = Visit(self, self._course, host_seat, Absence(), is_remote=False)

    def _follow(self, change: Change) -> None:
        self.consent.follow(change)
        before, self._round = self._round, self._course.history.state.round
        if self._round != before:  # a host has several screens to keep, perhaps on a small server
            forget()

    def listen(self, callback: Callable[[], object]) -> Callable[[], None]:
        """Call back when someone comes, goes, speaks or asks. Return the way to stop that."""
        self._listeners = [*self._listeners, callback]
        return partial(self._stop_listening, callback)

    def _stop_listening(self, callback: Callable[[], object]) -> None:
        self._listeners = [other for other in self._listeners if other is not callback]

    def tell(self) -> None:
        """Have every screen and listener look again."""
        self._course.tell(Change.NOTICED)
        self._tell_listeners()

    def _tell_listeners(self) -> None:
        for callback in self._listeners:
            callback()

    def close(self) -> None:
        """End every visit, and leave all humans at one keyboard again."""
        self._listeners = []
        for visit in filter(None, [*self._visits, self.host]):
            visit.close()
        self._own_watcher.close()
        for seat in self.remote_seats:
            self.session.supply(seat, KEYBOARD)

    # Coming and going

    def is_here(self, seat: int) -> bool:
        """Whether a seat's player is at the table."""
        return any(visit and visit.seat == seat for visit in (*self._visits, self.host))

    def has_been_here(self, seat: int) -> bool:
        """Whether they have joined since the party began."""
        return seat in self._heard or self.is_here(seat)

    def join(self, seat: int) -> Visit:
        """Seat a friend. Any bot that has stood in gets up."""
        self._check_remote(seat)
        heard = self.chat.count if self.is_here(seat) else self._heard.get(seat, 0)
        missed = tuple(remark for remark in self.chat.remarks if remark.number > heard)
        self.give_back(seat)
        absence = Absence(missed, self._bot_from.pop(seat, None))
        self._visits.append(visit := Visit(self, self._course, seat, absence, is_remote=True))
        self._tell_listeners()
        return visit

    def leave(self, visit: Visit) -> None:
        """For a visit that has ended. Its request goes with it."""
        self._visits = [other for other in self._visits if other is not visit]
        self._heard[visit.seat] = self.chat.count
        self.consent.withdraw(visit.seat)
        visit.watcher.close()
        self._tell_listeners()

    def report_crash(self, seat: int, error: BaseException) -> None:
        """Write the report of an error on a guest's screen, and tell the host alone where it is."""
        failed = msg("The screen of {who} has failed.", who=self.session.seats[seat].name)
        self.session.warn(joined([failed, self.session.report_crash(error)], " "))
        self.tell()

    def _check_remote(self, seat: int) -> None:
        if seat not in self.remote_seats:
            raise GahError(msg("That is not the seat of a friend."))

    # Bots in the place of friends

    @property
    def stand_ins(self) -> dict[int, str]:
        """The level of each bot that plays for a friend, by seat."""
        suppliers = self.session.suppliers
        return {n: suppliers[n].level for n in self.remote_seats if suppliers[n].kind == "bot"}

    def stand_in(self, seat: int, level: str) -> None:
        """Give an absent friend's seat to a bot, until they come back. Or raise `GahError`."""
        self._check_remote(seat)
        name, history = self.session.seats[seat].name, self._course.history
        if self.is_here(seat):
            raise GahError(msg("{who} is here, so no bot can take the seat.", who=name))
        is_new = seat not in self.stand_ins
        self.session.supply(seat, Supplier("bot", level))
        if is_new:
            self._bot_from.setdefault(seat, history.start_of(history.last_by([seat])))
            self.chat.note(seat, msg("A bot now plays for {who}.", who=name))
        self.consent.count_answers()
        self.tell()

    def give_back(self, seat: int) -> None:
        """Have the game wait for a friend again."""
        self._check_remote(seat)
        if seat in self.stand_ins:
            self.session.supply(seat, REMOTE)
            name = self.session.seats[seat].name
            self.chat.note(seat, msg("{who} has the seat back from the bot.", who=name))
            self.tell()
