"""The enabled packs and plugins, compiled. A ruleset never changes, so games share it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from typing import Any, TypeVar, cast

from gah.engine.model.components import (
    Action,
    Colour,
    Die,
    Hotel,
    Item,
    Numbers,
    Resource,
    Tag,
    Track,
)
from gah.engine.model.entries import CHALLENGE, KRONES, EmperorTile, Entry, Guest, Politics, Staff
from gah.engine.model.hotel import Layout, Room
from gah.engine.model.pieces import Effect, Piece, make_translatable
from gah.engine.runtime.registry import Registry
from gah.engine.vocabulary.sources import SourceNames
from gah.frozen_classes import frozen_class
from gah.text import data_term, is_own_name, joined, lines_of, listed, msg

E = TypeVar("E", bound=Entry)


@frozen_class(kw_only=True)
class Option(Piece):
    """A choice that a pack offers for each game."""

    name: str
    """What the new-game screen calls it."""
    description: str = ""
    """A line that explains it."""
    choices: tuple[str, ...]
    """Its values, each a word in lower case."""
    default: str
    """One of the choices."""

    def __post_init__(self) -> None:
        make_translatable(self, "option")

    def choice_name(self, choice: str) -> str:
        """One of its choices, as players read it."""
        return data_term("option choice", choice)


@frozen_class
class Content:
    """The plain data that a ruleset is compiled from, and that a save carries."""

    packs: Mapping[str, str]
    """The version of each pack, by id, in the order they were applied."""
    plugins: Mapping[str, str]
    """The package that provides each plugin, by the plugin's name."""
    options: Mapping[str, Mapping[str, Any]]
    entries: Mapping[str, Mapping[str, Mapping[str, Any]]] = field(repr=False)
    """The fields of each entry, by kind and id, with every change applied."""


class Ruleset:
    """The cards and numbers of a game. Entries of the base kinds are at hand by id."""

    def __init__(
        self,
        registry: Registry,
        content: Content,
        entries: Mapping[str, Mapping[str, Entry]],
        options: Mapping[str, Option],
    ) -> None:
        self.registry = registry
        self.content = content
        self.packs = tuple(content.packs)
        self.options = options
        self._entries = entries
        self.events = registry.events
        self.quantities = registry.quantities
        self.opponents = registry.opponents
        self.numbers = self.all(Numbers)["base"]
        self.tracks = self.all(Track)
        self.items = self.all(Item)
        self.colours = self.all(Colour)
        self.hotels = self.all(Hotel)
        self.guests = self.all(Guest)
        self.staff = self.all(Staff)
        self.politics = self.all(Politics)
        self.tiles = self.all(EmperorTile)
        self.resources: Mapping[str, Resource] = {**self.tracks, **self.items, **self.all(Tag)}
        self.marked_dice = tuple(self.all(Die))
        actions = sorted(self.all(Action).values(), key=lambda action: action.space)
        self.actions = {action.space: action for action in actions}
        self.fees = tuple(action.fee for action in actions)
        self.copyable = tuple(space for space, action in self.actions.items() if action.effect)
        self.tagged = {
            tag: tuple(item.id for item in self.items.values() if tag in item.tags)
            for tag in self.all(Tag)
        }
        self.challenge = next(iter(self.entries(CHALLENGE).values()), None)
        self._scaled: dict[tuple[int, int], tuple[Effect, ...]] = {}

    def __repr__(self) -> str:
        return f"<Ruleset {', '.join(self.packs)}>"

    def all(self, kind: type[E]) -> Mapping[str, E]:
        """The entries of a kind, by id."""
        return cast("Mapping[str, E]", self._entries.get(kind.kind, {}))

    def entries(self, kind: str) -> Mapping[str, Entry]:
        """The entries of a kind given by its name."""
        return self._entries.get(kind, {})

    def resource(self, id: str) -> Resource:
        """A track, item or tag."""
        return self.resources[id]

    def effect(self, name: str, **fields: Any) -> Effect | None:
        """An effect of another plugin, or None if that plugin is not in this game."""
        effect = self.registry.effects.get(name)
        return effect(**fields) if effect else None

    def effect_name(self, effect: Effect) -> str:
        """What packs call an effect, or the one that it extends. Some they cannot name."""
        return self.registry.effects.name_of(type(effect))

    def rooms(self, hotel: str) -> Mapping[str, Room]:
        """The spaces of a hotel, by name."""
        return self.layouts[hotel].named

    def dice_for(self, seats: int) -> int:
        """How many dice a game has. One seat alone has as many as two."""
        return max(self.numbers.dice[max(0, seats - 2)], len(self.marked_dice))

    def action_effects(self, space: int, strength: int) -> tuple[Effect, ...]:
        """What an Action space does at a strength."""
        if (space, strength) not in self._scaled:
            effect = self.actions[space].effect
            self._scaled[space, strength] = effect.scaled(strength) if effect and strength else ()
        return self._scaled[space, strength]

    @cached_property
    def layouts(self) -> Mapping[str, Layout]:
        """The geometry of each hotel."""
        return {id: hotel.layout(self) for id, hotel in self.hotels.items()}

    @cached_property
    def first_steps(self) -> Mapping[str, int]:
        """The index of the step with which each phase begins."""
        return {step.phase: index for index, step in reversed(list(enumerate(self.registry.steps)))}

    @cached_property
    def source_names(self) -> SourceNames:
        """What the log and the score sheet call each source."""
        return SourceNames(self)

    @cached_property
    def splits(self) -> Mapping[str, tuple[str, ...]]:
        """The items that an action splits, in their order, by tag."""
        places = {
            tag: {item.id: item.split[tag] for item in self.items.values() if tag in item.split}
            for tag in self.tagged
        }
        return {tag: tuple(sorted(place, key=place.__getitem__)) for tag, place in places.items()}

    def describe_goods(self, goods: Mapping[str, int], *, brief: bool = False) -> str:
        """`2 krones and 1 cake`, or briefly `2 kr, 1 cake`."""
        amounts = [self.resources[what].amount(n, brief=brief) for what, n in goods.items()]
        return joined(amounts) if brief else listed(amounts)

    def krones(self, amount: int) -> str:
        """`2 krones`, or whatever a pack has renamed them to."""
        return self.tracks[KRONES].amount(amount)

    def printed_text(self, entry: Entry) -> list[str]:
        """All that an entry does, with plugins' fields."""
        lines = [line for text in entry.describe(self) for line in lines_of(text)]
        for name, extra in self.registry.fields.get(entry.kind, {}).items():
            if extra.describe and entry.extra[name] != extra.default:
                lines.append(extra.describe(entry.extra[name], self))
        return lines

    def card_text(self, entry: Entry) -> list[str]:
        """The same, and where its values and its name in the reader's language come from."""
        lines = self.printed_text(entry)
        if entry.reconstructed:
            names = listed(
                data_term("field", name.replace("_", " ").replace(".", " "))
                for name in entry.reconstructed
            )
            lines.append(
                msg("Reconstructed, not known from the printed game: {fields}", fields=names)
            )
        if entry.own_design:
            lines.append(msg("This edition's own design, not the printed one"))
        if is_own_name(entry.name):
            lines.append(msg("The name is our own translation"))
        return lines
