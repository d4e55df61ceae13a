"""How much a player may do of what takes the others' attention, or the host's time."""

from __future__ import annotations

from time import monotonic
from typing import NamedTuple


class Rate(NamedTuple):
    """So much at once, and so much more with every second."""

    burst: int
    each_second: float


class Allowance:
    """What is left of a rate."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._time = rate, float(rate.burst), monotonic()

    def take(self, amount: int = 1) -> bool:
        """Use so much, unless less is left."""
        self._refill()
        is_enough = amount <= self._left
        self._left -= amount if is_enough else 0
        return is_enough

    def borrow(self, amount: int = 1) -> float:
        """Use so much in any case, and return the seconds until it is paid for."""
        self._refill()
        self._left -= amount
        return max(0.0, -self._left / self._rate.each_second)

    def _refill(self) -> None:
        before, self._time = self._time, monotonic()
        earned = (self._time - before) * self._rate.each_second
        self._left = min(self._rate.burst, self._left + earned)
