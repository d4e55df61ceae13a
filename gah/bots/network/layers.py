"""Master's network: two hidden layers, and an output for each number of turns left."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import IO

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]
ZERO = np.zeros((), np.float32)
"""numpy would convert a plain 0 at each use."""


@dataclass(frozen=True, eq=False)
class Network:
    """It gives the VP that a seat has yet to score."""

    first: Array
    """What each input adds to each unit of the first layer."""
    second: Array
    """What each of those adds to each unit of the second."""
    second_bias: Array
    outward: Array
    """The VP of each unit of both layers. Like the biases, it has a row for each stage."""
    bias: Array
    staff: list[str]
    tiles: list[str]
    """The fingerprints of the Staff cards and the Emperor tiles that have inputs of their own."""

    def total(self, sums: Array, stage: int) -> float:
        """The VP, given what all the inputs add to the first layer."""
        first, outward = np.maximum(sums, ZERO), self.outward[stage]
        first *= first  # a square multiplies its inputs with each other, as a card's worth does
        second = np.maximum(first.dot(self.second) + self.second_bias[stage], ZERO)
        return float(np.concatenate((first, second)).dot(outward) + self.bias[stage])

    def save(self, file: IO[bytes]) -> None:
        """Write it as `network.npz` is written."""
        arrays = {name: np.array(value) for name, value in vars(self).items()}
        arrays["first"] = self.first.astype(np.float16)  # nearly all of the file
        np.savez_compressed(file, **arrays)  # type: ignore[arg-type]

    @classmethod
    def load(cls, file: IO[bytes]) -> Network:
        """Read what `save` wrote."""
        with np.load(file, allow_pickle=False) as stored:
            return cls(
                **{
                    name: array.astype(np.float32) if array.dtype.kind == "f" else array.tolist()
                    for name, array in stored.items()
                }
            )


@cache
def trained() -> Network:
    """What Master plays by."""
    with (files("gah.bots.network") / "network.npz").open("rb") as file:
        return Network.load(file)
