"""The places where a dancer can stand, as moves name them and as the player reads them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from gah.plugin import Ruleset, msg
from gah_ballrooms.entries import Ballroom

Wording = Literal["name", "to", "in", "from", "full"]

# Each has its own preposition, which in other languages changes the words that follow it.
_WORDS = {
    "name": {
        "bottom": msg("bottom row of {ballroom}"),
        "middle": msg("middle row of {ballroom}"),
        "top": msg("top row of {ballroom}"),
        "balcony": msg("balcony"),
    },
    "to": {
        "bottom": msg("to the bottom row of {ballroom}"),
        "middle": msg("to the middle row of {ballroom}"),
        "top": msg("to the top row of {ballroom}"),
        "balcony": msg("to the balcony"),
    },
    "in": {
        "bottom": msg("in the bottom row of {ballroom}"),
        "middle": msg("in the middle row of {ballroom}"),
        "top": msg("in the top row of {ballroom}"),
        "balcony": msg("on the balcony"),
    },
    "from": {
        "bottom": msg("from the bottom row of {ballroom}"),
        "middle": msg("from the middle row of {ballroom}"),
        "top": msg("from the top row of {ballroom}"),
        "balcony": msg("from the balcony"),
    },
    "full": {  # the balcony never is
        "bottom": msg("the bottom row of {ballroom} is full").named("row-full"),
        "middle": msg("the middle row of {ballroom} is full").named("row-full"),
        "top": msg("the top row of {ballroom} is full").named("row-full"),
    },
}


class DancePlace(NamedTuple):
    """A row of a ballroom, or the balcony."""

    ballroom: str
    row: str

    @property
    def args(self) -> tuple[str, ...]:
        """How a move names it."""
        return tuple(filter(None, self))

    @classmethod
    def from_args(cls, args: Sequence[str]) -> "DancePlace":
        """The place that a move names, which need not exist."""
        return BALCONY if tuple(args) == BALCONY.args else cls(*(*args, "", "")[:2])

    def describe(self, rules: Ruleset, wording: Wording) -> str:
        """`top row of Apollosaal`, `to the top row of Apollosaal`, and so on."""
        ballroom = "" if self == BALCONY else rules.all(Ballroom)[self.ballroom].name
        return _in_words(wording, self.row, ballroom)


BALCONY = DancePlace("", "balcony")


@lru_cache(maxsize=256)  # a row's bonus is named after it, also in a bot's search
def _in_words(wording: Wording, row: str, ballroom: str) -> str:
    return _WORDS[wording][row].fill(ballroom=ballroom)
