"""Where the cursor starts."""

from collections.abc import Sequence

from gah.engine.game import View
from gah.engine.model.moves import Move
from gah.session.choosing.discretion import discreet


def sensible(view: View, among: Sequence[Move] = ()) -> Move:
    """The cursor's answer to the open question, or its choice among some moves."""
    from gah.session.choosing.thrift import Thrift  # the title screen has no need of the bots

    moves = among or view.legal_moves
    try:
        return max(moves, key=Thrift(discreet(view)).rank)
    except Exception:  # a plugin's move that fails when tried is reported once it is played
        return moves[0]


def is_worthwhile(view: View, move: Move) -> bool:
    """Whether a move of the turn seems better than ending it, whatever it costs."""
    from gah.bots.search.quick_choice import MoveRanker

    try:
        return MoveRanker(view).rank(move) > 0
    except Exception:  # as above
        return False
