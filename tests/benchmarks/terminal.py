"""A program in a pseudo-terminal, timed by what it writes. It reads /proc, so it needs Linux."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path
from typing import NamedTuple

import pyte

REST = 0.012
"""A program is at rest once it has slept for this long: three of Textual's ticks, and less than
the gap between two frames of a moment."""
LONG_REST = 0.25
SILENCE = 0.06
"""A key has changed nothing if the program sleeps for this long without an answer."""
TAP = 0.12
"""The same key any sooner would be taken for one that is held down."""
POLL = 0.003
PATIENCE = 60


class Cost(NamedTuple):
    """Milliseconds on the clock, and those of CPU time, which a busy machine changes less."""

    wall: float
    cpu: float


class Terminal:
    """`python -c` with some arguments, from its start until it first rests for long."""

    def __init__(self, size, *arguments):
        columns, rows = self._size = size
        self._fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        env = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS", "LINES")}
        env |= {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        # An installed program starts from bytecode, whatever this shell says about writing any.
        env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{env['GAH_HOME']}/bytecode"}
        self._output: list[tuple[Cost, bytes]] = []
        self._last_key = "", 0.0
        self._began = time.perf_counter()
        self._process = subprocess.Popen(
            [sys.executable, "-c", *arguments], stdin=child, stdout=child, stderr=child, env=env
        )
        os.close(child)
        self.rest(LONG_REST)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._process.kill()
        self._process.wait()
        os.close(self._fd)

    def _of_threads(self, file):
        found = []
        for task in Path(f"/proc/{self._process.pid}/task").iterdir():
            try:
                found.append((task / file).read_text())
            except OSError:  # the thread has ended
                continue
        return found

    @property
    def _cpu(self):
        return sum(int(text.split()[0]) for text in self._of_threads("schedstat")) / 1e6

    @property
    def _is_asleep(self):
        """Not running, nor waiting for a core or for the disk."""
        return all(text.rpartition(") ")[2][0] == "S" for text in self._of_threads("stat"))

    def _now(self):
        return Cost((time.perf_counter() - self._began) * 1000, self._cpu)

    def _read(self):
        try:
            return os.read(self._fd, 1 << 16)
        except OSError:
            said = b"".join(data for _, data in self._output)[-2000:].decode(errors="replace")
            raise RuntimeError(f"The program has ended:\n{said}") from None

    def rest(self, seconds):
        """Take the output until the program has slept, without writing, for so long."""
        began = busy = time.perf_counter()
        while time.perf_counter() - busy < seconds:
            if select.select([self._fd], [], [], POLL)[0]:
                data = self._read()
                self._output.append((self._now(), data))
                busy = time.perf_counter()
            elif not self._is_asleep:
                busy = time.perf_counter()
            if busy - began > PATIENCE:
                raise TimeoutError("The program does not come to rest.")

    def frames(self):
        """What the screen has shown after each write, with the cost up to then."""
        screen = pyte.Screen(*self._size)
        stream = pyte.ByteStream(screen)
        for cost, data in self._output:
            stream.feed(data)
            yield cost, "\n".join(screen.display)

    def press(self, key):
        """The cost up to the last byte before the program rests, or None if it writes nothing."""
        if not key:
            return None
        if key == self._last_key[0]:
            time.sleep(max(0, self._last_key[1] + TAP - time.perf_counter()))
        self._last_key = key, time.perf_counter()
        count, before = len(self._output), self._now()
        os.write(self._fd, key.encode())
        self.rest(REST)
        if len(self._output) == count:
            self.rest(SILENCE)
        if len(self._output) == count:
            return None
        after = self._output[-1][0]
        return Cost(after.wall - before.wall, after.cpu - before.cpu)

    @property
    def megabytes(self):
        """The most memory that it has held."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def idle_share(self, seconds):
        """The part of a core that it uses while left alone."""
        before = self._now()
        self.rest(seconds)
        after = self._now()
        return (after.cpu - before.cpu) / (after.wall - before.wall)
