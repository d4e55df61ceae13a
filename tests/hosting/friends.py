"""Friends who connect with asyncssh's client, and hosts for them: all on the loopback address."""

import asyncio
import json
import os
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from time import perf_counter

import asyncssh
import pyte

from tests.waiting import PATIENCE, until

LOOPBACK = "127.0.0.1"
ENTER, ESCAPE, NO_KEY = "\r", "\x1b", "\x1b[20~"
"""`NO_KEY` is F9, which does nothing. Between two Enters it shows that Enter is not held down."""
AT_THE_TABLE = "Round"
_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_NOTHING_OF_THIS_COMPUTER = {"config": None, "client_keys": None, "agent_path": None}


def words_in(data):
    return _SEQUENCE.sub("", data.decode(errors="replace"))


def connect(port, user, password, **options):
    options = {"known_hosts": None, "gss_host": None, **_NOTHING_OF_THIS_COMPUTER, **options}
    return asyncssh.connect(LOOPBACK, port, username=user, password=password, **options)


class Friend(asyncssh.SSHClientSession):
    """A terminal that keeps every byte."""

    def __init__(self):
        self.data, self.times, self.has_left = bytearray(), [], False
        self._shown = 0

    @classmethod
    async def join(cls, port, user, password, size=(80, 24), **options):
        return await cls.sit_down(await connect(port, user, password), size, **options)

    @classmethod
    async def sit_down(cls, connection, size=(80, 24), **options):
        options = {"term_type": "xterm-256color", "env": {"LANG": "C.UTF-8"}, **options}
        _, friend = await connection.create_session(cls, term_size=size, encoding=None, **options)
        friend.connection = connection
        friend._screen = pyte.Screen(min(size[0], 400) or 80, min(size[1], 150) or 24)
        friend._stream = pyte.ByteStream(friend._screen)
        return friend

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.data += data
        self.times.append((perf_counter(), len(data)))

    def connection_lost(self, error):
        self.has_left = True

    @property
    def screen(self):
        self._stream.feed(bytes(self.data[self._shown :]))
        self._shown = len(self.data)
        return "\n".join(self._screen.display)

    @property
    def words(self):
        """All that was ever sent, without the escapes."""
        return words_in(self.data)

    def type(self, keys):
        self.channel.write(keys.encode() if isinstance(keys, str) else keys)

    def resize(self, columns, rows):
        self._screen.resize(min(rows, 150), min(columns, 400))
        self.channel.change_terminal_size(columns, rows)

    async def sees(self, text=AT_THE_TABLE):
        looked_at = -1

        def is_there():
            nonlocal looked_at
            before, looked_at = looked_at, len(self.data)
            return looked_at != before and text in self.screen

        await until(is_there, lambda: self.screen)
        return self

    async def is_shown_out(self):
        """The last words and the exit status."""
        await until(lambda: self.has_left, lambda: self.screen)
        last = words_in(self.data.rpartition(b"\x1b[?1049l")[2])
        return " ".join(last.split()), self.channel.get_exit_status()

    def drop(self):
        self.connection.abort()


class HostProcess:
    """`gah host --json`, with no terminal."""

    def __init__(self, process, line, log):
        self.process, self.line, self._log = process, line, log
        self.port = line["port"]
        self.passwords = {seat["user"]: seat["password"] for seat in line["seats"]}

    @property
    def log(self):
        return self._log.read_text("utf-8")

    async def notes(self, text, times=1):
        await until(lambda: self.log.count(text) >= times, lambda: self.log)

    def join(self, user, size=(80, 24), **options):
        return Friend.join(self.port, user, self.passwords[user], size, **options)

    def order(self, line):
        self.process.stdin.write(f"{line}\n".encode())


@asynccontextmanager
async def host_process(*arguments, program=("-m", "gah")):
    (home := Path(os.environ["GAH_HOME"])).mkdir(parents=True, exist_ok=True)
    pipe, log = asyncio.subprocess.PIPE, home / "log.txt"
    with log.open("wb") as errors:
        command = sys.executable, *program, "host", "--json", *map(str, arguments)
        process = await asyncio.create_subprocess_exec(
            *command, stdin=pipe, stdout=pipe, stderr=errors
        )
    try:
        line = await asyncio.wait_for(process.stdout.readline(), PATIENCE)
        assert line, log.read_text("utf-8")
        yield HostProcess(process, json.loads(line), log)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
