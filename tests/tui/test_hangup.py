"""Real processes in a real terminal."""

import os
import select
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

import gah
from gah.storage.save_file import SaveFile
from tests.sweeps import sweep
from tests.tui.driving import played, saved

termios = pytest.importorskip("termios")

PATIENCE = 60
OWN_TERMINAL = "import fcntl, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0)"
RESUME = "import sys, gah.cli; sys.argv[1:] = ['resume']; sys.exit(gah.cli.main())"
MAIN_SCREEN, CURSOR_SHOWN = b"\x1b[?1049l", b"\x1b[?25h"


class Terminal:
    """gah at the table of a saved game."""

    def __init__(self, prelude, script=RESUME, **environment):
        self.master, self.slave = os.openpty()
        termios.tcsetwinsize(self.slave, (24, 80))
        self.modes, self.output = termios.tcgetattr(self.slave), b""
        self.process = subprocess.Popen(
            [sys.executable, "-c", f"{prelude}\n{script}"],
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.slave),
            env={**os.environ, "TERM": "xterm-256color", **environment},
            start_new_session=True,
        )

    def read_until(self, is_done):
        deadline = time.monotonic() + PATIENCE
        while select.select([self.master], [], [], 0.05)[0] or not is_done():
            assert time.monotonic() < deadline, self.output[-2000:]
            if select.select([self.master], [], [], 0)[0]:
                self.output += os.read(self.master, 65536)

    def type_and_await(self, keys, words):
        self.output = b""
        os.write(self.master, keys)
        self.read_until(lambda: words in self.output)

    def read_to_the_end(self):
        self.read_until(lambda: self.process.poll() is not None)
        self.read_until(lambda: True)
        assert termios.tcgetattr(self.slave) == self.modes
        assert MAIN_SCREEN in self.output and CURSOR_SHOWN in self.output
        return self.output.rpartition(MAIN_SCREEN)[2].decode()


@pytest.fixture
def path():
    return saved(played(round=1))


@pytest.fixture
def start(path):
    terminals = []

    def start(prelude=OWN_TERMINAL, ready=b"quit", **environment):
        terminals.append(terminal := Terminal(prelude, **environment))
        terminal.read_until(lambda: ready in terminal.output)
        return terminal

    yield start
    for terminal in terminals:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.slave)
        with suppress(OSError):
            os.close(terminal.master)


def make_a_move(terminal, path):
    before = path.read_bytes()
    os.write(terminal.master, b"\r")
    terminal.read_until(lambda: path.read_bytes() != before)


def moves_in(path):
    save_file = SaveFile.open(path)  # which fails unless the lock was let go
    save_file.close()
    return len(save_file.game.history)


@pytest.mark.parametrize("ending", ["SIGHUP", "SIGTERM", "ctrl+c"])
def test_being_told_to_stop_saves_and_restores_the_terminal(start, path, ending):
    terminal = start()
    make_a_move(terminal, path)
    if ending == "ctrl+c":
        os.write(terminal.master, b"\x03")
    else:
        terminal.process.send_signal(getattr(signal, ending))
    assert "gah resume" in terminal.read_to_the_end()
    assert (terminal.process.returncode, moves_in(path)) == (0, 1)


@pytest.mark.parametrize("prelude", [OWN_TERMINAL, ""], ids=["with SIGHUP", "without"])
def test_a_closed_terminal_ends_the_process(start, path, prelude):
    terminal = start(prelude)
    make_a_move(terminal, path)
    os.close(terminal.master)
    terminal.master = -1
    assert (terminal.process.wait(PATIENCE), moves_in(path)) == (0, 1)


def test_a_terminal_that_has_stopped_reading_cannot_keep_the_process_alive(start, path):
    terminal = start("import gah.tui.hangup as hangup; hangup.GRACE_SECONDS = 0.2")
    termios.tcflow(terminal.slave, termios.TCOOFF)
    terminal.process.terminate()
    assert (terminal.process.wait(PATIENCE), moves_in(path)) == (1, 0)


def test_a_bug_gives_a_short_message_and_no_traceback(start, path, gah_home):
    bug = "import gah.tui.screens.results.sheet as scores; scores.totals = lambda *_: 1 / 0"
    terminal = start(bug, PYTHONIOENCODING="ascii")
    os.write(terminal.master, b"z")
    message = terminal.read_to_the_end()
    (report,) = (gah_home / "crashes").iterdir()
    assert str(report) in message and str(path) in message
    assert "Traceback" in report.read_text("utf-8") and b"Traceback" not in terminal.output
    assert terminal.process.returncode == 1 and not gah.load(path).is_over
    assert terminal.output.isascii() and b"\\u" not in terminal.output


ON_Z = "import gah.tui.table.screen as s; s.TableScreen.action_scores = lambda self: {}"
BUGS = {
    "the input thread": (
        "import gah.tui.input.decoding as d; feed = d.KeyDecoder.feed\n"
        "d.KeyDecoder.feed = lambda self, data: 1 / 0 if data == b'z' else feed(self, data)"
    ),
    "another thread": "import threading\n"
    + ON_Z.format("threading.Thread(target=lambda: 1 / 0).start()"),
    "the loop": "import asyncio\n"
    + ON_Z.format("asyncio.get_running_loop().call_soon(lambda: 1 / 0)"),
}


@pytest.mark.parametrize("where", sweep(BUGS, "the input thread"))
def test_an_error_anywhere_leaves_a_report_and_a_status(start, gah_home, where):
    terminal = start(BUGS[where])
    os.write(terminal.master, b"z")
    message = terminal.read_to_the_end()
    (report,) = (gah_home / "crashes").iterdir()
    assert str(report) in message and "ZeroDivisionError" in report.read_text("utf-8")
    assert terminal.process.returncode == 1


def test_being_told_to_stop_while_a_screen_opens_is_no_crash(start, gah_home):
    end_and_open = "(self.app.exit(), self.app.show_results(self.session))"
    script = f"import sys, gah.cli; sys.argv[1:] = ['resume', {str(saved(played()))!r}]"
    terminal = start(
        ON_Z.format(end_and_open), script=f"{script}; sys.exit(gah.cli.main())", ready=b"Score"
    )
    terminal.type_and_await(b"\x1b", b"quit")
    os.write(terminal.master, b"z")
    terminal.read_to_the_end()
    assert terminal.process.returncode == 0 and not (gah_home / "crashes").exists()


def test_without_a_shell_to_go_back_to_ctrl_z_does_not_freeze_the_terminal(start, path):
    terminal = start()
    terminal.type_and_await(b"\x1a", b"quit")
    make_a_move(terminal, path)


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
def test_ctrl_z_goes_back_to_the_shell_even_under_a_launcher_and_fg_to_the_table(start, path):
    shell = "import os; os.execvp('bash', ['bash', '--norc', '--noediting', '+o', 'history', '-i'])"
    terminal = start(script=shell, ready=b"READY", PS1="READY")
    launcher = ["sh", "-c", '"$@"; true', "sh", sys.executable, "-c", RESUME]
    terminal.type_and_await(f"{shlex.join(launcher)}\n".encode(), b"quit")
    terminal.type_and_await(b"\x1a", b"READY")
    terminal.type_and_await(b"fg\n", b"quit")
    assert all(b"\x1b[%d;1H" % row in terminal.output for row in range(1, 25))
    make_a_move(terminal, path)
    terminal.type_and_await(b"q", b"READY")
    assert termios.tcgetattr(terminal.slave) == terminal.modes and moves_in(path) == 1
