"""When an ability applies: whom it is about, its topic, and what has to hold."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.abilities.variables import explained, variables_in
from gah.engine.model.errors import NotAmong
from gah.engine.model.events import Facts, Filter, Source
from gah.engine.model.pieces import Count, Inline, Number, Piece
from gah.engine.model.topics import Topic
from gah.frozen_classes import frozen_class
from gah.text import listed, msg

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset

Who = Literal["you", "others", "anyone"]


@frozen_class(kw_only=True)
class Condition(Piece):
    """A count that has to lie within bounds. Without any, it has to be 1 or more."""

    at_least: Number | None = None
    """The lower bound."""
    at_most: Number | None = None
    """The upper bound."""
    count: Annotated[Count, Inline]
    """What is counted."""

    @property
    def least(self) -> int | None:
        """The lower bound, if there is one."""
        return 1 if self.at_least is None and self.at_most is None else self.at_least

    def holds(self, position: Position) -> bool:
        """Whether it does for a seat."""
        value, least, most = self.count.value(position), self.least, self.at_most
        if least is not None and value < position.number(least):
            return False
        return most is None or value <= position.number(most)

    def describe(self, rules: Ruleset) -> str:
        """A clause: `you have 3 or more occupied rooms`."""
        bounds = self.least, self.at_most
        return explained(self.count._as_condition(rules, *bounds), bounds, rules)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        least, most = self.least, self.at_most
        if least is not None and most is not None and not any(variables_in((least, most))):
            if least > most:
                yield "at_most", f"is less than at_least, which is {least}"


Conditions = Condition | tuple[Condition, ...]


def each_of(conditions: Conditions) -> tuple[Condition, ...]:
    """A pack may write one condition without a list."""
    return conditions if isinstance(conditions, tuple) else (conditions,)


def all_hold(conditions: Conditions, position: Position) -> bool:
    """Whether they do for a seat."""
    return all(condition.holds(position) for condition in each_of(conditions))


@contextmanager
def reading(facts: Facts, position: Position) -> Iterator[None]:
    """Meanwhile the count `fact` reads these, and not those of the effect that is resolving."""
    state = position._state
    source, state.source = state.source, Source(state.source.line, facts=facts)
    try:
        yield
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
