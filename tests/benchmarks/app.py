"""The app in a pseudo-terminal, beside a Textual app of one widget in the same run.

python -m tests.benchmarks.app [start] [keys] [waiting]
"""

import argparse
import os
import tempfile
from statistics import median, quantiles

from rich.console import Console
from rich.table import Table

import gah
from gah.bots.search.quick_choice import suggest
from gah.engine.back_doors import timeline_of
from gah.session import Session
from gah.storage.profile.settings import Settings
from tests.benchmarks.terminal import LONG_REST, Terminal

SIZES = ((80, 24), (120, 36), (180, 50))
USUAL_SIZE = SIZES[1]
SEATS = ("human", "automa:normal")
MODULES = ("ballrooms", "celebrities", "unique-hotels", "some-more")
GAH = "import sys, gah.cli; sys.exit(gah.cli.main())"
ONE_WIDGET = """
import os
os.environ["TEXTUAL_FPS"] = "240"  # as in gah
from textual.app import App
from textual.widgets import Static
class One(App):
    def compose(self):
        yield Static("ready")
    def on_key(self, event):
        self.query_one(Static).update(str(event.time))
One().run()
"""

UP, DOWN, RIGHT, LEFT, ENTER = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r"
ARROWS = (RIGHT, RIGHT, DOWN, LEFT, UP, LEFT)
JUMPS = ("1", "g", "h", "\t", "s", "p", "o", "o")
"""The keys that go to another panel. After each, the arrows are tried there."""
UNBOUND = "\x1b[24~"
WAYS = {
    "instant speed": ("instant", UNBOUND),
    "normal speed": ("normal", UNBOUND),
    "after Enter": ("instant", ""),
}
"""The speed, and the key before. The same key twice waits to see whether it is held down."""
MOVES = 20
STARTS = 5
WAITS = {"at the table": "", "after moments": ENTER * 8, "in a dialog": "?"}
IDLE_SECONDS = 1.5

START_AIM, MEMORY_AIM = 1.5, 1.6
CURSOR_AIM, MOVE_AIM = 16, 50
IDLE_MARGIN = 0.001
"""Textual looks for input ten times a second, so no CPU means no more than one widget's."""


def saved_at(round, seed, packs=MODULES):
    """The arguments that resume a game at the start of a round."""
    game = gah.new_game(seats=SEATS, packs=packs, seed=seed)
    state = timeline_of(game).state
    while state.phase != "round" or state.round < round:
        game.play(suggest(game.view(game.seat_to_move)))
    session = Session.begin(game)
    session.close()
    return GAH, "resume", str(session.path)


def row(name, figure, aim="", is_met=True):
    return name, figure, aim, ("met" if is_met else "MISSED") if aim else ""


def start_of(arguments, proof):
    """The cost of the first frame that has every character of the screen at rest, and memory."""
    with Terminal(USUAL_SIZE, *arguments) as terminal:
        frames = list(terminal.frames())
        whole = frames[-1][1]
        assert proof in whole, whole
        return *next(cost for cost, text in frames if text == whole), terminal.megabytes


def measure_start():
    Settings().save()
    programs = {
        "one widget": ([ONE_WIDGET], "ready"),
        "base game, round 4": (saved_at(4, 0, packs=()), "quit"),
        "four modules, round 7": (saved_at(7, 0), "quit"),
    }
    runs = [[start_of(*program) for program in programs.values()] for _ in range(STARTS)]
    floor, *games = (
        [median(values) for values in zip(*results, strict=True)]
        for results in zip(*runs, strict=True)
    )
    yield row("First frame, one widget", f"{floor[0]:.0f} ms (CPU {floor[1]:.0f})")
    yield row("Memory, one widget", f"{floor[2]:.1f} MB")
    for name, game in zip(list(programs)[1:], games, strict=True):
        wall, cpu, memory = (ours / theirs for ours, theirs in zip(game, floor, strict=True))
        figure = f"{game[0]:.0f} ms, {wall:.2f}x (CPU {cpu:.2f}x)"
        yield row(f"First frame, {name}", figure, f"{START_AIM}x", wall <= START_AIM)
        figure = f"{game[2]:.1f} MB, {memory:.2f}x"
        yield row(f"Memory, {name}", figure, f"{MEMORY_AIM}x", memory <= MEMORY_AIM)


def key_row(name, costs, aim=None):
    """Keys that changed nothing on the screen are left out."""
    wall, cpu = zip(*filter(None, costs), strict=True)
    high, high_cpu = quantiles(wall, n=20)[-1], quantiles(cpu, n=20)[-1]
    figure = f"{high:.1f} ms (CPU {high_cpu:.1f}), median {median(wall):.1f} of {len(wall)}"
    return row(name, figure, f"{aim} ms", high <= aim) if aim else row(name, figure)


def measure_keys():
    with Terminal(USUAL_SIZE, ONE_WIDGET) as terminal:
        yield key_row("Key, one widget", [terminal.press("k") for _ in range(40)])
    for size in SIZES:
        arrows, jumps, moves = [], [], {way: [] for way in WAYS}
        for way, (speed, before) in WAYS.items():
            Settings(speed=speed).save()
            for seed, round in enumerate((2, 5)):
                with Terminal(size, *saved_at(round, seed)) as terminal:
                    for _ in range(MOVES):
                        terminal.press(before)
                        moves[way].append(terminal.press(ENTER))
        for seed, round in enumerate((2, 7)):
            with Terminal(size, *saved_at(round, seed)) as terminal:
                for jump in JUMPS:
                    jumps.append(terminal.press(jump))
                    arrows += map(terminal.press, ARROWS)
                jumps += map(terminal.press, JUMPS)
        where = "{}x{}".format(*size)
        yield key_row(f"Arrow key, {where}", arrows, CURSOR_AIM)
        yield key_row(f"Key to another panel, {where}", jumps, CURSOR_AIM)
        for way, costs in moves.items():
            yield key_row(f"Enter, {where}, {way}", costs, MOVE_AIM)


def measure_waiting():
    Settings().save()
    with Terminal(USUAL_SIZE, ONE_WIDGET) as terminal:
        floor = terminal.idle_share(IDLE_SECONDS)
    with Terminal(USUAL_SIZE, GAH) as terminal:
        terminal.rest(4 * LONG_REST)
        shares = {"on the title": terminal.idle_share(IDLE_SECONDS)}
    with Terminal(USUAL_SIZE, *saved_at(4, 0)) as terminal:
        for name, keys in WAITS.items():
            for key in keys:
                terminal.press(key)
            terminal.rest(4 * LONG_REST)  # longer than the pause between two steps of a story
            shares[name] = terminal.idle_share(IDLE_SECONDS)
    yield row("CPU while waiting, one widget", f"{floor:.2%}")
    for name, share in shares.items():
        is_met = share <= floor + IDLE_MARGIN
        yield row(f"CPU while waiting {name}", f"{share:.2%}", "no more", is_met)


PARTS = {"start": measure_start, "keys": measure_keys, "waiting": measure_waiting}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default: all")
    parts = parser.parse_args().parts or PARTS
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}")
    table = Table("", "Median start; 95th percentile of keys", "Aim", "", box=None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["GAH_HOME"] = home
        with Terminal(USUAL_SIZE, *saved_at(1, 0)) as terminal:  # which writes the bytecode
            for key in ENTER * MOVES:
                terminal.press(key)
        for part in parts:
            for cells in PARTS[part]():
                table.add_row(*cells)
            table.add_row()
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
