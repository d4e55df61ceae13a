"""Results whose review has been worked out once, for all the tests that only look at it."""

from functools import cache

import pytest

from gah.tui.screens.results.screen import ResultsScreen
from tests.session.finished.wasted import stand_in_for_master, wasted_last_round


@cache
def _reviewed(seats):
    session = wasted_last_round(seats)
    game = session.finished()
    with pytest.MonkeyPatch.context() as patch:
        stand_in_for_master(patch)
        game.reviews[0].work(lambda: False, lambda: None)
    session.finished = lambda: game
    return session


def reviewed(seats=("human", "automa:easy")):
    return ResultsScreen(_reviewed(seats))
