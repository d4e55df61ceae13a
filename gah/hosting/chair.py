"""A friend's place at the table, which runs one app at a time."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Callable
from contextvars import Context
from functools import partial
from textwrap import fill
from typing import Any, cast

from gah.hosting.driver import LineDriver
from gah.hosting.ssh.line import GuestLine
from gah.hosting.sweeper import Sweeper
from gah.session.friends import Party, Visit
from gah.storage.profile.settings import Settings
from gah.text import msg, readable, speaking
from gah.text.catalogue import Audience
from gah.tui.friends.guest_app import GuestApp

PATIENCE_SECONDS = 10
"""For an app to end. Then it is cancelled, so that its seat can be taken again."""
TAKEN_OVER = msg("Your seat was taken from another terminal, with your password.")
BROKEN = msg("Something went wrong on the host. Nothing is lost: connect again.")


class Chair:
    """The latest login has it, since a connection that has died may look alive for minutes."""

    def __init__(
        self, party: Party, seat: int, sweeper: Sweeper, report: Callable[[Exception], None]
    ) -> None:
        self._party, self._seat, self._sweeper, self._report = party, seat, sweeper, report
        self._settings = Settings()
        """They last from one connection to the next, and are never those of the host."""
        self._stay: _Stay | None = None
        self.task: asyncio.Task[None] | None = None
        """That of the latest stay, which ends after all earlier ones."""

    def take(self, line: GuestLine) -> None:
        """Give the seat to a new line."""
        visit = self._party.join(self._seat)  # first, so that the seat is not away in between
        self.vacate(TAKEN_OVER)
        self._stay = stay = _Stay(line, visit, self._settings, self._sweeper)
        # In a context of its own, no app inherits another's language or spelling.
        self.task = asyncio.create_task(self._run(stay, self.task), context=Context())

    def vacate(self, reason: str) -> None:
        """End any stay, and tell the guest why."""
        if self._stay:
            self._stay.end(reason)

    async def _run(self, stay: _Stay, before: asyncio.Task[None] | None) -> None:
        if before:
            await asyncio.wait([before])
            del before
        try:
            await stay.run()
        except Exception as error:
            self._report(error)
        finally:
            if self._stay is stay:
                self._stay = self.task = None
            self._sweeper.note_dead_app()


class _Stay:
    """From a login to its goodbye."""

    def __init__(self, line: GuestLine, visit: Visit, settings: Settings, sweeper: Sweeper) -> None:
        self._line, self._visit, self._settings, self._sweeper = line, visit, settings, sweeper
        self._app: GuestApp | None = None
        self._reason: str | None = None
        self._patience = asyncio.timeout(None)
        line.on_lost = partial(self.end, "")

    def end(self, reason: str) -> None:
        if self._reason is None:
            self._reason = reason
            if self._app:
                self._app.exit()
                now = asyncio.get_running_loop().time()
                self._patience.reschedule(now + PATIENCE_SECONDS)

    async def run(self) -> None:
        words, status, audience = cast(str, BROKEN), 1, Audience()
        try:
            if self._reason is None:
                audience = (app := self._new_app()).audience
                async with self._patience:
                    self._app = app
                    await app.run_async()
                words, status = app.parting_words or BROKEN, app.return_code or 0
        finally:
            self._app = None
            with speaking(audience):
                words = fill(readable(self._reason or words), max(self._line.size[0], 20))
            self._line.hang_up(words, 1 if self._reason else status)
            self._visit.close()

    def _new_app(self) -> GuestApp:
        driver = partial(LineDriver, line=self._line, sweeper=self._sweeper, show_out=self.end)
        environ, settings = self._line.environ, self._settings
        app = GuestApp(self._visit, environ=environ, settings=settings, driver_class=driver)
        # Textual swaps the streams for as long as an app runs, and apps do not end in order.
        app._capture_stdout, app._capture_stderr = cast(Any, sys.stdout), cast(Any, sys.stderr)
        return app
