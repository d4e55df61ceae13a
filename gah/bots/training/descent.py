"""Fits Master's network to lessons by gradient descent."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gah.bots.network.inputs import MOST_TURNS, SIZE
from gah.bots.network.layers import Array, Network
from gah.bots.training.drill.compiled import Machine
from gah.bots.training.drill.values import FIRST_UNITS, SECOND_UNITS

UNIT_VP = 10.0
STAGES = MOST_TURNS + 1
_TIME = np.linspace(0, 1, STAGES)
_CURVES = np.column_stack([_TIME > 0, _TIME**0.7, 0.5 * np.eye(STAGES)]).astype(np.float32)
"""An output weight is a sum of these over the stages, so that each stage learns from the others."""
SHRINKING = 0.15
"""The share of the learning rate by which each step pulls the hidden layers towards zero."""
AVERAGED_SHARE = 0.04
"""It plays by the mean of about this share of its steps, which is less noisy than the last."""


class Student:
    """A network in the making, fitted by Adam."""

    def __init__(self, staff: Sequence[str], tiles: Sequence[str], machine: Machine) -> None:
        self._machine = machine
        random, self._cards = np.random.default_rng(0), (list(staff), list(tiles))
        layers = (
            random.normal(0, 0.03, (SIZE, FIRST_UNITS)),
            random.normal(0, 0.08, (FIRST_UNITS, SECOND_UNITS)),
            np.zeros((STAGES, SECOND_UNITS)),
            random.normal(0, 0.02, (_CURVES.shape[1], FIRST_UNITS + SECOND_UNITS)),
            np.zeros(STAGES),
        )
        self._layers = [layer.astype(np.float32) for layer in layers]
        self._moments = [np.outer(np.array([0, 0, 1], np.float32), layer) for layer in self._layers]
        self._steps = 0

    def network(self) -> Network:
        """What it has learned so far."""
        first, second, second_bias, outward, bias = (
            moments[-1].reshape(layer.shape).copy()
            for layer, moments in zip(self._layers, self._moments, strict=True)
        )
        outward, bias = UNIT_VP * (_CURVES @ outward), UNIT_VP * bias
        return Network(first, second, second_bias, outward, bias, *self._cards)

    def learn(
        self,
        numbers: NDArray[np.int16],
        amounts: Array,
        stages: NDArray[np.int64],
        targets: Array,
        rate: float,
    ) -> float:
        """Take one step on a batch, and return the mean squared error before it."""
        first, second, second_bias, outward, bias = self._layers
        sums, on_first = np.zeros((len(stages), FIRST_UNITS), np.float32), np.zeros_like(first)
        self._machine.weigh(sums, first, numbers, amounts)
        firing = np.maximum(sums, 0)
        lower = firing * firing
        upper = np.maximum(lower @ second + second_bias[stages], 0)
        units, curves = np.hstack([lower, upper]), _CURVES[stages]
        weights, by_stage = curves @ outward, np.eye(STAGES, dtype=np.float32)[stages].T
        errors = np.einsum("ij,ij->i", units, weights) + bias[stages] - targets / UNIT_VP
        pulls = errors[:, None] / len(errors)
        on_upper = pulls * weights[:, FIRST_UNITS:] * (upper > 0)
        on_lower = (pulls * weights[:, :FIRST_UNITS] + on_upper @ second.T) * 2 * firing
        self._machine.blame(on_first, on_lower, numbers, amounts)
        slopes = (
            on_first,
            lower.T @ on_upper,
            by_stage @ on_upper,
            curves.T @ (pulls * units),
            by_stage @ pulls[:, 0],
        )
        self._step(slopes, rate)
        bias -= 0.5 * slopes[-1]  # Adam's steps are too small for a whole game's VP
        return float(np.mean(errors**2)) * UNIT_VP**2

    def _step(self, slopes: Sequence[Array], rate: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / 100)
        squares = max(0.002, 1 / self._steps)
        average = 1 / max(1, AVERAGED_SHARE * self._steps)
        for number, (layer, slope) in enumerate(zip(self._layers, slopes, strict=True)):
            shares = np.array([rate, SHRINKING * (number < 2), squares, average], np.float32)
            self._machine.adam(layer.reshape(-1), slope.reshape(-1), self._moments[number], shares)
