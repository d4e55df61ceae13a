"""Supplies the moves of bot seats."""

from __future__ import annotations

from functools import partial

from gah.bots import outside
from gah.bots.search.beam import Stopped
from gah.bots.search.planner import ShouldStop, easy_plans, strong_plans
from gah.bots.search.plans import Plan
from gah.bots.search.quick_choice import patience_left, require_question, suggest
from gah.engine.back_doors import known_state, timeline_of
from gah.engine.game import Game, View
from gah.engine.model import chance
from gah.engine.model.moves import Move
from gah.engine.model.seating import BOT_LEVELS


def _master_plans(view: View, seed: int, should_stop: ShouldStop) -> list[Plan]:
    from gah.bots.search.master import master_plans  # the other bots start without numpy

    return master_plans(view, seed, should_stop)


PLANNERS = {"easy": easy_plans, "strong": strong_plans, "master": _master_plans}


def next_moves(level: str, view: View, seed: int, should_stop: ShouldStop = None) -> list[Move]:
    """One or more moves to play in a row. Only the last can reveal anything.

    The same view and seed give the same moves. Once `should_stop` says so, the thinking is
    dropped for the quick choice. A bot of another package may raise `FaultyBot`.
    """
    require_question(view)
    if level not in BOT_LEVELS:
        return outside.ask(level, view, seed)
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


# The entry points of gah's own bots.
random, easy, strong, master = (partial(next_moves, level) for level in BOT_LEVELS)


def seed_for(level: str, seat: int, game_seed: int) -> int:
    """With the game's own seed, another package's bot could set the game up again and peek."""
    return game_seed if level in BOT_LEVELS else chance.below(2**62, f"seat/{game_seed}/{seat}")


def _at_random(view: View, seed: int) -> Move:
    """Each position gets a number of its own, as a bot keeps nothing between moves."""
    state, moves = known_state(view), view.legal_moves
    position = (state.round, state.dice, state.queue, state.players[view.seat].stock, len(moves))
    return moves[chance.below(len(moves), f"bot/{seed}/{view.seat}/{position}")]


def play_out(game: Game, seed: int) -> None:
    """Finish a game in which only bots and opponents sit."""
    levels = [seat.level for seat in timeline_of(game).state.setup.seats]
    seeds = [seed_for(level, seat, seed) for seat, level in enumerate(levels)]
    while (seat := game.seat_to_move) is not None:
        game.play(*next_moves(levels[seat], game.view(seat), seeds[seat]))
