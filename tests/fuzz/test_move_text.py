"""Any text is played as a move, or refused with `IllegalMove` and no change."""

from hypothesis import strategies as st

import gah
from tests.fuzz.harness import assert_plain, fuzz, sample, sample_numbers
from tests.fuzz.mutations import mutated_words
from tests.properties.invariants import whole
from tests.properties.strategies import among


@st.composite
def mistyped_moves(draw):
    """A sample's number, moves that lead on from it, and text much like a move there."""
    number = draw(sample_numbers)
    game, way = sample(number)[0].copy(), []
    for _ in range(draw(among(range(12)))):
        if not game.is_over:
            way.append(str(draw(among(game.legal_moves()))))
            game.play(way[-1])
    legal = [str(move) for move in game.legal_moves()]
    known = [*legal, *game.history, "end"]
    return number, way, mutated_words(draw, draw(among(legal or known)), " ".join(known).split())


def check_move(mistyped, player, home):
    number, way, text = mistyped
    game = sample(number)[0].copy()
    game.play(*way)
    view, untouched = game.view(game.seat_to_move or 0), game.copy()
    for ask in (view.why_not, view.describe, view.preview):
        try:
            answer = ask(text)
        except gah.IllegalMove as error:
            answer = str(error)
        if isinstance(answer, str):
            assert_plain(answer)
    try:
        game.play(text)
    except gah.IllegalMove as error:
        assert_plain(str(error))
        assert whole(game) == whole(untouched)
        if not game.is_over:
            move = player(game.legal_moves())
            assert game.play(move) == untouched.play(move)
        return False
    assert view.why_not(text) is None
    assert game.history[-1] in map(str, view.legal_moves)
    return True


def test_a_mistyped_move_is_played_or_refused_cleanly():
    fuzz(check_move, mistyped_moves(), quick=300)
