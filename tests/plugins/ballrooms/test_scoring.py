"""Ballroom scoring, and the module's Emperor tiles and Politics cards."""

import random

import pytest

import gah
from gah_ballrooms.scoring import _outlook, outlook
from tests.plugins.ballrooms.staging import BALLROOMS, ball, champagne, dancers, waiting
from tests.staging import me, moves, position, refused

TILES = ("a-two-champagne", "b-free-dancer", "c-vp-per-dancer")
ROWS = {"b": "bottom", "m": "middle", "t": "top"}


def ballroom_vp(game):
    return [
        sum(line.vp for line in player.ledger if line.line == "Ballroom scoring")
        for player in game.view(0).players
    ]


def scored(ballroom, crowd, round=3):
    """Score a ballroom. Each seat's dancers are letters for rows, with `x` for the balcony."""
    ballrooms = [id for id in BALLROOMS if id != ballroom][:2]
    ballrooms.insert([3, 5, 7].index(round), ballroom)
    places = [[f"{ballroom} {ROWS[r]}" if r in ROWS else "balcony" for r in rows] for rows in crowd]
    return ball(
        seats=["human"] * len(crowd),
        ballrooms=ballrooms,
        dancers=places,
        round=round,
        step="round-end",
    )


@pytest.mark.parametrize(
    ("ballroom", "crowd", "vp"),
    [
        ("goldener-strauss", ["m", "m"], [4, 4]),
        ("zum-sperl", ["bbb", "bmm", "m"], [12, 12, 5]),
        ("apollosaal", ["bt", "b"], [6, 1]),
        ("zur-kettenbruecke", ["b", "bbbm", "mmt"], [0, 14, 7]),
        ("odeonsaal", ["bbbbmm", "m", ""], [25, 1, -5]),
    ],
)
def test_published_examples(ballroom, crowd, vp):
    assert ballroom_vp(scored(ballroom, crowd)) == vp


@pytest.mark.parametrize(
    ("ballroom", "crowd", "vp"),
    [
        ("apollosaal", ["bbm", ""], [6, -5]),
        ("goldener-strauss", ["bbmt", "bt"], [7 + 7 + 4, 2 + 4]),
        ("goldener-strauss", ["bb", "b", "b", "t"], [7, 1, 1, 7]),
        ("odeonsaal", ["bb", "bbm", "mmtt"], [4, 9, 16]),
        ("odeonsaal", ["bbbmm", "t"], [25, 1]),
        ("zum-sperl", ["bb", "t"], [10, 3]),
        ("zum-sperl", ["b", "t"], [6, 6]),
        ("zum-sperl", ["b", ""], [10, -5]),
        ("zum-sperl", ["bbbb", "mmm", "t", "t"], [15, 10, 2, 2]),
        ("zum-sperl", ["", "", "", ""], [-5, -5, -5, -5]),
    ],
)
def test_more_scorings(ballroom, crowd, vp):
    assert ballroom_vp(scored(ballroom, crowd)) == vp


@pytest.mark.parametrize(
    ("ballroom", "crowd", "round", "vp"),
    [
        ("apollosaal", ["bx", "x"], 7, [6, 3]),
        ("goldener-strauss", ["xx", "t"], 7, [7, 2]),
        ("apollosaal", ["bx", "x"], 5, [1, -5]),
    ],
)
def test_the_balcony_is_top_row_of_the_last_ballroom_only(ballroom, crowd, round, vp):
    assert ballroom_vp(scored(ballroom, crowd, round)) == vp


def test_dancers_stay_after_a_scoring():
    assert dancers(scored("apollosaal", ["bt", ""])) == ["apollosaal bottom", "apollosaal top"]


@pytest.mark.parametrize("round", [1, 2, 4, 6])
def test_other_rounds_have_no_ballroom_scoring(round):
    assert ballroom_vp(ball(round=round, step="round-end")) == [0, 0]


@pytest.mark.parametrize(("counts", "leaders"), [((2, 1), [0]), ((1, 1), []), ((0, 0), [])])
def test_only_a_seat_that_leads_alone_is_named_as_leader(counts, leaders):
    game = ball(round=3, dice={3: 1}, dancers=[["apollosaal bottom"] * n for n in counts])
    events = game.play("die 3", "done", "end")
    assert [event.seat for event in events if event.kind == "ballroom_lead"] == leaders
    assert game.view(0).round == 4


def emperor(round, space, **rest):
    """The end of a round in which seat 0 lands on a space, and the other seat on 1."""
    others = [{"emperor": round + 1}]
    return ball(
        round=round, step="round-end", tiles=TILES, emperor=round + space, others=others, **rest
    )


def tile_vp(game):
    return sum(line.vp for line in me(game).ledger if line.name.startswith("Emperor's"))


@pytest.mark.parametrize(
    ("space", "before", "after", "vp"), [(3, 1, 3, 0), (0, 3, 1, 0), (0, 1, 1, -5)]
)
def test_the_champagne_tile(space, before, after, vp):
    game = emperor(3, space, champagne=before)
    assert (champagne(game), tile_vp(game)) == (after, vp)


def test_the_emperors_free_dancer_is_in_time_for_that_rounds_ballroom():
    game = emperor(5, 3)
    game.play("send zum-sperl top")
    assert ballroom_vp(game) == [10, -5]


def test_the_emperor_removes_a_dancer_for_good_before_the_ballroom_is_scored():
    game = emperor(5, 0, dancers=[["apollosaal top", "zum-sperl top"]])
    assert (dancers(game), waiting(game)) == (["apollosaal top"], (0, 0, 5))
    assert (tile_vp(game), ballroom_vp(game)[0]) == (0, -5)


def test_without_a_dancer_in_the_middle_ballroom_the_emperor_takes_vp():
    game = emperor(5, 0, dancers=[["apollosaal top", "balcony"], ["zum-sperl top"]])
    assert (len(dancers(game)), tile_vp(game)) == (2, -7)


def test_the_last_tile_pays_for_every_placed_dancer():
    assert tile_vp(emperor(7, 3, dancers=[["apollosaal top", "zum-sperl top", "balcony"]])) == 6


def test_the_player_picks_the_two_dancers_that_the_last_tile_removes():
    mine = ["apollosaal top", "zur-kettenbruecke bottom", "zur-kettenbruecke top", "balcony"]
    game = emperor(7, 0, dancers=[mine])
    with refused("your own dancers in Zur Kettenbrücke"):
        game.play("withdraw apollosaal top")
    assert game.view(0).describe("withdraw balcony") == "Remove a dancer from the balcony"
    game.play("withdraw balcony", "withdraw zur-kettenbruecke bottom")
    assert (dancers(game), tile_vp(game)) == (["apollosaal top", "zur-kettenbruecke top"], 0)


def test_with_one_dancer_the_last_tile_takes_vp_and_leaves_the_dancer():
    game = emperor(7, 0, dancers=[["zum-sperl top", "balcony"]])
    assert (len(dancers(game)), tile_vp(game)) == (2, -10)


GREEN = ["m-polo", "e-gizia", "pope", "phantom"]


@pytest.mark.parametrize(
    ("card", "enough", "too_few"),
    [
        ("seven-champagne", {"champagne": 7}, {"champagne": 6, "kitchen": {"wine": 3}}),
        (
            "seven-dancers",
            {"dancers": [["apollosaal top", *["balcony"] * 6]], "round": 6},
            {"dancers": [["balcony"] * 6, ["balcony"]]},
        ),
        ("four-green-guests", {"accommodated": GREEN}, {"accommodated": [*GREEN[:3], "earl"]}),
    ],
)
def test_politics_cards(card, enough, too_few):
    assert moves(ball(politics=[card], **enough), "claim") == [f"claim {card}"]
    assert moves(ball(politics=[card], **too_few), "claim") == []


def test_bots_are_told_to_value_dancers_champagne_and_rehearsing_until_the_last_scoring():
    plain = outlook(position(ball()))
    assert plain < 0
    assert outlook(position(ball(dancers=[["apollosaal bottom"]]))) > plain
    assert outlook(position(ball(champagne=2))) > plain
    assert outlook(position(ball(waiting=(0, 0, 1)))) > plain
    assert outlook(position(scored("apollosaal", ["t", ""], 7))) == 0


def test_a_remembered_outlook_is_that_of_the_position():
    choice, seen = random.Random(0).choice, set()
    for seed in range(5):
        game = gah.new_game(seats=["human"] * 3, packs=["ballrooms"], seed=seed)
        while not game.is_over:
            for seat in position(game).everyone():
                assert outlook(seat) == _outlook(seat)
                seen.add(outlook(seat))
            dancing = [m for m in game.legal_moves() if m.verb in ("dance", "send", "serve")]
            game.play(choice(dancing or game.legal_moves()))
    assert len(seen) > 20
