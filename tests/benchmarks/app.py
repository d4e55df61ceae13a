"""The app in a pseudo-terminal, beside a Textual app of one widget in the same run.

    python -m tests.benchmarks.app [--runs 9] [--games 10]

A key's time runs from writing it to the last byte of the frame that it causes, and includes the
autosave. Memory and CPU are read from /proc, so this needs Linux.
"""

import argparse
import asyncio
import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections import deque
from pathlib import Path
from statistics import median, quantiles

import gah
from gah.bots.search.quick_choice import suggest
from gah.bots.seats import next_moves
from gah.engine.back_doors import timeline_of
from gah.engine.model.moves import DONE, END
from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.app import GahApp
from gah.tui.table.items import ItemsDialog
from gah.tui.table.routes import boost_of

COLUMNS, ROWS = 120, 36
SOLO = ("human", "automa:normal")
SOLO_MODULES = ("ballrooms", "celebrities", "unique-hotels", "some-more")
QUIET = 0.12
"""A frame is finished once nothing has been written for this long."""
IDLE_SECONDS = 3
ONE_WIDGET = """
from textual.app import App
from textual.widgets import Static
class One(App):
    def compose(self):
        yield Static("ready quit")
    def on_key(self, event):
        self.query_one(Static).update(f"{event.time} quit")
One().run()
"""
GAH = "import sys, gah.cli; sys.exit(gah.cli.main())"
DOWN, UP, ENTER, ESCAPE = "\x1b[B", "\x1b[A", "\r", "\x1b"


class Terminal:
    """A program in a pseudo-terminal, up to its first frame."""

    def __init__(self, *arguments):
        self.fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
        env = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        env |= {"COLUMNS": str(COLUMNS), "LINES": str(ROWS)}
        # An installed program starts from bytecode, whatever this shell says about writing any.
        env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{env['GAH_HOME']}/bytecode"}
        start, seen = time.perf_counter(), b""
        self.process = subprocess.Popen(
            [sys.executable, "-c", *arguments], stdin=child, stdout=child, stderr=child, env=env
        )
        os.close(child)
        while b"quit" not in seen:
            if not select.select([self.fd], [], [], 60)[0]:
                raise TimeoutError(seen)
            seen += os.read(self.fd, 1 << 16)
        self.start_time = time.perf_counter() - start
        self._drain(0.5)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    def _drain(self, quiet):
        last = None
        while select.select([self.fd], [], [], quiet)[0]:
            os.read(self.fd, 1 << 16)
            last = time.perf_counter()
        return last

    def press(self, key):
        """The seconds to the end of the key's frame, or None if it changes nothing."""
        start = time.perf_counter()
        os.write(self.fd, key.encode())
        select.select([self.fd], [], [], 1)
        end = self._drain(QUIET)
        return end and end - start

    @property
    def megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024

    @property
    def cpu_seconds(self):
        tasks = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    def idle_share(self):
        before = self.cpu_seconds
        time.sleep(IDLE_SECONDS)
        return (self.cpu_seconds - before) / IDLE_SECONDS


def saved_at(round, seed, seats=SOLO, packs=SOLO_MODULES):
    game = gah.new_game(seats=seats, packs=packs, seed=seed)
    state = timeline_of(game).state
    while state.phase != "round" or state.round < round:
        game.play(suggest(game.view(game.seat_to_move)))
    session = Session.begin(game)
    session.close()
    return str(session.path)


def measure_start(runs):
    programs = {
        "one widget": [ONE_WIDGET],
        "base, round 4": [GAH, "resume", saved_at(4, 0, packs=())],
        "modules, round 7": [GAH, "resume", saved_at(7, 0)],
    }
    found = {name: [] for name in programs}
    for name, arguments in programs.items():
        with Terminal(*arguments) as terminal:
            print(f"idle CPU, {name}: {terminal.idle_share():.2%}")
    for _ in range(runs):
        for name, arguments in programs.items():
            with Terminal(*arguments) as terminal:
                found[name].append((terminal.start_time, terminal.cpu_seconds, terminal.megabytes))
    floor = [median(values) for values in zip(*found["one widget"], strict=True)]
    for name, results in found.items():
        start, cpu, memory = (median(values) for values in zip(*results, strict=True))
        print(
            f"start, {name}: {start * 1000:.0f} ms ({start / floor[0]:.2f}x), "
            f"CPU {cpu * 1000:.0f} ms ({cpu / floor[1]:.2f}x), "
            f"{memory:.1f} MB ({memory / floor[2]:.2f}x)"
        )


def timed_keys(terminal, keys):
    for key in keys:
        cpu = terminal.cpu_seconds
        if seconds := terminal.press(key):
            yield seconds * 1000, (terminal.cpu_seconds - cpu) * 1000


def report_keys(name, results):
    wall, cpu = zip(*results, strict=True)
    print(
        f"key, {name}: median {median(wall):.1f} ms, 95th percentile "
        f"{quantiles(wall, n=20)[-1]:.1f} ms (CPU {median(cpu):.1f} and "
        f"{quantiles(cpu, n=20)[-1]:.1f} ms; {len(wall)} keys)"
    )


def measure_keys(runs):
    """A look around the table, and then a turn or so by Enter."""
    with Terminal(ONE_WIDGET) as terminal:
        report_keys("one widget", list(timed_keys(terminal, "k" * 40)))
    for round in (1, 7):
        moves, looks = [], []
        for seed in range(runs):
            with Terminal(GAH, "resume", saved_at(round, seed)) as terminal:
                looks += timed_keys(terminal, ["1", DOWN, "g", UP, "h", "\t", "o", "g"])
                terminal.press(ESCAPE)
                moves += timed_keys(terminal, ENTER * 6)
        report_keys(f"round {round} with every solo module, Enter", moves)
        report_keys(f"round {round} with every solo module, all keys", moves + looks)


class Typist:
    """Makes given moves at the table with as few keys as it can find, and counts them."""

    LOOKS = ("up", "down", "left", "right", "tab", *"ghcsp123456")

    def __init__(self, screen):
        self.screen, self.keys = screen, 0

    async def press(self, key):
        self.keys += 1
        await self._run(key)

    async def _run(self, key):
        await self.screen.app.run_action(
            self.screen.active_bindings[key].binding.action, self.screen
        )

    async def go_to(self, goals):
        chooser = self.screen.chooser
        ways, queue = {chooser.cursor: 0}, deque([chooser.cursor])
        looks = [key for key in self.LOOKS if not (chooser.picked and key.isdigit())]
        while not (found := [spot for spot in ways if spot in goals]):
            here = queue.popleft()
            for key in looks:
                self.screen.pointer.point_at(here)
                await self._run(key)
                if chooser.cursor not in ways:
                    ways[chooser.cursor] = ways[here] + 1
                    queue.append(chooser.cursor)
        self.keys += ways[found[0]]
        self.screen.pointer.point_at(found[0])

    async def fill_in(self, dialog, moves):
        handout = dialog.handout
        wanted = [m for m in moves if self.screen.chooser.question.is_about_items(m)]
        split = handout.splits.get(wanted[0], {}) if wanted else {}
        gifts = [move.args for move in wanted]
        for row, entry in enumerate(dialog.entries if split else ()):
            while entry in handout.kinds and (
                gap := split.get(entry, 0) - handout.amounts.get(entry, 0)
            ):
                await self._adjust(dialog, row, gap)
        for row, entry in enumerate(dialog.entries):
            for _ in range(abs(gap := gifts.count(entry) - handout.given[entry])):
                await self._adjust(dialog, row, gap)
        await self.press("enter")

    async def _adjust(self, dialog, row, gap):
        while dialog.at != row:
            await self.press("down" if row > dialog.at else "up")
        await self.press("right" if gap > 0 else "left")

    async def make(self, moves):
        """The first of the moves, and those of the rest that belong to its dialog."""
        screen, move, asked = self.screen, moves[0], self.screen.follower.watcher.number
        count = next(
            (n for n, m in enumerate(moves[1:], 1) if m.verb not in ("gain", "give")), None
        )
        while screen.follower.watcher.number == asked:
            chooser, popup = screen.chooser, screen.popups[-1] if screen.popups else None
            if isinstance(popup, ItemsDialog):
                await self.fill_in(popup, moves[:count])
            elif popup:
                await self.press("enter")
            elif move in (END, DONE) and move != chooser.suggestion:
                await self.press("e" if move == END else "x")
            else:
                step = len(chooser.picked)
                paths = [path for path, m in chooser.routes if m == move]
                await self.go_to({p[step] for p in paths if p[:step] == chooser.picked})
                if (boost := boost_of(move)) and boost[1] != (boost[0] in chooser.boosted):
                    await self.press("b")
                await self.press("enter")


async def count_keys(seed, decide):
    """The keys of each turn of a game, with those for any scoring that follows it."""
    game, counts = gah.new_game(seats=SOLO, seed=seed), []
    app = GahApp(Session.begin(game))
    async with app.run_test(size=(COLUMNS, ROWS)) as pilot:
        await pilot.pause()
        typist = Typist(app.screen)
        while not game.is_over:
            is_setup = timeline_of(game).state.phase == "setup"
            await typist.make(decide(game.view(0), seed))
            if is_setup or game.history[-1] in ("end", "pass"):
                counts += [] if is_setup else [typist.keys]
                typist.keys = 0
        await pilot.pause()  # the results open by themselves
    app.put_game_away()
    return counts


def sensible_moves(view, seed):
    moves = [suggest(view)]
    while (view := view.preview(moves[-1]).view) and view.legal_moves:
        if (move := suggest(view)).verb not in ("gain", "give"):
            break
        moves.append(move)
    return moves


def measure_turns(games):
    for name, decide in {
        "the cursor's own choices": sensible_moves,
        "the easy bot's choices": lambda view, seed: next_moves("easy", view, seed),
    }.items():
        counts = [n for seed in range(games) for n in asyncio.run(count_keys(seed, decide))]
        print(
            f"keys a turn, {name}: median {median(counts):g}, "
            f"most {max(counts)} ({len(counts)} turns)"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=9, help="starts of each program")
    parser.add_argument("--games", type=int, default=10, help="games whose keys are counted")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["GAH_HOME"] = home
        Settings(speed="instant").save()
        if arguments.runs:
            measure_start(arguments.runs)
            measure_keys(arguments.runs)
        if arguments.games:
            measure_turns(arguments.games)


if __name__ == "__main__":
    main()
