"""The entrances that count pips and turn dice."""

import pytest

from tests.plugins.unique_hotels.entrances.staging import goods, owning
from tests.plugins.unique_hotels.staging import panel_moves
from tests.staging import kitchen, me, moves, needs, position, refused, rooms

# Corogari Zant-Mainz


def second_die(first, **position):
    """Seat 0 is about to take its second die, with `first` on its Turn Order tile."""

    def arrange(table):
        table.set_turn_order([0, 0, 1, 1])
        table.at(0).revoke(corogari := table.rules.entries("entrance")["corogari-zant-mainz"])
        table.cover(first)
        table.grant(corogari)

    return owning("corogari-zant-mainz", then=arrange, **position)


@pytest.mark.parametrize(
    ("first", "second", "bonus"),
    [
        (2, 5, {}),
        (2, 3, {"strudel": 1, "wine": 1}),
        (4, 5, {"strudel": 1, "wine": 1}),
        (1, 3, {"krones": 1, "emperor": 1}),
        (5, 5, {"krones": 1, "emperor": 1}),
        (6, 5, {"cake": 1, "coffee": 1}),
    ],
)
def test_corogari_pays_by_the_sum_of_both_dice(first, second, bonus):
    game = second_die(first)
    game.play(f"die {second}")
    assert goods(game) == bonus


def test_corogari_pays_nothing_for_the_first_die():
    game = owning("corogari-zant-mainz")
    game.play("die 5")
    assert goods(game) == {}


def test_corogari_pays_for_a_three_before_the_action():
    game = second_die(1)
    game.play("die 2")
    assert kitchen(game) == {"cake": 1, "coffee": 1} and moves(game, "gain")


@pytest.mark.parametrize("first", [2, 4])
def test_corogari_hires_for_1_less_on_6_or_8_and_the_card_misses_that_die(first):
    game = second_die(first, hand=["laundress"])
    game.play("die 4", "hire laundress", "gain 2 emperor")
    assert goods(game) == {"krones": -1, "emperor": 2}


@pytest.mark.parametrize(("first", "die", "fee"), [(1, "die 1", 0), (6, "die 6 as 5", 1)])
def test_corogari_prepares_a_room_free_and_scores_on_2_or_12(first, die, fee):
    game = second_die(first, vacant="a1")
    game.play(die, "prepare a2")
    assert (rooms(game, "vacant"), me(game).vp, me(game).krones) == ("a1 a2", 1, 10 - fee)


@needs("start-player")
@pytest.mark.parametrize("turns", [("key 3", "die 5"), ("die 5", "key 3")])
def test_for_corogari_the_key_shows_the_face_of_the_other_die(turns):
    game = owning("corogari-zant-mainz", packs=["start-player"], dice={5: 10})
    game.play(turns[0])
    assert goods(game) == {}
    game.play(*moves(game, "done"), "end", "die 5", "end", turns[1])
    assert goods(game) == {"krones": 1, "emperor": 1}


# The Kozi Palace


def test_kozi_turns_one_die_onto_the_space_that_it_then_has_to_use():
    game = owning("kozi-palace", dice={3: 4, 4: 2, 5: 4})
    assert panel_moves(game, "entrance") == sorted(moves(game, "turn"))
    assert game.view(0).describe("turn 3 to 4").endswith("Krones and Emperor at strength 3")
    game.play("turn 3 to 4")
    assert moves(game) == ["die 4", "die 4 boost"]
    game.play("die 4", "gain 3 emperor")
    assert (game.view(0).dice, moves(game)) == ((0, 0, 3, 2, 4, 0), ["end"])


def test_a_die_may_be_turned_onto_an_empty_space_and_counts_as_its_new_face():
    game = owning("kozi-palace", dice={3: 10}, staff=["laundress"])
    game.play("turn 3 to 4", "die 4", "gain 1 krones")
    assert goods(game) == {"krones": 1, "vp": 4}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("turn 1 to 6", "spaces 1 and 6 are not neighbours"),
        ("turn 1 to 3", "not neighbours"),
        ("turn 2 to 1", "no plain die on space 2"),
        ("turn 5 to 6", "needs 1 krone, you have 0"),
        ("turn 6 to 7", "name two spaces"),
    ],
)
def test_what_kozi_cannot_turn(move, reason):
    with refused(reason):
        owning("kozi-palace", dice={1: 5, 5: 5}, krones=0).play(move)


def test_other_entrances_turn_no_dice():
    with refused("your entrance does not turn dice"):
        owning("stroup").play("turn 3 to 4")


def test_kozi_turns_a_die_for_an_extra_action_too_and_again_for_its_own_die():
    game = owning("kozi-palace", ready=["e-gizia"], vacant="b1", dice={3: 9, 4: 1})
    game.play("checkin e-gizia b1", "turn 3 to 4")
    assert moves(game) == moves(game, "gain")
    game.play("gain 2 emperor", "turn 3 to 4", "die 4", "gain 3 emperor")
    assert (me(game).emperor, game.view(0).dice) == (5, (0, 0, 7, 2, 0, 0))


@needs("celebrities")
def test_a_turned_die_keeps_its_colour():
    game = owning("kozi-palace", ["celebrities"], dice={3: 1, 1: 9})
    game.play("turn 3 to 4 red")
    assert position(game).dice_on(4) == ["red"]


@needs("start-player")
def test_kozi_cannot_turn_a_die_and_take_the_key():
    game = owning("kozi-palace", ["start-player"])
    game.play("turn 3 to 4")
    assert not moves(game, "key")
