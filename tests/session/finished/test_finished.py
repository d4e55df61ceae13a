import pytest

import gah
from gah.session import Session
from gah.storage.profile.records import load_records
from gah.storage.saves import describe
from tests.session.evening import SOLO, game_of
from tests.session.finished.wasted import stand_in_for_master, wasted_last_round
from tests.staging import play_randomly
from tests.tui.driving import finished


@pytest.fixture
def review(monkeypatch):
    stand_in_for_master(monkeypatch)
    return wasted_last_round().finished().reviews[0]


def progress(review):
    return len(review.turns), review.judged, review.is_done


def test_a_review_gives_the_whole_chart_first_and_then_judges_turn_by_turn(review):
    told = []

    review.work(lambda: False, lambda: told.append(progress(review)))

    assert told == [(0, 0, False), (1, 0, False), (2, 0, False), (2, 1, False), (2, 2, True)]
    assert [(turn.round, turn.number) for turn in review.turns] == [(7, 1), (7, 2)]
    costly = review.turns[1].costly
    assert list(costly.before.me.cafe) == list(costly.played.after.me.cafe) == ["earl"]
    assert costly.better.after.me.rooms["a1"].state == "occupied"
    assert review.habit == ("accommodated", 2)


def test_a_review_that_is_stopped_goes_on_where_it_was(review):
    review.work(lambda: review.judged == 1, lambda: None)
    assert progress(review) == (2, 1, False)
    first = review.turns[0]

    review.work(lambda: False, lambda: None)

    assert progress(review) == (2, 2, True) and review.turns[0] is first


@pytest.mark.parametrize("index", [0, 1, 40, -2])
def test_playing_on_is_a_new_assisted_game_that_leaves_the_old_one_alone(index):
    old = finished()
    old.close()
    replay, history, saved = old.finished().replay, game_of(old).history, old.path.read_bytes()
    frame = replay.frame(index % len(replay))

    new = Session.play_on(replay, frame.moves)

    assert new.path != old.path and describe(new.path).header.assisted
    assert gah.load(new.path).history == history[: frame.moves]
    game_of(new).play(*history[frame.moves :])
    new.close()
    assert game_of(new).scores() == game_of(old).scores()
    assert old.path.read_bytes() == saved and game_of(old).history == history
    assert [result.assisted for result in load_records().results] == [False, True]


def test_a_hint_in_a_replay_can_be_played_even_if_it_ends_the_game():
    old = finished()
    old.close()
    replay = old.finished().replay
    index = len(replay) - 2

    advice = replay.hint(index, lambda: False, lambda share: None)
    new = Session.play_on(replay, replay.frame(index).moves, advice.moves)
    new.close()

    assert new.is_over and load_records().results[-1].assisted


def test_a_frame_is_found_by_its_moves_and_a_game_can_begin_within_a_play():
    game, twin = (gah.new_game(seats=SOLO, seed=5) for _ in range(2))
    history = play_randomly(twin).history
    for start in range(0, len(history), 10):
        game.play(*history[start : start + 10])
    session = Session.begin(game)
    session.close()
    replay = session.finished().replay

    assert [replay.index_after(moves) for moves in (0, 9, 10, 25)] == [0, 0, 1, 2]
    (within := replay.game_after(25)).undo()
    assert within.history == history[:20]


def test_a_replay_looks_over_the_shoulder_of_the_human_who_is_to_move():
    session = finished(("human:Ada", "human:Ben"))
    session.close()
    replay = session.finished().replay
    tables = [replay.frame(index).table for index in range(0, len(replay) - 1, 9)]

    assert [table.seat for table in tables] == [table.to_move for table in tables]
    assert [review.seat for review in session.finished().reviews] == [0, 1]
