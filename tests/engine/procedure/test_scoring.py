"""Politics, the Emperor scorings and the end of the game."""

import pytest

from gah.engine.views.view_records import forecast_emperor
from tests.staging import TILES, me, moves, position, refused, rooms, stage


@pytest.mark.parametrize(("earlier", "vp"), [((), 15), ((1,), 10), ((2, 1), 5)])
def test_a_claim_takes_the_best_free_place_and_costs_nothing(earlier, vp):
    game = stage(seats=["human"] * 4, krones=20, politics={"twenty-krones": earlier})
    assert me(game).vp == 0
    game.play("claim twenty-krones")
    assert (me(game).vp, me(game).krones) == (vp, 20)


@pytest.mark.parametrize(
    ("earlier", "reason"), [((0,), "already"), ((1, 2, 3), "places are taken")]
)
def test_no_second_disk_and_no_fourth_place(earlier, reason):
    game = stage(seats=["human"] * 4, krones=20, politics={"twenty-krones": earlier})
    with refused(reason):
        game.play("claim twenty-krones")


@pytest.mark.parametrize(
    ("space", "vp"), list(enumerate([0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9]))
)
def test_the_vp_of_each_emperor_space(space, vp):
    assert me(stage(round=3, step="round-end", emperor=space)).vp == vp


@pytest.mark.parametrize(
    ("round", "space", "lands_on", "krones"),
    [(3, 2, 0, 7), (3, 4, 1, 10), (3, 5, 2, 10), (3, 6, 3, 13), (5, 5, 0, 5), (5, 8, 3, 15)],
)
def test_the_space_after_the_drop_decides(round, space, lands_on, krones):
    game = stage(round=round, step="round-end", emperor=space)
    assert (me(game).emperor, me(game).krones) == (lands_on, krones)


@pytest.mark.parametrize("round", [1, 2, 4, 6])
def test_other_rounds_have_no_scoring(round):
    game = stage(round=round, step="round-end", emperor=9)
    assert (me(game).emperor, me(game).vp, game.view(0).round) == (9, 0, round + 1)


def test_bonuses_go_clockwise_from_the_start_player_and_allow_no_additional_action():
    game = stage(
        seats=["human"] * 3,
        round=3,
        step="round-end",
        tiles=["a-free-room", *TILES[1:]],
        emperor=6,
        others=[{"emperor": 6, "krones": 20, "staff": ["barkeeper"]}, {"emperor": 6}],
        arrange=lambda table: table.at(1).become_start_player(),
    )
    for seat in (1, 2, 0):
        assert (game.seat_to_move, moves(game)) == (seat, ["prepare a1", "done"])
        game.play("done")
    assert position(game).start_player == 2


def test_the_forecast_moves_on_once_the_disks_have_dropped():
    assert forecast_emperor(position(stage(round=3, emperor=6))).round == 3
    game = stage(round=3, step="round-end", tiles=["a-free-room", *TILES[1:]], emperor=6)
    assert (game.view(0).round, forecast_emperor(position(game)).round) == (3, 5)


def test_steps_from_the_last_bonus_count_for_the_operator_and_repeat_nothing():
    tiles = [*TILES[:2], "c-free-hire"]
    cards = {"hand": ["pool-attendant"], "staff": ["operator"]}
    game = stage(round=7, step="round-end", tiles=tiles, emperor=13, krones=0, **cards)
    game.play("hire pool-attendant")
    assert game.scores()[0] == 9 + 2 * 9


def test_an_order_completed_by_the_last_bonus_still_costs_five():
    tiles = [*TILES[:2], "c-free-hire"]
    cafe = {"cafe": ["dame"], "vacant": "a1", "hand": ["porter"]}
    game = stage(round=7, step="round-end", tiles=tiles, emperor=10, krones=0, **cafe)
    game.play("hire porter", "fill dame")
    assert game.scores()[0] == 6 - 5


def test_a_removed_room_scores_its_printed_vp_again_and_cut_off_tiles_stay():
    tiles = ["a-free-room", *TILES[1:]]
    game = stage(round=3, step="round-end", tiles=tiles, vacant="d2 d3", occupied="d4")
    assert (rooms(game, "vacant"), rooms(game, "occupied")) == ("d2", "d4")
    game.play("pass")
    game.play(next(move for move in moves(game, "die") if move in ("die 3", "die 6 as 3")))
    game.play("prepare d3")
    assert me(game).vp == 1


def test_final_scoring_line_by_line():
    game = stage(
        step="final-holdings",
        vp=-3,
        krones=4,
        kitchen={"wine": 2},
        cafe={"earl": {"cake": 1}, "dame": {}},
        occupied="a1 a2 a3 a4",
        vacant="b1",
        hand=["liftboy"],
    )
    assert {line.line: line.vp for line in me(game).ledger} == {
        "Other": -3,
        "Occupied rooms": 10,
        "Krones and kitchen": 6,
        "Waiting guests": -10,
    }
    assert (game.scores()[0], game.is_over, game.legal_moves()) == (3, True, [])
    with refused("the game is over"):
        game.play("pass")


@pytest.mark.parametrize(
    ("other", "winners"),
    [
        ({"vp": 6, "krones": 4}, [0]),
        ({"vp": 4, "krones": 4, "kitchen": {"cake": 2}}, [1]),
        ({"vp": 10, "krones": 5, "cafe": {"earl": {"cake": 1}}}, [0, 1]),
        ({"vp": 11, "krones": 0}, [1]),
    ],
)
def test_ties_go_to_krones_and_kitchen_items(other, winners):
    assert stage(step="final-holdings", vp=5, krones=5, others=[other]).winners == winners
