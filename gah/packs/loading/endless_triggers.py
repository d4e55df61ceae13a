"""Finds triggers that are sure to feed each other for ever, before a game meets them.

It follows gains, since nearly every other event uses up a room, a card or a die. Any other loop
is stopped by the engine's limit on one chain.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from gah.engine.model.abilities import Trigger
from gah.engine.model.entries import VP, Holding
from gah.engine.model.events import matches
from gah.engine.model.pieces import Effect
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary.effects.control import InOrder
from gah.engine.vocabulary.effects.goods import Gain, GainAny, SplitItems
from gah.packs.loading.playable import Problem
from gah.text import listed


class _Link(NamedTuple):
    """A trigger on a gain that nothing stops."""

    holding: Holding
    number: int
    trigger: Trigger


def endless_triggers(rules: Ruleset) -> Iterator[Problem]:
    """The first loop among one player's cards, and the first among those of rival players."""
    links = [
        _Link(holding, number, trigger)
        for kind in rules.registry.kinds
        for holding in rules.entries(kind).values()
        if isinstance(holding, Holding)
        for number, trigger in enumerate(holding.triggers, 1)
        if trigger.when == "gain" and not (trigger.limit or trigger.optional or trigger.pay)
        if not (trigger.only_if or trigger.unless) and not any(trigger.faults(rules))
    ]
    own = [link for link in links if link.trigger.who != "others"]
    # Two players have to hold a card at once for it to answer itself across the table.
    shared = [k for k in links if k.trigger.who == "others" and k.holding.kind == "house_rule"]
    for group in (own, shared):
        if loop := _loop(group, rules):
            names = listed(sorted({link.holding.name for link in loop}))
            problem = (
                f"these triggers set each other off for ever: {names}; "
                'give one a limit, such as limit = "turn"'
            )
            last = max(loop, key=lambda link: ":" in link.holding.id)  # a mod's, if there is one
            yield last.holding.kind, last.holding.id, f"triggers[{last.number}]", problem


def _loop(links: list[_Link], rules: Ruleset) -> list[_Link]:
    """Gains lead to filters, filters to triggers, and triggers to gains: no pairs of cards."""
    graph: dict[object, list[object]] = {}
    filters = {}
    gains: set[tuple[str, int]] = set()
    for index, link in enumerate(links):
        name = repr(sorted(link.trigger.where.items()))
        filters[name] = link.trigger.where
        graph.setdefault(name, []).append(index)
        brings = list(_sure_gains(link.trigger.then, rules))
        graph[index] = list(brings)
        gains.update(brings)
    for what, amount in sorted(gains):
        facts = {"what": what, "amount": amount}
        graph[what, amount] = [name for name, where in filters.items() if matches(where, facts)]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return [links[node] for node in error.args[1] if isinstance(node, int)]
    return []


def _sure_gains(effects: Iterable[Effect], rules: Ruleset) -> Iterator[tuple[str, int]]:
    for effect in effects:
        if isinstance(effect, InOrder):
            yield from _sure_gains(effect.steps, rules)
        elif isinstance(effect, GainAny | SplitItems):
            yield effect.of, effect.amount
        elif isinstance(effect, Gain) and not effect.per:
            for what, amount in effect.goods.items():
                if amount:
                    yield what, amount
                    yield from ((tag, amount) for tag, ids in rules.tagged.items() if what in ids)
                    track = rules.tracks.get(what)
                    if track and track.max is not None and track.overflow_vp:
                        yield VP, amount * track.overflow_vp
