"""Dice and shuffles that a seed fixes on every Python version.

Python promises a stable sequence only for `random()`, so nothing else of `Random` is used.
"""

from collections.abc import Callable, Iterable
from random import Random

FACES = (1, 2, 3, 4, 5, 6)


def stream(seed: int, name: str, use: int) -> Callable[[], float]:
    """The numbers for one use of a named stream. No stream disturbs another."""
    return Random(f"{seed}/{name}/{use}").random


def shuffled(cards: Iterable[str], random: Callable[[], float]) -> list[str]:
    """Shuffle cards, so that the order they came in does not matter."""
    return sorted(sorted(cards), key=lambda _: random())
