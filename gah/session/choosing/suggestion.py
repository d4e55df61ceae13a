"""Where the cursor starts."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any

from gah.engine.game import View
from gah.engine.model.moves import Move
from gah.session.choosing.discretion import discreet


class Liking:
    """The cursor's liking for the moves of one question, which takes one search for all."""

    def __init__(self, view: View) -> None:
        self._view = view

    @cached_property
    def _rank(self) -> Callable[[Move], Any]:
        from gah.session.choosing.thrift import Thrift  # the title screen has no need of the bots

        return cache(Thrift(discreet(self._view)).rank)

    def best(self, among: Sequence[Move] = ()) -> Move:
        """Its answer to the question, or its choice among some moves."""
        moves = among or self._view.legal_moves
        try:
            return max(moves, key=self._rank) if len(moves) > 1 else moves[0]
        except Exception:  # a plugin's move that fails when tried is reported once it is played
            return moves[0]


def is_worthwhile(view: View, move: Move) -> bool:
    """Whether a move of the turn seems better than ending it, whatever it costs."""
    from gah.bots.search.quick_choice import MoveRanker

    try:
        return MoveRanker(view).rank(move) > 0
    except Exception:  # as above
        return False
