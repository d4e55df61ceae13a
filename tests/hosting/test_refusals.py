"""A guest gets the table and nothing else."""

import asyncio
import sys

import asyncssh
import pytest

from gah.hosting import limits
from tests.hosting.friends import LOOPBACK, Friend


@pytest.mark.parametrize("term_type", [None, "xterm"])
async def test_no_command_is_run(table, tmp_path, term_type):
    connection = await table.connect()
    with pytest.raises(asyncssh.ChannelOpenError):
        await connection.run(f"echo > {tmp_path / 'ran'}", term_type=term_type)
    assert not (tmp_path / "ran").exists() and not table.party.is_here(0)


async def test_no_file_is_transferred(table, tmp_path):
    connection = await table.connect()
    with pytest.raises(asyncssh.ChannelOpenError):
        await connection.start_sftp_client()
    with pytest.raises(asyncssh.ChannelOpenError):
        await asyncssh.scp((connection, str(table.session.path)), tmp_path / "copy")
    assert not (tmp_path / "copy").exists()


async def test_no_port_is_forwarded_either_way(table):
    calls, connection = [], await table.connect()
    async with await asyncio.start_server(lambda *pair: calls.append(pair), LOOPBACK, 0) as server:
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_connection(*server.sockets[0].getsockname())
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_port(LOOPBACK, 0, *server.sockets[0].getsockname())
    assert calls == []


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such sockets")
async def test_no_unix_socket_is_forwarded_either_way(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a socket's path has to be short
    calls, connection = [], await table.connect()
    async with await asyncio.start_unix_server(lambda *pair: calls.append(pair), "ours"):
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_unix_connection("ours")
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_path("new", "ours")
    assert calls == [] and not (tmp_path / "new").exists()


async def test_neither_an_agent_nor_a_display_is_forwarded(table):
    await table.connect()
    (login,) = table.door.logins
    assert not await login._connection.create_agent_listener()
    assert not await login._connection.attach_x11_listener(None, b"", b"", 0)


@pytest.mark.parametrize("term_type", [None, "dumb"])
async def test_without_a_terminal_the_guest_is_told_what_to_do(table, term_type):
    friend = await table.join(term_type=term_type)
    words, status = await friend.is_shown_out()
    assert "needs a full-screen terminal" in words and status == 1
    assert b"\x1b" not in friend.data and not table.party.has_been_here(0)


async def test_a_connection_has_only_so_many_channels(table):
    connection = await table.connect()
    asked = [Friend.sit_down(connection, term_type=None) for _ in range(limits.MOST_CHANNELS + 2)]
    outcomes = await asyncio.gather(*asked, return_exceptions=True)
    assert sum(isinstance(each, asyncssh.ChannelOpenError) for each in outcomes) == 2
