"""A choice that is tried on a copy before it is made."""

import gah
from gah.session import OpenQuestion, Session
from gah.session.friends import Party
from gah.session.history import History
from tests.session.evening import SOLO, game_of
from tests.staging import needs


def watcher_of(packs=()):
    session = Session.begin(gah.new_game(seats=SOLO, packs=packs, seed=2))
    return session, session.watch(0)


def seen(question):
    suggestion = question.suggestion
    return (
        question.number,
        question.table._view,
        question.is_half_made,
        [question.table.board(id, 40) for id in question.table.boards],
        suggestion,
        question.whole(suggestion),
        question.consequence(suggestion),
    )


@needs("ballrooms", "celebrities")
def test_a_rehearsed_question_is_the_one_that_would_have_been_asked():
    (_, plain), (_, rehearsed) = (watcher_of(["ballrooms", "celebrities"]) for _ in range(2))
    was_ready = []

    while (question := plain.question) and question.table.round < 4:
        assert seen(rehearsed.question) == seen(question)
        moves = question.whole(question.suggestion)
        assert rehearsed.rehearse(question.number, question.suggestion)
        assert plain.play(question.number, moves) and rehearsed.play(question.number, moves)
        was_ready.append("suggestion" in vars(rehearsed.question))

    assert len(was_ready) > 20 and all(was_ready)


def test_nothing_shows_of_a_rehearsal_whose_move_is_not_made():
    session, watcher = watcher_of()
    question, game = watcher.question, game_of(session)
    rehearsed, made, *_ = question.moves
    expected = game.copy()
    expected.play(made)

    watcher.rehearse(question.number, rehearsed)
    watcher._rehearsal._thread.join()
    assert (watcher.question, game.history) == (question, expected.history[:-1])

    watcher.play(question.number, [made])
    assert watcher.table._view == expected.view(0)


def test_after_an_undo_an_old_rehearsal_is_not_used():
    _, watcher = watcher_of()
    first = watcher.question.suggestion
    watcher.rehearse(watcher.number, first)
    watcher.play(watcher.number, [first])
    watcher.undo(watcher.number)

    watcher.play(watcher.number, [first])

    assert watcher.question.number == watcher.number == 4


def test_a_fault_in_a_rehearsal_is_left_to_the_real_move(monkeypatch):
    _, watcher = watcher_of()
    first = watcher.question.suggestion
    with monkeypatch.context() as patched:
        patched.setattr(History, "play", lambda *_: 1 / 0)
        watcher.rehearse(watcher.number, first)
        watcher._rehearsal._thread.join()

    assert watcher.play(watcher.number, [first])
    assert isinstance(watcher.question, OpenQuestion) and not watcher.take_alerts()


@needs("ballrooms", "celebrities")
def test_among_friends_each_seat_finds_its_own_next_table_ready():
    seats, packs = ["human", "human", "human"], ["ballrooms", "celebrities"]
    party = Party(session := Session.begin(gah.new_game(seats=seats, packs=packs, seed=2)))
    watchers, game = [party.join(seat).watcher for seat in range(3)], game_of(session)

    for _ in range(30):
        assert all(watcher.table.boards for watcher in watchers)
        question = (mover := watchers[game.seat_to_move]).question
        assert mover.rehearse(question.number, question.suggestion)
        assert mover.play(question.number, question.whole(question.suggestion))

        for seat, watcher in enumerate(watchers):
            assert watcher.table._view == game.view(seat) and "boards" in vars(watcher.table)
            assert bool(watcher.question) == (seat == game.seat_to_move)
        assert "suggestion" in vars(watchers[game.seat_to_move].question)
