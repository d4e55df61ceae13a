"""The choice of an address. The computer is made up, and only the loopback address is bound."""

import errno
import socket

import ifaddr
import pytest

import gah
from gah.hosting.addresses import addresses, checked_address, reach_of
from gah.hosting.doors import open_door
from gah.session import Session
from gah.session.friends import Party
from tests.hosting.friends import LOOPBACK

ADAPTERS = {
    "lo": ["127.0.0.1", ("::1", 0, 0)],
    "docker0": ["172.17.0.1"],
    "wlan0": ["192.168.1.5", "169.254.3.4", ("fe80::1", 0, 2)],
    "wg0": ["10.8.0.2"],
    "eth9": ["100.101.102.103"],
}


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    """The addresses that were asked for. Each is given the loopback address instead."""
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])
        for name, ips in ADAPTERS.items()
    ]
    asked, create = [], socket.create_server
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(
        socket,
        "create_server",
        lambda where, family: asked.append(where[0]) or create((LOOPBACK, 0)),
    )
    return asked


@pytest.fixture
def party():
    party = Party(Session.new(seats=["human:Ada", "human:Bo"]), host_seat=0)
    yield party
    party.session.close()


def test_the_choice_begins_with_this_computer_and_ends_with_every_network():
    assert [(reach.address, reach.name) for reach in addresses()] == [
        ("127.0.0.1", "This computer"),
        ("192.168.1.5", "Local network"),
        ("10.8.0.2", "VPN"),
        ("100.101.102.103", "VPN"),
        ("0.0.0.0", "Every network"),
    ]


def test_a_public_address_says_so():
    assert reach_of("1.2.3.4").meaning.startswith("Anyone on the internet")


@pytest.mark.parametrize(
    ("address", "bound", "called", "meaning"),
    [
        (None, LOOPBACK, LOOPBACK, "Only this computer can connect."),
        ("localhost", LOOPBACK, LOOPBACK, "Only this computer can connect."),
        ("10.8.0.2", "10.8.0.2", "10.8.0.2", "Anyone on this VPN"),
        ("0.0.0.0", "0.0.0.0", "192.168.1.5", "perhaps from the internet"),
        ("[2001:DB8::5]", "2001:db8::5", "2001:db8::5", "Anyone on this network"),
    ],
)
async def test_a_door_says_what_its_address_means(party, asked, address, bound, called, meaning):
    door = await open_door(party, address)
    door.close()
    assert asked == [bound] and meaning in door.reach
    assert [each.command for each in door.invitations] == [f"ssh -p {door.port} bo@{called}"]


async def test_an_address_that_was_chosen_once_is_not_taken_again_unasked(party, asked):
    for address in ("0.0.0.0", None):
        (await open_door(party, address)).close()
    assert asked == ["0.0.0.0", LOOPBACK]


@pytest.mark.parametrize("text", ["", " ", "*", "0", "my-laptop", "192.168.1.5:4224", "\x1b[2J"])
def test_what_is_no_address_is_refused_with_those_that_are(text):
    with pytest.raises(gah.GahError, match=r"not an IP address.*192\.168\.1\.5") as caught:
        checked_address(text)
    assert "\x1b" not in str(caught.value)


@pytest.mark.parametrize(
    ("number", "said"),
    [
        (errno.EADDRNOTAVAIL, r"192\.0\.2\.9 is no address of this computer.*192\.168\.1\.5"),
        (errno.EACCES, "You may not listen on port 80"),
        (errno.EAFNOSUPPORT, r"Cannot listen on 192\.0\.2\.9, port 80: no\."),
    ],
)
async def test_the_systems_refusal_is_put_in_words(party, monkeypatch, number, said):
    def refuse(*_, **__):
        raise OSError(number, "no")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(gah.GahError, match=said):
        await open_door(party, "192.0.2.9", 80)
