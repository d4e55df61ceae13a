"""The screens of a game among friends, over a door that is only painted on."""

from collections import deque
from types import SimpleNamespace

from textual._context import active_app

from gah.hosting.addresses import reach_of
from gah.hosting.invitations import Invitation, ssh_command, users_of
from gah.session import Session
from gah.session.friends import Party
from gah.tui.friends.agreeing import Agree
from gah.tui.friends.chat import ChatDialog
from gah.tui.friends.host.games import FriendsScreen
from gah.tui.friends.host.invitations import InvitationsScreen
from gah.tui.friends.host.open_table import OpenTable
from gah.tui.friends.host.opening import OpeningScreen
from gah.tui.friends.recap import recap_for
from tests.tui.driving import played

ADDRESSES = [
    reach_of(address) for address in ("127.0.0.1", "192.168.178.125", "100.101.102.103", "0.0.0.0")
]
DOORS = SimpleNamespace(addresses=lambda: ADDRESSES, last_address=lambda session: None)


def _party(seats):
    return Party(Session.begin(played(seats, round=2)), host_seat=0)


def games(seats):
    return FriendsScreen(DOORS)


def opening(seats):
    return OpeningScreen(DOORS, Session.begin(played(seats, round=1)))


def invitations(seats):
    party, (address, _, meaning) = _party(seats), ADDRESSES[1]
    users = users_of(party.session.seats)
    door = SimpleNamespace(
        address=address,
        reach=meaning,
        fingerprint="SHA256:Hod6OuaRkJAGOsxGA4QiwbhxRIYmEK/+nsvUDB7L3s4",
        invitations=[
            Invitation(
                n, users[n], "4821-0937-5512-8846-1290", ssh_command(users[n], address, 4224)
            )
            for n in party.remote_seats
        ],
        notices=deque(),
        listen=lambda callback: None,
    )
    party.join(1)
    party.stand_in(2, "master")
    return InvitationsScreen(OpenTable(active_app.get(), DOORS, party, door))


def agree(seats):
    party = _party(seats)
    party.host.ask("undo")
    return Agree(party.join(1), party.host.request)


def chat(seats):
    party = _party(seats)
    party.join(1).say("[b]x[/ " * 20)
    return ChatDialog(party.host)


def recap(seats):
    party = _party(seats)
    party.host.say("[b]x[/ " * 20)
    return recap_for(party.join(1))
