"""Each guest has a terminal of their own, and nothing that one does there disturbs another."""

import asyncio
import gc
import re
import sys
import threading
import weakref

import asyncssh
import pytest

from gah.hosting import chair, limits
from gah.hosting.ssh.line import GuestLine
from gah.tui.friends.guest_app import GuestApp
from tests.hosting.friends import ENTER, ESCAPE, NO_KEY, Friend
from tests.sweeps import sweep
from tests.waiting import until

HELP = "Keys"
TRUE_COLOUR, INDEXED = rb"[\[;][34]8;2;", rb"[\[;][34]8;5;"


def app_of(table, seat):
    return table.door._chairs[seat]._stay._app


async def two_friends(table):
    return [await (await table.join(user)).sees() for user in ("ada", "bo")]


async def can_still_look_around(friend):
    friend.type("?")
    await friend.sees(HELP)
    friend.type(ESCAPE)
    await until(lambda: HELP not in friend.screen)


async def test_each_has_their_own_size_colours_letters_and_language(table, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")  # the host's terminal is nobody else's
    streams = sys.stdout, sys.stderr
    rich = {"COLORTERM": "truecolor", "LANG": "de_AT.UTF-8", "GAH_HOME": "/elsewhere"}
    ada = await (await table.join("ada", (120, 36), env=rich)).sees("Runde")
    bo = await (await table.join("bo", (80, 24), env={"LC_ALL": "C"})).sees("Round")

    assert [app_of(table, seat).size for seat in (0, 1)] == [(120, 36), (80, 24)]
    assert re.search(TRUE_COLOUR, ada.data) and not ada.data.isascii()
    assert re.search(INDEXED, bo.data) and not re.search(TRUE_COLOUR, bo.data) and bo.data.isascii()
    assert set(app_of(table, 0).environ) == {"TERM", "COLORTERM", "LANG"}

    for friend in (ada, bo):  # not in the reverse order of their coming
        friend.type("q")
        assert (await friend.is_shown_out())[1] == 0
        set_modes, reset = (
            set(re.findall(rb"\[\?(\d+)" + end, friend.data)) for end in (b"h", b"l")
        )
        assert set_modes == reset and not set_modes & {b"1003", b"1004"}
        assert b"\x1b[>" not in friend.data, "a shell could not be used with Kitty's keys left on"
    assert "Your seat is kept" in bo.words
    assert (sys.stdout, sys.stderr) == streams


async def test_a_size_is_kept_within_the_limit_and_only_the_last_of_many_is_drawn(table):
    ada = await (await table.join("ada", (0, 0))).sees()
    app, sizes = app_of(table, 0), []
    assert app.size == (80, 24)
    app.post_message = lambda message, post=app.post_message: (
        sizes.append(getattr(message, "size", None)) or post(message)
    )

    ada.type("\x1b[48;900;900;9000;9000t")  # a terminal's own report of its size
    for columns in range(1, 200):
        ada.channel.change_terminal_size(columns, 30)
    ada.channel.change_terminal_size(2**32 - 1, 2**32 - 1)
    await until(lambda: app.size == (limits.MOST_COLUMNS, limits.MOST_ROWS))
    assert len(drawn := list(filter(None, sizes))) < 20 and (900, 900) not in drawn


async def test_the_latest_login_has_the_seat_and_old_apps_are_forgotten(table, monkeypatch):
    monkeypatch.setattr(limits, "GOODBYE_SECONDS", 0.5)
    first, was_here = await (await table.join("ada")).sees(), []
    apps = weakref.WeakSet([app_of(table, 0)])
    app_of(table, 0).settings.theme = "light"
    table.party.listen(lambda: was_here.append(table.party.is_here(0)))

    second = await (await table.join("ada")).sees()
    words, status = await first.is_shown_out()
    assert "taken from another terminal" in words and status == 1
    assert was_here and all(was_here) and app_of(table, 0).theme == "light"
    await until(lambda: len(table.door.logins) == 1)  # the first client never closed its own

    apps.add(app_of(table, 0))
    second.drop()
    await until(lambda: not table.party.is_here(0))
    await until(lambda: gc.collect() >= 0 and not apps)


@pytest.mark.thorough
async def test_a_connection_may_drop_at_any_moment_of_an_apps_start(table):
    for turns in (0, 3, 30, 300):
        friend = await table.join("ada")
        for _ in range(turns):
            await asyncio.sleep(0)
        friend.drop()
        await until(lambda: not table.party.is_here(0))
    assert not table.door.notices and not table.session.take_alerts()


async def test_a_closing_host_gives_each_terminal_back(table):
    ada = await (await table.join("ada")).sees()
    waiting = await table.connect("bo")
    table.door.close()
    words, _ = await ada.is_shown_out()
    assert words.startswith("The host has closed the table.")
    await waiting.wait_closed()
    with pytest.raises(OSError):
        await table.connect("ada")


@pytest.mark.thorough
async def test_keys_pass_the_decoder_and_the_turnstile(table):
    seat = table.session.watch(None).table.to_move
    friend = await (await table.join(("ada", "bo")[seat])).sees()
    number = table.session.number
    friend.type(b"\xff\xfe\x1b[M\xff\xff\xff\x1a")  # bad bytes, and ctrl+z
    await friend.sees("cannot be suspended")
    await can_still_look_around(friend)
    friend.type(ENTER)
    await until(lambda: table.session.number > number)


@pytest.mark.parametrize(
    ("sequence", "rate"),
    [(NO_KEY, "KEYS"), ("\x1b[<65;1;1M", "POINTER_MOVES")],
)
async def test_input_beyond_its_rate_is_dropped(table, monkeypatch, sequence, rate):
    monkeypatch.setattr(limits, rate, limits.Rate(20, 1e-9))
    ada = await (await table.join("ada")).sees()
    let_in, driver = [], app_of(table, 0)._driver
    app_of(table, 0).turnstile.put = let_in.append
    driver.receive(sequence.encode() * 200)
    assert len(let_in) == 20 and not ada.has_left


async def test_a_flood_ends_that_stay_alone(table):
    ada, bo = await two_friends(table)
    ada.type("\x1b[C" * 100_000)
    await can_still_look_around(bo)
    assert "sent more than the host takes" in (await ada.is_shown_out())[0]
    assert not table.party.is_here(0) and not table.session.has_begun


async def test_a_paste_that_never_ends_is_not_kept_however_slowly_it_comes(table, monkeypatch):
    monkeypatch.setattr(limits, "TYPED_BYTES", limits.Rate(1000, 1e12))
    ada = await (await table.join("ada")).sees()
    for piece in ["\x1b[200~", *["x" * 100] * 11]:
        ada.type(piece)
    assert "sent more than the host takes" in (await ada.is_shown_out())[0]


async def test_whatever_else_a_client_sends_is_read_no_faster_than_the_limit(table, monkeypatch):
    monkeypatch.setattr(limits, "WIRE_BYTES", limits.Rate(20_000, 0.001))
    ada, bo = await two_friends(table)
    for _ in range(40):
        ada.connection.send_debug("x" * 1000)
    ada.type("q")
    await can_still_look_around(bo)
    assert table.party.is_here(0)


@pytest.mark.parametrize("stalls", sweep(["its window", "its socket"], "its socket"))
async def test_a_client_that_stalls_misses_frames_and_then_catches_up(table, monkeypatch, stalls):
    monkeypatch.setattr(limits, "UNSENT_BYTES", 1000)
    window = 30_000 if stalls == "its window" else 2**31
    ada = await (await table.join("ada", window=window)).sees()
    line: GuestLine = table.door._chairs[0]._stay._line
    reader = ada.channel if stalls == "its window" else ada.connection._transport
    reader.pause_reading()
    while not line.is_stalled:
        line.write("\0" * 20_000)
        await asyncio.sleep(0)
    written, write = [], line.write
    line.write = lambda text: written.append(text) or write(text)

    bo = await (await table.join("bo")).sees()
    app_of(table, 0).call_later(app_of(table, 0).action_command_palette)
    await can_still_look_around(bo)
    assert line.is_stalled and not "".join(written).strip("\a")

    ada.data_received = lambda data, kind, keep=ada.data_received: keep(
        data.replace(b"\0", b""), kind
    )
    reader.resume_reading()
    await ada.sees("Search for a command")


async def test_a_client_that_answers_nothing_is_dropped_and_is_away(table, monkeypatch):
    ada = await (await table.join("ada")).sees()
    (login,) = table.door.logins
    assert login._connection._keepalive_interval == limits.SILENT_SECONDS
    ada.connection._transport.pause_reading()
    login._connection.set_keepalive(0.01)
    await until(lambda: not table.party.is_here(0))


def fail(*_, **__):
    raise RuntimeError("a fault at /the/hosts/path")


@pytest.mark.parametrize("where", sweep(["a handler", "the decoder", "the start"], "a handler"))
async def test_a_crash_of_one_screen_is_the_hosts_to_read(table, gah_home, monkeypatch, where):
    bo = await (await table.join("bo")).sees()
    if where == "the start":
        monkeypatch.setattr(GuestApp, "__init__", fail)
    ada = await table.join("ada")
    if where == "a handler":
        await ada.sees()
        app_of(table, 0).screen.call_later(fail)
    elif where == "the decoder":
        await ada.sees()
        app_of(table, 0)._driver._decoder._parse = fail
        ada.type("a")

    words, status = await ada.is_shown_out()
    assert "Something went wrong" in words and status == 1
    assert not re.search("hosts/path|RuntimeError|crash-", ada.words + bo.words)
    (report,) = (gah_home / "crashes").iterdir()
    told = [*table.door.notices, *(alert.text for alert in table.session.take_alerts())]
    table.door.notices.clear()
    assert any(report.name in text for text in told) and not table.party.is_here(0)
    await can_still_look_around(bo)


async def test_an_error_that_nobody_catches_ends_no_app_and_fills_no_disk(open_table, gah_home):
    loop, fatal, hook = asyncio.get_running_loop(), [], threading.excepthook
    loop.set_exception_handler(lambda _, context: fatal.append(context))  # as the host's app has
    table = await open_table()
    (thread := threading.Thread(target=fail)).start()
    thread.join()
    await until(lambda: table.door.notices)
    for _ in range(3 * limits.WARNINGS.burst):
        loop.call_soon(fail)
    await table.connect()

    assert fatal == [] and len(table.door.notices) == limits.WARNINGS.burst
    assert len(list((gah_home / "crashes").iterdir())) == limits.WARNINGS.burst
    table.door.notices.clear()
    table.door.close()
    loop.call_soon(fail)
    await until(lambda: fatal)
    assert threading.excepthook is hook


async def test_a_guest_whose_keys_cost_the_host_too_much_time_waits_alone(table, monkeypatch):
    bo = await (await table.join("bo")).sees()
    monkeypatch.setattr(limits, "BUSY_MILLISECONDS", limits.Rate(0, 1e-6))
    ada = await (await table.join("ada")).sees()
    ada.type("?q")
    await ada.sees(HELP)
    await can_still_look_around(bo)
    assert app_of(table, 0).turnstile.backlog == 1 and HELP in ada.screen


async def test_a_seated_connection_gets_no_more_channels_and_no_more_variables(table):
    ada = await (await table.join("ada")).sees()
    ada.channel._send_request(b"env", *map(asyncssh.packet.String, ("MORE", "x")))
    with pytest.raises(asyncssh.ChannelOpenError):
        await Friend.sit_down(ada.connection)
    assert list(table.door._chairs[0]._stay._line._channel.get_environment()) == ["LANG"]


@pytest.mark.thorough
async def test_an_app_that_will_not_end_does_not_keep_its_seat(table, monkeypatch):
    first = await (await table.join("ada")).sees()
    app_of(table, 0).exit = lambda: None
    with monkeypatch.context() as patched:
        patched.setattr(chair, "PATIENCE_SECONDS", 0.01)
        await (await table.join("ada")).sees()
    assert "taken from another terminal" in (await first.is_shown_out())[0]


@pytest.mark.thorough
async def test_what_a_client_says_of_itself_stays_text(table, gah_home):
    said = {"GAH_LANGUAGE": "[/]../x", "LANG": "\x1b]0;title\a", "LANGUAGE": "x" * 5000}
    ada = await (await table.join("ada", env=said, term_type="[/]")).sees()
    assert set(app_of(table, 0).environ) == {"TERM", "GAH_LANGUAGE"}
    assert str(gah_home) not in ada.words and b"title" not in ada.data
