"""Who gets in, and what a connection may do before it has a seat."""

import asyncio
import math
from collections import Counter

import asyncssh
import pytest

from gah.hosting import limits, passwords
from gah.hosting.ssh import porter
from gah.hosting.ssh.porter import Porter
from gah.session.friends import allowance
from tests.hosting.friends import LOOPBACK
from tests.waiting import PATIENCE, until

WRONG = "0000-0000-0000-0000-0000"


class Typist(asyncssh.SSHClient):
    """Gives one password after another."""

    def __init__(self, passwords):
        self.left, self.banner = list(passwords), ""

    def password_auth_requested(self):
        return self.left.pop(0) if self.left else None

    def auth_banner_received(self, text, language):
        self.banner += text


async def is_closed(reader):
    try:
        await asyncio.wait_for(reader.read(), PATIENCE)
    except ConnectionResetError:
        return True
    return reader.at_eof()


def test_a_password_has_over_60_bits_and_every_digit_is_drawn():
    drawn = [passwords.new_password() for _ in range(400)]
    places = zip(*(password.replace("-", "") for password in drawn), strict=True)
    assert sum(math.log2(len(set(place))) for place in places) > 66
    assert len(set(drawn)) == 400 and all(map(passwords.FORM.fullmatch, drawn))


def test_passwords_are_compared_in_constant_time_whatever_their_length(monkeypatch):
    compared = []
    monkeypatch.setattr("hmac.compare_digest", lambda *pair: compared.append(pair) or False)
    assert not any(passwords.is_right(typed, WRONG) for typed in (WRONG, "", "0" * 500))
    assert [tuple(map(len, pair)) for pair in compared] == [(32, 32)] * 3


@pytest.mark.parametrize("gap", ["-", "", " "])
async def test_the_password_lets_its_user_in_however_it_is_grouped(table, gap):
    connection = await table.connect("Bo", table.passwords["bo"].replace("-", gap))
    assert connection.get_server_host_key().get_fingerprint() == table.door.fingerprint


async def test_no_other_password_and_no_other_user_gets_in(table):
    ada, bo = table.passwords.values()
    tries = [("ada", bo), ("ada", ""), ("ada", ada[:-1]), ("ada", ada + "0"), ("root", ada)]
    for user, password in [*tries, ("root", ""), ("", "-"), ("[b]zoë", ada)]:
        with pytest.raises(asyncssh.PermissionDenied):
            await table.connect(user, password)

    assert Counter(table.door.notices) == {
        "A wrong password for ada came from 127.0.0.1.": 4,
        "A login with an unknown name came from 127.0.0.1.": 4,
    }


async def test_a_password_is_the_only_way_in(table):
    for user in ("ada", "nobody"):
        methods = await asyncssh.get_server_auth_methods(LOOPBACK, table.port, user, config=None)
        assert methods == ["password"]


async def test_a_player_may_mistype_twice_and_the_third_time_is_shown_out(table):
    right = table.passwords["ada"]
    typist = Typist([WRONG, right])
    await table.connect("ada", WRONG, client_factory=lambda: typist)
    assert "Type the password that the host gave you." in typist.banner

    typist = Typist([WRONG, WRONG, right])
    with pytest.raises(asyncssh.PermissionDenied, match="Too many wrong passwords"):
        await table.connect("ada", WRONG, client_factory=lambda: typist)
    assert typist.left == [right]


async def test_many_wrong_tries_lock_nobody_out_and_fill_no_log(table):
    for _ in range(limits.WARNINGS.burst + 2):
        with pytest.raises(asyncssh.PermissionDenied):
            await table.connect("ada", WRONG)
    await table.connect("ada")
    assert len(table.door.notices) == limits.WARNINGS.burst


async def test_a_wrong_password_is_not_answered_while_its_wait_lasts(table, monkeypatch):
    monkeypatch.setattr(limits, "TRY_WAITS", (1000,))
    attempt = asyncio.create_task(table.connect("ada", WRONG))
    await until(lambda: table.door.notices)
    await asyncio.wait([attempt], timeout=0.1)
    assert not attempt.done()
    attempt.cancel()


async def test_a_crowd_that_says_nothing_gives_way_to_a_player(table):
    crowd = []
    for _ in range(limits.MOST_WAITING_FROM_ONE + 2):
        crowd.append(await asyncio.open_connection(LOOPBACK, table.port))
        await crowd[-1][0].readline()
    await table.connect("ada")

    assert [await is_closed(reader) for reader, _ in crowd[:3]] == [True] * 3
    assert len(table.door.logins) == limits.MOST_WAITING_FROM_ONE
    for _, writer in crowd:
        writer.close()


async def test_a_connection_that_takes_no_seat_is_dropped_in_time(table, monkeypatch):
    monkeypatch.setattr(limits, "LOGIN_SECONDS", 1000)
    idle = await table.connect("ada")
    (login,) = table.door.logins
    assert login._deadline.when() > asyncio.get_running_loop().time() + 900, "a password is no seat"
    assert not login._deadline.cancelled() and not idle.is_closed()

    monkeypatch.setattr(limits, "LOGIN_SECONDS", 0.05)
    reader, writer = await asyncio.open_connection(LOOPBACK, table.port)
    assert await is_closed(reader)
    writer.close()


async def test_a_connection_may_send_only_so_much_before_it_has_a_seat(table):
    connection = await table.connect("ada")
    for _ in range(limits.LOGIN_BYTES // 8192 + 1):
        connection.send_debug("x" * 8192)
    await asyncio.wait_for(connection.wait_closed(), PATIENCE)
    await until(lambda: not table.door.logins)


@pytest.mark.parametrize("data", [b"GET / HTTP/1.1\r\n\r\n", b"SSH-2.0-x\r\n" + b"\xff" * 99])
async def test_what_is_not_ssh_is_dropped(table, data):
    reader, writer = await asyncio.open_connection(LOOPBACK, table.port)
    writer.write(data)
    assert await is_closed(reader)
    writer.close()
    await table.connect("ada")


@pytest.mark.parametrize(
    "asked", [{"kex_algs": ["diffie-hellman-group18-sha512"]}, {"compression_algs": ["zlib"]}]
)
async def test_nothing_that_would_cost_the_host_dearly_is_on_offer(table, asked):
    with pytest.raises(asyncssh.KeyExchangeFailed):
        await table.connect("ada", **asked)


# The porter alone, with made-up addresses and a made-up clock


class Stranger:
    def __init__(self, address, mistakes=0):
        self.address, self.mistakes, self.is_dropped = address, mistakes, False

    def drop(self):
        self.is_dropped = True


@pytest.fixture
def clock(monkeypatch):
    time = [5000.0]
    for module in (porter, allowance):
        monkeypatch.setattr(module, "monotonic", lambda: time[0])
    return time


def test_mistakes_slow_every_answer_to_their_address_alone_until_they_are_forgiven(clock):
    doorman, guesser = Porter(), Stranger("192.0.2.1")
    assert [doorman.judge(guesser, is_right=False) for _ in range(5)] == [1, 2, 3, 3, 3]
    assert doorman.judge(Stranger("192.0.2.1"), is_right=True) == 3
    assert doorman.judge(Stranger("::ffff:192.0.2.1"), is_right=True) == 3
    assert doorman.judge(Stranger("192.0.2.2"), is_right=True) == 0
    clock[0] += limits.FORGIVEN_SECONDS + 1
    assert doorman.judge(guesser, is_right=True) == 0


def test_an_ipv6_network_counts_as_one_address():
    doorman = Porter()
    addresses = "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"
    assert [doorman.judge(Stranger(each), is_right=False) for each in addresses] == [1, 2, 1]


def test_a_full_hall_loses_one_of_the_largest_crowd_and_never_the_lone_player():
    doorman, player = Porter(), Stranger("192.0.2.200")
    doorman.arrive(player)
    crowd = [Stranger(f"192.0.2.{number % 5}") for number in range(500)]
    for stranger in crowd:
        doorman.arrive(stranger)
    assert not player.is_dropped
    assert sum(not each.is_dropped for each in crowd) == limits.MOST_WAITING - 1


def test_guessers_give_way_before_a_player_at_the_same_address_who_is_still_typing():
    doorman, player = Porter(), Stranger("192.0.2.1")
    doorman.arrive(player)
    for _ in range(100):
        doorman.arrive(Stranger("192.0.2.1", mistakes=1))
    assert not player.is_dropped


def test_a_run_of_handshakes_is_slowed_unless_they_lead_to_logins(clock):
    doorman, burst = Porter(), limits.HANDSHAKES.burst
    waits = [doorman.arrive(Stranger("192.0.2.1")) for _ in range(burst + 2)]
    assert waits == [0] * burst + [limits.HANDSHAKE_WAIT] * 2
    for _ in range(3 * burst):
        player = Stranger("192.0.2.2")
        assert doorman.arrive(player) == 0
        doorman.judge(player, is_right=True)
    clock[0] += 1
    assert doorman.arrive(Stranger("192.0.2.1")) == 0


def test_only_so_many_addresses_are_remembered(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ADDRESSES", 3)
    doorman = Porter()
    waits = [doorman.judge(Stranger(f"192.0.2.{n}"), is_right=False) for n in (1, 2, 3, 4, 4, 1)]
    assert waits == [1, 1, 1, 1, 2, 1]
