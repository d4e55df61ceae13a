"""What the host tells each friend, and who has joined."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Label

from gah.engine.model.errors import GahError
from gah.kit import signs
from gah.kit.counters import seat_name
from gah.kit.lines import Cell, Line, Rows, in_a_row, length, padded, styled, words, wrap
from gah.text import msg, tr
from gah.tui.friends.host.address import LOWEST_STREET, OtherAddressScreen
from gah.tui.friends.host.doors import WayIn
from gah.tui.friends.host.open_table import OpenTable
from gah.tui.friends.host.stand_in import ChooseBot, bot_label
from gah.tui.look.ink import Ink
from gah.tui.screens.parts.lists import Menu
from gah.tui.screens.parts.page import TURN_PAGES, Page, Reader
from gah.tui.screens.parts.street import Plot, street
from gah.tui.widgets.text import plain

LABELS = COMMAND, PASSWORD, KEY, ADDRESS = (
    msg("Command"),
    msg("Password"),
    msg("Host key"),
    msg("Address"),
)


class InvitationsScreen(Page):
    """It lies over the table, where the game goes on."""

    HEADING = msg("Friends")
    DEFAULT_CSS = """
    InvitationsScreen {
        #how { width: 100%; padding: 0 1; }
        Menu { height: auto; max-height: 70%; margin: 1 0; }
        Menu:focus > .option-list--option-highlighted { text-style: none; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "c",
            "copy",
            msg("copy"),
            tooltip=msg("This friend's invitation, to paste into a message"),
        ),
        Binding("b", "stand_in", msg("seat a bot"), tooltip=msg("Until this friend comes back")),
        Binding("b", "give_back", msg("give the seat back")),
        Binding("a", "address", msg("address"), tooltip=msg("Choose who can connect")),
        *(replace(binding, show=False) for binding in TURN_PAGES),
        Binding("enter,escape,f,q", "back", msg("to the table"), priority=True),
    ]

    def __init__(self, table: OpenTable) -> None:
        super().__init__()
        self._table, self._party = table, table.party
        self._menu = Menu()
        self._stop_listening: Callable[[], None] = lambda: None

    def compose_body(self) -> ComposeResult:
        how = msg("Give each friend their own command, to type in a terminal, and their password.")
        yield Label(plain(how), id="how")
        yield self._menu
        yield Reader(self._draw, self._party.session.rules)

    def on_mount(self) -> None:
        self._stop_listening = self._party.listen(partial(self.call_later, self._show))

    def on_unmount(self) -> None:
        self._stop_listening()

    def on_screen_resume(self) -> None:
        self._show()

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()
        self._show_rows()

    def _show(self) -> None:
        ways = self._table.door.invitations
        if self._menu.option_count != len(ways):
            self._menu.show([plain("")] * len(ways))
        self._show_rows()
        self.remark(msg("{here} of {all} here", here=len(self._table.guests), all=len(ways)))
        self.query_one(Reader).repaint()
        self.refresh_bindings()

    def _show_rows(self) -> None:
        ink = Ink.of(self.app, None)
        for index, way in enumerate(self._table.door.invitations):
            self._menu.replace_option_prompt_at_index(index, ink.content(self._invitation(way)))

    @property
    def _chosen(self) -> WayIn:
        return self._table.door.invitations[self._menu.highlighted or 0]

    def _invitation(self, way: WayIn) -> Rows:
        name = styled(seat_name(self._party.session.seats, way.seat), "bold")
        pointer = Cell(signs.CURSOR if way is self._chosen else " ", "accent bold")
        return [
            [pointer, *in_a_row([name, self._standing(way.seat)], "  ")],
            _labelled(COMMAND, words(way.command, "bold")),
            _labelled(PASSWORD, words(way.password, "bold")),
        ]

    def _standing(self, seat: int) -> Line:
        party = self._party
        if party.is_here(seat):
            return words(f"{signs.TICK} {tr('has joined')}", "good bold")
        if level := party.stand_ins.get(seat):
            return words(msg("is away; the {bot} plays instead", bot=bot_label(level)), "accent")
        if party.has_been_here(seat):
            return words(msg("is away"), "bad")
        return words(msg("has not joined yet"), "muted")

    def _draw(self, width: int, height: int) -> Rows:
        door, indent = self._table.door, length(_labelled(KEY, []))
        checked = msg("If ssh shows a friend this same key, they answer yes.")
        lines = [
            _labelled(KEY, words(door.fingerprint)),
            _labelled("", words(checked, "muted")),
            _labelled(ADDRESS, words(door.address)),
            _labelled("", words(door.reach, "accent")),
        ]
        rows = [row for line in lines for row in wrap(line, width, indent)]
        if (room := height - len(rows) - 1) >= LOWEST_STREET:
            rows += [[], *self._street(width, room)]
        return rows

    def _street(self, width: int, height: int) -> list[Line]:
        """The lights are on wherever someone is playing."""
        table, away = self._table.host.watcher.table, self._table.host.watcher.notices.away
        row = []
        for player in table.players:
            lit = {} if player.seat in away else dict.fromkeys(player.rooms, "occupied")
            row.append(Plot(player.name, player.hotel, lit))
        return street(table.rules, row, width, height, coarse=self.app.terminal.is_coarse)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        seat, party = self._chosen.seat, self._party
        if action == "stand_in":
            return not (party.is_here(seat) or seat in party.stand_ins or party.session.is_over)
        return action != "give_back" or seat in party.stand_ins

    def action_copy(self) -> None:
        """Ask the terminal to put an invitation on the clipboard."""
        way, door = self._chosen, self._table.door
        text = tr(
            "Join our game of Grand Austria Hotel.\n"
            "Command: {command}\nPassword: {password}\nHost key: {fingerprint}",
            command=way.command,
            password=way.password,
            fingerprint=door.fingerprint,
        )
        self.app.copy_to_clipboard(text)
        name = self._party.session.seats[way.seat].name
        copied = msg("The invitation for {who} is copied, if your terminal allows that.", who=name)
        self.notify(plain(copied).plain, markup=False)

    def action_stand_in(self) -> None:
        """Ask which bot takes the seat."""
        seat = self._chosen.seat

        def seat_bot(level: str) -> None:
            try:
                self._party.stand_in(seat, level)
            except GahError as error:  # the friend has come meanwhile
                self.app.announce([error.message])

        if self.is_active:
            self.app.push_screen(ChooseBot(self._party.session.seats[seat].name, seat_bot))

    def action_give_back(self) -> None:
        """Have the game wait for the friend again."""
        self._party.give_back(self._chosen.seat)

    def action_address(self) -> None:
        """Choose another address or port."""
        if self.is_active:
            self.app.push_screen(OtherAddressScreen(self._table))


def _labelled(label: str, line: Line) -> Line:
    column = max(length(words(each)) for each in LABELS) + 2
    return [Cell("   "), *padded(words(label, "muted"), column), *line]
