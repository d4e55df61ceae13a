"""The kinds of event and quantity that cards can name, and how they are put in words."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from gah.engine.model.events import AT_LEAST, Event, Filter
from gah.text import listed, sentence
from gah.text.english import tidy

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset


@dataclass(frozen=True)
class Fact:
    """A detail of a topic that cards can filter on."""

    kind: str = "number"
    """`number`, `text`, `goods`, `resource`, `effect`, or the kind of entry that it names."""
    phrase: str = "{}"
    """How a filter on it reads."""
    otherwise: str = ""
    """What stands in its place without a filter."""

    def spell(self, value: Any, rules: Ruleset) -> str:
        """One value, in words."""
        if self.kind == "goods":
            return rules.describe_goods(value)
        if self.kind == "effect":
            return str(value.describe(rules))
        if self.kind == "resource":
            return rules.resource(value).many
        entry = rules.entries(self.kind).get(value) if isinstance(value, str) else None
        return entry.name if entry else str(value)


@dataclass(frozen=True)
class Topic:
    """A kind of event, which triggers wait for, or a quantity, which modifiers change."""

    name: str
    phrase: str = ""
    """Card text, with a slot for each fact; a quantity also has `{change}`.

    For a quantity of things, `{number} table{s}` reads `1 more table` or `2 fewer tables`.
    """
    facts: Mapping[str, Fact] = field(default_factory=dict)
    story: str | Callable[[Ruleset, Event], str] = ""
    """An event's log line, in the past tense, with slots for facts, `{who}` and `{source}`."""
    opens_scoring: bool = False
    """Whether the event begins a scoring, which the app sets apart."""

    def describe(self, where: Filter, rules: Ruleset, **slots: str) -> str:
        """The phrase for a card that filters on `where`."""
        words = {name: fact.otherwise for name, fact in self.facts.items()}
        for key, wanted in where.items():
            name = key.removeprefix(AT_LEAST)
            fact = self.facts[name]
            text = listed((fact.spell(value, rules) for value in _values(wanted)), "or")
            words[name] = fact.phrase.format(text if key == name else f"{text} or more")
            if f"{{{name}}}" not in self.phrase:
                slots[name] = ""
        unplaced = [words[name] for name in words if name in slots]
        return tidy(" ".join([self.phrase.format_map(words | slots), *unplaced]))

    def tell(self, event: Event, rules: Ruleset, names: Sequence[str]) -> str:
        """The log line for an event, or nothing if it is not worth one."""
        story = self.story if isinstance(self.story, str) else self.story(rules, event)
        words = {
            name: self.facts[name].spell(value, rules) if name in self.facts else value
            for name, value in event.facts.items()
        }
        slots = {"who": names[event.seat], "source": event.source.name, **words}
        text = tidy(story.format_map(slots))
        return text if story.startswith("{who}") else sentence(text)

    def filter_faults(self, where: Filter, rules: Ruleset) -> Iterator[tuple[str, str]]:
        """What is wrong with a card's filter on this topic."""
        known = [name for name, fact in self.facts.items() if fact.kind != "goods"]
        known += [AT_LEAST + name for name in known if self.facts[name].kind == "number"]
        for key, wanted in where.items():
            if key not in known:
                yield f"where.{key}", f"{self.name} can be filtered by: {', '.join(known) or '-'}"
                continue
            kind = self.facts[key.removeprefix(AT_LEAST)].kind
            values = (wanted,) if key.startswith(AT_LEAST) else _values(wanted)
            allowed = rules.resources if kind == "resource" else rules.entries(kind)
            if kind == "number":
                if not all(isinstance(value, int) for value in values):
                    yield f"where.{key}", "must be a whole number, without quotes"
            elif kind != "text" and not all(value in allowed for value in values):
                yield f"where.{key}", f"must be one of: {', '.join(allowed)}"


def _values(wanted: int | str | tuple[int | str, ...]) -> tuple[int | str, ...]:
    return wanted if isinstance(wanted, tuple) else (wanted,)
