"""Dice and shuffles, read off a hash so that they are the same on every Python version.

A key names one use of one stream of one game, so no use of chance disturbs another.
"""

from collections.abc import Iterable
from hashlib import shake_128
from struct import unpack

FACES = (1, 2, 3, 4, 5, 6)


def numbers(key: str, count: int) -> tuple[int, ...]:
    """Random 64-bit numbers."""
    return unpack(f"<{count}Q", shake_128(key.encode()).digest(8 * count))


def below(limit: int, key: str) -> int:
    """A number from 0 up to `limit`."""
    return numbers(key, 1)[0] % limit


def shuffled(cards: Iterable[str], key: str) -> list[str]:
    """Shuffle cards, so that the order they came in does not matter."""
    deck = sorted(cards)
    places = numbers(key, len(deck))
    return [deck[index] for index in sorted(range(len(deck)), key=places.__getitem__)]
