"""Hosting from the title screen, with a real door on the loopback address."""

import socket

import pytest

from gah.hosting import doors, listening
from gah.session import Session
from gah.storage import saves
from tests.hosting.friends import LOOPBACK, Friend
from tests.session.friends.company import new_game
from tests.tui.driving import SOLO, played, saved
from tests.waiting import until


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr(listening, "USUAL_PORTS", [0])


async def test_a_save_is_hosted_joined_and_put_away(launch):
    path = saved(new_game(("human:Ada", "human:Bo", "human:Cy")))
    async with launch() as host:
        await host.press("f", "down", "enter")
        assert "Only this computer can connect" in host.words
        await host.press("down", "right", "s")
        await host.wait_for("has not joined yet")
        table = host.app.open_table
        door, (ada, cy) = table.door, table.door.invitations
        assert door.address == LOOPBACK and host.app.session.own_seats == (1,)
        for words in (ada.command, ada.password, cy.command, cy.password, door.fingerprint):
            assert words in host.text

        await host.press("c")
        assert ada.password in host.app.clipboard and cy.password not in host.app.clipboard

        friend = await Friend.join(door.port, ada.user, ada.password)
        await friend.sees("Cy is away")
        await host.wait_for("Ada ✓ has joined")
        await host.press("b")
        assert host.screen_name == "InvitationsScreen", "no bot takes the seat of one who is here"

        await host.press("down", "b", "up", "enter")
        await friend.sees("A bot plays for Cy")
        await until(lambda: table.host.watcher.question)
        await host.press("b", "enter", "enter")
        await friend.sees("Your turn")
        assert not table.party.stand_ins and b"\a" in friend.data

        await host.press("ctrl+z", "f")
        assert ada.password in host.text
        await host.press("escape", "q")
        assert "Ada is at the table" in host.words
        await host.press("y")
        assert host.screen_name == "TitleScreen"
        assert "closed the table" in (await friend.is_shown_out())[0]

    session = Session.open(path)
    assert session.own_seats == (0, 1, 2) and session.has_begun
    session.close()


@pytest.mark.thorough
async def test_a_new_game_waits_for_a_free_port_and_can_move_to_another(launch):
    with socket.create_server((LOOPBACK, 0)) as other:
        taken = str(other.getsockname()[1])
        async with launch() as host:
            await host.press("f", "n", "s", "down", "down", "down", "enter")
            await host.type("70000")
            await host.press("enter")
            assert "from 1 to 65535" in host.words
            await host.type(taken)
            await host.press("enter", "s")
            await host.wait_for("is in use")

            await host.press("enter", "enter")
            await host.type("")
            await host.press("enter", "s")
            await host.wait_for("Password")
            port = host.app.open_table.door.port

            await host.press("a", "down", "down", "enter")
            await host.type(taken)
            await host.press("enter", "s")
            await host.wait_for("is in use")
            socket.create_connection((LOOPBACK, port)).close()


@pytest.mark.thorough
async def test_what_cannot_be_hosted_says_why_and_leaves_no_game_open(launch, monkeypatch):
    path = saved(played(SOLO, round=2))
    async with launch() as host:
        await host.press("f", "down", "enter")
        assert "only one human" in host.words
        await host.press("enter", "n", "s", "escape")
        assert [save.path for save in saves.list_saves()] == [path]
        Session.open(path).close()

        monkeypatch.setattr(doors, "PACKAGES", ("no_such_package",))
        await host.press("escape", "escape", "f")
        assert doors.EXTRA in host.words


@pytest.mark.thorough
async def test_a_finished_game_is_hosted_for_its_result_and_no_key_sends_a_friend_away(launch):
    saved(played(("human:Ada", "human:Bo")))
    async with launch() as host:
        await host.press("f", "down", "enter", "s")
        await host.wait_for("Password")
        door = host.app.open_table.door
        (bo,) = door.invitations
        friend = await Friend.join(door.port, bo.user, bo.password)
        await friend.sees("won with")

        await host.press("enter")
        await host.wait_for("won with")
        await host.press("s", "n", "t")
        assert "Bo is at the table" in host.words and not friend.has_left
