"""Random two-seat games through the public API, beside catanatron's in the same run.

    pip install catanatron
    python -m tests.benchmarks.engine [--seconds 10]

The engines take turns in short slices, so that a busy machine slows both alike.
"""

import argparse
import random
import time
from itertools import count
from statistics import median

from catanatron import Color, Game, RandomPlayer

import gah

SLICES = 10
COPIES = 500


def play_gah(seed):
    game = gah.new_game(seats=["bot:random", "bot:random"], seed=seed)
    moves = 0
    while not game.is_over:
        game.play(random.choice(game.legal_moves()))
        moves += 1
    return moves


def catanatron_game(seed):
    return Game([RandomPlayer(Color.RED), RandomPlayer(Color.BLUE)], seed=seed)


def play_catanatron(seed):
    game = catanatron_game(seed)
    game.play()
    return len(game.state.actions)


def middle_games():
    """One of ours as round 4 begins, and one of catanatron's after half of its moves."""
    ours = gah.new_game(seats=["bot:random", "bot:random"], seed=1)
    while ours.view(0).round < 4:
        ours.play(random.choice(ours.legal_moves()))
    half = play_catanatron(1) // 2
    theirs = catanatron_game(1)
    while len(theirs.state.actions) < half:
        theirs.play_tick()
    return {"gah": ours, "catanatron": theirs}


def copy_microseconds(game):
    start = time.process_time()
    for _ in range(COPIES):
        game.copy()
    return (time.process_time() - start) / COPIES * 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=10, help="CPU time for each engine")
    seconds = parser.parse_args().seconds
    engines = {"gah": play_gah, "catanatron": play_catanatron}
    totals = {name: {"games": 0, "moves": 0, "seconds": 0.0} for name in engines}
    copies = {name: [] for name in engines}
    seeds, middles = count(1), middle_games()
    for _ in range(SLICES):
        for name, play in engines.items():
            start, total = time.process_time(), totals[name]
            while time.process_time() - start < seconds / SLICES:
                total["moves"] += play(next(seeds))
                total["games"] += 1
            total["seconds"] += time.process_time() - start
            copies[name].append(copy_microseconds(middles[name]))
    speed = {name: total["moves"] / total["seconds"] for name, total in totals.items()}
    for name, total in totals.items():
        games = total["games"] / total["seconds"]
        copy = median(copies[name])
        print(f"{name:11}{speed[name]:8,.0f} moves/s{games:7.1f} games/s{copy:7.1f} µs a copy")
    print(f"gah makes {speed['gah'] / speed['catanatron']:.2f} times the moves a second")


if __name__ == "__main__":
    main()
