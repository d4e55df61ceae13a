"""Tells a key that is held down from one that is pressed again.

A terminal reports both alike, so only the times at which they were read can tell.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import inf

TOGETHER = 0.005
"""Seconds. Keys that are read within this time were typed ahead, or held up on their way."""
USUAL_REPEAT = 0.05
"""Most keyboards repeat faster than this, and no finger does."""
SLOWEST_REPEAT = 0.095
SHORTEST_DELAY, LONGEST_DELAY = 0.19, 1.1
"""From a press to its first repeat."""


@dataclass(frozen=True)
class Stroke:
    """One report of a key."""

    key: str = ""
    time: float = -inf
    is_repeat: bool = False
    is_doubtful: bool = False
    """Whether it may be the first repeat of a run. Only the next report can tell."""

    def then(self, key: str, time: float) -> Stroke:
        """The report that follows this one."""
        gap = time - self.time
        if key != self.key:
            return Stroke(key, time)
        if gap < TOGETHER:
            return Stroke(key, time, self.is_repeat, self.is_doubtful)
        if gap < (SLOWEST_REPEAT if self.is_repeat or self.is_doubtful else USUAL_REPEAT):
            return Stroke(key, time, is_repeat=True)
        could_be_held = self.is_repeat or gap > SHORTEST_DELAY
        return Stroke(key, time, is_doubtful=could_be_held and gap < LONGEST_DELAY)
