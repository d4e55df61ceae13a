"""The game and its views, as programs use them."""

import copy
import subprocess
import sys

import pytest

import gah
from gah.engine.back_doors import if_ended_now, timeline_of
from gah.engine.model.moves import Move
from gah.text import Message, message
from tests.staging import me, moves, play_randomly, refused, stage


def test_move_text_is_forgiving_about_case_and_spaces():
    game = stage()
    game.play("  Die 6  AS 3 ")
    assert game.history == ["die 6 as 3"]


@pytest.mark.parametrize("move", [None, 3, b"pass", ["pass"], "\x1b[2J", "x" * 10_000, "die ٣"])
def test_what_is_no_move_is_refused(move):
    with pytest.raises(gah.IllegalMove) as error:
        stage().play(move)
    assert str(error.value).isprintable()


def test_undo_takes_back_one_play_with_the_opponents_turns():
    game = stage(seats=["human", "automa:hard"])
    game.play("take earl")
    before = game.view(0)
    events = game.play("die 5", "end")
    game.undo()
    assert (game.view(0), game.history) == (before, ["take earl"])
    assert game.play("die 5", "end") == events


def test_there_is_nothing_to_undo_at_the_start():
    with refused("nothing to undo"):
        gah.new_game(seats=["human", "human"]).undo()


def test_the_last_move_of_a_game_can_be_undone():
    game = play_randomly(gah.new_game(seats=["human", "automa:easy"], seed=3))
    assert game.seat_to_move is None
    game.undo()
    assert (game.is_over, game.winners, game.seat_to_move) == (False, [], 0)


def test_a_bug_in_the_middle_of_a_move_keeps_the_position_before_it(monkeypatch):
    game = stage()
    game.play("die 3")
    before = game.view(0)
    monkeypatch.setattr("gah.engine.runtime.table.Table._lay_tile", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.play("prepare a1")
    assert (game.view(0), game.history) == (before, ["die 3"])


def test_words_that_raise_leave_the_game_playable(monkeypatch):
    game = stage()
    game.play("die 3")
    for method in ("prompt", "label", "refusal"):
        monkeypatch.setattr(
            f"gah.engine.vocabulary.effects.rooms.PrepareRoom.{method}", lambda *_: 1 / 0
        )
    view = game.view(0)
    for text in (view.prompt, view.describe("prepare a1"), view.why_not("prepare e4")):
        assert "PrepareRoom" in text and "ZeroDivisionError" in text
    game.play("prepare a1")


def test_what_a_program_is_handed_cannot_change_the_game():
    game = stage()
    for handed in (game.legal_moves(), game.scores(), game.history, game.play("take earl")):
        handed.clear()
    copy.deepcopy(game).play("die 5")
    assert (game.history, "die 5" in moves(game)) == (["take earl"], True)


def test_a_view_stays_as_it_was():
    game = stage()
    view = game.view(0)
    game.play("take earl")
    assert (view.players[0].krones, view.queue[0]) == (10, "earl")


def test_a_view_shows_hands_only_to_their_owner():
    game = stage(hand=["chef"], others=[{"hand": ["groom", "butler"]}])
    other = game.view(0).players[1]
    assert (me(game).hand, other.hand, other.hand_size) == (("chef",), None, 2)
    assert game.view(1).legal_moves == ()
    assert game.view(1).why_not("pass") == "it is not your turn"


def test_there_is_no_view_from_an_unknown_seat():
    with pytest.raises(gah.GahError, match="0 to 1"):
        stage().view(2)


def test_a_preview_shows_what_is_certain():
    preview = stage().view(0).preview("die 4", "gain 2 krones")
    assert preview.view.players[0].krones == 12
    assert [event.kind for event in preview.events] == ["die", "gain"]


def test_a_preview_stops_before_a_reveal():
    preview = stage().view(0).preview("take earl", "die 4")
    assert ([event.kind for event in preview.events], preview.view) == (["pay", "take_guest"], None)


def test_guesses_differ_only_in_what_is_hidden():
    view = stage(others=[{"hand": ["groom", "butler"]}]).view(0)
    guesses = [view.guess(seed) for seed in range(5)]
    assert all(guess.view(0) == view for guess in guesses)
    assert len({me(guess, 1).hand for guess in guesses}) > 1
    assert play_randomly(guesses[0]).is_over


def test_the_score_if_the_game_ended_now():
    view = stage(occupied="a1 a2", cafe=["dame"], staff=["chambermaid"]).view(0)
    assert if_ended_now(view).players[0].vp == 3 + 2 + 10 - 5
    assert view.players[0].vp == 0


def test_no_checkpoint_is_made_until_one_is_asked_for():
    game = stage()
    game.play("take earl", "die 3", "prepare a1")
    timeline = timeline_of(game)
    assert len(timeline.checkpoints) == 1
    assert timeline.checkpoint().moves == 1


def test_moves_print_as_their_text():
    assert str(Move("prepare", ("b2",), "painter")) == "prepare b2 via painter"


def test_importing_gah_loads_no_textual():
    code = "import gah, sys; gah.new_game(seats=['human', 'automa:easy']); print(*sys.modules)"
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert "gah" in result.stdout.split()
    assert not {"textual", "rich"} & set(result.stdout.split())


@pytest.mark.parametrize("text", ["take nobody", ""])
def test_a_refused_move_carries_a_message(text):
    with pytest.raises(gah.IllegalMove) as error:
        stage().play(text)
    assert isinstance(error.value.message, Message)
    assert error.value.message == str(error.value)


def test_no_move_makes_a_message_once_the_ruleset_has_its_own(monkeypatch):
    def play():
        games = [gah.new_game(seats=["human", "human"], seed=seed) for seed in range(5)]
        made.clear()
        for game in games:
            play_randomly(game)

    made, make = [], message._made
    monkeypatch.setattr(message, "_made", lambda *args: made.append(args) or make(*args))
    play()
    play()
    assert made == []
    stage().view(0).describe("take earl")
    assert made
