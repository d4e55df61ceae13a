"""What counts have in common: their kinds of wording, and the filters that some take."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import TYPE_CHECKING

from gah.engine.model.abilities.variables import Variable
from gah.engine.model.events import Filter
from gah.engine.model.pieces import Count, between
from gah.engine.model.topics import Fact, Topic
from gah.engine.vocabulary.topics.facts import GUEST, ROOM, STAFF
from gah.text import listed, msg, plural

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset

ROOMS = Topic("a room", facts=ROOM)
GUESTS = Topic("a guest", facts=GUEST)
STAFF_CARDS = Topic(
    "a Staff card", facts={**STAFF, "cost": Fact(phrase=msg("{thing} costing {cost}"))}
)


class Worded(Count):
    """A count whose words follow the plural rule of the reader's language."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return self._noun(rules, 2 if plural else 1)

    def _noun(self, rules: Ruleset, n: int) -> str:
        raise NotImplementedError


class Figure(Worded):
    """A count that is a number and not so many things. It is worded by `_as_number`."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return plural("point of {number}", "points of {number}", n, number=self._as_number(rules))

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        return msg("{number} is {value}", number=self._as_number(rules), value=between(low, high))

    def _as_scoring(self, vp: int, rules: Ruleset) -> str:
        if vp == 1:
            return msg("VP equal to {number}", number=self._as_number(rules))
        return msg("{vp} VP times ({number})", vp=vp, number=self._as_number(rules))


class AcrossSeats(Worded):
    """A count that reads every seat. Nested, the work would multiply."""

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        for name, value in vars(self).items():
            if inner := [count for count in within(value) if isinstance(count, AcrossSeats)]:
                word = rules.registry.counts.name_of(type(inner[0]))
                advice = "both read every seat; to compare with the card's owner, use `owner`"
                yield name, f"cannot hold `{word}`: {advice}"


def within(value: object) -> Iterator[Count]:
    """Every count that a count, a condition or a field's value is made of."""
    if isinstance(value, Count):
        yield value
    if isinstance(value, Variable):
        yield from within(value.count)
    elif isinstance(value, tuple):
        for part in value:
            yield from within(part)
    elif is_dataclass(value):
        yield from within(tuple(getattr(value, field.name) for field in fields(value)))


def colour_in(colour: str | None, where: Filter | None, rules: Ruleset) -> str:
    """The colours that a count is about, in words, or nothing."""
    wanted = colour or (where or {}).get("colour", ())
    colours = wanted if isinstance(wanted, tuple) else (wanted,)
    return listed((rules.colours[str(id)].name for id in colours), "or")


def narrowed(noun: str, topic: Topic, where: Filter | None, rules: Ruleset) -> str:
    """A noun with what a filter says beside the colour."""
    rest = {key: wanted for key, wanted in (where or {}).items() if key != "colour"}
    return topic.thing(rest, rules, noun) if rest else noun
