"""Least squares for weights that depend on the stage, in two ways of tying the stages together."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gah.bots.evaluation.weights import STAGES

Array = NDArray[np.float64]
Solver = Callable[[Array], Array]
"""From each feature's pull at each stage to the change of its weight there."""


class Tallied(NamedTuple):
    """What a regression needs to know of the positions."""

    names: Sequence[str]
    products: Sequence[Array]
    """For each stage, the sum of each feature times each."""
    usual: Array
    """The size of each feature where it is not zero, and at least 1."""


def by_stage(tallied: Tallied, ridge: float, smoothing: float) -> Solver:
    """Each stage has weights of its own, tied to the prior and to the neighbouring stages.

    It takes `ridge` positions to outweigh the first, and `smoothing` to outweigh the second.
    """
    names, size = tallied.names, len(tallied.names)
    scale = tallied.usual * [1e-4 if name == "start" else 1.0 for name in names]
    steps = np.diff(np.eye(STAGES), axis=0)
    steps *= np.sqrt(np.minimum(1.0, np.arange(STAGES - 1) / 4) ** 2)[:, None]  # the end is abrupt
    # The Emperor's weights jump at each scoring.
    stiffness = scale * [0.1 if name.startswith("emperor") else 1.0 for name in names]
    # Few games hold any one kind of ability, and a wrong correction would mislead on mods.
    ties = ridge * scale * [30.0 if name.startswith("income.") else 1.0 for name in names]
    matrix = np.kron(steps.T @ steps, np.diag(smoothing * stiffness))
    for number, products in enumerate(tallied.products):
        block = slice(number * size, (number + 1) * size)
        matrix[block, block] += products + np.diag(ties)
    # After the last turn the rules give every weight, but for the Emperor's last tile.
    is_known = [not name.startswith(("emperor", "start")) for name in names]
    matrix[:size, :size] += np.diag(1e9 * np.array(is_known))
    inverse = np.linalg.inv(matrix)
    return lambda pull: (inverse @ pull.ravel()).reshape(pull.shape)


_TURNS = np.arange(STAGES)
CURVES = np.array(
    [
        np.minimum(_TURNS, 3) / 3,
        _TURNS / (STAGES - 1),
        np.maximum(0, 1 - abs(_TURNS - 2) / 2),
        np.maximum(0, 1 - abs(_TURNS - 7) / 6),
    ]
)
"""Level until the last turns; falling all the way; near the end alone; in the middle alone."""
SPREADS = {
    "start": (40, 40, 0, 40),
    "network": (20, 20, 20, 20),
    "priced": (3, 3, 3, 3),
    "outlook": (3, 3, 3, 3),
    "item": (2, 2, 2, 2),
    "card.lasting": (4, 16, 0, 8),
    "card.staff": (1, 4, 0, 0),
    "card": (2, 2, 0, 0),
    "in_hand": (0.75, 2.25, 0, 0),
    "": (0.7, 0.7, 0.35, 0.35),
}
"""By how a feature's name begins: how many VP of each curve its usual amount may well be off."""
NOISE = 300.0
"""The variance of a target, with an allowance for those of one game going together."""


def by_curves(tallied: Tallied) -> Solver:
    """A weight is a sum of a few curves over the stages, so a rare card needs few games."""
    columns, curves = list[int](), list[Array]()
    for column, (name, usual) in enumerate(zip(tallied.names, tallied.usual, strict=True)):
        spreads = next(spreads for start, spreads in SPREADS.items() if name.startswith(start))
        own = [spread / usual * CURVES[n] for n, spread in enumerate(spreads) if spread]
        if name == "start":
            own = list(100 * np.eye(STAGES)[1:])
        columns += [column] * len(own)
        curves += own
    shapes, matrix = np.array(curves).T, NOISE * np.eye(len(columns))
    for shape, products in zip(shapes, tallied.products, strict=True):
        matrix += np.outer(shape, shape) * products[np.ix_(columns, columns)]
    inverse, owners = np.linalg.inv(matrix), np.eye(len(tallied.names))[columns]
    return lambda pull: (shapes * (inverse @ (shapes * pull[:, columns]).sum(axis=0))) @ owners
