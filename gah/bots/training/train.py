"""Trains Master's network by self-play: `python -m gah.bots.training.train`.

It starts from Strong's weights. Each generation plays games by the network so far, and then fits
a new one to all the games that there are.
"""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean

from gah.bots.evaluation.network import Layers, Network
from gah.bots.evaluation.weights import fitted
from gah.bots.training import descent, self_play
from gah.bots.training.experience import Experience
from gah.bots.training.self_play import CareerFeatures, Lineup
from gah.windows import most_workers

GAMES_A_TASK = 20


def _play(layers: Layers, games: Sequence[tuple[Lineup, int]]) -> list[CareerFeatures]:
    network = Network(layers)
    careers = (career for table, seed in games for career in self_play.play(*table, seed, network))
    return [self_play.record(career, with_details=True) for career in careers]


def main(arguments: Sequence[str] | None = None) -> None:
    """Play, fit and write the network, generation after generation."""
    parser = argparse.ArgumentParser(prog="python -m gah.bots.training.train", description=__doc__)
    parser.add_argument(
        "out", type=Path, help="the file to write, such as gah/bots/evaluation/network.npz"
    )
    self_play.add_arguments(parser, games=400)
    args = parser.parse_args(arguments)
    start, experience = fitted().rows, Experience()
    layers = descent.linear_only(start)
    with Pool(most_workers(os.cpu_count() or 1)) as pool:
        for generation in range(args.generations):
            games = self_play.schedule(args, generation)
            tasks = [games[n : n + GAMES_A_TASK] for n in range(0, len(games), GAMES_A_TASK)]
            careers = [
                career for task in pool.map(partial(_play, layers), tasks) for career in task
            ]
            mean = fmean(career.score for career in careers)
            print(f"Generation {generation + 1}: {mean:.1f} VP a seat, nudges included", flush=True)
            for career in careers:
                experience.add(career)
            layers = descent.fit(experience, start, layers, descent.Schooling())
            with args.out.open("wb") as file:
                layers.save(file)


if __name__ == "__main__":
    main()
