"""When an ability applies: whom it is about, its topic, and what has to hold."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.errors import NotAmong
from gah.engine.model.events import Facts, Filter, Source
from gah.engine.model.pieces import Count, Inline, Piece
from gah.engine.model.topics import Topic
from gah.text import listed, msg

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset

Who = Literal["you", "others", "anyone"]


@dataclass(frozen=True, kw_only=True)
class Condition(Piece):
    """A count that has to lie within bounds. Without any, it has to be 1 or more."""

    at_least: int | None = None
    """The lower bound."""
    at_most: int | None = None
    """The upper bound."""
    count: Annotated[Count, Inline]
    """What is counted."""

    @property
    def least(self) -> int | None:
        """The lower bound, if there is one."""
        return 1 if self.at_least is None and self.at_most is None else self.at_least

    def holds(self, position: Position) -> bool:
        """Whether it does for a seat."""
        return self.allows(self.count.value(position))

    def allows(self, value: int) -> bool:
        """Whether a value lies within its bounds."""
        least, most = self.least, self.at_most
        return (least is None or value >= least) and (most is None or value <= most)

    def describe(self, rules: Ruleset) -> str:
        """A clause: `you have 3 or more occupied rooms`."""
        return self.count._as_condition(rules, self.least, self.at_most)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if self.least is not None and self.at_most is not None and self.least > self.at_most:
            yield "at_most", f"is less than at_least, which is {self.least}"


Conditions = Condition | tuple[Condition, ...]


def each_of(conditions: Conditions) -> tuple[Condition, ...]:
    """A pack may write one condition without a list."""
    return conditions if isinstance(conditions, tuple) else (conditions,)


def all_hold(conditions: Conditions, position: Position, facts: Facts | None = None) -> bool:
    """Whether they do for a seat. The count `fact` reads any `facts` that are given."""
    state = position._state
    source = state.source
    if facts is not None:
        state.source = Source(source.line, facts=facts)
    try:
        return all(condition.holds(position) for condition in each_of(conditions))
    finally:
        state.source = source


def describe_conditions(conditions: Conditions, rules: Ruleset) -> str:
    """All of them as one clause."""
    return listed(condition.describe(rules) for condition in each_of(conditions))


def on_condition(text: str, conditions: Conditions, rules: Ruleset) -> str:
    """An ability's text, with what has to hold."""
    if not conditions:
        return text
    condition = describe_conditions(conditions, rules)
    return msg("{ability}, if {condition}", ability=text, condition=condition)


def topic_faults(
    key: str, name: str, topics: Mapping[str, Topic], rules: Ruleset, **filters: Filter
) -> Iterator[tuple[str, str]]:
    """What is wrong with the topic that the field `key` names, or with the filters on it."""
    known = [topic.name for topic in topics.values() if topic.phrase]
    if name not in known:
        yield key, NotAmong(known, f"{name!r} is not one of: ")
        return
    for field, where in filters.items():
        yield from topics[name].filter_faults(where, rules, field)
