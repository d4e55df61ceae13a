"""Champagne as an item."""

import pytest

import gah
from gah.bots.evaluation.goal_features import stakes
from gah.bots.evaluation.worth import worth_of
from tests.packs.mods import write_mod
from tests.playthroughs.games import english_log
from tests.plugins.ballrooms.staging import ball, champagne
from tests.staging import kitchen, me, moves, needs, position, refused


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


TILES = ["a-any-two-items", "b-one-of-each", "c-eight-vp"]


def displeasing(round, tiles=TILES, **position):
    """Seat 0 has just paid that round's penalty, from a kitchen of 2 wine and 4 champagne."""
    stock = {"kitchen": {"wine": 2}, "champagne": 4}
    return ball(round=round, step="round-end", tiles=tiles, **stock, **position)


@pytest.mark.parametrize("round", [3, 5])
def test_the_base_penalties_leave_champagne_in_the_kitchen(round):
    assert kitchen(displeasing(round)) == {"champagne": 4}


@pytest.mark.parametrize(
    ("served", "lacks"),
    [
        ({"champagne": 1, "coffee": 1}, {"coffee": 1}),
        ({"champagne": 1}, {"coffee": 1}),
        ({"coffee": 1}, {"coffee": 1, "champagne": 1}),
    ],
)
def test_tile_b1_leaves_champagne_on_guests(served, lacks):
    assert me(displeasing(5, cafe={"laird": served})).cafe[0].lacks == lacks


def test_the_tiles_and_the_log_say_what_is_left():
    game = displeasing(5, ready=["laird"])
    rules = position(game).rules
    assert [rules.card_text(rules.tiles[tile])[1] for tile in TILES[:2]] == [
        "Penalty: lose everything in your kitchen, except champagne",
        "Penalty: lose everything in your kitchen and all items on your guests, except champagne",
    ]
    assert "Player 1 lost the items on the café's guests, except 1 champagne" in english_log(game)


def test_a_bot_does_not_fear_for_its_champagne():
    def feared(**stock):
        mine = position(ball(**stock))
        return stakes(mine.rules.tiles[TILES[0]], mine, worth_of(mine.rules), 8)[1]

    assert feared(kitchen={"wine": 4}) < feared(champagne=4) == 0


@needs("some-more")
def test_some_mores_tile_takes_champagne():
    assert kitchen(displeasing(7, [*TILES[:2], "c-vp-per-claim"], packs=["some-more"])) == {}


def test_a_loss_without_a_tag_takes_champagne_from_the_kitchen_and_from_guests():
    write_mod("""
        [change.emperor.b-one-of-each]
        penalty = [{ do = "lose_all", of = ["kitchen", "cafe"] }]
    """)
    game = displeasing(5, ready=["laird"], packs=["mod"])
    assert (kitchen(game), me(game).cafe[0].lacks) == ({}, {"coffee": 1, "champagne": 1})
