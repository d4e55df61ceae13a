"""Where a player's VP come from, and where a bot's do."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from gah.session.records.figures import RECENT, Outing, PlayerRecord


class SourceMeans(NamedTuple):
    """The mean VP of some games, by the English line of the score sheet."""

    games: int
    lines: Mapping[str, float]


def own_sources(record: PlayerRecord) -> tuple[SourceMeans, list[Outing]]:
    """Those of the recent games whose lines are known, and these games."""
    games = [game for game in record.outings if game.result.sources][-RECENT:]
    sums = Counter[str]()
    for game in games:
        sums.update(game.result.sources[game.seat])
    return SourceMeans(len(games), {line: vp / len(games) for line, vp in sums.items()}), games


@cache
def bots_sources() -> SourceMeans:
    """The Strong bot's in the base game, as `gah simulate` printed them: see docs/career.md."""
    measured = json.loads((files(__package__) / "strong.json").read_bytes())
    return SourceMeans(measured["games"], measured["seats"][0]["sources"])
