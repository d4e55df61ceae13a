"""The key, the passwords and the port stay the same, and stay the host's."""

import os
import re
import socket
import stat
import sys

import pytest

import gah
from gah.hosting import keyring, listening
from gah.hosting.doors import last_address
from gah.hosting.invitations import ssh_command, users_of
from gah.hosting.keyring import keyring_path, read_keyring
from gah.session import Session
from tests.hosting.friends import LOOPBACK

with_permissions = pytest.mark.skipif(sys.platform == "win32", reason="it has no such bits")


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


async def reopened(table, open_table, port=None):
    await table.close()
    return await open_table(Session.open(table.session.path), port)


@pytest.mark.parametrize("port", [None, 0])
async def test_a_game_is_hosted_again_as_it_was(table, open_table, port):
    await table.connect()
    again = await reopened(table, open_table, port)
    assert again.door.invitations == table.door.invitations
    assert again.door.fingerprint == table.door.fingerprint
    assert last_address(again.session) == LOOPBACK


async def test_another_game_has_the_same_key_and_passwords_of_its_own(table, open_table):
    other = await open_table()
    assert other.door.fingerprint == table.door.fingerprint
    assert len({*table.passwords.values(), *other.passwords.values()}) == 4
    assert list(read_keyring().games) == [table.session.id, other.session.id]


async def test_no_other_file_holds_a_secret(table, gah_home):
    await table.close()
    secrets = [*table.passwords.values(), "PRIVATE KEY"]
    files = {path: path.read_text("utf-8") for path in gah_home.rglob("*") if path.is_file()}
    assert table.session.path in files
    for secret in secrets:
        assert [path for path, text in files.items() if secret in text] == [keyring_path()]


@with_permissions
async def test_the_file_is_the_owners_from_its_first_moment(open_table, monkeypatch):
    monkeypatch.setattr("pathlib.Path.chmod", lambda *_: None)
    usual = os.umask(0)
    try:
        table = await open_table()
    finally:
        os.umask(usual)
    assert mode_of(keyring_path()) == 0o600 and not table.door.notices
    assert mode_of(table.session.path) == 0o666


@with_permissions
async def test_a_file_that_others_could_read_is_closed_with_a_warning(table, open_table):
    keyring_path().chmod(0o644)
    again = await reopened(table, open_table)
    assert mode_of(keyring_path()) == 0o600
    assert "Others could read" in again.door.notices[0]


async def test_a_file_of_the_first_format_stays_in_force_and_is_not_written_in_vain(open_table):
    session, password = Session.new(seats=["human:Ada", "bot:easy"]), "0123-4567-8901-2345-6789"
    keyring_path().write_text(
        f'''format = 1
        [games.{session.id}]
        name = "Ada-vs-Easy-bot"
        address = "192.0.2.1"
        port = 0
        passwords.ada = "{password}"
        '''
    )
    assert last_address(session) == "192.0.2.1"
    table, written = await open_table(session), keyring_path().stat().st_ino
    assert table.passwords == {"ada": password} and table.door.address == LOOPBACK
    await reopened(table, open_table)
    assert keyring_path().stat().st_ino == written


async def test_deleting_a_passwords_line_replaces_that_one(table, open_table):
    text = re.sub(r"(?m)^bo = .*\n", "", keyring_path().read_text("utf-8"))
    keyring_path().write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))  # as Notepad may
    again = await reopened(table, open_table)
    assert again.door.fingerprint == table.door.fingerprint
    assert [again.passwords[user] == table.passwords[user] for user in ("ada", "bo")] == [1, 0]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (r"(?m)^bo = .*", 'bo = ""', r"passwords\.bo is no password that gah has drawn"),
        (r"(?m)^bo = .*", "bo = 1234", r"passwords\.bo is no password that gah has drawn"),
        (r"(?m)^port = .*", "port = 70000", "port must be 0 to 65535"),
        (r"(?s)KEY-----.{40}", "KEY-----\n", "its key cannot be read"),
        (r"(?s)-----END.*", "", "is damaged: line .* delete it for a new key"),
        ("format = 1", "format = 2", "from a newer release"),
    ],
)
async def test_a_damaged_file_is_named_and_left_as_it_is(table, open_table, old, new, said):
    text = re.sub(old, new, keyring_path().read_text("utf-8"), count=1)
    keyring_path().write_text(text, "utf-8")
    with pytest.raises(gah.SaveError, match=said) as caught:
        await open_table()
    assert "hosting.toml" in str(caught.value) and keyring_path().read_text("utf-8") == text


async def test_the_games_that_were_hosted_longest_ago_give_way(table, open_table, monkeypatch):
    monkeypatch.setattr(keyring, "MOST_GAMES", 2)
    await open_table()
    first, third = await reopened(table, open_table), await open_table()
    assert list(read_keyring().games) == [first.session.id, third.session.id]


async def test_a_new_game_takes_the_next_port_and_an_old_one_insists(open_table, monkeypatch):
    first = await open_table()
    monkeypatch.setattr(listening, "USUAL_PORTS", [first.port, 0])
    second = await open_table(port=None)
    assert second.port != first.port

    await second.close()
    with (
        socket.create_server((LOOPBACK, second.port)),
        pytest.raises(gah.GahError, match=f"Port {second.port} is in use"),
    ):
        await open_table(Session.open(second.session.path), None)


@pytest.mark.parametrize(
    ("seats", "users"),
    [
        (["human:Zoë B.", "bot:easy", "human:Jean Luc"], {0: "zoeb", 2: "jeanluc"}),
        (["human", "human", "human:Player 1"], {0: "player1", 1: "player2", 2: "player13"}),
        (["human:Bo", "human:Bo", "human:-$(;)"], {0: "bo", 1: "bo2", 2: "player3"}),
        (["human:Анна", "human:-oProxy x"], {0: "anna", 1: "oproxyx"}),
    ],
)
def test_a_user_is_a_plain_word_whatever_the_name(seats, users):
    assert users_of(Session.new(seats=seats).seats) == users


def test_the_command_names_a_port_unless_it_is_the_usual_one():
    assert ssh_command("bo", "192.0.2.1", 4224) == "ssh -p 4224 bo@192.0.2.1"
    assert ssh_command("bo", "192.0.2.1", 22) == "ssh bo@192.0.2.1"
