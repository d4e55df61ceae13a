"""The host's own part while it serves: its loop, its signals, and what it notes down."""

from __future__ import annotations

import asyncio
import signal
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from gah.cli.host import report
from gah.cli.host.orders import Orders
from gah.cli.host.streams import Bulletin, read_lines
from gah.cli.output import print_data
from gah.cli.statuses import INTERRUPTED, PROBLEM
from gah.engine.model.errors import GahError
from gah.hosting.doors import last_address, open_door
from gah.hosting.server import SshDoor
from gah.session import Session
from gah.session.friends import Party
from gah.tui.app import SWITCH_SECONDS
from gah.tui.hangup import MOST_THREADS, SIGNALS


class Service:
    """No error ends it, and it outlasts the game, so that each friend can see the result."""

    _door: SshDoor

    def __init__(self, session: Session, *, as_json: bool) -> None:
        self._session, self._as_json = session, as_json
        self._party = Party(session)
        self._bulletin = Bulletin(sys.stderr if as_json else sys.stdout)
        self._states: dict[object, str] = {}
        self._is_stopping = self.has_opened = False

    def run(self, address: str | None, port: int | None, stand_ins: Sequence[str]) -> int:
        """Serve until a signal comes, and return the exit status."""
        if not self._party.remote_seats:
            raise GahError("This game has no human seat to serve. Give one with --seat human:NAME.")
        orders = Orders(self._party)
        for text in stand_ins:
            orders.stand_in(*text.split(":", 1))
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            return asyncio.run(self._serve(address, port, orders))
        finally:
            self._bulletin.close()

    async def _serve(self, address: str | None, port: int | None, orders: Orders) -> int:
        loop, session = asyncio.get_running_loop(), self._session
        loop.set_default_executor(ThreadPoolExecutor(MOST_THREADS))
        loop.set_exception_handler(lambda *_: None)  # for the tasks that the end cuts short
        stop = _next_signal()
        before = last_address(session)
        self._door = door = await open_door(self._party, address, port)
        try:
            self._announce(before if address is None else None)
            self._follow()
            session.start(_from_any_thread(loop))
            read_lines(_from_any_thread(loop), lambda line: self._obey(orders, line))
            number = await stop
        finally:
            self._is_stopping = True
            door.close()
            await door.wait_closed()
            self._party.close()
        is_saved = session.save()
        self._bulletin.say(report.parting(session, door))
        return PROBLEM if not is_saved else INTERRUPTED if number == signal.SIGINT else 0

    def _announce(self, address_before: str | None) -> None:
        if self._as_json:
            print_data(report.as_json(self._door))
            sys.stdout.flush()
        self.has_opened = True
        text = report.opening(self._session, self._door, address_before, as_json=self._as_json)
        self._bulletin.say(text)

    def _follow(self) -> None:
        self._states = {
            seat: report.absent(self._session, seat) for seat in self._party.remote_seats
        }
        self._party.listen(self._look)
        self._door.listen(self._look)
        self._session.watch(None, lambda change: self._look())
        self._look()

    def _look(self) -> None:
        """Note down whatever is new."""
        if self._is_stopping:
            return
        before, self._states = self._states, report.states(self._party)
        news = [text for key, text in self._states.items() if text != before.get(key)]
        news += [alert.text for alert in self._session.take_alerts()]
        while self._door.notices:
            news.append(self._door.notices.popleft())
        for text in news:
            self._bulletin.note(text)

    def _obey(self, orders: Orders, line: str) -> None:
        try:
            self._bulletin.say(orders.obey(line))
        except GahError as error:
            self._bulletin.say(str(error))


def _from_any_thread(loop: asyncio.AbstractEventLoop) -> Callable[[Callable[[], None]], None]:
    def dispatch(work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the loop has ended
            loop.call_soon_threadsafe(work)

    return dispatch


def _next_signal() -> asyncio.Future[int]:
    """The one that ends the host. Under `nohup` a hang-up stays ignored."""
    loop = asyncio.get_running_loop()
    stop: asyncio.Future[int] = loop.create_future()

    def take(number: int) -> None:
        if not stop.done():
            stop.set_result(number)

    for number in (each for each in SIGNALS if signal.getsignal(each) != signal.SIG_IGN):
        if sys.platform == "win32":
            signal.signal(number, lambda number, _: _from_any_thread(loop)(partial(take, number)))
        else:
            loop.add_signal_handler(number, take, number)
    return stop
