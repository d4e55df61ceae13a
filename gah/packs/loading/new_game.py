"""Starts a game from seats, packs and options.

The catalog is imported only then, since a saved game needs none of it.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from random import SystemRandom

from gah.engine.game import Game
from gah.engine.model.errors import SetupError
from gah.engine.model.seating import MAX_SEED
from gah.engine.model.state import State
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.runtime.timeline import Timeline
from gah.text import msg

BRINGS_ITS_OWN = "A challenge brings its own seats, packs, seed and options. Leave them out."


def random_seed() -> int:
    """One of 63 bits, so that nobody who sees the dice can find it by trying them all."""
    return SystemRandom().randint(0, MAX_SEED)


def new_game(
    *,
    seats: Sequence[str] = (),
    packs: Iterable[str] = (),
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    challenge: str | None = None,
) -> Game:
    """Set up a game, or raise `SetupError` or `PackError` with the reason.

    The base pack, and any pack that a seat needs, are on without being named. A challenge,
    given by its id, brings its own seats, packs, seed and options.
    """
    if challenge is not None:
        from gah.packs.loading.challenges import challenge_game, find_challenge

        if not isinstance(challenge, str):
            raise SetupError(f"challenge must be the id of one, not {challenge!r}.")
        if seats or packs or options or seed is not None:
            raise SetupError(BRINGS_ITS_OWN)
        return challenge_game(find_challenge(challenge).edit)
    return start_game(_texts("seats", seats), _texts("packs", packs or ()), seed, options or {})


def start_game(
    seats: Sequence[str],
    packs: Iterable[str],
    seed: int | None,
    options: Mapping[str, object],
    featured: frozenset[tuple[str, str]] = frozenset(),
) -> Game:
    """`new_game`, with entries that are dealt first."""
    from gah.packs.loading.catalog import rules_for

    return game_of(rules_for(packs, seats), seats, seed, options, featured)


def game_of(
    rules: Ruleset,
    seats: Sequence[str],
    seed: int | None,
    options: Mapping[str, object],
    featured: frozenset[tuple[str, str]],
) -> Game:
    """The same for rules that are compiled already."""
    from gah.packs.loading.catalog import setting_up, setup_for

    if seed is None:
        seed = random_seed()
    if type(seed) is not int or not 0 <= seed <= MAX_SEED:
        raise SetupError(msg("The seed must be a whole number from 0 to {most}.", most=MAX_SEED))
    if not isinstance(options, Mapping):
        raise SetupError('options must be a dict, such as {"base.side": "day"}.')
    setup = setup_for(rules, seats, options, featured)
    with setting_up(rules):
        return Game(Timeline(State.new(rules, setup, seed)))


def _texts(name: str, values: Iterable[str]) -> list[str]:
    if isinstance(values, Iterable) and not isinstance(values, str):
        texts = list(values)
        if all(isinstance(text, str) for text in texts):
            return texts
    raise SetupError(f"{name} must be a list of strings, not {values!r}.")
