"""The turns that self-play has seen, as a matrix, and the values that they teach."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gah.bots.evaluation.network import Layers
from gah.bots.training.self_play import CareerFeatures, TrainingPosition

Matrix = NDArray[np.float32]


class Experience:
    """A row for the end of each turn as it was nudged, and one more where that changed it."""

    def __init__(self) -> None:
        self._columns: dict[str, int] = {}
        self._cells: list[tuple[NDArray[np.int32], Matrix]] = []
        self._stages: list[int] = []
        self._certain: list[float] = []
        self._turns: list[tuple[int, int]] = []
        """The rows of each turn's end: as played, and as nudged."""
        self._scores: dict[int, float] = {}
        """The final score, by the last turn of each career."""

    def add(self, career: CareerFeatures) -> None:
        """Keep one seat's game."""
        for played, nudged in career.turns:
            row = self._add_row(played)
            self._turns.append((row, row if nudged is played else self._add_row(nudged)))
        self._scores[len(self._turns) - 1] = career.score

    def _add_row(self, position: TrainingPosition) -> int:
        features = {name: n for name, n in position.features.items() if n and name != "certain"}
        columns = [self._columns.setdefault(name, len(self._columns)) for name in features]
        amounts = np.array(list(features.values()), np.float32)
        self._cells.append((np.array(columns, np.int32), amounts))
        self._stages.append(position.stage)
        self._certain.append(position.features["certain"])
        return len(self._cells) - 1

    @property
    def names(self) -> list[str]:
        """The feature of each column."""
        return list(self._columns)

    @property
    def stages(self) -> NDArray[np.int64]:
        """The stage of each row."""
        return np.array(self._stages)

    @property
    def lessons(self) -> NDArray[np.int64]:
        """The rows from which play went on, in the order of `targets`."""
        return np.array(self._turns)[:, 1]

    def matrix(self) -> Matrix:
        """The features, but for the VP that are certain."""
        matrix = np.zeros((len(self._cells), len(self._columns)), np.float32)
        for row, (columns, amounts) in zip(matrix, self._cells, strict=True):
            row[columns] = amounts
        return matrix

    def targets(self, values: NDArray[np.floating], decay: float) -> NDArray[np.float64]:
        """TD(λ): what each lesson should be worth, given each row's value, without certain VP."""
        certain = np.array(self._certain)
        played, nudged = np.array(self._turns).T
        before, after = (certain + values)[played], (certain + values)[nudged]
        last = list(self._scores)
        targets = np.zeros(len(played))
        targets[last] = list(self._scores.values())
        inner = np.setdiff1d(np.arange(len(played)), last)
        for _ in range(np.diff([-1, *last]).max()):
            targets[inner] = before[inner + 1] + decay * (targets[inner + 1] - after[inner + 1])
        lessons: NDArray[np.float64] = targets - certain[nudged]
        return lessons


def values_by(
    layers: Layers, names: Sequence[str], matrix: Matrix, stages: NDArray[np.int64]
) -> NDArray[np.float64]:
    """What a network makes of each row, without the certain VP."""
    known = {name: row for row, name in enumerate(layers.names, 1)}
    weights = np.pad(np.hstack([layers.linear, layers.inward]), [(1, 0), (0, 0)])
    sums = matrix @ weights[[known.get(name, 0) for name in names]].astype(np.float32)
    linear, hidden = np.hsplit(sums, [layers.linear.shape[1]])
    values: NDArray[np.float64] = (np.tanh(hidden) * layers.outward[stages]).sum(axis=1)
    return values + linear[np.arange(len(stages)), stages]
