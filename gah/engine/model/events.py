"""What happened, and why."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

Facts = Mapping[str, Any]
Filter = Mapping[str, int | str | tuple[int | str, ...]]
NO_FACTS: Facts = MappingProxyType({})
AT_LEAST = "min_"


class Source:
    """One cause of gains, such as a reward or a die's action. Make a new one for each.

    `line` is where its VP go on the score sheet, `name` is for the log, and `id` is for `via`.
    """

    __slots__ = ("facts", "id", "line", "name")

    def __init__(self, line: str, name: str = "", id: str = "", facts: Facts = NO_FACTS) -> None:
        self.line = line
        self.name = name
        self.id = id
        self.facts = facts


NO_SOURCE = Source("Other")


@dataclass(slots=True, eq=False)
class Event:
    """Something that every seat saw happen. It never names a hidden card."""

    kind: str
    seat: int
    facts: Facts
    source: Source = field(repr=False)
    reveals: bool = False
    """Whether it showed anyone a die or a card that was unknown before."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._told() == other._told()

    def _told(self) -> tuple[object, ...]:
        return self.kind, self.seat, self.facts, self.source.name, self.reveals


def matches(where: Filter, facts: Facts) -> bool:
    """Whether facts pass a card's filter."""
    for key, wanted in where.items():
        if key in facts:
            if facts[key] != wanted and not (isinstance(wanted, tuple) and facts[key] in wanted):
                return False
        elif (value := facts.get(key.removeprefix(AT_LEAST))) is None or value < wanted:
            return False
    return True
