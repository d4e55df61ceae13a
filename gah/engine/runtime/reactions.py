"""Lets cards' triggers and plugins' listeners react to an event."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from gah.engine.model.abilities import Trigger
from gah.engine.model.abilities.activations import GOODS_EVENTS
from gah.engine.model.abilities.conditions import all_hold, reading
from gah.engine.model.events import NO_FACTS, Event, Facts, Source, matches
from gah.engine.model.powers import Usable
from gah.engine.vocabulary.effects.control import Use

if TYPE_CHECKING:
    from gah.engine.runtime.table import Table


def react(table: Table, event: Event) -> None:
    """Set off the triggers that wait for an event at this seat, and then call its listeners."""
    for trigger, usable in table._me.powers.triggers.get(event.kind, ()):
        for facts in _by_goods(table, event) if event.kind in GOODS_EVENTS else (event.facts,):
            if matches(trigger.where, facts) and _holds(trigger, table, usable.owner, facts):
                if event.kind != "gain" or is_first_time(table, event.source, usable.key):
                    _set_off(table.at(usable.owner), trigger, usable, event.source, facts)
                break
    for listen in table.rules.registry.listeners.get(event.kind, ()):
        listen(table, event)


def _by_goods(table: Table, event: Event) -> Iterator[Facts]:
    """The event as a whole, then for each kind of its goods, then for each tag."""
    goods, guest = event.facts["goods"], event.facts.get("guest")
    facts = table.rules.guests[guest].facts if guest else NO_FACTS
    yield {**facts, "amount": sum(goods.values())}
    tags = {tag: sum(goods.get(i, 0) for i in items) for tag, items in table.rules.tagged.items()}
    for what, amount in {**goods, **tags}.items():
        if amount:
            yield {**facts, "what": what, "amount": amount}


def _holds(trigger: Trigger, table: Table, owner: int, facts: Facts) -> bool:
    if trigger.unless and matches(trigger.unless, facts):
        return False
    if not trigger.only_if:
        return True
    with reading(facts, table):
        return all_hold(trigger.only_if, table.at(owner))


def _set_off(owner: Table, trigger: Trigger, usable: Usable, cause: Source, facts: Facts) -> None:
    if trigger.when == "use" and cause.id == usable.holding.id:
        return  # a card does not react to its own use
    if trigger.limit and usable.is_spent(owner):
        return
    holding = usable.holding
    source = Source(holding.line, holding.name, holding.id, facts)
    replaces = cause if trigger.timing == "instead" else None
    effects = trigger.then
    if trigger.again:  # what the event brings has just been put among the new tasks
        effects = (*(task.effect for task in owner._state.now if task.source is cause), *effects)
    if trigger.optional or trigger.pay:
        if trigger.again:
            usable = usable._replace(ability=replace(trigger, then=effects, again=False))
        effects = (Use(usable, replaces),)
    else:
        if trigger.limit:
            owner.add_tally(usable.key, span=trigger.limit)
        if replaces:
            owner._cancel(replaces)
    if trigger.timing == "either":
        owner.offer(*effects, source=source)
    elif trigger.timing == "after":
        owner.later(*effects, source=source)
    else:
        owner.first(*effects, source=source)


def is_first_time(table: Table, source: Source, key: str) -> bool:
    """Whether a source has yet to set this off for the seat. From now on it has."""
    return add_to_source(table, source, key, 1) == 1


def add_to_source(table: Table, source: Source, key: str, amount: int) -> int:
    """Add to what a source has brought the seat so far, and return the total."""
    totals, where = table._state.by_source, (source, table.seat, key)
    totals[where] = totals.get(where, 0) + amount
    return totals[where]
