"""Asks a bot that another package has installed, and trusts nothing that it answers."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

from gah.engine.game import View
from gah.engine.model.errors import GahError, IllegalMove
from gah.engine.model.moves import Move, parse_move
from gah.engine.runtime.runaway import MAX_MOVES_IN_STEP
from gah.packs.loading.installed_bots import bot_names, other_bots
from gah.packs.loading.plugins import failure
from gah.text import listed, msg
from gah.text.finishing import closed, escaped
from gah.text.quoting import quoted, shortened


class FaultyBot(GahError):
    """A bot that is not installed, that raised an error, or that chose what it may not."""


def ask(name: str, view: View, seed: int) -> list[Move]:
    """The bot's moves up to the first reveal, all of them legal and its own."""
    bot = quoted(name)
    if name not in other_bots():
        problem = msg("There is no bot {bot}. Install its package, or use {bots}.")
        raise FaultyBot(problem.fill(bot=bot, bots=listed(bot_names(), "or")))
    trial, seat = view.guess(0), view.seat
    try:
        answer = other_bots()[name].load()(trial.view(seat), seed)  # a view of its own to spoil
        is_several = isinstance(answer, Iterable) and not isinstance(answer, str | Move)
        given = list(islice(answer, MAX_MOVES_IN_STEP)) if is_several else [answer]
        texts = [str(move) if isinstance(move, Move) else move for move in given]
    except (Exception, SystemExit) as error:
        problem = msg("The bot {bot} failed: {error}", bot=bot, error=failure(error))
        raise FaultyBot(escaped(closed(problem))) from error
    moves: list[Move] = []
    try:
        for move in map(parse_move, texts):
            if trial.seat_to_move != seat:
                problem = msg("Cannot play '{move}' once its turn is over.")
                raise IllegalMove(problem.fill(move=shortened(str(move))))
            moves.append(move)
            if any(event.reveals for event in trial.play(move)):
                break  # the rest was chosen blind, so the bot is asked again
    except IllegalMove as error:
        problem = msg("The bot {bot} chose an illegal move. {why}", bot=bot, why=error.message)
        raise FaultyBot(escaped(problem)) from error
    if not moves:
        raise FaultyBot(msg("The bot {bot} returned no move.", bot=bot))
    return moves
