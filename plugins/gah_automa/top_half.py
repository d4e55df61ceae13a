"""The guest, die and hand icons of an Automa card, in words."""

from functools import lru_cache
from typing import Literal, NamedTuple

from gah.plugin import joined, listed, term

PICKS = {"max": term("Automa card", "die MAX"), "min": term("Automa card", "die MIN")}
HANDS = {"left": term("Automa card", "hand left"), "right": term("Automa card", "hand right")}


class TopHalf(NamedTuple):
    """The icons as they count with the modules in play."""

    colour: str
    """The name of the guest's colour, or nothing for any."""
    dances: bool
    seeks_celebrity: bool
    spaces: tuple[int, ...]
    """Empty if any space will do."""
    pick: Literal["max", "min"]
    hand: Literal["left", "right"]


@lru_cache(maxsize=256)  # every card that is drawn asks, also in a bot's search
def in_words(icons: TopHalf) -> str:
    """`red guest, die MAX, hand left`."""
    return joined([_guest(icons), _die(icons), HANDS[icons.hand]])


def _guest(icons: TopHalf) -> str:
    if icons.colour and icons.dances:
        return term("Automa card", "{colour} guest dances", colour=icons.colour)
    if icons.colour:
        return term("Automa card", "{colour} guest", colour=icons.colour)
    if icons.dances:
        return term("Automa card", "best guest dances")
    return term("Automa card", "best guest")


def _die(icons: TopHalf) -> str:
    if icons.seeks_celebrity:
        return term("Automa card", "best celebrity")
    if icons.spaces:
        return term("Automa card", "die {faces}", faces=listed(map(str, icons.spaces), "or"))
    return PICKS[icons.pick]
