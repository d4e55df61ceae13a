"""One run of the app in a pseudo-terminal, judged only by what can be seen from outside."""

import os
import re
import select
import subprocess
import termios
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import gah
from tests.masher.inputs import Size

PROGRAM = Path(__file__).with_name("confined.py")
PATIENCE = ANSWER_SECONDS = 60
QUIET = 0.004
BLANK_LOOKS = 20
"""A screen is blank for a moment while it is built."""
_SEQUENCE = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]")


class Fault(Exception):
    """A crash, a hang, a blank screen or a harmed save."""


class Quit(Exception):
    """The keys have ended the app in good order."""


def environment_in(scratch):
    folders = dict.fromkeys(("HOME", "GAH_HOME", "TMPDIR"), str(scratch.resolve()))
    return folders | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}


def check_files(scratch):
    for report in scratch.glob("crashes/*"):
        raise Fault(f"crash:\n{report.read_text('utf-8')}")
    for path in scratch.glob("saves/*.toml"):
        try:
            gah.load(path)
        except gah.GahError as error:
            raise Fault(f"harmed save: {error}") from error


class Sitting:
    """`gah` with some arguments. The scratch folder is its home and its working folder."""

    def __init__(self, python, arguments, scratch):
        self._scratch, self._output = scratch.resolve(), b""
        self._master, self._slave = os.openpty()
        os.set_blocking(self._master, False)
        self._size, self._probe_rows = Size(80, 24), cycle([46, 47])
        termios.tcsetwinsize(self._slave, self._size[::-1])
        self._process = subprocess.Popen(
            [python, "-B", "-P", PROGRAM, *arguments],
            **dict.fromkeys(("stdin", "stdout", "stderr"), self._slave),
            cwd=scratch,
            env=environment_in(scratch),
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._process.kill()
        self._process.wait()
        os.close(self._master)
        os.close(self._slave)

    def await_start(self):
        self._await(lambda: b"\x1b[24;1H" in self._output, "it never drew")

    def send(self, events):
        """All in one write, apart from resizes."""
        for size in (event for event in events if isinstance(event, Size)):
            self._size = size
            termios.tcsetwinsize(self._slave, size[::-1])
        self._write(b"".join(event for event in events if isinstance(event, bytes)))

    def rest(self):
        self._await(lambda: not self._read(QUIET) and not self._is_running, "it never rested")

    def look(self):
        """Fail unless the app has read all that was sent, and shows something.

        A report of a new height travels behind the keys, and is answered with a whole frame.
        """
        for _ in range(BLANK_LOOKS):
            rows, self._output = next(self._probe_rows), b""
            self._report_size(Size(self._size.columns if self._size.columns > 40 else 80, rows))
            self._await_frame(rows)
            if re.search(rb"[A-Za-z]{3}", _SEQUENCE.sub(b"", self._output)):
                self._report_size(self._size)
                return
        raise Fault("blank screen")

    def _await_frame(self, rows):
        """ctrl+z throws away what has not been read yet, and brings the true size back."""
        asked = time.monotonic()

        def has_come():
            nonlocal asked
            if time.monotonic() - asked > 2:
                asked = time.monotonic()
                self._report_size(Size(80, rows))
            return b"\x1b[%d;1H" % rows in self._output

        self._await(has_come, "it no longer answers", ANSWER_SECONDS)
        self.rest()

    def terminate(self):
        self._process.terminate()
        with suppress(Quit):
            self._await(lambda: False, "SIGTERM did not end it")

    def _report_size(self, size):
        self._write(b"\x1b[48;%d;%d;%d;%dt" % (*size[::-1], *size[::-1]))

    def _write(self, data):
        def is_written():
            nonlocal data
            with suppress(BlockingIOError):
                data = data[os.write(self._master, data) :]
            return not data

        self._await(is_written, "it no longer reads")

    def _read(self, seconds):
        if is_ready := bool(select.select([self._master], [], [], seconds)[0]):
            with suppress(OSError):
                self._output += os.read(self._master, 1 << 16)
        return is_ready

    @property
    def _is_running(self):
        """Where the system does not say, silence has to do."""
        with suppress(OSError):
            return Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(") ")[2][0] == "R"
        return False

    def _await(self, is_done, complaint, seconds=PATIENCE):
        deadline = time.monotonic() + seconds
        while not is_done():
            if (status := self._process.poll()) is not None:
                check_files(self._scratch)
                words = _SEQUENCE.sub(b"", self._output[-2000:]).decode(errors="replace")
                raise Fault(f"crash, with status {status}:\n{words}") if status else Quit
            if time.monotonic() > deadline:
                raise Fault(f"hang: {complaint}")
            self._read(QUIET)
