"""Every card of some packs, with what it can be sorted and filtered by."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from gah.engine.model.entries import Entry, Guest, Staff
from gah.engine.model.errors import GahError
from gah.engine.runtime.ruleset import Ruleset
from gah.kit.cards import is_card
from gah.packs.loading.catalog import available_packs, rules_for
from gah.tui.screens.library.search import SearchIndex, folded
from gah.tui.screens.parts.names import is_module, kind_name

FIRST_KINDS = ("guest", "staff", "politics", "emperor")


class IndexCard(NamedTuple):
    """A card or tile, with the rules that word it. None stands for a value that it lacks."""

    entry: Entry
    rules: Ruleset
    colour: str | None
    order: Mapping[str, int]
    vp: int | None
    cost: int | None


def _index_card(entry: Entry, rules: Ruleset) -> IndexCard:
    colour, order = (entry.colour, entry.order) if isinstance(entry, Guest) else (None, {})
    vp = getattr(entry, "vp", None)  # a plugin's kind may have printed VP too
    cost = entry.cost if isinstance(entry, Staff) else None
    return IndexCard(entry, rules, colour, order, vp if isinstance(vp, int) else None, cost)


SORTS: Mapping[str, Callable[[IndexCard], Any]] = {
    "name": lambda card: folded(card.entry.name),
    "kind": lambda card: folded(kind_name(card.entry.kind)),
    "colour": lambda card: card.colour and folded(card.rules.colours[card.colour].name),
    "order": lambda card: (sum(card.order.values()), sorted(card.order)) if card.order else None,
    "vp": lambda card: card.vp,
    "cost": lambda card: card.cost,
}
FACETS: Mapping[str, Callable[[IndexCard], Iterable[Any]]] = {
    "kind": lambda card: [card.entry.kind],
    "colour": lambda card: [card.colour],
    "order": lambda card: card.order,
    "vp": lambda card: [card.vp],
    "cost": lambda card: [card.cost],
}
"""The values of a card that each filter lets it pass for."""


def whole_box(last_played: Iterable[str]) -> Ruleset:
    """Every bundled module, with the mods last played with if they can join them."""
    packs = available_packs().values()
    modules = [pack.id for pack in packs if pack.source == "bundled" and is_module(pack)]
    for ids in ([*modules, *last_played], last_played):
        with suppress(GahError):
            return rules_for(ids)
    return rules_for(modules)


def _with_opponents(rules: Ruleset) -> Iterator[Ruleset]:
    """These rules, and then the same with each opponent that they lack."""
    yield rules
    for pack in available_packs().values():
        if pack.manifest.seats and pack.id not in rules.packs:
            for others in (rules.packs, ()):
                with suppress(GahError):  # a save's mod may be gone, or not suit this opponent
                    yield rules_for([*others, pack.id])
                    break


class CardIndex:
    """The cards of a ruleset, and those of every solo opponent."""

    def __init__(self, rules: Ruleset, *, with_opponents: bool = True) -> None:
        found: dict[tuple[str, str], IndexCard] = {}
        for each in _with_opponents(rules) if with_opponents else [rules]:
            kinds = dict.fromkeys([*FIRST_KINDS, *each.registry.kinds])
            for kind in (kind for kind in kinds if each is rules or not rules.entries(kind)):
                for entry in filter(is_card, each.entries(kind).values()):
                    found.setdefault((kind, entry.id), _index_card(entry, each))
        self.cards = list(found.values())
        self._search = SearchIndex(
            [
                (entry.name, [kind_name(entry.kind), entry.id, *own.card_text(entry)])
                for entry, own, *_ in self.cards
            ]
        )

    def values(self, facet: str) -> list[Any]:
        """All that a filter can be set to. Numbers are in their order."""
        found = dict.fromkeys(value for card in self.cards for value in FACETS[facet](card))
        values = [value for value in found if value is not None]
        return sorted(values) if all(isinstance(value, int) for value in values) else values

    def find(
        self, terms: Sequence[str], filters: Mapping[str, Any], sort: str, *, is_reversed: bool
    ) -> list[int]:
        """The indexes of the cards that pass. Those that lack the value to sort by come last."""
        hits = [
            index
            for index in self._search.find(terms)
            if all(value in FACETS[facet](self.cards[index]) for facet, value in filters.items())
        ]
        if not sort:
            return hits[::-1] if is_reversed else hits
        keys = {index: SORTS[sort](self.cards[index]) for index in hits}
        valued = (index for index in hits if keys[index] is not None)
        ordered = sorted(valued, key=keys.__getitem__, reverse=is_reversed)
        return [*ordered, *(index for index in hits if keys[index] is None)]
