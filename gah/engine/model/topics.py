"""The kinds of event and quantity that cards can name, and how they are put in words."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field
from typing import TYPE_CHECKING, Any, ClassVar, cast

from gah.engine.model.errors import NotAmong
from gah.engine.model.events import AT_LEAST, AT_MOST, Event, Filter, fact_in
from gah.engine.model.pieces import between
from gah.frozen_classes import frozen_class
from gah.text import WHO, Message, joined, listed, msg, sentence, superseded

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset


@frozen_class
class Fact:
    """A detail of a topic that cards can filter on."""

    kind: str = "number"
    """`number`, `text`, `goods`, `resource`, `effect`, or the kind of entry that it names."""
    phrase: str | Callable[[Mapping[str, str]], str] = "{}"
    """How a filter on it reads: a message with a slot of the fact's name.

    It gives the topic's `{thing}`, as `a {colour} room` does, or adds to it, as `{thing} on floor
    {floor}` does, or adds to the whole, as `{phrase} (round {round})` does. A function may choose
    the message by the card's other filters. A plain string with `{}` is superseded.
    """
    otherwise: str = ""
    """The topic's `{thing}` without a filter: `a room`. Only the first fact has one."""
    _names: ClassVar[Mapping[str, str]] = {}
    """The only values that a text can have, each with its words."""

    def spell(self, value: Any, rules: Ruleset) -> str:
        """One value, in words."""
        if type(value) is tuple:
            return listed(self.spell(each, rules) for each in value)
        if self._names:
            return self._names[value]
        if self.kind == "goods":
            return rules.describe_goods(value)
        if self.kind == "effect":
            return cast("str", value.describe(rules))
        if self.kind == "resource":
            return rules.resource(value).many
        entry = rules.entries(self.kind).get(value) if isinstance(value, str) else None
        if entry:
            return entry.name
        return value if isinstance(value, str) else str(value)

    def _phrase(self, filters: Mapping[str, str]) -> str:
        return self.phrase if isinstance(self.phrase, str) else self.phrase(filters)


@frozen_class
class Topic:
    """An event for triggers to wait for, a quantity to modify, or a deed to forbid."""

    name: str
    phrase: str | Mapping[str, str] = ""
    """Card text: a message, or one for each of `you`, `others` and `anyone`.

    `{thing}` stands for what its facts describe. A quantity has `{change}`, or is a `plural` with
    `{number}`, which reads `1 more` or `2 fewer`. A plain string, as in `{you} take{s}`, is
    superseded. A deed reads as it would after `you may not`.
    """
    facts: Mapping[str, Fact] = field(default_factory=dict)
    story: str | Callable[[Ruleset, Event], str] = ""
    """An event's log line, in the past tense: a message, or a function that chooses one.

    It has slots for facts, `{who}` and `{source}`. A plain string is superseded.
    """
    opens_scoring: bool = False
    """Whether the event begins a scoring, which the app sets apart."""

    def occasion(self, where: Filter, rules: Ruleset, who: str) -> str:
        """The event, for a trigger that filters on `where` and waits for `who`."""
        phrase, filters = self._phrase(who), self._filters(where, rules)
        if isinstance(phrase, Message):
            return self._filled(phrase, filters)
        return self._glued(phrase, filters, superseded.subject_slots(who))

    def thing(self, where: Filter, rules: Ruleset, noun: str = "") -> str:
        """Only what its facts describe, or add to a `noun`: `a red room on floor 2`."""
        return self._filled(msg("{thing}"), self._filters(where, rules), noun)

    def about(self, thing: str) -> str:
        """A deed that is done to a certain thing."""
        phrase = self._phrase("you")
        return phrase.fill(thing=thing) if isinstance(phrase, Message) else phrase

    def changed(self, where: Filter, rules: Ruleset, change: str, number: str, n: int) -> str:
        """The quantity, for a modifier that filters on `where` and changes it by or to `n`."""
        phrase, filters = self._phrase("you"), self._filters(where, rules)
        slots = {"change": change, "number": number}
        if isinstance(phrase, Message):
            return self._filled(phrase.fill(n=n, **slots), filters)
        return self._glued(phrase, filters, {**slots, **superseded.ending_slots(n)})

    def tell(self, event: Event, rules: Ruleset, names: Sequence[str]) -> str:
        """The log line for an event, or nothing if it is not worth one. Its id is the event's."""
        story = self.story if isinstance(self.story, str) else self.story(rules, event)
        if not story:
            return ""
        slots = {WHO: names[event.seat], "source": event.source.name}
        for name, value in event.facts.items():
            slots[name] = self.facts[name].spell(value, rules) if name in self.facts else value
        if isinstance(story, Message):
            return sentence(story.fill(**{**slots, **story.facts}).named(self.name))
        return superseded.glued_story(story, slots)

    def _phrase(self, who: str) -> str:
        return self.phrase if isinstance(self.phrase, str) else self.phrase[who]

    def _filters(self, where: Filter, rules: Ruleset) -> dict[str, str]:
        """The values that a card filters on, in words, in the order of the facts."""
        words = {}
        for name, fact in self.facts.items():
            low, high = where.get(AT_LEAST + name), where.get(AT_MOST + name)
            if name in where:
                words[name] = listed((fact.spell(one, rules) for one in _values(where[name])), "or")
            elif low is not None or high is not None:
                words[name] = between(cast("int | None", low), cast("int | None", high))
        return words

    def _filled(self, phrase: Message, filters: Mapping[str, str], noun: str = "") -> str:
        thing = noun or next((fact.otherwise for fact in self.facts.values() if fact.otherwise), "")
        phrases = {name: self.facts[name]._phrase(filters) for name in filters}
        for name, words in list(phrases.items()):
            if isinstance(words, Message) and "phrase" not in words.slots:
                thing = words.fill(**{**filters, "thing": thing})
                del phrases[name]
        text = phrase.fill(thing=thing)
        for name, words in phrases.items():
            if isinstance(words, Message):
                text = words.fill(**{**filters, "phrase": text})
            else:
                text = joined([text, words.format(filters[name])], " ")
        return text

    def _glued(self, phrase: str, filters: Mapping[str, str], slots: Mapping[str, str]) -> str:
        unfiltered = {name: fact.otherwise for name, fact in self.facts.items()}
        words = {name: self.facts[name]._phrase(filters).format(filters[name]) for name in filters}
        return superseded.glued_phrase(phrase, {**unfiltered, **slots}, words)

    def filter_faults(
        self, where: Filter, rules: Ruleset, field: str = "where"
    ) -> Iterator[tuple[str, str]]:
        """What is wrong with a card's filter on this topic, which stands in `field`."""
        known = [name for name, fact in self.facts.items() if fact.kind != "goods"]
        numbers = [name for name in known if self.facts[name].kind == "number"]
        known += [bound + name for bound in (AT_LEAST, AT_MOST) for name in numbers]
        for key, wanted in where.items():
            if key not in known:
                yield f"{field}.{key}", NotAmong(known, f"{self.name} can be filtered by: ", key)
                continue
            fact = self.facts[key if key in self.facts else fact_in(key)]
            kind = fact.kind
            values = _values(wanted) if key in self.facts else (wanted,)
            allowed = rules.resources if kind == "resource" else fact._names or rules.entries(kind)
            if kind == "number":
                if not all(isinstance(value, int) for value in values):
                    yield f"{field}.{key}", "must be a whole number, without quotes"
            elif (kind != "text" or fact._names) and not all(value in allowed for value in values):
                yield f"{field}.{key}", NotAmong(allowed)


def _values(wanted: int | str | tuple[int | str, ...]) -> tuple[int | str, ...]:
    return wanted if isinstance(wanted, tuple) else (wanted,)
