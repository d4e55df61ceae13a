"""The kinds of entry in the base game."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from gah.engine.abilities import Activation, Goal, Modifier, Scoring, Trigger
from gah.engine.hotel import Layout
from gah.engine.vocabulary import (
    Amount,
    ColourId,
    Effect,
    Internal,
    ItemId,
    Piece,
    Range,
    Ref,
    Times,
    describe_all,
)
from gah.engine.words import counted, fold_ending, listed, sentence

if TYPE_CHECKING:
    from gah.engine.position import Position
    from gah.engine.ruleset import Ruleset

KRONES = "krones"
EMPEROR = "emperor"
VP = "vp"

MAX_COLUMNS = 12
_CELL = re.compile(r"([^\s+]+)(?:\+([0-9]{1,3}))?")


@dataclass(frozen=True, kw_only=True)
class Entry(Piece):
    """Anything with an id in a pack. Subclass it as a frozen, keyword-only dataclass."""

    kind: ClassVar[str]
    """The name of its TOML table."""
    id: Annotated[str, Internal]
    name: str
    """What players see."""
    number: Annotated[int, Range(0, 999_999)] = 0
    """The number printed on it."""
    needs: tuple[str, ...] = ()
    """Packs without which it stays in the box."""
    reconstructed: tuple[str, ...] = ()
    """The fields whose values are not known from the printed game."""
    own_design: bool = False
    """Whether this edition made it up in place of a printed one."""
    extra: Annotated[Mapping[str, Any], Internal] = field(default_factory=dict)
    """The fields that plugins added to its kind."""

    def describe(self, rules: Ruleset) -> list[str]:
        """Its full text, a line for each thing that it does."""
        return []

    def brief(self, rules: Ruleset) -> str:
        """Its text for one narrow line."""
        return "; ".join(self.describe(rules))


@dataclass(frozen=True, kw_only=True)
class Resource(Entry):
    """Something that is counted in words: `1 krone`, `2 krones`, `2 kr`."""

    plural: str = ""
    """The word for several, if it differs."""
    short: str = ""
    """The word for narrow places."""

    @property
    def many(self) -> str:
        """The word for several."""
        return self.plural or self.name


@dataclass(frozen=True, kw_only=True)
class Track(Resource):
    """A number that each player has, such as krones."""

    kind = "track"
    start: Amount = 0
    """What each player begins with."""
    max: Amount | None = None
    """The most that one can have."""
    overflow_vp: Amount = 0
    """VP for each point past `max`."""
    final_vp: Amount = 0
    """VP for each point left at the end. These points also break ties."""


@dataclass(frozen=True, kw_only=True)
class Tag(Resource):
    """A class of items, such as dishes."""

    kind = "tag"


@dataclass(frozen=True, kw_only=True)
class Item(Resource):
    """Something that guests order."""

    kind = "item"
    symbol: str
    """One letter."""
    style: str = ""
    """The colour to draw it in: a name such as `red`, or `#rrggbb`."""
    tags: tuple[Annotated[str, Ref("tag")], ...] = ()
    """The classes that it belongs to."""
    split: Mapping[Annotated[str, Ref("tag")], Times] = field(default_factory=dict)
    """Its place in the actions that split by a tag: no place may outnumber an earlier one."""
    start: Amount = 0
    """How many each kitchen begins with."""
    final_vp: Amount = 1
    """VP for each one left in the kitchen."""

    def describe(self, rules: Ruleset) -> list[str]:
        lines = [f"Shown as {self.symbol}", f"{self.final_vp} VP for each left in the kitchen"]
        for tag in self.split:
            order = rules.splits[tag]
            if place := order.index(self.id):
                more = rules.items[order[place - 1]].name
                lines.append(f"In the action for {rules.resource(tag).many}: no more than {more}")
        return lines

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if len(self.symbol) != 1:
            yield "symbol", "must be one letter"


@dataclass(frozen=True, kw_only=True)
class Colour(Entry):
    """A colour of guests and rooms."""

    kind = "colour"
    symbol: str
    """The letter that stands for it in a hotel's floors."""
    any_room: bool = False
    """Whether its guests take a room of any colour."""
    pays: Annotated[str, Ref("track", "item")] = VP
    """What a full group of this colour pays."""
    group_bonus: tuple[Amount, ...] = ()
    """How much, by the size of the group. The last amount holds for larger ones."""

    def bonus(self, size: int) -> int:
        """The printed bonus for a group."""
        return self.group_bonus[min(size, len(self.group_bonus)) - 1] if self.group_bonus else 0


@dataclass(frozen=True, kw_only=True)
class Die(Entry):
    """A marked die, which replaces a plain one."""

    kind = "die"
    style: str = ""
    """The colour to draw it in."""


@dataclass(frozen=True, kw_only=True)
class Action(Entry):
    """An Action space."""

    kind = "action"
    space: Annotated[int, Range(1, 6)]
    """The face of its dice."""
    short: str = ""
    """Its name for narrow places."""
    effect: Effect | None = None
    """What it does at strength 1. Without one, it copies any other action."""
    fee: Amount = 0
    """Krones to pay for it."""

    def describe(self, rules: Ruleset) -> list[str]:
        text = "perform another action at this space's strength"
        if self.effect:
            text = f"at strength 1: {self.effect.describe(rules)}"
        return [sentence(text)] + ([f"Costs {counted(self.fee, 'krone')}"] if self.fee else [])


@dataclass(frozen=True, kw_only=True)
class Guest(Entry):
    """A Guest card."""

    kind = "guest"
    colour: ColourId
    """The colour of the room that it needs."""
    order: Mapping[ItemId, Times]
    """How many of each item."""
    vp: int = 0
    """What accommodating it scores."""
    reward: tuple[Effect, ...] = ()
    """What accommodating it brings."""

    @cached_property
    def size(self) -> int:
        """The number of items in the printed order."""
        return sum(self.order.values())

    @cached_property
    def facts(self) -> Mapping[str, Any]:
        """What triggers and modifiers can filter it by."""
        return {"guest": self.id, "colour": self.colour, "size": self.size}

    def describe(self, rules: Ruleset) -> list[str]:
        return [
            sentence(f"{rules.colours[self.colour].name} guest, {self.vp} VP"),
            f"Order: {rules.describe_goods(self.order)}",
            f"Reward: {describe_all(self.reward, rules) or 'none'}",
        ]

    def brief(self, rules: Ruleset) -> str:
        return describe_all(self.reward, rules, brief=True)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not self.order:
            yield "order", "a guest orders at least one item, such as { wine = 1 }"


@dataclass(frozen=True, kw_only=True)
class Holding(Entry):
    """Anything that a player holds for its abilities."""

    line: ClassVar[str] = "Other"
    """The line of the score sheet for its VP."""
    lasts: ClassVar[Literal["round", "game"]] = "game"
    """How long its owner keeps it, which tells bots what it is worth."""
    at_once: tuple[Effect, ...] = ()
    """What happens when it comes into play."""
    triggers: tuple[Trigger, ...] = ()
    """What it does when something happens."""
    modifiers: tuple[Modifier, ...] = ()
    """The numbers that it changes."""
    activations: tuple[Activation, ...] = ()
    """What its owner may do with it in a turn."""
    final: Scoring | None = None
    """What it scores at the end of the game."""

    def describe(self, rules: Ruleset) -> list[str]:
        return [sentence(text) for text in self._texts(rules, brief=False)]

    def brief(self, rules: Ruleset) -> str:
        return "; ".join(self._texts(rules, brief=True))

    def _texts(self, rules: Ruleset, *, brief: bool) -> Iterator[str]:
        if self.at_once:
            effects = describe_all(self.at_once, rules, brief=brief)
            yield f"{'now' if brief else 'at once'}: {effects}"
        for ability in self.activations + self.modifiers + self.triggers:
            yield ability.describe(rules, brief=brief)
        if self.final:
            yield self.final.describe(rules, brief=brief)


@dataclass(frozen=True, kw_only=True)
class Staff(Holding):
    """A Staff card."""

    kind = "staff"
    line = "Staff"
    cost: Amount
    """In krones."""
    first_game_set: Literal["", "A", "B", "C", "D"] = ""
    """The fixed hand that it belongs to in a first game."""

    def describe(self, rules: Ruleset) -> list[str]:
        return [f"Staff, {counted(self.cost, 'krone')}", *super().describe(rules)]


@dataclass(frozen=True, kw_only=True)
class Politics(Entry):
    """A Politics card."""

    kind = "politics"
    slot: str
    """Its letter. One card of each letter is laid out."""
    goals: tuple[Goal, ...]
    """All of these have to be met."""

    def is_met(self, position: Position) -> bool:
        """Whether a seat meets its condition now."""
        for goal in self.goals:  # noqa: SIM110 - runs for each move, and all() takes twice as long
            if goal.count.value(position) < goal.at_least:
                return False
        return True

    def progress(self, position: Position) -> tuple[int, int]:
        """How far a seat has come, and how far it has to go in all."""
        reached = sum(min(goal.count.value(position), goal.at_least) for goal in self.goals)
        return reached, sum(goal.at_least for goal in self.goals)

    def describe(self, rules: Ruleset) -> list[str]:
        return [f"Have {self.brief(rules)}"]

    def brief(self, rules: Ruleset) -> str:
        return listed(fold_ending([goal.describe(rules) for goal in self.goals]))

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if self.slot not in rules.numbers.politics_slots:
            yield "slot", f"must be one of: {', '.join(rules.numbers.politics_slots)}"


@dataclass(frozen=True, kw_only=True)
class EmperorTile(Entry):
    """An Emperor tile."""

    kind = "emperor"
    slot: str
    """The letter of the scoring that it is for."""
    bonus: tuple[Effect, ...]
    """For those who end high on the track."""
    penalty: tuple[Effect, ...]
    """For those who drop to 0."""
    fallback_vp: Amount = 0
    """The VP lost instead when the penalty cannot be met in full."""

    def describe_penalty(self, rules: Ruleset, *, brief: bool = False) -> str:
        """The penalty with its fallback."""
        text = describe_all(self.penalty, rules, brief=brief)
        if not self.fallback_vp:
            return text
        fallback = ", else -{} VP" if brief else "; if you cannot, lose {} VP instead"
        return text + fallback.format(self.fallback_vp)

    def describe(self, rules: Ruleset) -> list[str]:
        return [
            f"Bonus: {describe_all(self.bonus, rules)}",
            f"Penalty: {self.describe_penalty(rules)}",
        ]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        slots = [scoring.slot for scoring in rules.numbers.emperor_scorings]
        if self.slot not in slots:
            yield "slot", f"must be one of: {', '.join(slots)}"


@dataclass(frozen=True, kw_only=True)
class Hotel(Entry):
    """One side of a Hotel board. Rooms of one colour that share edges form a group."""

    kind = "hotel"
    side: Literal["night", "day"]
    """All players share one night side, or each has a day side."""
    floors: tuple[str, ...]
    """Top floor first: a colour's symbol for each room, with printed VP as in `b+2`."""

    def layout(self, rules: Ruleset) -> Layout:
        """Its geometry."""
        colours = {colour.symbol: colour.id for colour in rules.colours.values()}
        return Layout(
            [
                [(colours[symbol], int(vp or 0)) for symbol, vp in _CELL.findall(floor)]
                for floor in reversed(self.floors)
            ]
        )

    def describe(self, rules: Ruleset) -> list[str]:
        return list(self.floors)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        rows = [floor.split() for floor in self.floors]
        widths = {len(row) for row in rows}
        if len(widths) != 1 or not 1 <= min(widths) <= MAX_COLUMNS:
            yield "floors", f"every floor needs the same number of rooms, 1 to {MAX_COLUMNS}"
        if len(rows) > min(len(rules.numbers.floor_costs), len(rules.numbers.floor_vp)):
            yield "floors", "there are more floors than floor_costs and floor_vp have values"
        symbols = [colour.symbol for colour in rules.colours.values() if not colour.any_room]
        for cell in dict.fromkeys(cell for row in rows for cell in row):
            if not (match := _CELL.fullmatch(cell)) or match[1] not in symbols:
                yield "floors", f"{cell!r} is not a room; use {listed(symbols, 'or')}, or as in b+2"


@dataclass(frozen=True, kw_only=True)
class EmperorScoring(Piece):
    """When the Emperor is scored, and how far the disks then drop."""

    round: Times
    """The round that it ends."""
    slot: str
    """The letter of its tile."""
    drop: Amount
    """How many spaces."""


@dataclass(frozen=True, kw_only=True)
class Numbers(Entry):
    """The numbers of the game, as the entry `rules.base`."""

    kind = "rules"
    rounds: Times
    """The length of the game."""
    turns_per_round: Annotated[int, Range(1, 9)]
    """For each seat."""
    dice: tuple[Times, Times, Times]
    """For 2, 3 and 4 seats."""
    queue_costs: tuple[Amount, ...]
    """From the left. The queue holds as many guests as there are costs."""
    cafe_tables: Annotated[int, Range(1, 9)]
    """How many guests a café holds."""
    starting_staff: Amount
    """The cards in each first hand."""
    starting_guests: Amount
    """The guests that each player takes free at setup."""
    starting_rooms: Amount
    """The rooms that each player may prepare at setup."""
    boost_cost: Amount
    """Krones for one more strength."""
    serve_cost: Amount
    """Krones for one serve from the kitchen."""
    serve_size: Times
    """The most items in one serve."""
    floor_costs: tuple[Amount, ...]
    """From the bottom floor up."""
    floor_vp: tuple[Amount, ...]
    """For an occupied room at the end, from the bottom floor up."""
    politics_slots: tuple[str, ...]
    """The letters of the Politics cards that are laid out."""
    politics_vp: tuple[Amount, ...]
    """For the first claim of a card, the second, and so on."""
    emperor_vp: tuple[Amount, ...]
    """By space, from 0. The last value holds for any further spaces."""
    emperor_scorings: tuple[EmperorScoring, ...]
    """One for each Emperor tile that is laid out."""
    emperor_bonus_space: Times
    """The space that earns the bonus, after the drop."""
    waiting_guest_penalty: Amount
    """VP lost for each guest left in a café at the end."""

    def space_vp(self, space: int) -> int:
        """The VP of a space on the Emperor track."""
        return self.emperor_vp[min(space, len(self.emperor_vp) - 1)]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        for name in ("queue_costs", "emperor_vp"):
            if not getattr(self, name):
                yield name, "needs at least one value"


KINDS: tuple[type[Entry], ...] = (
    Numbers,
    Track,
    Tag,
    Item,
    Colour,
    Die,
    Action,
    Hotel,
    Guest,
    Staff,
    Politics,
    EmperorTile,
)
