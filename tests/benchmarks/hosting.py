"""`gah host` with its clients, on the loopback address. It reads /proc, so it needs Linux.

python -m tests.benchmarks.hosting [moves] [bot] [flood] [waiting] [reconnections]
"""

import argparse
import asyncio
import os
import tempfile
import warnings
from contextlib import asynccontextmanager
from math import inf
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import gah
from gah.storage import saves

with warnings.catch_warnings(action="ignore"):
    from tests.hosting.friends import ENTER, ESCAPE, NO_KEY, host_process
    from tests.waiting import until

SIZES = {"ada": (120, 36), "bo": (80, 24), "cy": (120, 36), "di": (180, 50)}
MODULES = "ballrooms,celebrities,unique-hotels,some-more"
GAMES = {"base game": "", "four modules": MODULES}
RIGHT, LEFT = "\x1b[C", "\x1b[D"
REST, POLL = 0.05, 0.005
HANDS_OFF = 0.25
"""Seconds after a key in which the host is not looked at, since it may share our core."""
AIM, LEAST_FRAME = 100, 20


class Evening:
    """A host with its friends at the table."""

    def __init__(self, host):
        self.host, self.friends = host, []
        self._proc = Path(f"/proc/{host.process.pid}")
        self._save = saves.list_saves()[0].path

    @property
    def game(self):
        return gah.load(self._save)

    @property
    def cpu(self):
        """Seconds, with those of threads that have ended."""
        fields = (self._proc / "stat").read_text().rpartition(") ")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def _states(self):
        found = []
        for task in sorted((self._proc / "task").iterdir(), key=lambda task: int(task.name)):
            try:
                found.append((task / "stat").read_text().rpartition(") ")[2][0])
            except OSError:  # the thread has ended
                continue
        return found

    def megabytes(self, field="VmHWM"):
        return int((self._proc / "status").read_text().partition(f"{field}:")[2].split()[0]) / 1024

    async def rest(self, seconds=REST):
        """Until the host has slept, without writing, for so long."""
        busy = perf_counter()
        while perf_counter() - busy < seconds:
            await asyncio.sleep(POLL)
            busy = max([busy, *(friend.times[-1][0] for friend in self.friends if friend.times)])
            busy = busy if set(self._states()) == {"S"} else perf_counter()

    async def press(self, seat, keys):
        """Milliseconds until the last screen that changes has its frame, or None if none does."""
        marks, began = [len(friend.times) for friend in self.friends], perf_counter()
        self.friends[seat].type(keys)
        await asyncio.sleep(0 if keys == NO_KEY else HANDS_OFF)
        await self.rest()
        frames = [first_frame(f, mark) for f, mark in zip(self.friends, marks, strict=True)]
        return (max(filter(None, frames)) - began) * 1000 if any(frames) else None

    async def moves(self, rounds):
        """Play by Enter. Give each move's time, and whether a bot was then to move."""
        game, humans = self.game, len(self.friends)
        while not game.is_over and game.view(0).round <= rounds:
            seat, before = game.seat_to_move, game
            await self.press(seat, NO_KEY)
            time = await self.press(seat, ENTER)
            game = self.game
            if played := game.history[len(before.history) :]:
                seats, round = [], before.view(0).round
                for move in played:
                    seats.append(before.seat_to_move)
                    before.play(move)
                yield time, humans in seats
                if humans in seats or game.view(0).round != round:
                    await self._catch_up()

    async def _catch_up(self):
        """Skip the telling of a bot's turn, and close scorings, which would cover the next move."""
        for seat, friend in enumerate(self.friends):
            await self.press(seat, NO_KEY)
            while "Go on" in friend.screen:
                await self.press(seat, NO_KEY + ENTER)
                await self.press(seat, NO_KEY)


def first_frame(friend, mark):
    """When it came. A bell or a move of the cursor is none."""
    return next((time for time, size in friend.times[mark:] if size > LEAST_FRAME), None)


@asynccontextmanager
async def evening_with(humans, *bots, packs=MODULES):
    users = list(SIZES)[:humans]
    seats = [f"--seat={seat}" for seat in (*(f"human:{user}" for user in users), *bots)]
    with tempfile.TemporaryDirectory() as home:
        os.environ["GAH_HOME"] = home
        async with host_process(*seats, "--with", packs, "--seed", 1, "--port", 0) as host:
            evening = Evening(host)
            for user in users:
                evening.friends.append(await (await host.join(user, SIZES[user])).sees())
            await evening.rest(0.5)
            yield evening


def show(what, times):
    times = list(filter(None, times))
    high = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{what}: median {median(times):.0f} ms, 95% {high:.0f} ms", end=" ")
    print(f"(aim {AIM}; {len(times)} of them)", flush=True)


async def moves(rounds):
    for name, packs in GAMES.items():
        async with evening_with(4, packs=packs) as evening:
            show(f"A move on four screens, {name}", [t async for t, _ in evening.moves(rounds)])
            print(f"Most memory: {evening.megabytes():.0f} MB (aim 150)")


async def waiting(rounds):
    async with evening_with(4) as evening:
        await evening.rest(3)
        before = evening.cpu
        await asyncio.sleep(35)  # with one round of keepalives
        print(f"CPU while waiting: {(evening.cpu - before) / 35:.2%}")


async def bot(rounds):
    async with evening_with(3, "bot:master") as evening:
        timed = [each async for each in evening.moves(rounds)]
        show("A move after which Master thinks", [time for time, thinks in timed if thinks])
        show("Any other move of that game", [time for time, thinks in timed if not thinks])
        print(f"Most memory: {evening.megabytes():.0f} MB (aim 150)")


async def flood(rounds):
    """One client opens and closes the help as fast as it may, and another has stopped reading."""
    async with evening_with(4) as evening:
        *_, stalled, flooder = friends = evening.friends
        evening.friends, times = friends[:1], {"quiet": [], "flooded": []}
        stalled.channel.pause_reading()

        async def keep_typing():
            while True:
                flooder.type("?" + NO_KEY + ESCAPE + NO_KEY)
                await asyncio.sleep(0.01)

        for name, found in times.items():
            if name == "flooded":
                typing = asyncio.create_task(keep_typing())
                await asyncio.sleep(5)
            for key in (RIGHT, LEFT) * 50:
                mark, began = len(friends[0].times), perf_counter()
                friends[0].type(key)
                await asyncio.sleep(0.3)
                found.append(((first_frame(friends[0], mark) or inf) - began) * 1000)
            show(f"An arrow key, {name}", [time for time in found if time < inf])
        assert not flooder.has_left
        typing.cancel()


async def reconnections(rounds):
    async with evening_with(4) as evening:
        sizes = {}
        for count in range(1, 201):
            evening.friends[seat := count % 4].drop()
            user = list(SIZES)[seat]
            evening.friends[seat] = friend = await evening.host.join(user, SIZES[user])
            await until(lambda friend=friend: "Round" in friend.words)
            if count in (20, 50, 100, 150, 200):
                await evening.rest(2)
                sizes[count] = evening.megabytes("VmRSS")
        print("Memory after reconnections:", *(f"{n}: {mb:.1f} MB," for n, mb in sizes.items()))
        print(f"Most memory: {evening.megabytes():.0f} MB (aim 150)")


def main():
    parts = {part.__name__: part for part in (moves, bot, flood, waiting, reconnections)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="|".join(parts), default=list(parts))
    parser.add_argument("--rounds", type=int, default=7, help="of each game")
    args = parser.parse_args()
    for name in args.parts:
        asyncio.run(parts[name](args.rounds))


if __name__ == "__main__":
    main()
