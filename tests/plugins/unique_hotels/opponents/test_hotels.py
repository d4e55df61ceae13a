"""Which hotel an opponent gets, and all of them in whole games."""

import pytest

import gah
from gah.packs.loading.catalog import valid_seats
from tests.plugins.unique_hotels.opponents.staging import (
    COUTURE,
    HOTELS,
    NOTES,
    STARS,
    SUSHI,
    TOLL,
    hotel_of,
    new_game,
    tolls,
)
from tests.plugins.unique_hotels.staging import PACK, lines
from tests.staging import needs, play_randomly, position

# Which hotel


@pytest.mark.parametrize("hotel", HOTELS)
def test_the_option_names_the_hotel(hotel):
    assert hotel_of(new_game(hotel)) == hotel


def test_by_default_the_hotel_is_drawn_at_random():
    seats = ["human", "official:easy"]
    games = (gah.new_game(seats=seats, packs=[PACK], seed=seed) for seed in range(30))
    assert set(map(hotel_of, games)) == set(HOTELS)


@needs("automa")
def test_the_automa_runs_any_hotel_but_nine_stars_inn():
    drawn = {hotel_of(new_game("random", "automa:easy", seed=seed)) for seed in range(30)}
    assert drawn == {COUTURE, SUSHI, TOLL}
    with pytest.raises(gah.SetupError, match="Nine Stars Inn runs on a Politics countdown"):
        new_game(STARS, "automa:easy")


def test_without_an_opponent_the_option_does_nothing():
    game = new_game(STARS, "human")
    assert not position(game, 1).held("opponent_hotel") and not lines(game, NOTES)


# All of them


@pytest.mark.parametrize("seat", [seat for seat in valid_seats() if seat.endswith(":hard")])
@pytest.mark.parametrize("hotel", HOTELS)
def test_random_games_end_and_the_panel_fits(hotel, seat):
    if (hotel, seat) == (STARS, "automa:hard"):
        hotel = "random"
    for seed in range(3):
        game = new_game(hotel, seat, seed=seed)
        play_randomly(game, seed, until=lambda game: position(game).round == 4)
        narrow = lines(game, NOTES, 36)
        assert 2 <= len(narrow) <= 8 and max(map(len, narrow)) <= 36
        assert play_randomly(game, seed).winners


@pytest.mark.parametrize("entrance", ["kozi-palace", "stroup"])
@pytest.mark.parametrize("seed", range(10))
def test_random_games_end_from_no_krones_with_a_toll_on_every_space(seed, entrance):
    position = {"krones": 0, "held": [("entrance", entrance)], "seed": seed}
    game = tolls(dict.fromkeys(range(1, 7), 4), cards=range(193, 213), **position)
    assert play_randomly(game, seed).winners
