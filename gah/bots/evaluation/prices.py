"""Rough prices for the words that only mods use. No weight is fitted to them."""

from gah.engine.model.abilities import Restriction

DEEDS = {
    **dict.fromkeys(("take_guest", "accommodate", "occupy", "give"), 6.0),
    **dict.fromkeys(("die", "action", "prepare", "gain"), 4.0),
    "hire": 2.0,
    **dict.fromkeys(("serve", "claim", "use"), 1.0),
    **dict.fromkeys(("boost", "fill_order"), 0.4),
    "pass": 0.05,
}
"""The VP that a turn loses if a deed is forbidden altogether."""
UNKNOWN_DEED = 1.0
CONDITION_HOLDS = 0.5
"""How much of the time."""
RIVALS_LOSS = 0.5
"""What a VP that the others lose is worth."""


def of_restriction(restriction: Restriction) -> float:
    """What a restriction brings its owner in a turn, if its filters let everything through."""
    loss = DEEDS.get(restriction.forbid, UNKNOWN_DEED)
    weight = {"you": -1.0, "others": RIVALS_LOSS, "anyone": RIVALS_LOSS - 1}[restriction.who]
    return weight * loss * (CONDITION_HOLDS if restriction.only_if else 1)
