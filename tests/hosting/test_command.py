"""`gah host`, as its operator has it."""

import asyncio
import os
import re
import signal
import subprocess
import sys

import pytest

import gah
from gah.cli import main
from gah.cli.host import streams
from gah.hosting import doors
from gah.storage import saves
from tests.hosting.friends import LOOPBACK, connect, host_process
from tests.waiting import PATIENCE, until

SEATS = ("--seat", "human:Ada", "--seat", "human:Bo", "--seat", "bot:random")
with_signals = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")


def the_save():
    (save,) = saves.list_saves()
    return save.path


@with_signals
async def test_an_operator_lends_a_seat_to_a_bot_and_stops_the_host():
    async with host_process(*SEATS, "--port", 0, "--stand-in", "Ada:random") as host:
        assert list(host.line) == ["port", "fingerprint", "seats"]
        assert [list(seat) for seat in host.line["seats"]] == [["user", "password"]] * 2
        await host.notes("The bot random plays for Ada.")
        await until(lambda: gah.load(the_save()).seat_to_move == 1)

        for order, answer in {
            "who": "The game waits for Bo.",
            "back ada": "Ada is away.\n",
            "back  ada": "No bot plays for ada.",
            "bot cy": "There is no user 'cy'. Use ada or bo.",
            "bot bo best": "There is no bot best.",
            "\x1b[2J what": "You can type here:",
            "bot bo easy": "The bot easy plays for Bo.",
        }.items():
            host.order(order)
            await host.notes(answer)
        await until(lambda: gah.load(the_save()).seat_to_move == 0)

        bo = await (await host.join("bo")).sees()
        host.order("bot bo")
        await host.notes("Bo is here, so no bot can take the seat.")
        host.process.stdin.close()
        host.process.terminate()
        assert "The host has closed the table." in (await bo.is_shown_out())[0]
        assert await host.process.wait() == 0
        assert await host.process.stdout.read() == b""

    assert "Only this computer can connect." in host.log and "Traceback" not in host.log
    assert f"host {the_save().name}" in host.log.splitlines()[-1]
    assert not any(password in host.log for password in host.passwords.values())
    assert sorted(path.suffix for path in the_save().parent.iterdir()) == [".bak", ".toml"]


@with_signals
@pytest.mark.thorough
async def test_it_tells_people_what_to_type_and_outlives_its_reader():
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "gah", "host", "--port", "0"),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        text = (await asyncio.wait_for(process.stdout.readuntil(b"Ctrl+c"), PATIENCE)).decode()
        process._transport.get_pipe_transport(1).close()
        invited = re.findall(rf"ssh -p (\d+) (\w+)@{LOOPBACK}\s+password (\S+)", text)
        assert [user for _, user, _ in invited] == ["player1", "player2"]
        port, user, password = invited[1]
        with pytest.raises(Exception, match="denied"):
            await connect(int(port), user, "to be noted down")
        async with connect(int(port), user, password) as connection:
            assert connection.get_server_host_key().get_fingerprint() in text
        process.send_signal(signal.SIGINT)
        assert await process.wait() == 130
    finally:
        if process.returncode is None:
            process.kill()


def test_a_log_that_nobody_reads_holds_nothing_up():
    reading, writing = os.pipe()
    with os.fdopen(writing, "w") as stream:
        bulletin = streams.Bulletin(stream)
        for _ in range(3 * streams.MOST_UNREAD):
            bulletin.say("x" * 1000)
        assert bulletin._texts.qsize() <= streams.MOST_UNREAD
        os.close(reading)
        bulletin.close()


@pytest.fixture
def refusal(capsys, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    monkeypatch.setattr("sys.setswitchinterval", lambda seconds: None)

    def refusal(*arguments):
        try:
            status = main(["host", *map(str, arguments)])
        except SystemExit as exit:
            status = exit.code
        output, errors = capsys.readouterr()
        assert output == "" and errors.count("\n") == 1
        return status, errors

    return refusal


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--seat", "bot:easy"] * 2, 1, "no human seat"),
        (["--port", "65536"], 2, "not a port"),
        (["--port", "٤٢"], 2, "not a port"),
        (["--listen", ""], 1, "not an IP address"),
        (["--stand-in", "ada"], 1, "Use player1 or player2"),
        (["--stand-in", "player1:"], 1, "There is no bot"),
        (["--with", "nothing"], 1, "nothing"),
        (["nowhere"], 1, "There is no save"),
        (["evening", "--seed", "0"], 1, "A save brings its own"),
    ],
)
def test_what_cannot_be_served_is_refused_and_leaves_no_save(refusal, arguments, status, said):
    found, errors = refusal(*arguments)
    assert found == status and said in errors
    assert saves.list_saves() == []


async def test_a_save_that_is_in_use_is_refused(table, refusal):
    errors = await asyncio.to_thread(refusal, table.session.path)
    assert "is open in another gah" in errors[1]


def test_the_missing_extra_is_named(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncssh", None)
    status, errors = refusal()
    assert status == 1 and doors.EXTRA in errors and "pip install" in errors


def test_a_solo_game_imports_nothing_of_hosting():
    script = """if True:
        import asyncio, sys
        import gah.cli, gah.cli.play, gah.tui.app

        async def play(session):
            async with gah.tui.app.GahApp(session).run_test() as pilot:
                await pilot.press("enter")

        gah.cli.play._has_terminal = lambda: True
        gah.tui.app.run = lambda session, *_, **__: asyncio.run(play(session)) or 0
        assert gah.cli.main(["new"]) == 0
        print(*sys.modules)
    """
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    of_hosting = r"asyncssh|cryptography|ifaddr|gah\.hosting|gah\.cli\.host\.|.*\.friends"
    assert "gah.tui.table.screen" in imported
    assert [name for name in imported if re.match(of_hosting, name)] == []
