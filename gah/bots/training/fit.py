"""Fits Strong's or the cursor's weights, or Master's corrections, by self-play.

Each generation plays games with the weights so far. Then the value at the end of a turn is
regressed on the values of the later turns and on the final score, which is TD(λ).
"""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gah.bots.evaluation.evaluator import Appraisal, by_weights
from gah.bots.evaluation.weights import STAGES, Linear, Rows, Weights, fitted, priors
from gah.bots.search.frugal import frugal_plan
from gah.bots.training import self_play
from gah.bots.training.regression import Array, Solver, Tallied, by_curves, by_stage
from gah.bots.training.self_play import CareerFeatures, Planner, TrainingPosition
from gah.windows import most_workers

LAMBDA = 0.5
SWEEPS = 12


class Pupil(NamedTuple):
    """Whose weights are fitted."""

    planner: Planner
    appraisal: Callable[[Weights], Appraisal]
    prior: Callable[[], Rows]
    regression: Callable[[Tallied], Solver]


STRONG = Pupil(self_play.strong_plan, by_weights, priors, partial(by_stage, ridge=2, smoothing=400))
CURSOR = Pupil(
    frugal_plan, by_weights, lambda: fitted().rows, partial(by_stage, ridge=30, smoothing=15_000)
)
"""It only corrects Strong's weights, and is held close to them, as its scores waver far more."""
MASTER = Pupil(self_play.master_plan, self_play.by_corrections, dict, by_curves)
PUPILS = {"strong": STRONG, "cursor": CURSOR, "master": MASTER}


def fit(records: Sequence[CareerFeatures], pupil: Pupil = STRONG) -> dict[str, list[float]]:
    """The weights that best explain these careers."""
    known = pupil.prior()
    pairs = [pair for record in records for pair in record.turns]
    names = sorted(
        {name for _, nudged in pairs for name in nudged.features} - {"certain"} | {*known}
    )
    prior = np.array([known.get(name, [0.0] * STAGES) for name in names]).T
    played, played_vp = _matrix([pair[0] for pair in pairs], names)
    nudged, nudged_vp = _matrix([pair[1] for pair in pairs], names)
    stage = np.array([pair[1].stage for pair in pairs])
    rows = [np.flatnonzero(stage == number) for number in range(STAGES)]
    solve = pupil.regression(_tallied(nudged, rows, names))
    is_last = np.zeros(len(pairs), dtype=bool)
    is_last[np.cumsum([len(record.turns) for record in records]) - 1] = True
    target = np.zeros(len(pairs))
    target[is_last] = [record.score for record in records]
    inner = np.flatnonzero(~is_last)
    expected = nudged_vp + (nudged * prior[stage]).sum(axis=1)
    weights = prior
    for sweep in range(SWEEPS):
        before = played_vp + np.einsum("ij,ij->i", played, weights[stage])
        after = nudged_vp + np.einsum("ij,ij->i", nudged, weights[stage])
        trace = LAMBDA if sweep else 1.0  # final scores alone give the first estimate
        for _ in range(max(len(record.turns) for record in records)):
            target[inner] = before[inner + 1] + trace * (target[inner + 1] - after[inner + 1])
        pull = np.array([nudged[some].T @ (target - expected)[some] for some in rows])
        weights = prior + solve(pull)
    return {name: weights[:, column].round(3).tolist() for column, name in enumerate(names)}


def _matrix(samples: Sequence[TrainingPosition], names: Sequence[str]) -> tuple[Array, Array]:
    """The features, a row for each sample, and the VP that are certain."""
    columns = {name: column for column, name in enumerate(names)}
    matrix = np.zeros((len(samples), len(names) + 1))
    for row, sample in zip(matrix, samples, strict=True):
        row[[columns.get(name, -1) for name in sample.features]] = list(sample.features.values())
    return matrix[:, :-1], np.array([sample.features["certain"] for sample in samples])


def _tallied(features: Array, rows: Sequence[NDArray[np.intp]], names: Sequence[str]) -> Tallied:
    products = [features[some].T @ features[some] for some in rows]
    squares = np.sum(products, axis=0).diagonal() / np.maximum(1, (features != 0).sum(axis=0))
    return Tallied(names, products, np.sqrt(np.maximum(squares, 1.0)))


def as_json(table: Rows) -> str:
    """A line for each feature, with its VP for 0 to 14 turns left."""
    rows = (f'"{name}": [{", ".join(f"{w:zg}" for w in row)}]' for name, row in table.items())
    return "{\n" + ",\n".join(rows) + "\n}\n"


def _play(
    seats: Sequence[str], packs: Sequence[str], seed: int, table: Rows, name: str
) -> list[CareerFeatures]:
    pupil = PUPILS[name]
    careers = self_play.play(seats, packs, seed, Linear(table), pupil.planner)
    return [self_play.record(career, pupil.appraisal) for career in careers]


def main(arguments: Sequence[str] | None = None) -> None:
    """Play, fit and write the weights, generation after generation."""
    parser = argparse.ArgumentParser(prog="python -m gah.bots.training.fit", description=__doc__)
    parser.add_argument(
        "out", type=Path, help="the file to write, such as gah/bots/evaluation/strong.json"
    )
    self_play.add_arguments(parser, games=1000)
    parser.add_argument("--window", type=int, default=5, help="the generations that a fit uses")
    parser.add_argument("--pupil", choices=PUPILS, default="strong", help="who plays and learns")
    args = parser.parse_args(arguments)
    pupil = PUPILS[args.pupil]
    weights, generations = pupil.prior(), []
    with Pool(most_workers(os.cpu_count() or 1)) as pool:
        for generation in range(args.generations):
            schedule = self_play.schedule(args, generation)
            games = [(*table, seed, weights, args.pupil) for table, seed in schedule]
            generations.append([record for game in pool.starmap(_play, games) for record in game])
            mean = np.mean([record.score for record in generations[-1]])
            print(f"Generation {generation + 1}: {mean:.1f} VP a seat, nudges included", flush=True)
            del generations[: -args.window]
            weights = fit([record for records in generations for record in records], pupil)
            args.out.write_text(as_json(weights), encoding="utf-8")


if __name__ == "__main__":
    main()
