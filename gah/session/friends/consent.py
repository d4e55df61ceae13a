"""What a player may do only if all the others agree."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from gah.frozen_classes import frozen_class
from gah.session.course import Course
from gah.session.friends.allowance import Allowance, Rate
from gah.session.friends.chat import Chat
from gah.session.notices import Change
from gah.text import Message, msg

Wish = Literal["undo", "hint"]
ASKS_AT_ONCE, SECONDS_AN_ASK = 5, 15
GRANTED = {
    "undo": msg("All agreed, and {who} took a move back."),
    "hint": msg("All agreed, and {who} gets a hint."),
}


@frozen_class
class Request:
    """A wish that waits for answers."""

    number: int
    """An answer names it, so that a late one cannot count for the next request."""
    seat: int
    wish: Wish
    remarks_before: int
    """How much of the chat there was."""
    agreed: frozenset[int] = frozenset()


class Consent:
    """One request at a time. It holds nothing up, and silence or absence is never a yes.

    It lapses when a person moves, so that what is granted is what was asked. Bots play on.
    """

    def __init__(self, course: Course, chat: Chat) -> None:
        self._course, self._chat = course, chat
        rate = Rate(ASKS_AT_ONCE, 1 / SECONDS_AN_ASK)
        self._allowances = defaultdict[int, Allowance](lambda: Allowance(rate))
        self._asked = 0
        self._grant: Callable[[], object] = lambda: None
        self.request: Request | None = None

    def others(self, seat: int) -> tuple[int, ...]:
        """The people who have a say, here or away. One whose seat a bot plays has none."""
        return tuple(n for n, by in enumerate(self._course.suppliers) if by.is_person and n != seat)

    @property
    def awaited(self) -> tuple[int, ...]:
        """Those who have yet to answer."""
        if not (request := self.request):
            return ()
        return tuple(seat for seat in self.others(request.seat) if seat not in request.agreed)

    def why_not(self, seat: int) -> str | None:
        """Why a seat cannot ask now."""
        if not self.request:
            return None
        if self.request.seat == seat:
            return msg("you have already asked, and are waiting for the answers")
        return msg("{who} has asked first", who=self._name(self.request.seat))

    def may_interrupt(self, seat: int) -> bool:
        """Count one more time that a seat breaks in on the others, unless it is one too many."""
        return self._allowances[seat].take()

    def ask(self, seat: int, wish: Wish, grant: Callable[[], object]) -> str | None:
        """Put a wish to the others, or say why not."""
        if reason := self.why_not(seat):
            return reason
        if not self.may_interrupt(seat):
            return msg("you have asked too often; wait a little")
        self._asked += 1
        self.request, self._grant = Request(self._asked, seat, wish, self._chat.count), grant
        self.count_answers()
        return None

    def answer(self, seat: int, number: int, *, agrees: bool) -> bool:
        """Return whether the answer was still wanted."""
        request = self.request
        if not request or request.number != number or seat not in self.awaited:
            return False
        if agrees:
            self.request = replace(request, agreed=request.agreed | {seat})
            self.count_answers()
        else:
            self._end(seat, msg("{who} did not agree."))
        return True

    def withdraw(self, seat: int) -> bool:
        """Drop a seat's own request, if it has one."""
        if not self.request or self.request.seat != seat:
            return False
        self._end(seat, msg("{who} has withdrawn the request."))
        return True

    def count_answers(self) -> None:
        """Grant the request once nobody is awaited."""
        if (request := self.request) and not self.awaited:
            grant = self._grant
            self._end(request.seat, GRANTED[request.wish])
            grant()

    def follow(self, change: Change) -> None:
        """The game has changed."""
        if not (request := self.request) or change is Change.NOTICED:
            return
        course = self._course
        mover = course.history.recall(course.history.latest).mover
        is_bots_move = mover is not None and not course.suppliers[mover].is_person
        if change is Change.JUMPED or not is_bots_move or course.save_file.game.is_over:
            self._end(
                request.seat, msg("The game has gone on, so the request from {who} has lapsed.")
            )

    def _end(self, seat: int, note: Message) -> None:
        self.request, self._grant = None, lambda: None
        self._chat.note(seat, note.fill(who=self._name(seat)))

    def _name(self, seat: int) -> str:
        return self._course.history.state.setup.seats[seat].name
