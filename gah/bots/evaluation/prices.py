"""Rough prices for the words that only mods use. No weight is fitted to them."""

from gah.engine.model.abilities import Restriction
from gah.engine.model.entries import EMPEROR, KRONES, VP

Basket = dict[str, float]
"""What effects come to, in the units of `worth.PRICES`."""

EVENTS_A_TURN = {
    "pay": 2.0,
    "use": 0.5,
    "give": 2.5,
    **dict.fromkeys(("draw", "lose", "extra_action"), 0.1),
    **dict.fromkeys(("dismiss", "send_away"), 0.02),
}
QUANTITIES = {
    "lose": (0.1, 3.0, VP, -1.0),
    "guest_vp": (0.85, 3.0, VP, 1.0),
    "waiting_penalty": (0.04, 5.0, VP, -1.0),
    "any_space": (1.0, 0.0, "room", 0.2),
    "limit": (0.02, 20.0, KRONES, 0.2),
    "any_room": (0.85, 0.0, "room", 0.5),
    "emperor_drop": (0.21, 5.0, EMPEROR, -1.0),
}
"""Both as in `worth.py`."""
PASSES_A_FILTER = 0.7
"""What is left of a choice that a pack has narrowed."""
ONCE_MORE = {"item": 2.5}
"""A usual reward, action or bonus."""
TURNS_IN_THE_CAFE = 2
FURTHER_ROOM = {"occupy": 1.0, "room": -1.0, KRONES: -1.0}
"""Each room that a guest needs beyond the first."""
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
