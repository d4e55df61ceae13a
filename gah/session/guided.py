"""Which games are taught, and whom a newcomer first plays."""

from gah.engine.model.seating import BOT, HUMAN
from gah.engine.model.state import State

FIRST_SEED, FIRST_OPTIONS = 190_041, {"base.staff": "first-game"}
"""All that marks a guided game which 1.0.0 has saved. It has no steps, and so gets advice."""


def first_seats() -> tuple[str, str]:
    """A newcomer, and the first bundled opponent at its first level."""
    from gah.packs.reading.sources import bundled_packs  # a saved game reads no pack

    seats = (seat for pack in bundled_packs().values() for seat in pack.manifest.seats.items())
    return HUMAN, next((f"{kind}:{levels[0]}" for kind, levels in seats), f"{BOT}:easy")


def is_taught(state: State) -> bool:
    """Whether a game is a lesson or a guided game."""
    if state.rules.challenge:
        return bool(getattr(state.rules.challenge, "steps", ()))
    return state.seed == FIRST_SEED and FIRST_OPTIONS.items() <= state.setup.options.items()
