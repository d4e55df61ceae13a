"""Turn order, passing, the dice and the six actions."""

import pytest

from gah.engine.model.state import GUEST_DECK, GUEST_DISCARDS
from tests.staging import QUEUE, kitchen, me, moves, position, refused, rooms, stage

IDLE_TURN = ("die 5", "end")


def play_round(game):
    seats, round = [], game.view(0).round
    while game.view(0).round == round:
        seats.append(game.seat_to_move)
        game.play(*IDLE_TURN)
    return seats


@pytest.mark.parametrize("order", [[0, 1, 1, 0], [0, 1, 2, 2, 1, 0], [0, 1, 2, 3, 3, 2, 1, 0]])
def test_turns_go_there_and_back_and_the_next_seat_then_starts(order):
    game = stage(seats=["human"] * (len(order) // 2), dice={5: 10})
    assert play_round(game) == order
    assert (game.seat_to_move, sum(game.view(0).dice)) == (1, 6 + len(order))


def test_a_passer_waits_with_both_numbers_for_a_roll_of_one_die_less():
    game = stage(dice={5: 10})
    game.play("pass", *IDLE_TURN)
    assert game.seat_to_move == 1
    events = game.play(*IDLE_TURN)
    assert [event.kind for event in events].count("roll") == 1
    assert (game.seat_to_move, sum(game.view(0).dice)) == (0, 7)


def test_a_roll_costs_one_die_however_many_passed():
    game = stage()
    game.play("pass", "pass")
    assert (game.seat_to_move, sum(game.view(0).dice)) == (0, 9)


@pytest.mark.parametrize("story", [("pass", "pass"), IDLE_TURN])
def test_the_round_ends_with_its_last_die(story):
    game = stage(dice={5: 1})
    game.play(*story)
    assert game.view(0).round == 2


@pytest.mark.parametrize("first", ["take earl", "use barkeeper", "die 5"])
def test_a_turn_that_has_begun_cannot_be_passed(first):
    with refused("replaces the whole turn"):
        stage(staff=["barkeeper"]).play(first, "pass")


@pytest.mark.parametrize(
    ("story", "reason"),
    [
        (["end"], "take a die first"),
        (["take earl", "take major"], "this turn's guest"),
        (["die 5", "take earl"], "before the die"),
        (["die 5", "die 1"], "have taken your die"),
        (["die 6"], "which action"),
        (["die 6 as 6"], "which action"),
        (["die 1 as 2"], "write it as"),
        (["die 7"], "name a space"),
        (["die 1 idle"], "only when"),
        (["die 1", "end"], "finish this first"),
        (["die 1", "gain 2 cake"], "more cake than strudel"),
        (["die 2", "gain 2 coffee"], "more coffee than wine"),
        (["die 1", "gain 1 strudel"], "choose from"),
        (["die 4", "gain 1 krones"], "choose from"),
        (["die 4", "done"], "cannot be declined"),
        (["die 3", "prepare a1", "prepare b2"], "not next to"),
        (["die 3", "prepare a1", "prepare a1"], "prepared already"),
        (["die 3", "prepare a1", "prepare b1", "prepare c1"], "action 3"),
        (["fly"], "not on offer"),
        ([""], "not a move"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(story, reason):
    game = stage()
    before = game.view(0)
    with refused(reason):
        game.play(*story)
    assert (game.view(0), game.history) == (before, [])


@pytest.mark.parametrize(("place", "cost"), list(enumerate([3, 2, 1, 0, 0])))
def test_the_queue_slides_right_and_refills_on_the_left(place, cost):
    game = stage(guest_deck=["dame"])
    game.play(f"take {QUEUE[place]}")
    assert me(game).krones == 10 - cost
    assert game.view(0).queue == ("dame", *QUEUE[:place], *QUEUE[place + 1 :])


def test_a_guest_needs_a_table_and_the_money():
    with refused("no free table"):
        stage(cafe=["dame", "count", "baron"]).play("take m-polo")
    with refused("needs 3 krones, you have 2"):
        stage(krones=2).play("take earl")


def test_an_empty_guest_deck_is_rebuilt_from_the_discards():
    def exhaust(table):
        table.set_pile(GUEST_DISCARDS, table.draw(GUEST_DECK, 99))

    game = stage(arrange=exhaust)
    game.play("take earl")
    assert len(game.view(0).queue) == 5
    assert (len(position(game).pile(GUEST_DECK)), position(game).pile(GUEST_DISCARDS)) == (50, ())


def test_strength_one_gives_a_strudel_or_a_wine():
    for face, item in ((1, "strudel"), (2, "wine")):
        game = stage(dice={face: 1, 5: 1})
        game.play(f"die {face}")
        assert kitchen(game) == {item: 1}


def test_the_ratio_ignores_the_kitchen():
    game = stage(dice={1: 3}, kitchen={"strudel": 5})
    game.play("die 1")
    assert moves(game) == ["gain 3 strudel", "gain 2 strudel 1 cake"]


def test_only_items_just_gained_go_to_guests_for_free():
    game = stage(cafe=["major"], kitchen={"cake": 1, "strudel": 1}, dice={1: 1, 5: 1})
    game.play("die 1")
    assert moves(game) == ["give strudel major", "done"]
    game.play("give strudel major")
    assert not moves(game, "give")


def test_an_empty_space_cannot_be_boosted_but_can_be_copied():
    game = stage(dice={6: 2})
    with refused("no dice left"):
        game.play("die 4 boost")
    game.play("die 6 as 4 boost", "gain 3 emperor")
    assert (me(game).krones, me(game).emperor) == (8, 3)


def test_fee_and_boost_are_paid_before_anything_is_gained():
    with refused("needs 2 krones, you have 1"):
        stage(krones=1).play("die 6 as 4 boost")


def test_with_only_sixes_and_no_krone_a_turn_that_has_begun_takes_one_for_nothing():
    game = stage(krones=0, dice={6: 2})
    assert not moves(game, "die")
    game.play("take m-polo")
    assert moves(game) == ["die 6 idle"]
    game.play("die 6 idle", "end")
    assert (game.view(0).dice[5], game.seat_to_move) == (1, 1)


def test_a_die_may_be_taken_for_no_rooms_or_no_hire_and_its_cards_still_apply():
    game = stage(staff=["interior-architect"])
    game.play("die 3", "done")
    assert (rooms(game, "vacant"), me(game).vp) == ("", 5)


def test_krones_stop_at_twenty_and_steps_past_thirteen_score():
    game = stage(krones=19, emperor=12, dice={4: 6})
    game.play("die 4", "gain 3 krones 3 emperor")
    assert (me(game).krones, me(game).emperor, me(game).vp) == (20, 13, 2)


def test_a_discount_never_pays_out():
    game = stage(hand=["stableman"], dice={5: 4})
    game.play("die 5", "hire stableman")
    assert me(game).krones == 10


def test_rooms_cost_by_floor_and_score_what_is_printed():
    game = stage(occupied="d2", dice={3: 3})
    game.play("die 3", "prepare d3", "prepare d4", "prepare d1")
    assert (me(game).krones, me(game).vp) == (5, 3)


def test_rooms_do_not_adjoin_round_the_edge_of_the_board():
    game = stage(vacant="e1 a3")
    game.play("die 3")
    assert [move.split()[1] for move in moves(game, "prepare")] == ["d1", "a2", "e2", "b3", "a4"]
