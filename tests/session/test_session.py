import subprocess
import sys
import threading

import pytest

import gah
from gah.bots import seats
from gah.engine.procedure import turn
from gah.session import KEYBOARD, REMOTE, Change, Supplier
from gah.storage.files import disk
from tests.session.evening import PATIENCE, SOLO, play
from tests.staging import play_randomly, stage

WITH_BOT = ("human", "bot:random")


def test_every_watcher_is_told_and_only_the_seat_to_move_is_asked(begin):
    session, told = begin(stage()).session, []
    first = session.watch(0, lambda change: told.append((0, change)))
    second = session.watch(1, lambda change: told.append((1, change)))
    assert first.question and not second.question and not play(second, "pass")

    assert play(first, "pass")

    assert told == [(0, Change.PLAYED), (1, Change.PLAYED)]
    assert second.question and not first.question
    second.close()
    assert not play(second, "pass")


def test_a_late_choice_is_dropped_even_where_it_would_be_legal(begin):
    evening = begin(stage())
    watcher = evening.session.watch(0)
    late = watcher.question
    play(watcher, "take poet")
    watcher.undo(watcher.number)

    assert not watcher.play(late.number, [late.suggestion])
    assert not watcher.redo(late.number) and not watcher.ask_for_hint(late.number)
    assert evening.game.history == []
    assert watcher.play(watcher.question.number, [late.suggestion])
    assert not watcher.undo(late.number) and evening.game.history


def test_an_illegal_move_changes_nothing_and_says_why(begin):
    evening = begin(stage())
    watcher = evening.session.watch(0)

    assert not play(watcher, "take poet", "end")

    (alert,) = watcher.take_alerts()
    assert "take a die first" in alert.text and not alert.is_crash
    assert evening.game.history == [] == watcher.take_alerts()


def test_a_seat_is_handed_to_a_bot_and_back(begin):
    evening = begin(stage())
    session, watcher = evening.session, evening.session.watch(0)
    number = watcher.number

    session.supply(0, Supplier("bot", "random"))
    assert watcher.question is None and watcher.notices.thinking == 0
    assert not watcher.notices.assisted
    evening.let_bots_play()
    assert evening.game.seat_to_move == 1 and watcher.notices.assisted

    session.supply(0, KEYBOARD)
    play(session.watch(1), "pass")
    assert watcher.question.number > number and watcher.notices.thinking is None


def test_a_seat_that_is_taken_back_drops_the_move_that_its_bot_had_ready(begin):
    evening = begin(stage())
    evening.session.supply(0, Supplier("bot", "random"))
    ready = evening.results.get(timeout=PATIENCE)

    evening.session.supply(0, KEYBOARD)
    ready()

    assert evening.game.history == [] and evening.session.watch(0).question


@pytest.mark.parametrize(
    ("seat", "supplier", "reason"),
    [
        (1, KEYBOARD, "solo opponent"),
        (2, KEYBOARD, "no seat 2"),
        (0, Supplier("bot", "wise"), "random, easy, strong or master"),
    ],
)
def test_a_supplier_that_cannot_be_is_refused(begin, seat, supplier, reason):
    with pytest.raises(gah.GahError, match=reason):
        begin(stage(seats=SOLO)).session.supply(seat, supplier)


def test_a_remote_seat_is_away_until_it_is_watched_and_only_answered_from_there(begin):
    session = begin(stage()).session
    session.supply(0, REMOTE)
    here = session.watch(0)
    assert here.notices.away == (0,) and here.question is None

    there = session.watch(0, remote=True)
    assert here.notices.away == () and there.question and there.notices.path is None
    there.close()
    assert here.notices.away == (0,)


def test_a_bot_moves_only_once_no_watcher_pauses(begin):
    evening = begin(stage(seats=WITH_BOT))
    watcher = evening.session.watch(0)
    watcher.pause()
    play(watcher, "pass")

    evening.take_result()
    assert evening.game.history == ["pass"] and watcher.notices.thinking == 1
    watcher.pause(False)
    assert len(evening.game.history) > 1


@pytest.mark.parametrize("how", ["undo", "close"])
def test_thinking_is_stopped(begin, monkeypatch, how):
    stopped = threading.Event()

    def ponder(level, view, seed, should_stop):
        for _ in range(PATIENCE * 100):
            if should_stop():
                return stopped.set()
            stopped.wait(0.01)
        return None

    monkeypatch.setattr(seats, "next_moves", ponder)
    session = begin(stage(seats=WITH_BOT)).session
    watcher = session.watch(0)
    play(watcher, "pass")

    watcher.undo(watcher.number) if how == "undo" else session.close()

    assert stopped.wait(PATIENCE) and watcher.notices.thinking is None


def test_a_bot_that_fails_is_halted_until_it_is_tried_again(begin, monkeypatch, gah_home):
    evening = begin(stage(seats=WITH_BOT))
    here, there = evening.session.watch(0), evening.session.watch(None, remote=True)
    with monkeypatch.context() as patch:
        patch.setattr(seats, "next_moves", lambda *args: 1 / 0)
        play(here, "pass")
        evening.let_bots_play()

    assert here.notices.halted == 1
    (told,), (report,) = there.take_alerts(), here.take_alerts()
    assert report.is_crash and str(gah_home) in report.text and str(gah_home) not in told.text
    here.retry()
    evening.let_bots_play()
    assert here.notices.halted is None and len(evening.game.history) > 1


def test_a_move_that_fails_is_reported_and_the_question_stands(begin, monkeypatch):
    monkeypatch.setitem(turn.PLAYS, "take", lambda table, move: 1 / 0)
    watcher = begin(stage()).session.watch(0)
    question = watcher.question

    assert not play(watcher, "take poet")

    assert watcher.take_alerts()[0].is_crash and watcher.question is question


def test_a_hint_tells_its_progress(begin, monkeypatch):
    monkeypatch.setattr("gah.bots.search.master.POSITIONS", 900)
    evening = begin(stage(seats=SOLO, vacant="a1 b1 c1"))
    watcher, shown = evening.session.watch(0), []
    watcher.ask_for_hint(watcher.number)
    while watcher.notices.is_hinting:
        shown.append(watcher.notices.hint_progress)
        evening.take_result()
    assert shown == sorted(set(shown)) and shown[0] == 0 < shown[-1] <= 100


def test_a_hint_marks_the_game_once_it_comes_and_can_be_played(begin):
    evening = begin(stage(round=7, dice={3: 1}, krones=0))
    watcher = evening.session.watch(0)
    watcher.ask_for_hint(watcher.number)
    assert watcher.notices.is_hinting and not watcher.notices.assisted

    evening.take_result()

    advice = watcher.take_advice()
    assert watcher.notices.assisted and not watcher.notices.is_hinting
    assert watcher.take_advice() is None and watcher.play(advice.number, advice.moves)


def test_a_hint_that_a_move_overtakes_is_dropped(begin):
    evening = begin(stage(round=7, dice={3: 1}, krones=0))
    watcher = evening.session.watch(0)
    watcher.ask_for_hint(watcher.number)
    ready = evening.results.get(timeout=PATIENCE)

    play(watcher, "die 3")
    ready()

    assert watcher.take_advice() is None and not watcher.notices.assisted


def test_a_failed_save_gives_its_reason_apart_from_its_path(begin, monkeypatch, tmp_path):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    evening = begin(stage())
    watcher = evening.session.watch(0)
    with monkeypatch.context() as patch:
        patch.setattr(disk.os, "fsync", fail)
        play(watcher, "take poet")

    assert watcher.notices.unsaved == "No space left on device"
    assert watcher.notices.path == evening.session.path
    evening.session.save_to(tmp_path / "rescue")
    assert watcher.notices.unsaved is None
    assert gah.load(watcher.notices.path).history == ["take poet"]


def test_a_finished_game_has_a_replay_and_can_be_played_again(begin):
    game = play_randomly(gah.new_game(seats=SOLO, seed=5))
    session = begin(game).session
    finished = session.finished()
    replay = finished.replay

    assert (finished.seed, list(finished.table.winners)) == (5, game.winners)
    assert len(replay) == len(game.history) + 1
    assert replay.frame(1).label.startswith(("Take", "Keep", "Hire")) and not replay.frame(0).label
    third = replay.start_of_round(3)
    assert [replay.frame(n).table.round for n in (third - 1, third)] == [2, 3]
    assert replay.frame(replay.start_of_round(8)).table.is_over
    for index in range(len(replay) - 1, len(replay) - 6, -1):
        past = game.copy()
        for _ in range(len(replay) - 1 - index):
            past.undo()
        assert [player.vp for player in replay.frame(index).table.players] == past.scores()
    again = session.again()
    assert again.watch(0).table.guests_on_offer == replay.frame(0).table.guests_on_offer
    with pytest.raises(gah.GahError, match="not over"):
        again.finished()
    again.close()


def test_a_first_question_needs_neither_the_bots_search_nor_textual():
    script = (
        "import sys; from gah.session import Session;"
        "Session.new(seats=['human', 'automa:easy'], seed=1).watch(0).question.suggestion;"
        "print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)

    assert not {"textual", "gah.bots.search.planner"} & set(run.stdout.split())
