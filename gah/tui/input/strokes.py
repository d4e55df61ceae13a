"""Tells a key that is held down from one that is pressed again.

A terminal reports both alike, so only the times at which they were read can tell.
"""

from __future__ import annotations

from math import inf

from gah.frozen_classes import frozen_class

TOGETHER = 0.005
"""Seconds. Keys that are read within this time were typed ahead, or held up on their way."""
USUAL_REPEAT = 0.05
"""Most keyboards repeat faster than this, and no finger does."""
SLOWEST_REPEAT = 0.095
QUICKEST_TAP = 0.11
SHORTEST_DELAY, LONGEST_DELAY = 0.19, 1.1
"""From a press to its first repeat."""
FIRST_REPEAT, READ_LATE = 1, 2
"""The proof for each doubt. After a late read, even the next distinct press may come quickly."""


@frozen_class
class Stroke:
    """One report of a key."""

    key: str = ""
    time: float = -inf
    is_repeat: bool = False
    proof: int = 0
    """If it is in doubt, how many quick reports after it would show that the key is held."""

    def then(self, key: str, time: float) -> Stroke:
        """The report that follows this one."""
        gap = time - self.time
        if key != self.key or gap > LONGEST_DELAY:
            return Stroke(key, time)
        if self.is_repeat:
            return Stroke(key, time, is_repeat=gap < SLOWEST_REPEAT, proof=FIRST_REPEAT)
        if gap > SHORTEST_DELAY:
            return Stroke(key, time, proof=FIRST_REPEAT)
        if gap >= QUICKEST_TAP:
            return Stroke(key, time)
        limit = {0: USUAL_REPEAT, FIRST_REPEAT: SLOWEST_REPEAT, READ_LATE: 0}[self.proof]
        return Stroke(key, time, is_repeat=TOGETHER <= gap < limit, proof=READ_LATE)
