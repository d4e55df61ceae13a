"""Fits Master's network to self-play by gradient descent."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gah.bots.evaluation.detail_features import OWN
from gah.bots.evaluation.network import Layers
from gah.bots.evaluation.weights import STAGES, Rows
from gah.bots.training.experience import Experience, Matrix, values_by


@dataclass(frozen=True)
class Schooling:
    """The settings of a fit. A penalty is on the sum of squares, beside that of all the errors."""

    units: int = 48
    decay: float = 0.5
    """The λ of TD(λ)."""
    epochs: int = 14
    batch: int = 256
    rate: float = 0.004
    linear_penalty: float = 300.0
    inward_penalty: float = 3500.0
    outward_penalty: float = 2500.0
    own_penalty: float = 5.0
    """How many times more it is for a card's own weights, so that the vocabulary comes first."""
    share: float = 0.55
    """How much of the correction is kept. A search seeks out the errors of any one evaluation,
    and those of two cancel in part."""


UNIT_VP = 4.0
MIN_STEPS = 300
_TIME = np.arange(STAGES) / (STAGES - 1)
_SMOOTH = np.array(
    [np.full(STAGES, 0.7), 1.5 * _TIME**0.7, np.exp(-7 * _TIME), 0.5 * np.sin(np.pi * _TIME)]
)
_SMOOTH[:, 0] = 0  # after the last turn, the rules give every weight
_ROUGH = np.vstack([_SMOOTH, 0.25 * np.eye(STAGES)[1:]])
"""A weight is a sum of these curves over the stages, so that each stage learns from the others."""


def linear_only(rows: Rows) -> Layers:
    """A network with no hidden unit, which plays like these weights."""
    linear = np.array(list(rows.values()), dtype=np.float64)
    return Layers(list(rows), linear, np.zeros((len(rows), 0)), np.zeros((STAGES, 0)))


class _Student:
    """A network in the making: a correction to linear weights, on features of unit size."""

    def __init__(
        self, names: Sequence[str], matrix: Matrix, start: Rows, schooling: Schooling
    ) -> None:
        self._names, self._random = names, np.random.default_rng(0)
        self._start = np.array([start.get(name, [0.0] * STAGES) for name in names])
        is_own = np.array([name.startswith(OWN) for name in names])
        some = matrix[:: max(1, len(matrix) // 20_000)]
        self._mean = some.mean(axis=0)
        share = np.maximum((some != 0).mean(axis=0), 1e-4)
        self._scale = np.where(is_own, 1, np.maximum(some.std(axis=0) / np.sqrt(share), 0.5))
        self._mean[names.index("start")], self._scale[names.index("start")] = 0, 0.2
        curves, units = len(_ROUGH), schooling.units
        inward = self._random.normal(0, 0.03, (len(names), units)) * ~is_own[:, None]
        self.first = np.hstack([np.zeros((len(names), curves)), inward]).astype(np.float32)
        self.second = self._random.normal(0, 0.1, (len(_SMOOTH), units)).astype(np.float32)
        by_column = [schooling.linear_penalty] * curves + [schooling.inward_penalty] * units
        by_row = np.where(is_own, schooling.own_penalty, 1)
        self.penalties: list[Matrix] = [
            np.outer(by_row, by_column).astype(np.float32),
            np.full_like(self.second, schooling.outward_penalty),
        ]

    def scaled(self, matrix: Matrix) -> Matrix:
        scaled: Matrix = ((matrix - self._mean) / self._scale).astype(np.float32)
        return scaled

    def slopes(
        self, inputs: Matrix, stages: NDArray[np.int64], wanted: NDArray[np.float64]
    ) -> tuple[Matrix, Matrix]:
        """The gradient of half the mean squared error, for each layer."""
        rough, smooth = _ROUGH.T[stages], UNIT_VP * _SMOOTH.T[stages]
        linear, hidden = np.hsplit(inputs @ self.first, [len(_ROUGH)])
        hidden, outward = np.tanh(hidden), smooth @ self.second
        errors = (linear * rough).sum(axis=1) + (hidden * outward).sum(axis=1) - wanted
        errors = errors[:, None] / len(errors)
        back = np.hstack([errors * rough, errors * outward * (1 - hidden**2)]).astype(np.float32)
        return inputs.T @ back, ((errors * smooth).T @ hidden).astype(np.float32)

    def layers(self, share: float = 1.0) -> Layers:
        first = self.first.astype(np.float64) / self._scale[:, None]
        first[self._names.index("start")] -= self._mean @ first
        linear, inward = np.hsplit(first, [len(_ROUGH)])
        outward = share * UNIT_VP * _SMOOTH.T @ self.second
        return Layers(self._names, self._start + share * linear @ _ROUGH, inward, outward)


def fit(experience: Experience, start: Rows, teacher: Layers, schooling: Schooling) -> Layers:
    """A new network. `teacher` values the later turns, until the new one is fit to take over."""
    names, matrix, stages = experience.names, experience.matrix(), experience.stages
    lessons, student = experience.lessons, _Student(names, matrix, start, schooling)
    inputs, random = student.scaled(matrix[lessons]), np.random.default_rng(1)
    known = values_by(linear_only(start), names, matrix, stages)[lessons]
    steps = max(MIN_STEPS, schooling.epochs * len(lessons) // schooling.batch)
    layers = student.first, student.second
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for step in range(steps):
        if step in (0, steps // 2, 3 * steps // 4):
            values = values_by(student.layers() if step else teacher, names, matrix, stages)
            wanted = experience.targets(values, schooling.decay) - known
        batch = random.integers(len(lessons), size=schooling.batch)
        slopes = student.slopes(inputs[batch], stages[lessons[batch]], wanted[batch])
        rate = schooling.rate * min((step + 1) / 50, 1 - step / steps)
        for layer, slope, penalty, mean, square in zip(
            layers, slopes, student.penalties, means, squares, strict=True
        ):  # Adam
            slope += layer * (penalty / len(lessons))
            mean += 0.1 * (slope - mean)
            square += 0.01 * (np.square(slope) - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-3)
    return student.layers(schooling.share)
