"""Master's search where modules add dice."""

from gah.bots.evaluation.evaluator import by_weights
from gah.bots.evaluation.weights import fitted
from gah.bots.search.beam import Search
from gah.bots.search.plans import Effort
from gah.bots.search.quick_choice import PATIENCE
from gah.bots.search.staged import StagedSearch
from gah.engine.back_doors import timeline_of
from gah.engine.model.moves import END
from tests.staging import stage

STRONG = by_weights(fitted())


def busy():
    """With three guests to serve or send dancing, there are hundreds of ways to reach the die."""
    game = stage(
        packs=["ballrooms", "celebrities"],
        ready=["duke", "dame"],
        cafe=["earl"],
        kitchen={"champagne": 5, "cake": 1},
        hand=["chef", "groom", "barista"],
        vacant="a1 b1",
    )
    return timeline_of(game).state


def dice_tried(search):
    return len({move for plan in search.plans() for move in plan.moves if move.verb == "die"})


def test_the_moves_before_the_die_leave_time_for_the_dice():
    whole = Search(busy(), Effort(24, 3, 5, 1000, slack=14, retries=5), STRONG)
    staged = StagedSearch(busy(), 1000, STRONG)
    assert dice_tried(staged) > dice_tried(whole)
    assert staged.positions < whole.positions


def test_a_long_turn_is_not_taken_for_a_loop():
    def best(moves_so_far):
        state = busy()
        state.moves_in_step = moves_so_far
        return StagedSearch(state, 600, STRONG).plans()[0]

    early, late = best(1), best(PATIENCE // 2 - 5)
    assert late.moves[-1] == END and late.value > early.value - 1
