"""The evaluation's weights: VP for each feature, by the number of turns left."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

STAGES = 15
"""There is a weight for 0 to 14 turns left. A longer game uses the last until then."""
EARLY = 5
"""From this many turns left, a hand-built weight no longer changes."""

Rows = Mapping[str, Sequence[float]]
"""For each feature, its weight at each stage."""
Weights = Sequence[Mapping[str, float]]
"""For each stage, the weight of each feature."""


def by_stage(rows: Rows) -> Weights:
    """The same weights, arranged for play. A VP that is certain always counts as one."""
    return [
        {"certain": 1.0} | {name: row[stage] for name, row in rows.items()}
        for stage in range(STAGES)
    ]


def _read(name: str) -> Rows:
    return tomllib.loads((files("gah.bots.evaluation") / name).read_text("utf-8"))


def priors() -> Rows:
    """The hand-built weights, spread over every stage."""
    shares = [min(1.0, (stage - 1) / (EARLY - 1)) for stage in range(1, STAGES)]
    return {
        name: [end, *(last + (early - last) * share for share in shares)]
        for name, (end, last, early) in _read("priors.toml").items()
    }


@cache
def hand_built() -> Weights:
    """What Easy plays by."""
    return by_stage(priors())


@cache
def fitted() -> Weights:
    """What Strong plays by."""
    return by_stage(_read("weights.toml"))
