"""Strong's search where modules add dice, against the one that tries every die."""

import pytest

import gah
from gah.bots.evaluation.evaluator import by_weights
from gah.bots.evaluation.weights import fitted
from gah.bots.search.beam import Search
from gah.bots.search.planner import CROWDED, STRONG, guess_at
from gah.engine.model.moves import PASS

MODULES = ["ballrooms", "celebrities", "unique-hotels", "some-more"]


def best_value(view, effort):
    return Search(guess_at(view, 0)[0], effort, by_weights(fitted())).plans()[0].value


@pytest.mark.parametrize("seed", [5, 9, 11])
def test_it_finds_the_chain_behind_a_die_that_looks_poor(seed):
    """A search that gave up on such dice lost 11 to 38 VP in a turn of each of these games."""
    game, losses = gah.new_game(seats=["bot:easy", "automa:normal"], packs=MODULES, seed=seed), []
    while (view := game.view(0)).round <= 3:
        if view.round == 3 and PASS in view.legal_moves:
            losses.append(best_value(view, STRONG) - best_value(view, CROWDED))
        game.play(*gah.suggest(view, "easy", 0))
    assert len(losses) == 2 and max(losses) < 2
