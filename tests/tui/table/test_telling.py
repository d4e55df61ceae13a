from gah.engine.back_doors import timeline_of
from gah.engine.game import View
from gah.engine.model.moves import END, move
from gah.tui.table.telling import steps_of
from tests.staging import stage
from tests.tui.table.tables import SOLO


def kinds(game, step):
    return [event.kind for event in timeline_of(game).state.log[step.start : step.end]]


def test_a_humans_own_move_is_not_told():
    assert steps_of(stage(), [move("take", "poet")]) == []


def test_an_opponents_turn_is_told_with_the_table_as_it_stood():
    game = stage(seats=SOLO)
    game.play("die 3", "done")
    before = game.view(0)

    steps = steps_of(game, [END])

    assert game.view(0) == before
    game.play(END)
    told = [kinds(game, step)[0] for step in steps]
    dice = [sum(View(step.state, 0).dice) for step in steps]
    assert {step.seat for step in steps} == {1}
    assert told[0] == "automa_card"
    assert dice[0] == sum(before.dice)
    assert dice[told.index("die")] == sum(before.dice) - 1


def test_all_that_a_bot_does_is_told():
    game = stage(seats=("bot:easy", "human"))

    assert [step.seat for step in steps_of(game, [move("take", "poet")])] == [0]


def test_a_scoring_is_one_step_with_the_modules_part_in_it():
    game = stage(packs=["ballrooms"], round=3, dice={3: 1})
    game.play("die 3", "done")

    (step,) = steps_of(game, [END])

    game.play(END)
    assert step.seat is None
    assert kinds(game, step)[0] == "emperor_scoring"
    assert "ballroom_scoring" in kinds(game, step)
    assert "round_start" not in kinds(game, step)
