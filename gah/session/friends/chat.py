"""What is said at the table. It is never saved."""

from collections import defaultdict, deque
from typing import NamedTuple

from gah.session.friends.allowance import Allowance, Rate
from gah.text import msg, printable
from gah.text.width import is_visible

LONGEST_LINE = 140
LINES_KEPT = 100
LINES_AT_ONCE, SECONDS_A_LINE = 5, 2


class Remark(NamedTuple):
    """A player's line, or a note on what a player has done."""

    number: int
    """From 1."""
    seat: int
    text: str
    is_note: bool = False


class Chat:
    """The latest lines, each of them plain text."""

    def __init__(self) -> None:
        self._remarks = deque[Remark](maxlen=LINES_KEPT)
        rate = Rate(LINES_AT_ONCE, 1 / SECONDS_A_LINE)
        self._allowances = defaultdict[int, Allowance](lambda: Allowance(rate))

    @property
    def remarks(self) -> tuple[Remark, ...]:
        """The oldest first."""
        return tuple(self._remarks)

    @property
    def count(self) -> int:
        """The number of the latest, or 0."""
        return self._remarks[-1].number if self._remarks else 0

    def say(self, seat: int, text: str) -> str | None:
        """Add a player's line, or say why not."""
        if len(text) > LONGEST_LINE:
            return msg("A line has at most {most} characters.", most=LONGEST_LINE)
        if not is_visible(line := " ".join(printable(text).split())):
            return msg("There is nothing to send.")
        if not self._allowances[seat].take():
            return msg("That is too much at once. Wait a moment, and send it again.")
        self._remarks.append(Remark(self.count + 1, seat, line))
        return None

    def note(self, seat: int, text: str) -> None:
        """Add a message about a seat."""
        self._remarks.append(Remark(self.count + 1, seat, text, is_note=True))
