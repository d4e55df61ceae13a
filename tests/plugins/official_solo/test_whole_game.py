"""Leopold and Elisabeth from the setup to the final scoring."""

from statistics import mean

import pytest

import gah
from gah.engine.back_doors import position_of, timeline_of
from tests.plugins.official_solo.staging import LEVELS, events, plays
from tests.staging import me, moves, needs, play_randomly, position
from tests.sweeps import sweep

# Setup and rounds


@pytest.mark.parametrize(
    ("pack", "name", "first"),
    [
        ("base", "Leopold", 193),
        pytest.param("some-more", "Leopold", 193, marks=needs("some-more")),
        pytest.param("ballrooms", "Elisabeth", 213, marks=needs("ballrooms")),
        pytest.param("celebrities", "Elisabeth", 213, marks=needs("celebrities")),
    ],
)
def test_the_modules_decide_who_the_opponent_is(pack, name, first):
    game = gah.new_game(seats=["human", "official:easy"], packs=[pack], seed=1)
    assert me(game, 1).name == name
    deck = sorted(position(game).pile("official-cards"))
    assert deck == [f"card-{number}" for number in range(first, first + 20)]


@pytest.mark.parametrize("level", LEVELS)
def test_the_opponent_starts_with_five_secret_game_end_cards_and_nothing_else(level):
    game = gah.new_game(seats=["human", f"official:{level}"], seed=2, options={"base.side": "day"})
    opponent, table = me(game, 1), position(game)
    private = table.pile("official-staff")
    assert len(private) == 5 and all(table.rules.staff[card].final for card in private)
    assert position_of(game.view(0)).pile("official-staff") == ("",) * 5
    assert (opponent.krones, opponent.hand_size, opponent.hotel) == (0, 0, "night")
    assert not any(opponent.kitchen.values())
    assert me(game).hotel.startswith("day")


def test_the_player_draws_ten_staff_cards_and_puts_four_under_the_deck():
    game = gah.new_game(seats=["human", "official:easy"], seed=3)
    hand = me(game).hand
    game.play(*(f"bottom {card}" for card in hand[:4]))
    assert (len(hand), me(game).hand) == (10, hand[4:])
    assert position(game).pile("staff")[-4:] == hand[:4]
    assert moves(game) == moves(game, "take")


def test_with_first_game_sets_the_player_gets_set_b_and_puts_nothing_back():
    options = {"base.staff": "first-game"}
    game = gah.new_game(seats=["human", "official:hard"], seed=3, options=options)
    staff = position(game).rules.staff
    assert [staff[card].first_game_set for card in me(game).hand] == ["B"] * 6
    assert len(position(game).pile("official-staff")) == 5
    assert not moves(game, "bottom")


def test_there_is_no_draft_and_no_second_player():
    with pytest.raises(gah.SetupError, match="no Staff draft"):
        gah.new_game(seats=["human", "official:easy"], options={"base.staff": "draft"})
    with pytest.raises(gah.SetupError, match="Leopold faces exactly one"):
        gah.new_game(seats=["human", "human", "official:easy"])


@pytest.mark.parametrize("seed", range(4))
def test_the_opponent_starts_the_odd_rounds_and_plays_fourteen_cards(seed):
    game = play_randomly(gah.new_game(seats=["human", "official:medium"], seed=seed), seed)
    log = timeline_of(game).state.log
    turns = [event for event in log if event.kind in ("round_start", "turn")]
    starters = [turns[i + 1].seat for i, event in enumerate(turns) if event.kind == "round_start"]
    assert starters == [1, 0, 1, 0, 1, 0, 1]
    drawn = events(game, "official_card")
    assert len({event.facts["card"] for event in drawn}) == len(drawn) == 14
    assert all(event.reveals for event in drawn)


def test_when_the_player_passes_the_opponent_plays_on_before_the_dice_are_rolled_again():
    game = plays(193, 194)
    kinds = [event.kind for event in game.play("pass")]
    assert kinds.index("official_card") < kinds.index("dustbin") < kinds.index("roll")
    assert (sum(game.view(1).dice), game.seat_to_move) == (7, 1)


def test_a_deck_that_runs_out_in_a_longer_game_is_shuffled_again():
    game = plays(193)
    game.play("pass")
    assert [event.facts["card"] for event in events(game, "official_card")] == ["card-193"] * 2


# Scoring


@pytest.mark.parametrize(("space", "vp", "after"), [(0, 0, 0), (9, 6, 6)])
def test_the_emperor_tile_neither_rewards_nor_punishes_it(space, vp, after):
    game = plays(round=3, step="round-end", emperor=space, player={"emperor": 4})
    assert (me(game).vp, me(game).emperor, me(game).krones) == (vp, after, 0)


def test_its_total_is_its_vp_its_face_up_staff_and_its_rooms():
    game = plays(
        step="final-holdings",
        round=7,
        vp=20,
        occupied="a1 a2 a3 a4",
        vacant="b4",
        cafe=["baron"],
        staff=["liftboy", "receptionist", "secretary"],
        private=["chambermaid"],
        player={"staff": ["concierge"]},
    )
    assert me(game).vp == 20 + (5 + 5 + 9) + (1 + 2 + 3 + 4)


@pytest.mark.parametrize(("vp", "winner"), [(10, 0), (9, 1)])
def test_the_player_wins_only_with_more_vp(vp, winner):
    assert plays(step="final-holdings", round=7, vp=vp).winners == [winner]


@pytest.mark.parametrize(
    ("level", "expected"), sweep([("easy", 124), ("medium", 158), ("hard", 199)], ("hard", 199))
)
def test_leopolds_mean_over_300_games_against_random_play(level, expected):
    games = (gah.new_game(seats=["human", f"official:{level}"], seed=seed) for seed in range(300))
    scores = [play_randomly(game, seed).scores()[1] for seed, game in enumerate(games)]
    assert mean(scores) == pytest.approx(expected, abs=12)
