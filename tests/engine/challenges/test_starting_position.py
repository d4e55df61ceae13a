"""A position written by hand, or found in a real game."""

from collections import Counter
from random import Random

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.packs.loading.challenges import trial_challenge
from gah.storage.format.hand_edits import check_possible
from gah.storage.format.position import encode_position
from tests.staging import kitchen, me, needs, play_randomly, position, rooms
from tests.sweeps import sweep

BY_HAND = {
    "round": 5,
    "dice": [0, 3, 0, 2, 1, 1],
    "queue": ["earl", "major"],
    "politics": {"twenty-krones": [1], "two-floors": []},
    "tiles": ["a-three-krones", "b-five-krones", "c-eight-vp"],
    "piles": {"guests": ["princess"]},
    "you": {
        "stock": {"krones": 3, "vp": 40, "emperor": 6, "strudel": 0, "cake": 4},
        "vacant": ["a2"],
        "occupied": ["a1", "b1"],
        "cafe": {"baroness": {}},
        "hand": ["chef"],
        "staff": ["butler"],
        "accommodated": ["poet"],
    },
    "others": [{"stock": {"vp": 55}, "occupied": ["a1"]}],
}


def cards_of(game):
    state = timeline_of(game).state
    held = [card for p in state.players for card in (*p.cafe, *p.hand, *p.staff)]
    piled = [card for pile in state.piles.values() for card in pile]
    return Counter([*held, *piled, *state.queue, *state.politics, *state.emperor_tiles])


def test_a_position_is_laid_out_as_written():
    game = trial_challenge({"seats": ["human", "bot:easy"], "position": BY_HAND})
    view, state = game.view(0), timeline_of(game).state

    assert (view.round, view.seat_to_move, view.dice) == (5, 0, (0, 3, 0, 2, 1, 1))
    assert (len(view.queue), view.queue[-2:]) == (5, ("earl", "major"))
    assert state.piles["guests"][0] == "princess"
    assert state.politics == {"twenty-krones": (1,), "two-floors": ()}
    assert game.scores() == [40, 55]
    assert kitchen(game) == {"cake": 4, "wine": 1, "coffee": 1}
    assert (rooms(game, "vacant"), rooms(game, "occupied")) == ("a2", "a1 b1")
    assert (list(position(game).cafe), me(game).staff) == (["baroness"], ("butler",))
    check_possible(state)


def test_no_card_is_lost_or_doubled():
    seats = ["human", "bot:easy"]
    ordinary = trial_challenge({"seats": seats})

    assert cards_of(trial_challenge({"seats": seats, "position": BY_HAND})) == cards_of(ordinary)


@pytest.mark.parametrize("seed", range(4))
def test_the_player_starts_with_every_die_unless_it_says_otherwise(seed):
    game = trial_challenge({"seats": ["human", "bot:easy"], "seed": seed, "position": {}})

    assert (game.seat_to_move, sum(game.view(0).dice)) == (0, 10)


def test_dice_that_were_taken_say_whose_turn_it_is():
    start = {"start_player": 1, "dice_taken": [4, 2]}
    game = trial_challenge({"seats": ["human", "bot:easy"], "position": start})

    assert (game.seat_to_move, sum(game.view(0).dice)) == (0, 8)
    assert position(game).faces_taken == [2]


@needs("automa", "ballrooms", "celebrities", "unique-hotels")
@pytest.mark.parametrize("seed", sweep(range(3), 1))
def test_the_moves_of_a_real_game_lead_to_its_position_with_every_module(seed):
    setup = {
        "seats": ["human", "automa:hard"],
        "packs": ["ballrooms", "celebrities", "unique-hotels"],
        "seed": seed,
    }
    real, random = gah.new_game(**setup), Random(seed)
    state = timeline_of(real).state
    while state.round < 4 or state.turn.begun or state.stack:
        real.play(random.choice(real.legal_moves()))

    game = trial_challenge({**setup, "position": {"after": "; ".join(real.history)}})
    assert (game.history, game.legal_moves()) == ([], real.legal_moves())
    ends = [encode_position(timeline_of(play_randomly(g)).state) for g in (game, real)]
    del ends[0]["notes"]["challenge"]
    assert ends[0] == ends[1]


def test_house_rules_begin_with_the_position():
    rule = {"name": "Windfall", "at_once": [{"do": "gain", "krones": 2}]}
    start = {"you": {"stock": {"krones": 1}}}

    assert position(trial_challenge({"position": start, "house_rule": {"w": rule}})).krones == 3


@pytest.mark.parametrize(
    ("start", "problem"),
    [
        ({"round": 8}, "position.round: is past the last round, which is 7"),
        ({"dice": [9, 9, 0, 0, 0, 0]}, "position.dice: has more than the game's 10 dice"),
        ({"dice": [0] * 6}, "position.dice: needs at least one die"),
        ({"dice_taken": [1, 1]}, "leaves none of the round's 2 turns"),
        ({"start_player": 1}, "position.start_player: names a seat that there is not"),
        ({"others": [{}]}, "position.others: has more seats"),
        ({"queue": ["erl"]}, "did you mean 'earl'?"),
        ({"queue": ["earl"], "you": {"cafe": {"earl": {}}}}, "'earl' is in the position twice"),
        ({"piles": {"guest": []}}, "did you mean 'guests'?"),
        ({"piles": {"guests": ["erl"]}}, "did you mean 'earl'?"),
        ({"tiles": ["c-eight-vp"]}, "needs 3 tiles"),
        ({"you": {"vacant": ["z9"]}}, "position.you.vacant: there is no room 'z9'"),
        ({"you": {"vacant": ["a1"], "occupied": ["a1"]}}, "'a1' is also occupied"),
        ({"you": {"stock": {"krones": 21}}}, "stock.krones: must be 20 or less"),
        ({"you": {"stock": {"cake": -1}}}, "stock.cake: must be 0 or more"),
        ({"you": {"cafe": {"earl": {"cake": 9}}}}, "has more than its order"),
        ({"after": "fly away"}, "position.after: move 1, 'fly away', cannot be played"),
    ],
)
def test_an_impossible_position_is_refused_with_its_field(start, problem):
    with pytest.raises(gah.PackError) as error:
        trial_challenge({"position": start})

    assert problem in str(error.value)


def test_moves_that_end_within_a_turn_are_refused():
    real = trial_challenge({})
    play_randomly(real, until=lambda game: timeline_of(game).state.turn.die_taken)

    with pytest.raises(gah.PackError, match="must end where a turn begins"):
        trial_challenge({"position": {"after": "\n".join(real.history)}})
