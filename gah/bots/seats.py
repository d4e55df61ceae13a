"""Supplies the moves of bot seats."""

from __future__ import annotations

from gah.bots.search.beam import Stopped
from gah.bots.search.planner import ShouldStop, easy_plans, strong_plans
from gah.bots.search.quick_choice import patience_left, require_question, suggest
from gah.engine.back_doors import known_state, timeline_of
from gah.engine.game import Game, View
from gah.engine.model import chance
from gah.engine.model.moves import Move

PLANNERS = {"easy": easy_plans, "strong": strong_plans}


def next_moves(level: str, view: View, seed: int, should_stop: ShouldStop = None) -> list[Move]:
    """One or more moves to play in a row. Only the last can reveal anything or end the turn.

    The same view and seed give the same moves. Once `should_stop` says so, the thinking is
    dropped for the quick choice.
    """
    require_question(view)
    if len(view.legal_moves) == 1:
        return list(view.legal_moves)
    if level == "random":
        return [_at_random(view, seed)]
    if not patience_left(known_state(view)):
        return [suggest(view)]
    try:
        return PLANNERS[level](view, seed, should_stop)[0].playable()
    except Stopped:
        return [suggest(view)]


def _at_random(view: View, seed: int) -> Move:
    """Each position gets a number of its own, as a bot keeps nothing between moves."""
    state, moves = known_state(view), view.legal_moves
    position = (state.round, state.dice, state.queue, state.players[view.seat].stock, len(moves))
    return moves[chance.below(len(moves), f"bot/{seed}/{view.seat}/{position}")]


def play_out(game: Game, seed: int) -> None:
    """Finish a game in which only bots and opponents sit."""
    seats = timeline_of(game).state.setup.seats
    while (seat := game.seat_to_move) is not None:
        game.play(*next_moves(seats[seat].level, game.view(seat), seed))
