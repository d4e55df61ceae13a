"""The second step of hosting: the host's seat and address, and then the table opens."""

from __future__ import annotations

from functools import partial

from textual.app import ComposeResult

from gah.kit import signs
from gah.session import Session
from gah.text import joined, msg
from gah.tui.friends.host.address import LABELS, SEAT, AddressScreen
from gah.tui.friends.host.doors import Doors
from gah.tui.friends.host.open_table import OpenTable
from gah.tui.friends.host.table import HostTable
from gah.tui.screens.parts.fields import ListField, Value
from gah.tui.screens.parts.form import section


class OpeningScreen(AddressScreen):
    """It holds the session until the app takes it. A game that was hosted offers its address."""

    KEPT = (*AddressScreen.KEPT, "_seat")

    def __init__(self, doors: Doors, session: Session) -> None:
        onlooker = session.watch(None)
        super().__init__(doors, onlooker.table, doors.last_address(session), None)
        onlooker.close()
        self._doors, self.session = doors, session
        self._people = session.own_seats
        self._seat = self._people[0]

    def other_fields(self) -> ComposeResult:
        yield section(msg("Players"))
        about = msg("Every other human is a friend at another computer.")
        yield ListField(SEAT, self._seat_values, about, among=LABELS)

    def _seat_values(self) -> list[Value]:
        return [
            Value(
                joined([signs.SEATS[seat], self.session.seats[seat].name], " "),
                partial(setattr, self, "_seat", seat),
                seat == self._seat,
            )
            for seat in self._people
        ]

    async def open_at(self, address: str, port: int | None) -> None:
        table = await OpenTable.open(self.app, self._doors, self.session, self._seat, address, port)
        self.app.host(table, HostTable(table))

    def on_unmount(self) -> None:
        """Unless the app or a twin of this page has the game, let go. A new one leaves no save."""
        twins = (screen for screen in self.app.screen_stack if isinstance(screen, OpeningScreen))
        held = [self.app.session, *(twin.session for twin in twins if twin is not self)]
        if self.session not in held:
            (self.session.close if self.session.is_resumed else self.session.discard)()
