import gah
from gah.session import REMOTE
from tests.session.evening import play
from tests.staging import stage


def test_every_play_undo_and_redo_is_saved(begin):
    evening = begin(stage())
    watcher = evening.session.watch(0)
    for change in (lambda number: play(watcher, "die 3"), watcher.undo, watcher.redo):
        before = evening.game.history
        change(watcher.number)
        assert gah.load(evening.session.path).history == evening.game.history != before


def test_only_an_undo_of_something_revealed_is_assistance(begin):
    watcher = begin(stage()).session.watch(0)
    play(watcher, "take poet")
    play(watcher, "die 3")

    watcher.undo(watcher.number)
    assert not watcher.notices.assisted and watcher.to_undo.reveals
    watcher.undo(watcher.number)
    assert watcher.notices.assisted
    assert watcher.to_undo is None and not watcher.undo(watcher.number)


def test_an_undo_goes_back_over_a_bots_turn_and_redo_returns(begin):
    evening = begin(stage(seats=("human", "bot:random")))
    game, watcher = evening.game, evening.session.watch(0)
    play(watcher, "die 3", "done")
    play(watcher, "end")
    evening.let_bots_play()
    after, log = game.view(0), [line.text for line in watcher.log]

    watcher.undo(watcher.number)
    assert (game.seat_to_move, game.history) == (0, ["die 3", "done"])
    assert len(watcher.log) < len(log)
    watcher.redo(watcher.number)
    assert game.view(0) == after and [line.text for line in watcher.log] == log


def test_a_new_move_ends_redo(begin):
    watcher = begin(stage()).session.watch(0)
    play(watcher, "die 3")
    watcher.undo(watcher.number)
    play(watcher, "die 5")

    assert not watcher.can_redo


def test_a_keyboard_undoes_its_last_choice_and_a_remote_player_their_own(begin):
    evening = begin(stage(seats=["human"] * 3))
    session = evening.session
    session.supply(0, REMOTE)
    watchers = [session.watch(0, remote=True), session.watch(1), session.watch(2)]
    play(watchers[0], "pass")
    play(watchers[1], "pass")

    assert [watcher.to_undo.movers for watcher in watchers] == [{0, 1}, {1}, {1}]
    assert evening.spectator.to_undo is None
    watchers[2].undo(watchers[2].number)
    assert [watcher.can_redo for watcher in watchers] == [False, True, True]
