"""The evaluation's weights: VP for each feature, by the number of turns left."""

from __future__ import annotations

import json
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Protocol

STAGES = 15
"""There is a weight for 0 to 14 turns left. A longer game uses the last until then."""
EARLY = 5
"""From this many turns left, a hand-built weight no longer changes."""

Rows = Mapping[str, Sequence[float]]
"""For each feature, its weight at each stage."""


class Weights(Protocol):
    """Turns a position's features into VP. A VP that is `certain` always counts as one."""

    def weigh(self, features: Mapping[str, float], stage: int) -> float:
        """The VP of one part of a position."""


class Linear:
    """Each feature has a weight of its own at each stage."""

    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self._stages = [
            {"certain": 1.0} | {name: row[stage] for name, row in rows.items()}
            for stage in range(STAGES)
        ]

    def weigh(self, features: Mapping[str, float], stage: int) -> float:
        weight, vp = self._stages[stage].get, 0.0
        for name, amount in features.items():
            vp += weight(name, 0.0) * amount
        return vp


def _read(name: str) -> str:
    return (files("gah.bots.evaluation") / name).read_text("utf-8")


def priors() -> Rows:
    """The hand-built weights, spread over every stage."""
    shares = [min(1.0, (stage - 1) / (EARLY - 1)) for stage in range(1, STAGES)]
    return {
        name: [end, *(last + (early - last) * share for share in shares)]
        for name, (end, last, early) in tomllib.loads(_read("priors.toml")).items()
    }


@cache
def hand_built() -> Linear:
    """What Easy plays by."""
    return Linear(priors())


@cache
def fitted() -> Linear:
    """What Strong plays by."""
    return Linear(json.loads(_read("strong.json")))


@cache
def frugal() -> Linear:
    """What the cursor goes by. Strong's weights count on krones that the cursor never spends."""
    return Linear(json.loads(_read("frugal.json")))
