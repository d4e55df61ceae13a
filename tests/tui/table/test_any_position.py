"""What has to hold at every moment of any game, without an app."""

import pytest

import gah
from gah.engine.model.moves import DONE
from gah.tui.table.dialogs.items import ItemsSheet
from tests.staging import position
from tests.sweeps import sweep
from tests.tui.table.games import GAMES, positions
from tests.tui.table.tables import chooser_of

NAMES = sweep(("automa", "official", "four"), "automa", "official")


def reachable(chooser):
    """Every move that some sequence of lit spots and the boost switch arrives at."""
    found = set()
    for spot in chooser.lit:
        picked, moves = chooser.picked, chooser.moves_at(spot)
        if (move := chooser.choose(spot)) is None:
            found |= reachable(chooser)
        elif chooser.question.is_about_items(move):
            handout = chooser.question.handout(move)
            offered = {m for m in moves if m in handout.splits or m.args in handout.offered}
            found |= offered
        else:
            found.add(move)
        chooser.picked = picked
    return found


@pytest.mark.parametrize("name", NAMES)
def test_every_legal_move_can_be_chosen(name):
    for game, _ in positions(name):
        chooser, found = chooser_of(game), set()
        for boosted in {frozenset(), chooser.boostable}:
            chooser.boosted = boosted
            found |= reachable(chooser)
        assert found == set(game.legal_moves())


@pytest.mark.parametrize("name", NAMES)
def test_whatever_is_set_in_the_items_dialog_can_be_played(name):
    opened = 0
    for game, random in positions(name, seed=2):
        chooser = chooser_of(game)
        move = random.choice(game.legal_moves())
        if move != DONE and (handout := chooser.question.handout(move)):
            sheet = ItemsSheet(handout)
            for _ in range(4):
                sheet.move(*random.choice([(0, 1), (1, 0), (-1, 0)]))
            assert sheet.draw(60, 0)
            game.copy().play(*handout.moves)
            opened += 1
    assert opened > 10


def enter_alone(game):
    """What Enter does at each choice, confirmations aside."""
    for _ in range(2000):
        if game.is_over:
            return game
        chooser = chooser_of(game)
        if not (handout := chooser.question.handout()):
            move = next(filter(None, (chooser.choose(chooser.cursor) for _ in range(4))))
            handout = chooser.question.handout(move)
        game.play(*(handout.moves if handout else [move]))
    raise AssertionError("Enter alone goes round in circles.")


@pytest.mark.parametrize("name", NAMES)
def test_enter_alone_finishes_with_four_check_ins_or_more(name):
    game = enter_alone(gah.new_game(**GAMES[name], seed=3))

    assert len(position(game).accommodated) >= 4
