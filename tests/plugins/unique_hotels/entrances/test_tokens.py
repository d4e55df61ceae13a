"""The Dove, which spends tokens on full columns and floors."""

import pytest

from tests.plugins.unique_hotels.entrances.staging import (
    COLUMN_BUT_A1,
    FIRST_FLOOR_BUT_A1,
    goods,
    occupying,
    owning,
)
from tests.plugins.unique_hotels.staging import events, outlook, panel_moves
from tests.staging import moves, refused


@pytest.mark.parametrize(
    ("side", "token", "answer", "bonus"),
    [
        ("column", "krones", [], {"krones": 3}),
        ("floor", "krones", [], {"krones": 6}),
        ("column", "emperor", [], {"emperor": 2}),
        ("floor", "emperor", [], {"emperor": 5}),
        ("column", "vp", [], {"vp": 3}),
        ("floor", "vp", [], {"vp": 7}),
        ("column", "kitchen", ["gain 2 cake"], {"cake": 2}),
        ("floor", "kitchen", ["gain 4 coffee"], {"coffee": 4}),
        ("column", "staff", ["hire butler"], {"krones": -3}),
        ("floor", "staff", ["hire butler"], {}),
    ],
)
def test_dove_spends_a_token_for_a_full_column_or_floor(side, token, answer, bonus):
    others = {"column": "b2 b3 b4", "floor": "a1 c1 d1 e1"}[side]
    game = owning("dove", vacant="b1", occupied=others, hand=["page-boy", "butler"], dice={5: 10})
    game.play("die 5", "hire page-boy", "occupy b1")
    assert panel_moves(game, "entrance") == sorted(moves(game)) and len(moves(game)) == 5
    game.play(f"spend {token} {side}", *answer)
    assert goods(game) == bonus
    assert {event.source.line for event in events(game, "gain")} <= {"Entrance"}


def test_a_room_that_fills_both_spends_two_different_tokens():
    game = occupying("dove", "a1", occupied=f"{FIRST_FLOOR_BUT_A1} {COLUMN_BUT_A1}")
    game.play("spend vp floor")
    with refused("the tokens that you have left are krones, emperor, kitchen and staff"):
        game.play("spend vp column")
    with refused("you filled a column"):
        game.play("spend krones floor")
    with refused("cannot be declined"):
        game.play("done")
    game.play("spend krones column")
    assert goods(game) == {"vp": 7 + 2, "krones": 3}


def test_with_no_token_left_a_full_floor_brings_nothing():
    def spend_all(table):
        for token in table.rules.entries("entrance_token"):
            table.add_tally(f"entrance.spent.{token}")

    game = occupying("dove", "a1", occupied=FIRST_FLOOR_BUT_A1, then=spend_all)
    assert (goods(game), moves(game)) == ({"vp": 2}, ["end"])


def test_bots_hope_for_more_from_tokens_as_a_floor_fills():
    hopes = [outlook(owning("dove", occupied=rooms)) for rooms in ("", "a1 b1", "a1 b1 c1 d1")]
    assert 0 == hopes[0] < hopes[1] < hopes[2]
