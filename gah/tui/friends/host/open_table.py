"""A game that the app is hosting."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from gah.engine.model.errors import GahError
from gah.session import Session
from gah.session.friends import Party
from gah.text import listed, msg, plural
from gah.tui.dialogs.dialog import Answer
from gah.tui.dialogs.questions import Confirm
from gah.tui.friends.host.doors import Door, Doors

if TYPE_CHECKING:
    from gah.tui.app import GahApp


class OpenTable:
    """Its party and its door. The app closes it when it puts the game away."""

    def __init__(self, app: GahApp, doors: Doors, party: Party, door: Door) -> None:
        self._app, self.doors, self.party = app, doors, party
        assert party.host is not None
        self.host, self.is_open = party.host, True
        self._take(door)

    @classmethod
    async def open(
        cls, app: GahApp, doors: Doors, session: Session, seat: int, address: str, port: int | None
    ) -> Self:
        """Seat the host and let friends in, or raise `GahError` and leave the game as it was."""
        party = Party(session, seat)
        try:
            return cls(app, doors, party, await doors.open_door(party, address, port))
        except GahError:
            party.close()
            raise

    def _take(self, door: Door) -> None:
        self.door = door
        door.listen(self._pass_notices_on)
        self._pass_notices_on()

    def _pass_notices_on(self) -> None:
        """This may run in a guest's task, so the app says them in its own."""
        notices = list(self.door.notices)
        self.door.notices.clear()
        self._app.call_later(self._app.announce, notices)

    async def move(self, address: str, port: int | None) -> None:
        """Listen elsewhere, or raise `GahError` and listen where it did."""
        old = self.door
        if (address, port or old.port) == (old.address, old.port):
            return
        old.close()
        await old.wait_closed()
        try:
            self._take(await self.doors.open_door(self.party, address, port))
        except GahError:
            self._take(await self.doors.open_door(self.party, old.address, old.port))
            raise

    @property
    def guests(self) -> list[str]:
        """The names of the friends who are here."""
        party = self.party
        return [party.session.seats[n].name for n in party.remote_seats if party.is_here(n)]

    def before_leaving(self, leave: Callable[[], None]) -> None:
        """Ask first, if that would send anyone away."""
        if not (guests := self.guests):
            leave()
            return
        text = plural(
            "{who} is at the table, and will be disconnected. The game stays saved. "
            "Host it again, and the same command and password still work.",
            "{who} are at the table, and will be disconnected. The game stays saved. "
            "Host it again, and the same commands and passwords still work.",
            len(guests),
            who=listed(guests),
        )
        answers = Answer(msg("Leave"), leave), Answer(msg("Stay"))
        self._app.push_screen(Confirm(msg("Close the table?"), text, *answers, default=False))

    def close(self) -> None:
        """Say goodbye to everyone."""
        if self.is_open:
            self.is_open = False
            self.door.close()
            self.party.close()
