"""Nine Stars Inn, with its track of cogwheels."""

import pytest

from gah.engine.back_doors import timeline_of
from tests.plugins.unique_hotels.opponents.staging import (
    NOTES,
    POLITICS,
    STARS,
    against,
    hotel_vp,
    note,
)
from tests.plugins.unique_hotels.staging import lines, outlook
from tests.staging import needs, rooms


@pytest.mark.parametrize(("before", "after"), [(0, 2), (8, 9), (9, 9)])
def test_each_politics_step_adds_a_cogwheel_up_to_nine(before, after):
    game = against(STARS, {"stars": before}, cards=(204, 200))
    game.play("die 5", "end")
    assert note(game, "stars") == after


def test_a_lost_step_adds_a_cogwheel_and_an_icon_above_the_level_does_not():
    game = against(STARS, cards=(204, 193), politics=dict.fromkeys(POLITICS, (1,)))
    game.play("die 5", "end")
    assert note(game, "stars") == 1


@needs("celebrities")
def test_the_red_die_adds_a_cogwheel():
    def seat_a_celebrity(table):
        table.note("celebrities", "red", (next(iter(table.rules.entries("celebrity"))), 0, -1))

    position = {"packs": ["celebrities"], "then": seat_a_celebrity, "dice": {1: 1, 5: 9}}
    game = against(STARS, cards=(213, 213), **position)
    game.play("pass")
    assert note(game, "stars") == 1


@pytest.mark.parametrize(
    ("others", "before", "after"),
    [
        ("b1 c1 d1 e1", 5, 4),
        ("a2 a3 a4", 5, 4),
        ("b1 c1 d1 e1 a2 a3 a4", 5, 3),
        ("b1 c1 d1 e1 a2 a3 a4", 1, 0),
        ("b1", 5, 5),
    ],
)
def test_each_floor_or_column_that_the_player_fills_removes_one(others, before, after):
    game = against(STARS, {"stars": before}, ready=["earl"], vacant="a1", occupied=others)
    game.play("checkin earl a1")
    assert note(game, "stars") == after


def test_the_opponents_own_full_floor_removes_none():
    game = against(STARS, {"stars": 5}, cards=(193, 197), opponent={"occupied": "b1 c1 d1 e1"})
    game.play("die 5", "end")
    assert (rooms(game, "occupied", 1), note(game, "stars")) == ("a1 b1 c1 d1 e1", 5)


@pytest.mark.parametrize(("cogwheels", "vp"), list(enumerate([0, 5, 5, 5, 10, 10, 10, 15, 15, 15])))
def test_the_track_scores_at_each_emperor_scoring_and_keeps_its_cogwheels(cogwheels, vp):
    game = against(STARS, {"stars": cogwheels}, round=3, step="round-end")
    assert (sum(hotel_vp(game)), note(game, "stars")) == (vp, cogwheels)
    assert f"Scores {vp} VP after round 5." in "".join(lines(game, NOTES))
    assert outlook(game, 1) == 2 * vp


def test_the_track_scores_in_no_other_round():
    assert not hotel_vp(against(STARS, {"stars": 9}, round=2, step="round-end"))


@needs("ballrooms")
def test_the_track_scores_between_the_emperor_and_the_ballroom():
    game = against(STARS, {"stars": 1}, packs=["ballrooms"], round=3, step="round-end")
    log = timeline_of(game).state.log
    order = [event.source.line for event in log if event.kind in ("gain", "lose")]
    assert order[:2] == ["Emperor", "Unique hotel"] and "Ballroom" in order[2]
