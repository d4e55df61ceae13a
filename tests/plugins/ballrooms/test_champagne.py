"""Champagne as an item."""

import gah
from tests.plugins.ballrooms.staging import ball, champagne
from tests.staging import kitchen, me, moves, refused


def test_each_player_starts_with_one_champagne():
    game = gah.new_game(seats=["human", "human", "human"], packs=["ballrooms"], seed=1)
    assert [champagne(game, seat) for seat in range(3)] == [1, 1, 1]


def test_the_dishes_action_gives_no_more_champagne_than_cake():
    game = ball(dice={1: 4})
    game.play("die 1")
    assert [move for move in moves(game) if "champagne" in move] == [
        "gain 2 strudel 1 cake 1 champagne"
    ]
    with refused("more champagne than cake"):
        game.play("gain 3 strudel 1 champagne")


def test_the_drinks_action_gives_no_more_champagne_than_coffee():
    game = ball(dice={2: 6})
    game.play("die 2")
    with refused("more champagne than coffee"):
        game.play("gain 3 wine 1 coffee 2 champagne")
    game.play("gain 2 wine 2 coffee 2 champagne")
    assert kitchen(game) == {"wine": 2, "coffee": 2, "champagne": 2}


def test_any_dish_or_drink_is_never_champagne():
    game = ball(ready=["portrait-painter"], vacant="b1")
    game.play("checkin portrait-painter b1")
    assert moves(game) == ["gain 1 strudel", "gain 1 cake", "gain 1 wine", "gain 1 coffee"]


def test_champagne_just_gained_goes_to_a_guest_for_free():
    game = ball(dice={2: 3}, cafe=["laird"])
    game.play("die 2", "gain 1 wine 1 coffee 1 champagne", "give champagne laird")
    assert (me(game).cafe[0].lacks, me(game).krones) == ({"coffee": 1}, 10)


def test_champagne_from_the_kitchen_takes_a_serve():
    game = ball(champagne=1, cafe=["laird"])
    game.play("serve champagne laird")
    assert (me(game).cafe[0].lacks, me(game).krones, champagne(game)) == ({"coffee": 1}, 9, 0)


def test_filling_an_order_includes_its_champagne():
    game = ball(cafe=["contessa"], hand=["porter"])
    game.play("die 5", "hire porter", "fill contessa")
    assert me(game).cafe[0].is_complete
    assert kitchen(game) == {}


def test_champagne_scores_at_the_end_and_breaks_a_tie():
    game = ball(step="final-holdings", champagne=3, others=[{"vp": 3}])
    assert (game.scores(), game.winners) == ([13, 13], [0])


def test_a_penalty_that_empties_the_kitchen_takes_champagne():
    tiles = ["a-any-two-items", "b-five-krones", "c-eight-vp"]
    assert champagne(ball(round=3, step="round-end", tiles=tiles, champagne=4)) == 0
