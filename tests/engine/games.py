"""Finished random games that have every module between them."""

from functools import cache
from random import Random

import gah
from tests.playthroughs.games import choose, playthroughs


@cache
def finished_games():
    """The recorded setups with the most packs, two for each kind of table."""
    tables = {}
    for setup in sorted(playthroughs(), key=lambda setup: -len(setup.packs)):
        tables.setdefault((len(setup.seats), setup.seats[-1].partition(":")[0]), []).append(setup)
    return [_finish(setup) for setups in tables.values() for setup in setups[:2]]


def _finish(setup):
    game = gah.new_game(
        seats=setup.seats, packs=setup.packs, options=setup.options, seed=setup.seed
    )
    random = Random(setup.seed)
    while not game.is_over:
        game.play(choose(game.legal_moves(), random, 0.8))
    return game
