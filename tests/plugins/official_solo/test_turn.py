"""What the icons of a card do."""

import pytest

from gah.engine.back_doors import position_of, tell, timeline_of
from tests.plugins.official_solo.staging import (
    ALL_ROOMS,
    BLUE_ROOMS,
    EARL,
    LEVELS,
    MAJOR,
    POET,
    POLO,
    PRINCESS,
    A,
    B,
    C,
    countdown,
    die_taken,
    events,
    plays,
    taken,
)
from tests.staging import me, position, rooms

# Guests


def test_it_takes_the_best_guest_of_the_colour_and_scores_but_gets_no_reward():
    game = plays(193, queue=[MAJOR, PRINCESS, "countess", POET, POLO])
    assert (taken(game), rooms(game, "occupied")) == (["countess"], "a1")
    assert (me(game).vp, me(game).krones) == (7, 0)  # nor the 2 VP of the blue group
    assert game.view(1).queue == ("dame", MAJOR, PRINCESS, POET, POLO)
    assert position(game).pile("guest-discards") == ("countess",)


def test_an_icon_without_a_colour_takes_the_best_guest():
    assert taken(plays(195)) == [EARL]


def test_without_a_guest_of_the_colour_it_takes_the_best_of_any():
    assert taken(plays(194, queue=[POLO, POET, EARL, PRINCESS, "baron"])) == [EARL]


def test_without_a_space_for_the_colour_it_takes_the_best_guest_that_it_can_house():
    assert taken(plays(193, occupied=BLUE_ROOMS)) == [POET]
    assert taken(plays(195, occupied=BLUE_ROOMS)) == [POET]


@pytest.mark.parametrize(("card", "guest"), [(193, "baron"), (210, "count")])
def test_the_hand_decides_between_equal_guests(card, guest):
    assert taken(plays(card, queue=[MAJOR, "baron", PRINCESS, "count", POLO])) == [guest]


def test_with_no_space_for_anyone_it_still_takes_its_die_and_its_actions():
    game = plays(194, occupied=ALL_ROOMS)
    assert (taken(game), die_taken(game), me(game).emperor, countdown(game)) == (
        [],
        2,
        1,
        [0, 1, 0],
    )
    assert tell(events(game, "no_guest")[0], position(game)).startswith("Leopold had no space")


@pytest.mark.parametrize(
    ("card", "occupied", "room", "vp"),
    [
        (193, "a1", "e1", 10),
        (193, "a1 e1 a3 c3 a4", "c4", 12),
        (194, "c1 d1", "c2", 3),
        (204, "", "e1", 0),
        (204, "e1 e2", "e3", 1),
        (204, "e1 e2 e3 e4", "d1", 0),
    ],
)
def test_the_room_that_a_guest_gets_and_its_printed_vp(card, occupied, room, vp):
    game = plays(card, occupied=occupied)
    assert set(rooms(game, "occupied").split()) == {*occupied.split(), room}
    assert me(game).vp == vp


def test_red_and_yellow_groups_bring_it_nothing():
    assert me(plays(194, occupied="c1 d1 c2")).krones == 0
    assert me(plays(212, occupied="b1 a2")).emperor == 0


def test_the_second_guest_is_chosen_after_the_refill():
    queue = [MAJOR, POET, PRINCESS, POLO, "baron"]
    assert taken(plays(212, queue=queue, guest_deck=[EARL, "dame"])) == [POET, EARL]


@pytest.mark.parametrize(
    ("card", "guests"), [(197, [0, 1, 1]), (200, [0, 0, 1]), (203, [1, 2, 2]), (207, [1, 1, 2])]
)
def test_an_icon_above_the_level_is_skipped_and_the_rest_is_played(card, guests):
    games = [plays(card, level=level) for level in LEVELS]
    assert [len(taken(game)) for game in games] == guests
    assert all(len(position(game).faces_taken) == 1 for game in games)


# The die


@pytest.mark.parametrize(
    ("card", "dice", "space"),
    [
        (193, {1: 1, 4: 9}, 1),
        (198, {6: 1, 4: 9}, 6),
        (193, {2: 2, 4: 5, 5: 3}, 4),
        (207, {1: 1, 2: 2, 4: 7}, 2),
        (207, {1: 2, 2: 2, 4: 6}, 1),
        (208, {3: 2, 4: 2, 6: 6}, 4),
        (208, {3: 1, 6: 9}, 3),
        (208, {1: 4, 5: 4, 6: 2}, 5),
        (199, {2: 4, 5: 4, 6: 2}, 2),
        (200, {2: 4, 5: 4, 6: 2}, 5),
        (230, {2: 3, 3: 7}, 3),
    ],
)
def test_the_die_that_it_takes(card, dice, space):
    game = plays(card, dice=dice)
    assert die_taken(game) == space
    assert game.view(1).dice[space - 1] == dice[space] - 1
    assert me(game).krones == 0 and not any(me(game).kitchen.values())


# Additional actions


def test_emperor_steps_past_the_end_score():
    game = plays(210, emperor=11)
    assert (me(game).emperor, me(game).vp) == (13, 10 + 2)


def test_a_staff_icon_turns_up_the_top_private_card():
    game = plays(198, private=["liftboy", "operator"])
    assert (me(game).staff, position(game).pile("official-staff")) == (("liftboy",), ("operator",))
    assert events(game, "hire")[0].reveals


def test_a_staff_icon_does_nothing_with_an_empty_private_deck():
    assert me(plays(198)).staff == ()


@pytest.mark.parametrize(("before", "numeral"), [(0, "III"), (1, "II")])
def test_the_first_two_politics_steps_only_move_a_marker(before, numeral):
    game = plays(204, steps={B: before})
    assert (countdown(game), position(game).politics[B], me(game).vp) == ([0, before + 1, 0], (), 0)
    seen = position_of(game.view(1))
    markers = [marker for draw in seen.rules.registry.markers for marker in draw(seen)]
    assert [(marker.place, marker.id, marker.text) for marker in markers] == [
        ("politics", B, f"▲ in {2 - before}")
    ]
    story = tell(events(game, "politics_step")[0], seen)
    assert story == f"Leopold counted down to {numeral} on 2 full floors"


@pytest.mark.parametrize(("claims", "vp"), [((), 15), ((1,), 10)])
def test_the_third_step_claims_the_best_free_place_whatever_the_condition(claims, vp):
    game = plays(204, steps={B: 2}, politics={A: (), B: claims, C: ()})
    assert (position(game).politics[B], me(game).vp) == ((*claims, 0), vp)


def test_a_marker_blocks_no_place_and_is_no_disk():
    game = plays(200, level="easy", steps={A: 1}, player={"krones": 20})
    game.play(f"claim {A}")
    assert me(game, 1).vp == 15
    game = plays(steps={A: 2, B: 2}, staff=["marketing-director"], step="final-holdings", round=7)
    assert me(game).vp == 0


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [
        (193, [0, 0, 0], [1, 0, 0]),
        (202, [0, 0, 0], [0, 0, 1]),
        (193, [1, 0, 0], [1, 1, 0]),
        (202, [1, 1, 2], [1, 2, 2]),
    ],
)
def test_a_step_on_any_card_goes_where_it_has_made_the_fewest(card, before, after):
    assert countdown(plays(card, steps=dict(zip((A, B, C), before, strict=True)))) == after


def test_a_step_on_a_card_that_it_has_claimed_goes_to_another():
    game = plays(204, steps={A: 1, B: 3, C: 2}, politics={A: (), B: (0,), C: ()})
    assert countdown(game) == [2, 3, 2]


def test_with_every_card_claimed_the_step_is_lost_but_still_told():
    game = plays(204, steps=dict.fromkeys((A, B, C), 3), politics=dict.fromkeys((A, B, C), (0,)))
    assert (countdown(game), me(game).vp) == ([3, 3, 3], 0)
    (step,) = events(game, "politics_step")
    assert "no Politics card left" in tell(step, position(game))


def test_a_players_card_cannot_move_the_countdown():
    game = plays(197, then=lambda table: table.rules.effect("politics_step").resolve(table.at(1)))
    assert countdown(game) == [0, 0, 0]


def test_actions_come_after_the_die_and_in_the_order_printed():
    kinds = [event.kind for event in timeline_of(plays(211)).state.log]
    assert kinds[-3:-1] == ["politics_step", "gain"]
    assert kinds.index("occupy") < kinds.index("die") < kinds.index("politics_step")
