"""Master's weights: a linear evaluation, and a small network that corrects it. It needs numpy."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, reduce
from importlib.resources import files
from typing import IO, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


class Layers(NamedTuple):
    """A network as it is stored. Rows go by feature, and stages by the turns left."""

    names: Sequence[str]
    linear: Array
    """The VP of each feature, at each stage."""
    inward: Array
    """What each feature adds to each hidden unit."""
    outward: Array
    """The VP of each hidden unit, for each stage."""

    def save(self, file: IO[bytes]) -> None:
        """Write it as `network.npz` is written."""
        names, *numbers = self
        np.savez_compressed(file, np.array(names), *(a.astype(np.float32) for a in numbers))

    @classmethod
    def load(cls, file: IO[bytes]) -> Layers:
        """Read what `save` wrote."""
        with np.load(file, allow_pickle=False) as stored:
            names, *numbers = stored.values()
        return cls(names.tolist(), *(array.astype(np.float64) for array in numbers))


class Network:
    """A weighed part is its linear VP, followed by what it adds to each hidden unit.

    Parts add up, so a move only costs the rows of those that it changed. The units are bounded,
    so the linear VP still rule where a mod's numbers are far beyond those of the training.
    """

    reads_details = True

    def __init__(self, layers: Layers) -> None:
        self.layers = layers
        self._rows = {name: row for row, name in enumerate([*layers.names, "certain"], 1)}
        self._matrix = cache(self._stage_matrix)
        self._outward = [np.append(0.0, outward) for outward in layers.outward]

    def _stage_matrix(self, stage: int) -> Array:
        """Row 0 is for the features that it has never met, and the last for certain VP."""
        layers = self.layers
        matrix = np.pad(np.column_stack([layers.linear[:, stage], layers.inward]), [(1, 1), (0, 0)])
        matrix[-1, 0] = 1
        return matrix

    def weigh(self, features: Mapping[str, float], stage: int) -> Array:
        row = self._rows.get
        rows = self._matrix(stage).take([row(name, 0) for name in features], axis=0)
        part: Array = np.fromiter(features.values(), np.float64, len(features)).dot(rows)
        return part

    def total(self, parts: Sequence[Array], stage: int) -> float:
        sums = reduce(np.add, parts)
        return float(sums[0] + np.tanh(sums).dot(self._outward[stage]))


@cache
def trained() -> Network:
    """What Master plays by."""
    with (files("gah.bots.evaluation") / "network.npz").open("rb") as file:
        return Network(Layers.load(file))
