"""Release 1.0.0 stored only the scores of a game. Its save, if it is still there, has the rest."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from gah.engine.model.errors import GahError
from gah.session.thinking import ShouldStop
from gah.storage.format.reader import read_save
from gah.storage.profile.records import GameResult
from gah.storage.saves import list_saves

MOST_SAVES = 100


def with_details_from_saves(
    results: Sequence[GameResult], should_stop: ShouldStop
) -> list[GameResult]:
    """The same results, with what the latest such saves add. It is slow, and writes nothing."""
    lacking = {(result.id, result.scores) for result in results if not result.sources}
    paths = {
        key: save.path
        for save in (list_saves() if lacking else ())
        if (head := save.header) and head.finished and (key := (head.id, head.scores)) in lacking
    }
    places = [n for n, result in enumerate(results) if (result.id, result.scores) in paths]
    found = list(results)
    for place in reversed(places[-MOST_SAVES:]):
        if should_stop():
            break
        result = found[place]
        with suppress(GahError):  # the result still counts as it is
            game = read_save(paths[result.id, result.scores]).game
            if tuple(game.scores()) == result.scores:
                found[place] = result.with_details_of(game)
    return found
