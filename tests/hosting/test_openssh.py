"""The command that a friend is told, typed into a terminal with OpenSSH's own client."""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest

from tests.hosting.friends import ENTER, words_in
from tests.waiting import until

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("ssh"), reason="needs ssh and a pseudo-terminal"
)


class Shell:
    def __init__(self, terminal, process):
        self.terminal, self.process, self.data = terminal, process, b""

    def read(self):
        try:
            self.data += os.read(self.terminal, 1 << 16)
        except OSError:
            asyncio.get_running_loop().remove_reader(self.terminal)

    async def answer(self, prompt, keys):
        await until(lambda: prompt in words_in(self.data), lambda: words_in(self.data))
        os.write(self.terminal, keys.encode())


@asynccontextmanager
async def typed(command, tmp_path):
    """It reads none of the user's own files of ssh."""
    import termios

    ssh, *rest = command.split()
    options = f"UserKnownHostsFile={tmp_path / 'known'}", "PubkeyAuthentication=no"
    terminal, child = os.openpty()
    termios.tcsetwinsize(child, (30, 100))
    process = subprocess.Popen(
        [ssh, "-F", os.devnull, *(f"-o{option}" for option in options), *rest],
        env={"PATH": os.environ["PATH"], "TERM": "xterm-256color"},
        preexec_fn=lambda: os.login_tty(child),
    )
    os.close(child)
    shell, loop = Shell(terminal, process), asyncio.get_running_loop()
    loop.add_reader(terminal, shell.read)
    try:
        yield shell
    finally:
        loop.remove_reader(terminal)
        process.kill()
        process.wait()
        os.close(terminal)


async def test_a_friend_checks_the_key_mistypes_plays_a_move_and_leaves(table, tmp_path):
    invitation = table.door.invitations[table.session.watch(None).table.to_move]
    async with typed(invitation.command, tmp_path) as shell:
        await shell.answer(table.door.fingerprint, "")
        await shell.answer("Are you sure", "yes\n")
        await shell.answer("password:", "1234\n")
        shell.data = b""
        await shell.answer("password:", invitation.password.replace("-", " ") + "\n")
        await shell.answer("Your turn", ENTER)
        await until(lambda: table.session.has_begun)
        assert table.door._chairs[invitation.seat]._stay._app.size == (100, 30)
        await shell.answer("", "q")
        await shell.answer("Your seat is kept.", "")
        await until(lambda: shell.process.poll() is not None)
        assert shell.process.returncode == 0

    async with typed(f"{invitation.command} ls", tmp_path) as shell:
        await shell.answer("password:", invitation.password + "\n")
        await shell.answer("exec request failed", "")
