"""The opponents with ballrooms and with celebrities."""

import pytest

from tests.plugins.official_solo.staging import countdown, die_taken, panel, plays, taken
from tests.staging import me, needs, position, rooms


def dancers(game):
    """The index of the ballroom, and the row, of each of the opponent's dancers."""
    notes = position(game).notes("ballrooms")
    ballrooms = [*notes["ballrooms"], ""]
    return [(ballrooms.index(room), row) for seat, room, row in notes["dancers"] if seat == 0]


def with_dancers(waiting):
    def arrange(table):
        table.note("ballrooms", "dancers", ())
        table.note("ballrooms", "waiting-0", (waiting,))

    return {"packs": ["ballrooms"], "then": arrange}


@needs("ballrooms")
@pytest.mark.parametrize(
    ("card", "round", "ballroom"), [(216, 1, 0), (216, 4, 1), (214, 3, 1), (214, 5, 2), (214, 6, 2)]
)
def test_a_guest_with_a_ballroom_mark_is_scored_and_dances(card, round, ballroom):
    game = plays(card, round=round, **with_dancers(10))
    assert (dancers(game), rooms(game, "occupied")) == ([(ballroom, "bottom")], "")
    assert me(game).vp == {216: 5, 214: 3}[card]


@needs("ballrooms")
def test_a_dancer_icon_places_one_without_a_guest():
    game = plays(220, level="easy", **with_dancers(10))
    assert (dancers(game), taken(game)) == ([(0, "bottom")], [])


@needs("ballrooms")
def test_with_no_dancer_left_the_guest_gets_a_room_and_the_icon_is_skipped():
    game = plays(228, **with_dancers(0))
    assert (dancers(game), rooms(game, "occupied")) == ([], "a1")
    game = plays(228, **with_dancers(1))
    assert (dancers(game), rooms(game, "occupied")) == ([(0, "bottom")], "")


def test_without_ballrooms_their_marks_and_icons_are_ignored():
    game = plays(228)
    assert (rooms(game, "occupied"), countdown(game)) == ("a1", [0, 0, 1])
    assert "dance" not in panel(game)[0]


def with_lounge(red=0, blue=0, yellow=0):
    """Each die's celebrity has so many chits, or with None is gone."""

    def arrange(table):
        tiles = table.rules.entries("celebrity")
        chits = {"red": red, "blue": blue, "yellow": yellow}
        for tile, (die, count) in zip(tiles, chits.items(), strict=False):
            table.note("celebrities", die, () if count is None else (tile, count, -1))

    return {"packs": ["celebrities"], "then": arrange}


SPREAD = {1: 1, 2: 1, 3: 1, 5: 7}  # the red, the blue and the yellow die come first


@needs("celebrities")
@pytest.mark.parametrize(
    ("card", "lounge", "space"),
    [
        (230, {"blue": 1}, 2),
        (230, {}, 3),
        (231, {}, 1),
        (231, {"red": None}, 2),
        (231, {"red": None, "blue": None, "yellow": None}, 5),
    ],
)
def test_a_celebrity_icon_takes_the_die_worth_most(card, lounge, space):
    assert die_taken(plays(card, dice=SPREAD, **with_lounge(**lounge))) == space


@needs("celebrities")
def test_on_any_space_it_prefers_the_best_coloured_die_and_scores_it():
    game = plays(213, level="easy", dice={1: 10}, **with_lounge(blue=1))
    assert position(game).dice_on(1)[:2] == ["red", "yellow"]
    assert (me(game).vp, me(game).held) == (10 + 2 + 2, ())


@needs("celebrities")
def test_the_red_dies_step_uses_the_hand_and_comes_before_the_cards_actions():
    game = plays(232, dice=SPREAD, **with_lounge(red=1))
    assert (die_taken(game), countdown(game)) == (1, [0, 0, 2])
