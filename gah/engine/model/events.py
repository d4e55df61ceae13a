"""What happened, and why."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gah.frozen import Frozen, frozen
from gah.text import Message, term

Facts = Mapping[str, Any]
Filter = Mapping[str, int | str | tuple[int | str, ...]]
NO_FACTS: Facts = Frozen()
AT_LEAST, AT_MOST = "min_", "max_"
Deed = tuple[str, Facts]
"""Something that a move does and a restriction can forbid: its name and its facts."""


class Source:
    """One cause of gains, such as a reward or a die's action. Make a new one for each.

    `line` is where its VP go on the score sheet, `name` is for the log, and `id` is for `via`.
    """

    __slots__ = ("facts", "id", "line", "name")

    def __init__(self, line: str, name: str = "", id: str = "", facts: Facts = NO_FACTS) -> None:
        self.line = line
        self.name = name
        self.id = id
        self.facts = facts if type(facts) is Frozen else frozen(facts)

    @property
    def kind(self) -> str:
        """The id of its name, if that has one: `setup`, `action`, `reward`, `group` and so on."""
        return self.name.id if isinstance(self.name, Message) else ""


class SharedSource(Source):
    """A source that every game uses, and that none may therefore change."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, name):
            raise AttributeError("This source is shared and cannot be changed; make a new one.")
        super().__setattr__(name, value)


OTHER_LINE = term("score line", "Other").named("other")
NO_SOURCE: Source = SharedSource(OTHER_LINE)


@dataclass(slots=True, eq=False)
class Event:
    """Something that every seat saw happen. It is plain data, and never names a hidden card."""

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
            if (value := facts[key]) != wanted:
                if type(value) is tuple:  # a fact with several values has to have one of them
                    if set(value).isdisjoint(wanted if type(wanted) is tuple else (wanted,)):
                        return False
                elif type(wanted) is not tuple or value not in wanted:
                    return False
        elif (value := facts.get(fact_in(key))) is None or (
            value > wanted if key.startswith(AT_MOST) else value < wanted
        ):
            return False
    return True


def fact_in(key: str) -> str:
    """The fact that a key of a filter is about: `floor` for `min_floor`."""
    return key[len(AT_LEAST) :] if key.startswith((AT_LEAST, AT_MOST)) else key
