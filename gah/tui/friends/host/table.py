"""The host's own table."""

from typing import ClassVar

from textual.binding import BindingType

from gah.tui.friends.host.invitations import InvitationsScreen
from gah.tui.friends.host.open_table import OpenTable
from gah.tui.friends.table import PartyTable
from gah.tui.table import keys


class HostTable(PartyTable, inherit_bindings=False):
    """As a guest's, with the keys for saving and for the invitations, which it opens with."""

    BINDINGS: ClassVar[list[BindingType]] = [keys.CHAT, keys.FRIENDS, *keys.BINDINGS]

    def __init__(self, table: OpenTable) -> None:
        super().__init__(table.host)
        self._open_table = table
        self.greetings.append(InvitationsScreen(table))

    def action_friends(self) -> None:
        self.app.push_screen(InvitationsScreen(self._open_table))
