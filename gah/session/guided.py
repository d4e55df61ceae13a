"""The game in which a newcomer is taught."""

from gah.engine.game import Game
from gah.engine.model.seating import BOT, HUMAN
from gah.engine.model.state import State
from gah.packs.loading.new_game import new_game
from gah.packs.reading.sources import bundled_packs

SEED = 190_041
"""Its first turn shows the plain course of one: a guest, a die, and items to hand out."""
OPTIONS = {"base.staff": "first-game"}


def first_seats() -> tuple[str, str]:
    """A newcomer, and the first bundled opponent at its first level."""
    seats = (seat for pack in bundled_packs().values() for seat in pack.manifest.seats.items())
    return HUMAN, next((f"{kind}:{levels[0]}" for kind, levels in seats), f"{BOT}:easy")


def guided_game() -> Game:
    """A new guided game."""
    return new_game(seats=first_seats(), seed=SEED, options=OPTIONS)


def is_guided(state: State) -> bool:
    """Whether a game was begun as the guided one."""
    return state.seed == SEED and OPTIONS.items() <= state.setup.options.items()
