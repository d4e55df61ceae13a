import gah
from gah.engine.model.moves import parse_move
from gah.storage.save_file import SaveFile
from gah.tui.table.history import History
from tests.staging import stage


def begin(game):
    save_file = SaveFile.begin(game)
    history = History(save_file)
    return save_file, history, lambda *moves: history.play([parse_move(move) for move in moves])


def test_every_play_undo_and_redo_is_saved():
    save_file, history, play = begin(stage())
    for change in (lambda: play("die 3"), history.undo, history.redo):
        before = save_file.game.history
        change()
        assert gah.load(save_file.path).history == save_file.game.history != before


def test_only_an_undo_of_something_revealed_is_assistance():
    save_file, history, play = begin(stage())
    play("take poet")
    play("die 3")

    history.undo()
    assert not save_file.assisted
    history.undo()
    assert save_file.assisted
    assert history.to_undo() == (0, False)


def test_an_undo_goes_back_over_a_bots_turn_and_redo_returns():
    save_file, history, play = begin(stage(seats=("human", "bot:easy")))
    for moves in (["die 3", "done"], ["end"], ["die 3", "done"], ["end"]):
        play(*moves)
    after = save_file.game.view(0)

    history.undo()
    assert (save_file.game.seat_to_move, save_file.game.history) == (0, ["die 3", "done"])
    history.redo()
    assert save_file.game.view(0) == after


def test_a_new_move_ends_redo():
    _, history, play = begin(stage())
    play("die 3")
    history.undo()
    play("die 5")

    assert not history.can_redo
