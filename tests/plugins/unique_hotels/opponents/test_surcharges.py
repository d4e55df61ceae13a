"""Sushi Resort, whose cogwheels make guests dearer."""

import pytest

from tests.plugins.unique_hotels.opponents.staging import SUSHI, against, hotel_vp, new_game
from tests.plugins.unique_hotels.staging import markers, outlook
from tests.staging import me, moves, needs, position, rooms


def test_sushi_resort_starts_with_six_cogwheels_in_its_hotel():
    assert set(markers(new_game(SUSHI), "room")) == {"d1", "e1", "a2", "b2", "c2", "a3"}


@pytest.mark.parametrize(("occupied", "marked"), [("", {}), ("a1", {"dame": "*"})])
def test_a_room_on_a_cogwheel_sends_it_to_the_guest_who_refills_the_queue(occupied, marked):
    game = against(SUSHI, cards=(193, 197), opponent={"occupied": occupied}, guest_deck=["dame"])
    game.play("die 5", "end")
    assert (markers(game, "guest"), len(markers(game, "room"))) == (marked, 6 - len(marked))
    assert game.view(0).queue == ("dame", "major", "poet", "princess", "m-polo")


def test_the_players_own_rooms_move_no_cogwheel():
    game = against(SUSHI, ready=["countess"], vacant="e1")
    game.play("checkin countess e1")
    assert not markers(game, "guest")


def test_a_guest_with_a_cogwheel_costs_the_player_a_krone_more_and_scores_nothing():
    game = against(SUSHI, {"guests": ("poet",)})
    assert outlook(game, 1) > 0
    game.play("take poet")
    assert (me(game).krones, markers(game, "guest"), hotel_vp(game)) == (8, {}, [])


@pytest.mark.parametrize("krones", [0, 1])
def test_the_krone_is_due_even_for_a_free_guest(krones):
    game = against(SUSHI, {"guests": ("earl",)}, staff=["delivery-boy"], krones=krones)
    assert ("take earl" in moves(game)) == bool(krones)
    game = against(SUSHI, {"guests": ("earl",)}, ready=["dame"], vacant="a1", krones=krones)
    game.play("checkin dame a1")
    assert "free" in game.view(0).prompt and ("take earl" in moves(game)) == bool(krones)


def test_the_opponent_scores_8_when_it_takes_such_a_guest_but_is_not_swayed():
    game = against(SUSHI, {"guests": ("earl", "poet")}, cards=(193, 197))
    game.play("die 5", "end")
    assert (hotel_vp(game), markers(game, "guest")) == ([8], {"poet": "*"})
    game = against(SUSHI, {"guests": ("princess",)}, cards=(193, 197))
    game.play("die 5", "end")
    assert (hotel_vp(game), position(game, 1).accommodated) == ([], (("earl", 1),))


@needs("ballrooms")
def test_the_8_vp_come_for_a_guest_who_dances_too():
    game = against(SUSHI, {"guests": ("poet",)}, cards=(216, 217), packs=["ballrooms"])
    game.play("die 5", "end")
    assert (hotel_vp(game), rooms(game, "occupied", 1)) == ([8], "")


def test_the_opponent_scores_8_when_such_a_guest_slides_to_the_end_and_the_guest_stays():
    game = against(SUSHI, {"guests": ("poet", "princess")})
    game.play("take m-polo")
    assert (hotel_vp(game), markers(game, "guest")) == ([8], {"poet": "*"})
    assert game.view(0).queue[-2:] == ("poet", "princess")
    assert position(game).guest_cost("princess") == 0
