import gah
from gah.engine.moves import parse_move
from gah.storage.sitting import Sitting
from gah.tui.table.history import History
from tests.staging import stage


def begin(game):
    sitting = Sitting.begin(game)
    history = History(sitting)
    return sitting, history, lambda *moves: history.play([parse_move(move) for move in moves])


def test_every_play_undo_and_redo_is_saved():
    sitting, history, play = begin(stage())
    for change in (lambda: play("die 3"), history.undo, history.redo):
        before = sitting.game.history
        change()
        assert gah.load(sitting.path).history == sitting.game.history != before


def test_only_an_undo_of_something_revealed_is_assistance():
    sitting, history, play = begin(stage())
    play("take poet")
    play("die 3")

    history.undo()
    assert not sitting.assisted
    history.undo()
    assert sitting.assisted
    assert history.to_undo() == (0, False)


def test_an_undo_goes_back_over_a_bots_turn_and_redo_returns():
    sitting, history, play = begin(stage(seats=("human", "bot:easy")))
    for moves in (["die 3", "done"], ["end"], ["die 3", "done"], ["end"]):
        play(*moves)
    after = sitting.game.view(0)

    history.undo()
    assert (sitting.game.seat_to_move, sitting.game.history) == (0, ["die 3", "done"])
    history.redo()
    assert sitting.game.view(0) == after


def test_a_new_move_ends_redo():
    _, history, play = begin(stage())
    play("die 3")
    history.undo()
    play("die 5")

    assert not history.can_redo
