"""The arithmetic that the training spends its time on. `compiled.py` makes it fast."""

from __future__ import annotations

from typing import Any

import numpy as np

from gah.bots.network.layers import Array

MEAN_SHARE, TINY = np.float32(0.1), np.float32(1e-12)


def add_rows(sums: Any, matrix: Any, numbers: Any, amounts: Any, count: int) -> None:
    """Add so much of each of some rows."""
    sums += amounts[:count] @ matrix[numbers[:count]]


def weigh(sums: Array, matrix: Array, numbers: Any, amounts: Array) -> None:
    """Multiply a batch of sparse inputs by a matrix."""
    for lesson in range(len(numbers)):
        for index in range(numbers.shape[1]):
            if amounts[lesson, index]:
                _add(sums[lesson], matrix[numbers[lesson, index]], amounts[lesson, index])


def blame(slopes: Array, pulls: Array, numbers: Any, amounts: Array) -> None:
    """The way back: add each lesson's pull to the rows of its inputs."""
    for lesson in range(len(numbers)):
        for index in range(numbers.shape[1]):
            if amounts[lesson, index]:
                _add(slopes[numbers[lesson, index]], pulls[lesson], amounts[lesson, index])


def _add(sums: Array, row: Array, amount: float) -> None:
    for unit in range(len(row)):
        sums[unit] += amount * row[unit]


def adam(layer: Array, slopes: Array, moments: Array, shares: Array) -> None:
    """One step for a flat layer. `moments` has its slopes' means and squares, and its average."""
    rate, shrinking, square_share, average_share = shares[0], shares[1], shares[2], shares[3]
    means, squares, averages = moments[0], moments[1], moments[2]
    for n in range(len(layer)):
        means[n] += MEAN_SHARE * (slopes[n] + TINY - means[n])
        squares[n] += square_share * (slopes[n] * slopes[n] + TINY - squares[n])
        layer[n] -= rate * (means[n] / np.sqrt(squares[n]) + shrinking * layer[n])
        averages[n] += average_share * (layer[n] - averages[n])
