"""An open door: the listening socket, the logins, and a chair for each friend."""

from __future__ import annotations

import asyncio
import socket
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

import asyncssh

from gah.hosting import limits, passwords
from gah.hosting.addresses import address_to_call, reach_of
from gah.hosting.chair import Chair
from gah.hosting.invitations import Invitation, ssh_command, users_of
from gah.hosting.keyring import Keyring, changing_keyring, damaged
from gah.hosting.listening import listen
from gah.hosting.ssh.line import GuestLine
from gah.hosting.ssh.login import Login
from gah.hosting.ssh.porter import Porter
from gah.hosting.ssh.wire import Wire
from gah.hosting.surviving import surviving
from gah.hosting.sweeper import Sweeper
from gah.session.friends import Party
from gah.session.friends.allowance import Allowance
from gah.text import msg

CLOSED = msg(
    "The host has closed the table. When it is open again, the same command brings you back."
)
MOST_NOTICES = 50
_KEY_EXCHANGES = "mlkem768x25519-sha256,curve25519-sha256*,ecdh-sha2-nistp256"
"""A stranger could keep the host busy for a second with each of the older, large ones."""


class SshDoor:
    """Its address, port, key and passwords are settled and kept before anyone is let in."""

    _server: asyncio.Server

    def __init__(self, party: Party, address: str, port: int | None) -> None:
        self._party = party
        self._listeners: list[Callable[[], None]] = []
        self.notices: deque[str] = deque(maxlen=MOST_NOTICES)
        """What the host may want to know, with the latest last. Whoever shows one may take it."""
        self.address, self.reach = address, reach_of(address).meaning
        self.porter = Porter()
        self.logins: set[Login] = set()
        self._warnings, self._reports = Allowance(limits.WARNINGS), Allowance(limits.WARNINGS)
        self.is_open, self._while_open = False, ExitStack()
        users = users_of(party.session.seats)
        with ExitStack() as undo:
            with changing_keyring(self._tell) as keyring:
                self._key, game = _key_in(keyring), keyring.game(party.session.id)
                self._socket: socket.socket = undo.enter_context(listen(address, port, game.port))
                self.port: int = self._socket.getsockname()[1]
                game.name, game.address, game.port = party.session.name, address, self.port
                for user in users.values():
                    game.passwords.setdefault(user, passwords.new_password())
            undo.pop_all()
        self._sweeper = Sweeper()
        self._chairs = {
            seat: Chair(party, seat, self._sweeper, self._report) for seat in party.remote_seats
        }
        self.fingerprint = self._key.get_fingerprint()
        called = address_to_call(address)
        self.invitations = tuple(
            Invitation(seat, user, game.passwords[user], ssh_command(user, called, self.port))
            for seat, user in users.items()
            if seat in self._chairs
        )

    async def open(self) -> None:
        """Let friends in."""
        wire = partial(Wire, self._speak_ssh)
        self._server = await asyncio.get_running_loop().create_server(wire, sock=self._socket)
        self.is_open = True
        self._while_open.enter_context(self._sweeper)
        self._while_open.enter_context(surviving(self._report))

    def close(self) -> None:
        """Let nobody in any more, and say goodbye to those at the table."""
        self.is_open = False
        self._server.close()
        self._while_open.close()
        for chair in self._chairs.values():
            chair.vacate(CLOSED)
        for login in list(self.logins):
            if not login.is_seated:
                login.drop()

    async def wait_closed(self) -> None:
        """Until each guest has the terminal back, or has had the time for it."""
        await asyncio.gather(*(chair.task for chair in self._chairs.values() if chair.task))
        await asyncio.gather(*(login.wait_closed() for login in self.logins))

    def listen(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Have something called for each new notice. What is returned stops that."""
        self._listeners.append(callback)
        return partial(self._listeners.remove, callback)

    # For a login

    def seat_for(self, user: str, password: str, address: str) -> int | None:
        """An unknown user is treated as a wrong password is."""
        invitation = next((each for each in self.invitations if each.user == user.lower()), None)
        is_right = passwords.is_right(password, invitation.password if invitation else "")
        if invitation and is_right:
            return invitation.seat
        if self._warnings.take():
            if invitation:
                text = msg("A wrong password for {user} came from {address}.", user=invitation.user)
            else:
                text = msg("A login with an unknown name came from {address}.")
            self._tell(text.fill(address=address))
        return None

    def admit(self, seat: int, line: GuestLine) -> None:
        """Give a terminal its seat."""
        self._chairs[seat].take(line)

    def _speak_ssh(self, wire: Wire) -> asyncio.Protocol:
        options = asyncssh.SSHServerConnectionOptions(
            server_factory=partial(Login, self, wire),
            server_host_keys=[self._key],
            server_version="gah",
            kex_algs=_KEY_EXCHANGES,
            compression_algs=None,
            public_key_auth=False,
            kbdint_auth=False,
            gss_host=None,
            agent_forwarding=False,
            x11_forwarding=False,
            line_editor=False,
            encoding=None,
            keepalive_interval=limits.SILENT_SECONDS,
            keepalive_count_max=limits.MOST_SILENCES,
        )
        return asyncssh.SSHServerConnection(asyncio.get_running_loop(), options)

    def _report(self, error: BaseException) -> None:
        if self._reports.take():
            self._tell(self._party.session.report_crash(error))

    def _tell(self, notice: str) -> None:
        self.notices.append(notice)
        for callback in list(self._listeners):
            callback()


def _key_in(keyring: Keyring) -> asyncssh.SSHKey:
    if not keyring.key:
        keyring.key = asyncssh.generate_private_key("ssh-ed25519").export_private_key().decode()
    try:
        return asyncssh.import_private_key(keyring.key)
    except ValueError:
        raise damaged(msg("its key cannot be read")) from None
