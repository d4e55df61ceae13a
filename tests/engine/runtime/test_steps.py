"""A plugin's step can stand before, after or instead of any of the base game's."""

import pytest

import gah
from gah.engine.back_doors import if_ended_now, timeline_of
from gah.engine.runtime.base_game import STEPS
from gah.engine.vocabulary.effects.goods import GainAny
from tests.staging import play_randomly, stage
from tests.sweeps import sweep


def final_scoring():
    return stage(step="final-holdings", vp=30, others=[{"vp": 10}])


@pytest.mark.parametrize("place", sweep(["before", "after", "instead"], "instead"))
def test_a_step_runs_in_any_place_and_the_game_ends(plug, place):
    for step in STEPS:
        rounds = []

        def gah_register(register, step=step, rounds=rounds):
            register.step("mine", lambda table: rounds.append(table.round), **{place: step.id})

        plug(gah_register)
        game = play_randomly(gah.new_game(seats=["human", "human"], seed=1))

        expected = {"setup": [1], "round": [1, 2, 3, 4, 5, 6, 7], "final": [7]}[step.phase]
        assert rounds == expected, step.id
        assert game.winners


def test_a_step_in_place_of_winners_names_them(plug):
    def fewest_vp(table):
        last = min(table.players(), key=lambda player: player.stock("vp"))
        last.emit("win", {"vp": last.stock("vp")})

    plug(lambda register: register.step("fewest-vp", fewest_vp, instead="winners"))
    game = final_scoring()

    assert (game.is_over, game.winners, game.legal_moves()) == (True, [1], [])
    assert [event.seat for event in timeline_of(game).state.log if event.kind == "win"] == [1]
    assert if_ended_now(stage().view(0)).is_over


def test_the_base_rule_names_the_winners_if_no_step_does(plug):
    def late_bonus(table):
        table.at(1).gain({"vp": 50})

    plug(lambda register: register.step("late-bonus", late_bonus, instead="winners"))

    assert final_scoring().winners == [1]


def test_the_game_goes_on_while_a_step_after_winners_asks(plug):
    plug(lambda register: register.step("toast", lambda t: t.offer(GainAny()), after="winners"))
    game = final_scoring()
    assert (game.is_over, game.winners, game.seat_to_move) == (False, [], 0)
    twin = game.copy()

    for each in (game, twin):
        each.play("gain 1 wine")

    assert game.winners == twin.winners == [0]
    game.undo()
    assert not game.is_over
