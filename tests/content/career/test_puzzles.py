"""Each puzzle can be solved from what is on the table, and not by the obvious move."""

import pytest

import gah
from scripts.career.solver import by_enter_alone
from tests.content.career.playing import challenges_of, rules_of, solved, stars_in

PUZZLES = challenges_of("puzzles")
GUESSES = range(100, 103)


@pytest.mark.parametrize("id", PUZZLES)
def test_its_solution_works_whatever_is_hidden_and_enter_alone_does_not(id):
    game = gah.new_game(challenge=id)
    view, challenge = game.view(0), rules_of(game).challenge

    assert game.seat_to_move == 0 and challenge.stop_after.turns in (1, 2)
    assert stars_in(solved(game.copy())) == len(challenge.goals) == 1
    assert [stars_in(solved(view.guess(seed))) for seed in GUESSES] == [1] * len(GUESSES)
    assert stars_in(by_enter_alone(game)) == 0


def test_there_are_twenty_and_more_all_open_and_each_with_a_hook():
    billings = [found.billing for found in PUZZLES.values()]

    assert len({billing.name for billing in billings}) == len(billings) >= 20
    assert all(each.story and each.own_design and not each.opens_at for each in billings)
    assert {found.set.section for found in PUZZLES.values()} == {"puzzles"}


@pytest.mark.parametrize("id", PUZZLES)
def test_it_is_a_real_game_with_nothing_placed_by_hand(id):
    assert PUZZLES[id].edit.fields["position"].keys() == {"after"}
