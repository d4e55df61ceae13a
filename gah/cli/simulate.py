"""`gah simulate`: plays games between computer seats and reports the results."""

from __future__ import annotations

import argparse
import os
import sys
from time import perf_counter
from typing import Any

from gah.cli.arguments import add_game_arguments
from gah.cli.output import print_data
from gah.cli.statuses import INTERRUPTED, PROBLEM
from gah.engine.back_doors import timeline_of
from gah.engine.model.errors import GahError
from gah.packs.loading.new_game import random_seed
from gah.text.quoting import quoted

GAMES = 100
MAX_COUNT = 10**18
MAX_JOBS = 256
PROGRESS_SECONDS = 0.2


def add_parser(subparsers: Any) -> None:
    """Add the command."""
    parser = subparsers.add_parser(
        "simulate",
        help="play many games between bots and report the results",
        description="Play games between bots and solo opponents, and report scores and win rates "
        "with 95% confidence intervals. Game n, from 0, has the seed --seed + n. "
        "Ctrl+c reports the games finished so far.",
    )
    add_game_arguments(parser)
    add = parser.add_argument
    add("--games", type=_at_least_one, default=GAMES, metavar="N", help=f"default: {GAMES}")
    add("--jobs", type=_at_least_one, metavar="N", help="processes; default: one for each core")
    add("--cards", action="store_true", help="also each card's use and its owner's win rate")
    add(
        "--swap",
        action="store_true",
        help="play each of the --games seeds from every seat, and report the paired difference",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print CSV")
    parser.set_defaults(run=run, usage_error=parser.error)


def _at_least_one(text: str) -> int:
    digits = text.lstrip("0") if text.isdecimal() else ""
    if len(digits) > len(str(MAX_COUNT)) or (number := int(digits or 0)) > MAX_COUNT:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is more than the limit of {MAX_COUNT:,}")
    if number < 1:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number of 1 or more")
    return number


def run(args: argparse.Namespace) -> int:
    """Play the games and print the report."""

    from gah.cli import simulate_report as report
    from gah.simulation.games import Match, play_games
    from gah.simulation.statistics import MatchStatistics

    if not args.seats:
        args.usage_error("name the seats, as in: --seat bot:strong --seat bot:easy")
    seed = random_seed() if args.seed is None else args.seed
    match = Match(tuple(args.seats), tuple(args.packs), dict(args.options), seed, args.swap)
    rules, wanted = timeline_of(match.start(0)).state.rules, args.games * match.games_a_seed
    statistics = MatchStatistics(match.seats, rules, swap=match.swap)
    progress, status, problem = _ProgressLine(wanted), 0, None
    games = play_games(match, wanted, min(args.jobs or _cores(), MAX_JOBS))
    try:
        for outcomes in games:
            statistics.add(outcomes)
            progress.show(statistics.games)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except GahError as error:
        if not statistics.games:
            raise
        status, problem = PROBLEM, error
    finally:
        games.close()
        progress.clear()
    if status:
        print(f"Stopped after {statistics.games} of {wanted} games.", file=sys.stderr)
    results = {"games": statistics.games, "seconds": round(progress.seconds, 3), "seed": seed}
    results["seats"] = statistics.seats()
    if args.cards:
        results["cards"] = statistics.cards()
    if args.csv:
        print_data(report.as_csv(results))
    else:
        print(report.as_json(results) if args.json else report.as_table(results))
    if problem:
        raise problem
    return status


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _ProgressLine:
    """One line on a terminal's standard error, and nothing anywhere else."""

    def __init__(self, games: int) -> None:
        self._games, self._start = games, perf_counter()
        self._shown_at, self._width = -PROGRESS_SECONDS, 0
        self.show(0)

    @property
    def seconds(self) -> float:
        return perf_counter() - self._start

    def show(self, done: int) -> None:
        seconds = self.seconds
        if seconds - self._shown_at >= PROGRESS_SECONDS:
            self._shown_at = seconds
            left = f", about {seconds * (self._games - done) / done:.0f} s to go" if done else ""
            self._write(f"{done} of {self._games} games{left}. Ctrl+c stops and reports.")

    def clear(self) -> None:
        self._write("")

    def _write(self, text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:<{self._width + 2}}\r", end="", file=sys.stderr, flush=True)
            self._width = len(text)
