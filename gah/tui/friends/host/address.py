"""Choosing who can reach the table."""

from __future__ import annotations

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from gah.engine.model.errors import GahError
from gah.kit import signs
from gah.kit.lines import Cell, Line, Rows, in_a_row, paragraph, words, wrap
from gah.session import TableView
from gah.text import listed, msg
from gah.tui.dialogs.questions import AskName, Notice
from gah.tui.friends.host.doors import Doors, OfferedAddress
from gah.tui.friends.host.open_table import OpenTable
from gah.tui.screens.parts.fields import ButtonField, Field, ListField, Value
from gah.tui.screens.parts.form import Form, notes, section
from gah.tui.screens.parts.page import BACK, TURN_PAGES, Page, Reader, heading
from gah.tui.screens.parts.street import plots, street

HIGHEST_PORT = 65535
NOTE_ROWS, LOWEST_STREET = 3, 7
TITLE = msg("Play with friends")
LABELS = SEAT, PORT = msg("Your seat"), msg("Port")


class AddressScreen(Page):
    """Every address stands beside its meaning. The first on offer is this computer's own."""

    KEPT: ClassVar[tuple[str, ...]] = ("_address", "_port")
    HEADING = TITLE
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "open", msg("open the table")),
        *TURN_PAGES,
        BACK,
    ]

    def __init__(
        self, doors: Doors, view: TableView, address: str | None, port: int | None
    ) -> None:
        super().__init__()
        self._view, self._offers = view, doors.addresses()
        self._address = next((o for o in self._offers if o.address == address), self._offers[0])
        self._port = port
        self._about: list[str] = []

    async def open_at(self, address: str, port: int | None) -> None:
        """Listen and go on, or raise `GahError`."""
        raise NotImplementedError

    def about_opening(self) -> str:
        """What is said of the first button."""
        return msg("Enter opens the table, and shows each friend's command and password.")

    def other_fields(self) -> ComposeResult:
        """What stands above the address."""
        return ()

    def compose_body(self) -> ComposeResult:
        start = Value(msg("Open the table"), partial(self.call_later, self.action_open))
        with Horizontal():
            with Form():
                yield ButtonField("", lambda: [start], self.about_opening(), id="start")
                yield from self.other_fields()
                yield section(msg("Who can connect"))
                about = msg("Choose the narrowest address that your friends can reach.")
                yield ListField("", self._address_values, about)
                about = msg("It matters only if a router or a firewall has to let it through.")
                yield ButtonField(PORT, self._port_values, about, among=LABELS)
            yield Reader(self._draw, self._view.rules)

    def _address_values(self) -> list[Value]:
        return [
            Value(_label(offer), partial(setattr, self, "_address", offer), offer == self._address)
            for offer in self._offers
        ]

    def _port_values(self) -> list[Value]:
        return [Value(str(self._port) if self._port else msg("automatic"), self._ask_port)]

    def _ask_port(self) -> None:
        text = msg("A number, or nothing to keep the port that this game had or find a free one.")
        then, now = self.query_one(Form).bring_up_to_date, str(self._port or "")
        self.app.push_screen(AskName(PORT, text, value=now, accept=self._set_port, then=then))

    def _set_port(self, text: str) -> str | None:
        is_number = text.isascii() and text.isdecimal() and len(text) <= len(str(HIGHEST_PORT))
        if text and not (is_number and 0 < int(text) <= HIGHEST_PORT):
            return msg("A port is a whole number from 1 to {most}.", most=str(HIGHEST_PORT))
        self._port = int(text) if text else None
        return None

    def on_field_pointed(self, event: Field.Pointed) -> None:
        self._about = list(event.about)
        self.query_one(Reader).repaint()

    def _draw(self, width: int, height: int) -> Rows:
        head = notes(self._about, (), width)
        head += [[] for _ in range(max(1, NOTE_ROWS - len(head)))]
        head.append(heading(msg("What each address means")))
        blocks = {offer.address: self._meaning(offer, width) for offer in self._offers}
        if len(head) + sum(map(len, blocks.values())) > height:  # the chosen one stays in view
            blocks = {self._address.address: blocks[self._address.address]} | blocks
        foot = paragraph(msg("Nobody gets a seat without its password."), width, "muted")
        rows = [*head, *(row for block in blocks.values() for row in block), *foot]
        if (room := height - len(rows) - 1) >= LOWEST_STREET:
            hotels = [plot._replace(vp=None) for plot in plots(self._view)]
            is_coarse = self.app.terminal.is_coarse
            rows += [[], *street(self._view.rules, hotels, width, room, coarse=is_coarse)]
        return rows

    def _meaning(self, offer: OfferedAddress, width: int) -> list[Line]:
        is_chosen = offer == self._address
        sign = Cell(signs.PIP, "good bold") if is_chosen else Cell("○", "muted")
        title = in_a_row([[sign], words(_label(offer), "good bold" if is_chosen else "bold")])
        meaning = paragraph(offer.meaning, width - 2, "" if is_chosen else "muted")
        return [*wrap(title, width, 2), *([Cell("  "), *row] for row in meaning), []]

    async def action_open(self) -> None:
        """Listen, or say why not."""
        try:
            if self.is_active:
                await self.open_at(self._address.address, self._port)
        except GahError as error:
            self.app.push_screen(Notice(msg("The table cannot be opened"), error.message))


def _label(offer: OfferedAddress) -> str:
    return msg("{network}, {address}", network=offer.name, address=offer.address)


class OtherAddressScreen(AddressScreen):
    """For a table that is open."""

    def __init__(self, table: OpenTable) -> None:
        super().__init__(table.doors, table.host.watcher.table, table.door.address, table.door.port)
        self._table = table

    def about_opening(self) -> str:
        if guests := self._table.guests:
            text = msg("A change disconnects {who}. The commands change, and the passwords stay.")
            return text.fill(who=listed(guests))
        return super().about_opening()

    async def open_at(self, address: str, port: int | None) -> None:
        await self._table.move(address, port)
        self.action_back()
