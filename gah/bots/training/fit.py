"""Fits Strong's weights, or the cursor's, by self-play: `python -m gah.bots.training.fit`.

Each generation plays games with the weights so far. Then the value at the end of a turn is
regressed on the values of the later turns and on the final score, which is TD(λ).
"""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gah.bots.evaluation.weights import STAGES, Linear, Rows, fitted, priors
from gah.bots.search.frugal import frugal_plan
from gah.bots.training import self_play
from gah.bots.training.self_play import CareerFeatures, Planner, TrainingPosition
from gah.windows import most_workers

Array = NDArray[np.float64]

LAMBDA = 0.5
SWEEPS = 12


class Pupil(NamedTuple):
    """Whose weights are fitted."""

    planner: Planner
    prior: Callable[[], Rows]
    ridge: float
    """How many positions it takes to outweigh the prior."""
    smoothing: float
    """How many it takes to outweigh the weights of the neighbouring stages."""


STRONG = Pupil(self_play.strong_plan, priors, ridge=2, smoothing=400)
CURSOR = Pupil(frugal_plan, lambda: fitted().rows, ridge=30, smoothing=15_000)
"""It only corrects Strong's weights, and is held close to them, as its scores waver far more."""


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
    inverse = np.linalg.inv(_normal_matrix(nudged, rows, names, pupil))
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
        pull = np.concatenate([nudged[some].T @ (target - expected)[some] for some in rows])
        weights = prior + (inverse @ pull).reshape(prior.shape)
    return {name: weights[:, column].round(3).tolist() for column, name in enumerate(names)}


def _matrix(samples: Sequence[TrainingPosition], names: Sequence[str]) -> tuple[Array, Array]:
    """The features, a row for each sample, and the VP that are certain."""
    columns = {name: column for column, name in enumerate(names)}
    matrix = np.zeros((len(samples), len(names) + 1))
    for row, sample in zip(matrix, samples, strict=True):
        row[[columns.get(name, -1) for name in sample.features]] = list(sample.features.values())
    return matrix[:, :-1], np.array([sample.features["certain"] for sample in samples])


def _normal_matrix(
    features: Array, rows: Sequence[NDArray[np.intp]], names: Sequence[str], pupil: Pupil
) -> Array:
    """Least squares for each stage, tied to the prior and to the neighbouring stages."""
    size = len(names)
    scale = (features**2).sum(axis=0) / np.maximum(1, (features != 0).sum(axis=0))
    scale = np.sqrt(np.maximum(scale, 1.0)) * [1e-4 if name == "start" else 1.0 for name in names]
    steps = np.diff(np.eye(STAGES), axis=0)
    steps *= np.sqrt(np.minimum(1.0, np.arange(STAGES - 1) / 4) ** 2)[:, None]  # the end is abrupt
    # The Emperor's weights jump at each scoring.
    stiffness = scale * [0.1 if name.startswith("emperor") else 1.0 for name in names]
    # Few games hold any one kind of ability, and a wrong correction would mislead on mods.
    ridge = pupil.ridge * scale * [30.0 if name.startswith("income.") else 1.0 for name in names]
    matrix = np.kron(steps.T @ steps, np.diag(pupil.smoothing * stiffness))
    for number, some in enumerate(rows):
        block = slice(number * size, (number + 1) * size)
        matrix[block, block] += features[some].T @ features[some] + np.diag(ridge)
    # After the last turn the rules give every weight, but for the Emperor's last tile.
    is_known = [not name.startswith(("emperor", "start")) for name in names]
    matrix[:size, :size] += np.diag(1e9 * np.array(is_known))
    return matrix


def as_json(table: Rows) -> str:
    """A line for each feature, with its VP for 0 to 14 turns left."""
    rows = (f'"{name}": [{", ".join(f"{w:zg}" for w in row)}]' for name, row in table.items())
    return "{\n" + ",\n".join(rows) + "\n}\n"


def _play(
    seats: Sequence[str], packs: Sequence[str], seed: int, table: Rows, planner: Planner
) -> list[CareerFeatures]:
    return list(map(self_play.record, self_play.play(seats, packs, seed, Linear(table), planner)))


def main(arguments: Sequence[str] | None = None) -> None:
    """Play, fit and write the weights, generation after generation."""
    parser = argparse.ArgumentParser(prog="python -m gah.bots.training.fit", description=__doc__)
    parser.add_argument(
        "out", type=Path, help="the file to write, such as gah/bots/evaluation/strong.json"
    )
    self_play.add_arguments(parser, games=1000)
    parser.add_argument("--window", type=int, default=5, help="the generations that a fit uses")
    parser.add_argument("--cursor", action="store_true", help="play as the cursor, not as Strong")
    args = parser.parse_args(arguments)
    pupil = CURSOR if args.cursor else STRONG
    weights, generations = pupil.prior(), []
    with Pool(most_workers(os.cpu_count() or 1)) as pool:
        for generation in range(args.generations):
            schedule = self_play.schedule(args, generation)
            games = [(*table, seed, weights, pupil.planner) for table, seed in schedule]
            generations.append([record for game in pool.starmap(_play, games) for record in game])
            mean = np.mean([record.score for record in generations[-1]])
            print(f"Generation {generation + 1}: {mean:.1f} VP a seat, nudges included", flush=True)
            del generations[: -args.window]
            weights = fit([record for records in generations for record in records], pupil)
            args.out.write_text(as_json(weights), encoding="utf-8")


if __name__ == "__main__":
    main()
