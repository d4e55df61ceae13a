"""Toll Bridge Hotel, whose cogwheels lie on the Action spaces."""

import pytest

from tests.plugins.unique_hotels.opponents.staging import NOTES, hotel_vp, note, tolls
from tests.plugins.unique_hotels.staging import markers, panel_moves
from tests.staging import me, moves, refused


def test_the_opponents_dice_leave_cogwheels_that_pile_up_and_stay():
    game = tolls({5: 1}, dice={3: 5, 5: 5})
    game.play("die 3", "done", "end", "die 3", "done", "end")
    assert game.view(0).round == 2 and note(game, "toll.5") >= 3
    assert not hotel_vp(game)


def test_the_toll_is_one_krone_and_the_opponent_scores_each_cogwheel_before_one_goes():
    game = tolls({5: 3})
    assert markers(game, "space") == {"5": "*3"}
    game.play("die 5")
    assert (me(game).krones, hotel_vp(game), markers(game, "space")) == (9, [3], {"5": "**"})


def test_without_a_krone_a_space_with_a_cogwheel_is_closed():
    game = tolls({5: 1}, krones=0)
    with refused("needs 1 krone, you have 0"):
        game.play("die 5")
    with refused("only for a player without krones whom tolls shut out"):
        game.play("dodge")


def test_a_player_shut_out_of_every_space_may_pass_or_lose_5_vp_to_pay_no_toll():
    game = tolls({3: 1, 5: 2}, krones=0, dice={3: 4, 5: 5, 6: 1})
    assert "pass" in moves(game) and panel_moves(game, NOTES) == ["dodge"]
    game.play("take m-polo")
    assert moves(game) == ["dodge"]
    game.play("dodge")
    assert moves(game) == ["die 3", "die 5"]
    game.play("die 5")
    assert (hotel_vp(game, 0), hotel_vp(game), note(game, "toll.5")) == ([-5], [2], 1)
    game.play("end")
    assert not moves(game, "die")


def test_a_player_with_money_may_not_dodge():
    assert not moves(tolls({5: 1}, krones=1, dice={5: 10}), "dodge")


def test_the_kitchen_hand_makes_a_free_space_6_usable():
    game = tolls({5: 1}, krones=0, dice={5: 9, 6: 1}, staff=["kitchen-hand"])
    assert moves(game, "die") and not moves(game, "dodge")


def test_a_copy_pays_the_toll_of_space_6_alone_on_top_of_its_fee():
    game = tolls({5: 2, 6: 1})
    game.play("die 6 as 5")
    assert (me(game).krones, hotel_vp(game), markers(game, "space")) == (8, [1], {"5": "**"})


def test_an_action_without_a_die_uses_its_space():
    game = tolls({5: 2}, ready=["e-gizia"], vacant="b1")
    game.play("checkin e-gizia b1", "action 5")
    assert (me(game).krones, hotel_vp(game), note(game, "toll.5")) == (9, [2], 1)


def test_a_dodge_for_an_extra_action_holds_for_the_turns_die_too():
    game = tolls({5: 2}, krones=0, dice={5: 10}, ready=["e-gizia"], vacant="b1")
    game.play("checkin e-gizia b1", "dodge", "action 5", "die 5")
    assert (hotel_vp(game, 0), hotel_vp(game)) == ([-5], [2, 1])


@pytest.mark.parametrize("krones", [0, 1])
def test_a_begun_turn_with_only_sixes_takes_one_for_no_effect_and_pays_if_it_can(krones):
    game = tolls({6: 2}, krones=krones, dice={6: 10})
    game.play("take m-polo")
    assert moves(game) == ["die 6 idle"]
    game.play("die 6 idle")
    assert (me(game).krones, me(game).vp, hotel_vp(game), note(game, "toll.6")) == (0, 0, [2], 1)
