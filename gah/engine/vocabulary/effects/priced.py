"""What the effects that come at a discount, several times over or with a filter have in common."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import field, replace
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Self

from gah.engine.model.entries import KRONES
from gah.engine.model.errors import NotAmong
from gah.engine.model.events import Facts, Filter, Source, matches
from gah.engine.model.moves import Move
from gah.engine.model.pieces import Amount, Choice, Effect, Times, describe_all
from gah.frozen_classes import frozen_class
from gah.text import Message, data_term, msg, term
from gah.text.template import SHORT_UNIT, UNIT

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

EVERYTHING_OFF = 10_000
_IDENTITIES = ("guest", "room", "staff")


@frozen_class(kw_only=True)
class Narrowed(Choice):
    """A choice among guests, rooms or Staff cards, which a pack may narrow by their facts."""

    _facts_as: ClassVar[str]
    """The deed whose facts they have."""

    where: Filter | None = field(default=None, hash=False, repr=False)
    """Only those with these facts, written as for a trigger."""
    unless: Filter | None = field(default=None, hash=False, repr=False)
    """Not those with these facts."""
    same: tuple[str, ...] = field(default=(), hash=False, repr=False)
    """Facts that have to be those of the event behind this effect, such as `guest` or `colour`."""
    other: tuple[str, ...] = field(default=(), hash=False, repr=False)
    """Facts that have to differ from those."""
    then: tuple[Effect, ...] = field(default=(), hash=False, repr=False)
    """What follows for each one chosen. Its facts are then those of the event behind these."""

    @property
    def _is_narrowed(self) -> bool:
        return bool(self.where or self.unless or self.same or self.other)

    def _admits(self, position: Position, facts: Facts) -> bool:
        event = position.source.facts
        return (
            matches(self.where or {}, facts)
            and not (self.unless and matches(self.unless, facts))
            and all(name in event and facts[name] == event[name] for name in self.same)
            and all(facts[name] != event.get(name) for name in self.other)
        )

    def _follow(self, table: Table, move: Move) -> None:
        """Let `then` follow the guest, room or Staff card that a move has named."""
        rules, cause, id = table.rules, table.source, move.args[0]
        if self._facts_as == "take_guest":
            facts = rules.guests[id].facts
        else:
            facts = rules.staff[id]._facts if self._facts_as == "hire" else table.rooms[id]._facts
        source = Source(cause.line, cause.name, cause.id, {**cause.facts, **facts})
        table.later(*self.then, source=source)

    def _with_sequel(self, text: str, rules: Ruleset, *, brief: bool) -> str:
        if not self.then:
            return text
        effects = describe_all(self.then, rules, brief=brief)
        return msg("{choice}, and for it ({effects})", choice=text, effects=effects)

    def _wanted(self, rules: Ruleset) -> str:
        topic = rules.registry.deeds[self._facts_as]
        thing = topic.thing(self.where or {}, rules)
        for name in self.same:
            fact = data_term("fact", name)
            if name in _IDENTITIES and not self.where:
                return msg("that {fact}", fact=fact)
            thing = msg("{thing} of the same {fact}", thing=thing, fact=fact)
        for name in self.other:
            text = (
                msg("{thing} but that one")
                if name in _IDENTITIES
                else msg("{thing} of another {fact}")
            )
            thing = text.fill(thing=thing, fact=data_term("fact", name))
        if self.unless:
            return msg(
                "{thing}, but not {other}", thing=thing, other=topic.thing(self.unless, rules)
            )
        return thing

    def _things(self, usual: str, times: int, rules: Ruleset) -> str:
        """What is chosen, given the words for it without a filter."""
        if not self._is_narrowed:
            return usual
        if times == 1:
            return self._wanted(rules)
        return msg("{things} (each {thing})", things=usual, thing=self._wanted(rules))

    def _why_not_admitted(self, position: Position, facts: Facts) -> str | None:
        if self._admits(position, facts):
            return None
        return msg("it has to be {thing}", thing=self._wanted(position.rules)).named("not-admitted")

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        topic = rules.registry.deeds[self._facts_as]
        yield from topic.filter_faults(self.where or {}, rules)
        yield from topic.filter_faults(self.unless or {}, rules, "unless")
        for name, facts in (("same", self.same), ("other", self.other)):
            if not topic.facts.keys() >= set(facts):
                yield name, NotAmong(topic.facts)


@frozen_class(kw_only=True)
class Repeated(Narrowed):
    """A choice that is made up to `times` times in a row."""

    times: Times = 1
    """How many at most."""

    @cached_property
    def _rest(self) -> Self:
        return replace(self, times=self.times - 1)

    def go_on(self, table: Table, move: Move) -> None:
        """Ask again after a move and what follows it, if there are times left."""
        if self.then:
            self._follow(table, move)
        if self.times > 1:
            table.later(self._rest)

    def scaled(self, factor: int) -> tuple[Effect, ...]:
        return (replace(self, times=self.times * factor),)


@frozen_class(kw_only=True)
class Priced(Repeated):
    """A choice of something that costs krones."""

    discount: Amount = 0
    """Krones off the price of each."""
    free: bool = False
    """Whether it costs nothing."""

    @cached_property
    def krones_off(self) -> int:
        """The discount that `free` comes to."""
        return EVERYTHING_OFF if self.free else self.discount

    def at_its_price(
        self, rules: Ruleset, free: Message, cheaper: Message, full: Message, **facts: object
    ) -> str:
        """The one of three texts that fits. `cheaper` has a slot for the `discount`."""
        if self.free or not self.discount:
            return (free if self.free else full).fill(**facts)
        off, krones = self.discount, rules.tracks[KRONES]
        # The English leaves the krones unsaid, and another language can ask for them.
        forms = {UNIT: krones.amount(off), SHORT_UNIT: krones.amount(off, brief=True)}
        return cheaper.fill(discount=term("discount", "{n}", n=off, **forms), **facts)


def price_label(rules: Ruleset, cost: int, paid: Message, free: Message, **facts: str) -> Message:
    """A move's label: `paid`, which has a slot for the `krones`, or `free` if there are none."""
    if cost:
        return paid.fill(krones=rules.krones(cost), price={KRONES: cost}, **facts)
    return free.fill(price={}, **facts)
