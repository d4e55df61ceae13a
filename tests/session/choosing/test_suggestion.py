"""Where the cursor starts."""

from statistics import fmean

import pytest

import gah
from gah.engine.model.moves import END, move
from gah.packs.loading.catalog import available_packs
from tests.session.evening import SOLO, question_of
from tests.staging import needs, stage

MODULES = ("ballrooms", "celebrities", "some-more", "unique-hotels")


def cursor(game):
    return str(question_of(game).suggestion)


def press_enter(game):
    """To the end, checking that only a serve, or a lack of free dice, spends krones unasked."""
    while not game.is_over:
        question = question_of(game)
        chosen, spaces = question.suggestion, question.table.spaces.values()
        assert "boost" not in chosen.args and chosen.verb != "pass"
        assert question.warnings(chosen) == []
        paid = [e for e in game.play(chosen) if e.kind == "pay" and "krones" in e.facts["goods"]]
        if paid and not question.is_pending and chosen.verb == "serve":
            assert END in question.moves
        elif paid and not question.is_pending and chosen != END:
            assert all(space.fee for space in spaces if space.dice), chosen
    return game.scores()[0]


def test_enter_alone_plays_a_fair_game():
    assert fmean(press_enter(gah.new_game(seats=SOLO, seed=seed)) for seed in range(4)) > 79


@pytest.mark.parametrize("rival", ["official:hard", "human"])
def test_enter_alone_finishes_a_game_with_every_module(rival):
    packs = [*MODULES, "start-player"] if rival == "human" else MODULES
    packs = [id for id in packs if id in available_packs()]

    assert press_enter(gah.new_game(seats=["human", rival], packs=packs, seed=3)) > 0


@needs("start-player")
def test_a_boost_is_chosen_only_among_boosts():
    question = question_of(stage(packs=["start-player"], cafe=["earl"], vacant="a1", dice={1: 1}))
    boosts = [legal for legal in question.moves if "boost" in legal.args]

    assert question.best(boosts) in boosts
    assert question.best([*boosts, move("key", 3)]) == move("key", 3)


def test_a_fee_is_paid_only_if_no_die_is_free():
    full = ["earl", "duke", "baron"]
    assert cursor(stage(cafe=full, dice={6: 5, 5: 1})) == "die 5"
    assert cursor(stage(cafe=full, dice={6: 5})).startswith("die 6 as")


def test_a_serve_waits_until_the_turn_would_end_without_its_check_in():
    game = stage(round=7, cafe=["earl"], vacant="a1", kitchen={"cake": 1, "coffee": 2}, dice={3: 9})
    game.play(*["die 3", "done", "end"] * 3)
    assert not cursor(game).startswith("serve")
    game.play("die 3", "done")
    assert cursor(game).startswith("serve")
    assert len(question_of(game).warnings(END)) == 1


def test_a_cheap_room_a_free_hire_and_a_free_guest_are_not_given_up():
    rooms = stage(vacant="a1 b1 c1 d1 e1")
    rooms.play("die 3")
    hire = stage(round=7, hand=["butler"], dice={5: 6})
    hire.play("die 5")
    guest = stage(ready=["dame"], cafe=["duke", "baron"], vacant="a1")
    guest.play("checkin dame a1")

    assert [cursor(game).split()[0] for game in (rooms, hire, guest)] == ["prepare", "hire", "take"]


def test_it_does_not_walk_into_the_emperors_penalty():
    game = stage(round=3, emperor=1, cafe=["earl", "duke", "baron"], dice={4: 3, 1: 1})
    game.play(cursor(game))
    game.play(cursor(game))

    assert game.history[-2:] == ["die 4", "gain 3 emperor"]


@pytest.mark.parametrize("round", [1, 4, 6])
def test_it_does_not_jump_to_done_with_rooms_still_to_prepare(round):
    game = stage(round=round, cafe=["earl"], dice={3: 3})
    game.play("die 3")
    for _ in range(3):
        assert cursor(game).startswith("prepare")
        game.play(cursor(game))
