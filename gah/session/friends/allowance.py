"""How often a seat may do what takes the others' attention."""

from time import monotonic


class Allowance:
    """So many times at once, and then once in so many seconds. It outlasts a seat's connection."""

    def __init__(self, at_once: int, seconds: float) -> None:
        self._at_once, self._seconds = at_once, seconds
        self._whole_at: dict[int, float] = {}
        """When each seat will have all of its allowance again."""

    def take(self, seat: int) -> bool:
        """Count one more time, unless that is one too many."""
        now = monotonic()
        owed = max(0.0, self._whole_at.get(seat, now) - now)
        if owed > (self._at_once - 1) * self._seconds:
            return False
        self._whole_at[seat] = now + owed + self._seconds
        return True
