"""The quick choice behind the cursor."""

import pytest

import gah
from gah.bots.search.quick_choice import suggest
from gah.engine.model.moves import move
from gah.packs.loading.catalog import available_packs
from tests.staging import position, stage

MODULES = [
    id
    for id in ("ballrooms", "celebrities", "some-more", "unique-hotels")
    if id in available_packs()
]
MAX_MOVES = 1000


def advice(game):
    return str(suggest(game.view(game.seat_to_move)))


def follow(game):
    """Play the suggestions to the end, and give each player's number of guests."""
    for _ in range(MAX_MOVES):
        if game.is_over:
            break
        game.play(advice(game))
    assert game.is_over
    return [len(player.accommodated) for player in position(game).players()]


def test_it_checks_in_four_guests_or_more_and_never_passes():
    for seed in range(30):
        game = gah.new_game(seats=["human", "automa:easy"], seed=seed)
        assert follow(game)[0] >= 4
        assert "pass" not in game.history


def test_it_finishes_games_with_every_module():
    tables = (["human"] * 2, ["human", "official:hard"], ["human"] * 3)
    guests = []
    for seed in range(9):
        seats = tables[seed % 3]
        packs = [*MODULES, "start-player"] if seats[1] == "human" else MODULES
        options = {"base.staff": "draft", "base.side": "day"} if len(seats) == 3 else {}
        guests += follow(gah.new_game(seats=seats, packs=packs, seed=seed, options=options))
    assert sum(count < 4 for count in guests) <= 1


def test_it_claims_and_checks_in_before_anything_else():
    game = stage(krones=20, ready=["earl"], vacant="a1")
    game.play(advice(game))
    game.play(advice(game))
    assert game.history[-2:] == ["claim twenty-krones", "checkin earl a1"]


def test_it_serves_only_to_fill_an_order():
    assert advice(stage(cafe=["earl"], vacant="a1", kitchen={"cake": 1, "coffee": 2})).startswith(
        "serve"
    )
    assert "serve" not in advice(stage(cafe=["earl"], vacant="a1", kitchen={"cake": 1}))


def test_it_takes_the_die_that_fills_an_order():
    game = stage(round=7, cafe={"earl": {"cake": 1}}, vacant="a1", dice={1: 4, 2: 4, 4: 2})
    game.play("take m-polo")
    assert advice(game) == "die 2"
    game.play("die 2")
    assert advice(game) == "gain 2 wine 2 coffee"


def test_it_prepares_the_room_that_a_guest_needs():
    game = stage(ready=["major"], occupied="a1 b1")
    game.play("die 3")
    assert advice(game) == "prepare c1"


def test_it_takes_no_guest_whom_there_is_no_time_to_serve():
    game = stage(round=7, vacant="a1 b1 c1")
    game.play("die 4", "gain 2 krones", "end", "die 3", "done", "end", "die 3", "done", "end")
    assert advice(game).startswith("die")


def test_it_picks_the_best_of_some_moves():
    among = [move("die", 3), move("die", 4)]
    assert suggest(stage(ready=["major"], occupied="a1 b1").view(0), among) == among[0]
    assert suggest(stage(krones=0, vacant="a1 b1 c1").view(0), among) == among[1]


def test_it_finds_what_a_plugins_move_is_for():
    game = stage(packs=["ballrooms"], ready=["earl"], kitchen={"champagne": 1})
    game.play("die 4", "gain 2 krones")
    assert advice(game) == "dance earl"


def test_it_refuses_a_seat_that_is_not_asked():
    with pytest.raises(gah.IllegalMove, match="not your turn"):
        suggest(stage().view(1))
