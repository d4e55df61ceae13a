"""Lessons with no screen: following them, straying from them, and leaving them."""

import re
import shutil
from pathlib import Path
from random import Random
from threading import current_thread, main_thread

import pytest

import gah
from gah.engine.challenges.entries import challenge_of
from gah.engine.model.moves import END, parse_move
from gah.packs.checking.checkup import check_pack
from gah.packs.reading.sources import bundled_packs
from gah.session import Session
from gah.session.school import advice
from gah.storage.profile.progress import load_progress
from tests.lessons import EVERY, GUIDED, LESSONS
from tests.session.evening import game_of, play
from tests.staging import stage
from tests.sweeps import sweep


@pytest.fixture
def sit(begin):
    def sit(id):
        evening = begin(gah.new_game(challenge=id))
        return evening, evening.session.watch(0)

    return sit


def follow(watcher):
    """Take the cursor's choice, with any dialog as it opens. Return the numbers of what is said."""
    guidance, question = watcher.guidance, watcher.question
    assert question.suggestion == guidance.moves[0] and not question.warnings(question.suggestion)
    handout = question.handout() or question.handout(question.suggestion)
    moves = handout.moves if handout else [question.suggestion]
    said = [
        *guidance.to_read,
        guidance.to_play[0][1],
        *(guidance.about(handout) if handout else []),
    ]
    assert moves == guidance.moves[: len(moves)]
    assert watcher.play(question.number, moves)
    return [saying.number for saying in said]


def follow_to_the_end(evening, watcher):
    said = []
    while not evening.game.is_over:
        said += follow(watcher)
        evening.let_bots_play()
    return list(dict.fromkeys([*said, *(saying.number for saying in watcher.guidance.to_read)]))


def test_there_is_a_lesson_for_each_module():
    modules = {id for id, pack in bundled_packs().items() if pack.manifest.try_order}
    assert {f"lesson-{id}" for id in modules} < set(LESSONS) and len(LESSONS) == len(modules) + 7


@pytest.mark.parametrize("id", EVERY)
def test_the_cursor_goes_through_every_step_in_order_and_earns_the_star(sit, id):
    evening, watcher = sit(id)
    lesson = challenge_of(evening.session.rules)

    assert follow_to_the_end(evening, watcher) == list(range(1, len(lesson.steps) + 1))
    assert evening.game.history == lesson.solution_moves and load_progress().stars(id) == 1
    assert list(steps_that_do_not_name_their_move(evening.session.rules)) == []


def steps_that_do_not_name_their_move(rules):
    cards = {"take": rules.guests, "hire": rules.staff}
    for step in challenge_of(rules).steps:
        said = set(re.findall(r"\w+", re.sub(r"(\d)s", r"\1", f"{step.text} {step.answer}")))
        for verb, (what, *_), _ in (move for move in map(parse_move, step.moves) if move.args):
            name = cards[verb][what].name.split()[-1] if verb in cards else what
            if verb in ("die", "prepare", "occupy", *cards) and name not in said:
                yield step.text, name


@pytest.mark.thorough
def test_the_check_has_nothing_to_say_of_the_school():
    checkup = check_pack(bundled_packs()["school"])
    assert (checkup.faults, checkup.notes, checkup.solved) == ((), (), len(EVERY))


@pytest.mark.parametrize("id", sweep(EVERY, "lesson-ballrooms"))
def test_a_lesson_is_left_and_resumed_at_any_choice(id):
    session = Session.challenge(id)
    while not session.is_over:
        before = session.watch(0).guidance
        session.close()
        session = Session.open(session.path)
        assert session.watch(0).guidance == before
        follow(session.watch(0))
    session.close()
    assert load_progress().stars(id) == 1


@pytest.mark.parametrize("id", sweep(LESSONS, "lesson-guests", "lesson-start-player"))
def test_whoever_strays_at_any_step_is_led_back_at_no_cost(sit, id):
    evening, watcher = sit(id)
    random, strays = Random(id), 0
    while not evening.game.is_over:
        before, history = watcher.guidance, evening.game.history
        for _ in range(2):
            wanted = [END, *watcher.guidance.moves]
            if watcher.question and (
                moves := [m for m in watcher.question.moves if m not in wanted]
            ):
                watcher.play(watcher.number, [random.choice(moves)])
                evening.let_bots_play()
        if evening.game.history != history:
            strays += 1
            assert watcher.guidance.missed == before.to_play[0][1] and not watcher.guidance.moves
            assert not watcher.return_to_lesson(watcher.number - 1)
            assert watcher.return_to_lesson(watcher.number) and evening.game.history == history
        assert watcher.guidance == before
        follow(watcher)
    assert strays > 1 and load_progress().stars(id) == 1


def test_the_same_moves_in_another_order_are_no_straying(sit):
    evening, watcher = sit("lesson-rooms")
    play(watcher, "die 3")
    play(watcher, "prepare e1")
    assert watcher.question.suggestion == parse_move("prepare d2")

    assert follow_to_the_end(evening, watcher) == [6, *range(8, 14)]


def test_ending_the_turn_too_soon_is_warned_of(sit):
    _, watcher = sit("lesson-staff")
    play(watcher, "die 5", "hire barkeeper")
    assert watcher.question.warnings(END) == ["Use Barkeeper"]

    play(watcher, "use barkeeper", "done")
    assert watcher.question.warnings(END) == ["Go back to step 5 of the lesson"]


def test_an_undo_is_free_in_a_lesson_but_not_in_the_guided_game(sit):
    for id, move in (("lesson-guests", "take earl"), (GUIDED, "take duke")):
        _, watcher = sit(id)
        play(watcher, move)
        assert watcher.undo(watcher.number) and watcher.notices.assisted == (id == GUIDED)
        assert watcher.question.suggestion == parse_move(move)


def test_the_guided_game_introduces_the_automa_and_is_won_by_far(sit):
    evening, watcher = sit(GUIDED)
    assert watcher.guidance.to_read[0].text.startswith("This is the Automa")

    game = evening.game.copy()
    game.play(*challenge_of(evening.session.rules).solution_moves)
    assert game.scores() == [168, 112]


@pytest.mark.parametrize("choice", sweep(range(0, 85, 6), 84))
def test_whoever_strays_in_the_guided_game_still_wins_by_the_advice(sit, choice):
    evening, watcher = sit(GUIDED)
    for _ in range(choice):
        follow(watcher)
    while not (others := [m for m in watcher.question.moves if m not in watcher.guidance.moves]):
        follow(watcher)
    watcher.play(watcher.number, [Random(choice).choice(others)])
    round, rounds_told = watcher.table.round, set()
    while not evening.game.is_over:
        assert not watcher.guidance.missed and len(watcher.guidance.to_play[0][1].text) < 140
        rounds_told |= {watcher.table.round for _ in watcher.guidance.to_read}
        follow(watcher)

    assert rounds_told >= set(range(round + 1, 8)) and load_progress().stars(GUIDED) == 1


def test_a_guided_game_that_the_first_release_saved_goes_on_with_advice(tmp_path):
    session = Session.open(
        Path(shutil.copy(Path(__file__).with_name("guided-1.0.0.toml"), tmp_path))
    )
    watcher = session.watch(0)
    assert session.is_guided and len(game_of(session).history) == 11
    assert watcher.guidance.to_play[0][1].text.startswith("Advice")
    follow(watcher)
    session.close()


def test_only_the_guided_game_can_go_on_untaught(sit, begin):
    for id in ("lesson-guests", GUIDED):
        evening, watcher = sit(id)
        evening.session.teach(False)
        assert (watcher.guidance is None) == (id == GUIDED)
        evening.session.teach(True)
        assert watcher.question.suggestion == watcher.guidance.moves[0]
    ordinary = begin(stage())
    assert not ordinary.session.is_taught and ordinary.session.watch(0).guidance is None
    assert ordinary.spectator.guidance is None and evening.spectator.guidance is None


def test_the_next_advice_is_worked_out_while_the_player_reads(sit, monkeypatch):
    _, watcher = sit(GUIDED)
    play(watcher, "take dame", "prepare a1", "prepare b1")
    move, threads, plans = watcher.question.suggestion, [], advice.strong_plans
    monkeypatch.setattr(
        advice, "strong_plans", lambda *args: threads.append(current_thread()) or plans(*args)
    )
    watcher.rehearse(watcher.number, move)
    watcher.play(watcher.number, [move])

    assert watcher.table.phase == "round" and watcher.guidance.moves
    assert threads and main_thread() not in threads
