"""A phrase about a choice, and the sum of the goods that come and go."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from gah.engine.model.events import Event
from gah.frozen import Frozen


class Note(NamedTuple):
    """A phrase about a choice."""

    id: str
    """`added` for what a held card does. Else `wasted`, `complete`, `missed`, `group`, `cards`,
    `emperor`, `reward`, `quirk`, `chance`, `room` or `waiting`."""
    text: str
    tone: Literal["good", "bad", "neutral"]
    goods: Mapping[str, int] = Frozen()
    """The part of the choice's net gain that it names."""


def net_goods(events: Iterable[Event]) -> Counter[str]:
    """What events gain of each track and item; a loss is negative."""
    net = Counter[str]()
    for event in events:
        if event.kind == "gain":
            net.update(event.facts["goods"])
        elif event.kind in ("pay", "lose"):
            net.subtract(event.facts["goods"])
    return net


def nonzero(goods: Mapping[str, int]) -> dict[str, int]:
    """Without the goods that come to nothing."""
    return {what: amount for what, amount in goods.items() if amount}
