"""`gah.suggest`."""

from gah.engine.game import View
from gah.engine.model.errors import GahError
from gah.engine.model.moves import Move


def suggest(view: View, level: str = "strong", seed: int = 0) -> list[Move]:
    """The moves that a bot would play next. Only the last can reveal a die or a card.

    `level` is `random`, `easy`, `strong`, `master`, or the name of an installed bot.
    """
    if not isinstance(view, View):
        raise GahError(f"suggest needs a View, such as game.view(0), not {type(view).__name__}.")
    if not isinstance(level, str):
        raise GahError(f"level must be a bot's name, such as 'strong', not {type(level).__name__}.")
    if type(seed) is not int or abs(seed).bit_length() > 64:
        raise GahError("The seed must be a whole number of up to 64 bits.")
    from gah.bots.seats import next_moves  # importing gah loads no search

    return next_moves(level, view, seed)
