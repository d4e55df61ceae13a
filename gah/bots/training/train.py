"""Trains Master's network from nothing: `python -m gah.bots.training.train`. It needs numba.

Each generation plays games of the drill by the network so far, which meanwhile learns from the
lessons of the generations before. The result does not depend on the number of cores.
"""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, repeat
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from gah.bots.network.cards import cards_of, fingerprint
from gah.bots.network.layers import Network
from gah.bots.training.descent import Student
from gah.bots.training.drill import compiled, turns
from gah.bots.training.drill.compiled import Machine, Records, records
from gah.bots.training.drill.games import MOST_LESSONS, Lesson
from gah.bots.training.drill.rules import Hotelier, rules_of
from gah.bots.training.drill.values import Drill, certain_vp
from gah.engine.back_doors import timeline_of
from gah.engine.runtime.ruleset import Ruleset
from gah.packs.loading.new_game import new_game

GENERATION, SCHOOLS = 400, 8
"""Its games, and the threads that share them."""
REPORTS = 25
KEPT_LESSONS, KEPT_SHARE = 4_000_000, 0.3
"""The network changes fast at first, so that all but the latest share are soon out of date."""
BATCH, USES = 1024, 6
"""A lesson is learned from so many times, on average."""
FIRST_RATE, LAST_RATE = 2.5e-3, 1e-4
WHIM, NUDGES = 1.0, 0.2
DAY_GAMES = 0.2
WEIGHTS = ("first", "second", "second_bias", "outward", "bias")
RIVALS = (1,) * 8 + (2, 3)


class School:
    """Plays games of the drill by a network."""

    def __init__(self, rules: Ruleset, network: Network, machine: Machine) -> None:
        self._rules, self._machine = rules, machine
        self._seats, self._new_seat = records(Hotelier(), turns.SEATS), records(Hotelier())
        self._lessons = records(Lesson(), MOST_LESSONS)
        staff = {id: number for number, id in enumerate(rules.staff)}
        self._boards = {
            hotel: (records(cards_of(rules, hotel, staff)), records(rules_of(rules, hotel)))
            for hotel in rules.hotels
        }
        hotel = next(iter(rules.hotels))
        self.drill = records(
            Drill(
                cards=cards_of(rules, hotel, staff),
                rules=rules_of(rules, hotel),
                promises=[0.0] * turns.SEATS,
                outcomes=[0.0] * len(rules.copyable),
                whim=0.0,
                **{name: getattr(network, name) for name in WEIGHTS},
            )
        )

    def play_by(self, network: Network, seeds: Iterable[int]) -> list[tuple[Records, float]]:
        """Play games by another network."""
        for name in WEIGHTS:
            self.drill[name] = getattr(network, name)
        return [self.play(seed) for seed in seeds]

    def play(self, seed: int, *, explores: bool = True) -> tuple[Records, float]:
        """One game's lessons and score, less luck. Without exploring, it is for two at night."""
        random, rules, drill = Random(seed), self._rules, self.drill
        side = "day" if explores and random.random() < DAY_GAMES else "night"
        hotel = random.choice([id for id, hotel in rules.hotels.items() if hotel.side == side])
        drill["cards"], drill["rules"] = self._boards[hotel]
        drill["whim"] = WHIM if explores else 0
        drill["rules"]["tiles"] = [
            random.choice([n for n, tile in enumerate(rules.tiles.values()) if tile.slot == slot])
            for slot in (scoring.slot for scoring in reversed(rules.numbers.emperor_scorings))
        ]
        self._seats[turns.REAL] = self._new_seat[0]
        me = self._seats[turns.REAL]
        me.rivals = random.choice(RIVALS) if explores else 1
        me.place = random.randint(0, me.rivals)
        me.races = [
            random.choice([n for n, card in enumerate(rules.politics.values()) if card.slot == s])
            for s in rules.numbers.politics_slots
        ]
        size = self._machine.play(drill, self._seats, self._lessons, NUDGES * explores, seed)
        return self._lessons[:size].copy(), float(certain_vp(drill[0].cards, me) - drill[0].luck)


class Memory:
    """The latest lessons."""

    def __init__(self, size: int) -> None:
        width = len(Lesson().numbers)
        self._numbers = np.zeros((size, width), np.int16)
        self._amounts = np.zeros((size, width), np.float16)
        self._stages, self._targets = np.zeros(size, np.int64), np.zeros(size, np.float32)
        self._random, self.added = np.random.default_rng(0), 0

    def add(self, lessons: Records) -> None:
        """Keep these in place of the oldest."""
        rows = np.arange(self.added, self.added + len(lessons)) % len(self._stages)
        self._numbers[rows], self._amounts[rows] = lessons["numbers"], lessons["amounts"]
        self._stages[rows], self._targets[rows] = lessons["stage"], lessons["target"]
        self.added += len(lessons)

    def teach(self, student: Student, lessons: int, rate: float) -> None:
        """Teach about so many, in batches, of those that are not out of date."""
        recent = min(len(self._stages), max(int(self.added * KEPT_SHARE), 1))
        for _ in range(lessons // BATCH):
            rows = (self.added - 1 - self._random.integers(recent, size=BATCH)) % len(self._stages)
            inputs = self._numbers[rows], self._amounts[rows].astype(np.float32)
            student.learn(*inputs, self._stages[rows], self._targets[rows], rate)


def base_rules() -> Ruleset:
    """The game that the drill plays."""
    return timeline_of(new_game(seats=["human", "human"], seed=0)).state.rules


def new_student(rules: Ruleset, machine: Machine) -> Student:
    """One who knows nothing yet."""
    staff = [fingerprint(rules, "staff", id) for id in rules.staff]
    return Student(staff, [fingerprint(rules, "emperor", id) for id in rules.tiles], machine)


def train(out: Path, games: int, machine: Machine) -> None:
    """Play, learn and write the network, generation after generation."""
    student, memory = new_student(rules := base_rules(), machine), Memory(KEPT_LESSONS)
    schools = [School(rules, student.network(), machine) for _ in range(SCHOOLS)]
    scores, fresh = list[float](), 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for start in range(0, games, GENERATION):
            seeds, network = range(start, min(games, start + GENERATION)), student.network()
            rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - start / games)
            taught = pool.submit(memory.teach, student, USES * fresh, rate)
            shares = (seeds[number::SCHOOLS] for number in range(SCHOOLS))
            played = [*chain(*pool.map(School.play_by, schools, repeat(network), shares))]
            taught.result()
            memory.add(lessons := np.concatenate([lessons for lessons, _ in played]))
            scores, fresh = scores + [score for _, score in played], len(lessons)
            if seeds.stop == games or len(scores) >= games / REPORTS:
                with out.open("wb") as file:
                    student.network().save(file)
                print(f"{seeds.stop} games: {fmean(scores):.1f} VP, nudges included", flush=True)
                scores = []


def main(arguments: Sequence[str] | None = None) -> None:
    """The command."""
    parser = argparse.ArgumentParser(prog="python -m gah.bots.training.train", description=__doc__)
    parser.add_argument("out", type=Path, help="such as gah/bots/network/network.npz")
    parser.add_argument("--games", type=int, default=500_000)
    args = parser.parse_args(arguments)
    train(args.out, args.games, compiled.compiled())


if __name__ == "__main__":
    main()
