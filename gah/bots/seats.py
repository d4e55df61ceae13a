"""Supplies the moves of bot seats."""

from __future__ import annotations

from collections.abc import Callable

from gah.bots.thumb import suggest
from gah.engine import chance
from gah.engine.game import Game, timeline_of
from gah.engine.moves import Move
from gah.engine.view import View


def next_moves(
    level: str, view: View, seed: int, should_stop: Callable[[], bool] | None = None
) -> list[Move]:
    """One or more moves to play in a row. Only the last can reveal anything or end the turn."""
    if level == "random":
        moves = view.legal_moves
        random = chance.stream(seed, repr((view.round, view.dice, view.queue, moves)), 0)
        return [moves[int(random() * len(moves))]]
    return [suggest(view)]


def play_out(game: Game, seed: int) -> None:
    """Finish a game in which only bots and opponents sit."""
    seats = timeline_of(game).state.setup.seats
    while (seat := game.seat_to_move) is not None:
        game.play(*next_moves(seats[seat].level, game.view(seat), seed))
