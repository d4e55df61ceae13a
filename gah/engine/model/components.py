"""The entries that are not cards: goods, colours, dice, boards and the numbers of the game."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.entries import VP, Entry
from gah.engine.model.hotel import Layout
from gah.engine.model.pieces import (
    Amount,
    Effect,
    Piece,
    Range,
    Ref,
    Times,
    amount_of,
)
from gah.frozen_classes import frozen_class
from gah.text import (
    data_term,
    joined,
    listed,
    msg,
    plural,
    say,
)
from gah.text.catalogue import in_force
from gah.text.quoting import quoted, suggestion

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset

MAX_COLUMNS = 12
GAP = "."
RGB = re.compile("#[0-9a-fA-F]{6}")
PAINTS = (
    *("purple", "orange", "pink", "brown", "teal", "cyan", "magenta", "violet", "gold", "silver"),
    *("lime", "olive", "navy", "maroon", "grey", "white", "black"),
    *("blue", "red", "yellow", "green"),
)
"""The names that a colour's style may have."""
_CELL = re.compile(r"([^\s+]+)(?:\+([0-9]{1,3}))?")
ANY_ITEM = "dish-or-drink"
_BETWEEN_SYMBOLS = re.compile(r"(\s+|\+[0-9]+)")


@frozen_class(kw_only=True)
class Resource(Entry):
    """Something that is counted in words: `1 krone`, `2 krones`, `2 kr`."""

    plural: str = ""
    """The word for several, if it differs."""
    short: str = ""
    """The word for narrow places."""

    @cached_property
    def many(self) -> str:
        """The word for several, without a number."""
        return data_term(f"{self.kind} plural", self.plural or self.name)

    def noun(self, n: int) -> str:
        """The word that goes with a number, by the plural rule of the reader's language."""
        return data_term(f"{self.kind} amount", self.name, self.many, n)

    def amount(self, n: int, *, brief: bool = False) -> str:
        """`2 krones`, or briefly `2 kr`."""
        return amount_of(n, self.short if brief and self.short else self.noun(n))


@frozen_class(kw_only=True)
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


@frozen_class(kw_only=True)
class Tag(Resource):
    """A class of items, such as dishes."""

    kind = "tag"

    def amount(self, n: int, *, brief: bool = False) -> str:
        if brief and self.id == ANY_ITEM:  # its `short` has no plural
            return plural("{n} item", "{n} items", n)
        return super().amount(n, brief=brief)


@frozen_class(kw_only=True)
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
        lines: list[str] = [
            msg("Shown as {symbol}", symbol=letter_of(rules.items, self.id)),
            msg("{vp} VP for each left in the kitchen", vp=self.final_vp),
        ]
        for tag in self.split:
            order = rules.splits[tag]
            if place := order.index(self.id):
                items, more = rules.resource(tag).many, rules.items[order[place - 1]].name
                lines.append(
                    msg("In the action for {items}: no more than {more}", items=items, more=more)
                )
        return lines

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if len(self.symbol) != 1:
            yield "symbol", "must be one letter"


@frozen_class(kw_only=True)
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
    style: str = ""
    """The colour to draw its guests and rooms in: a name such as `purple`, or `#rrggbb`."""

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if self.style and self.style not in PAINTS and not RGB.fullmatch(self.style):
            yield "style", f"{quoted(self.style)} is not #rrggbb; {suggestion(self.style, PAINTS)}"

    def bonus(self, size: int) -> int:
        """The printed bonus for a group."""
        return self.group_bonus[min(size, len(self.group_bonus)) - 1] if self.group_bonus else 0


@frozen_class(kw_only=True)
class Die(Entry):
    """A marked die, which replaces a plain one."""

    kind = "die"
    style: str = ""
    """The colour to draw it in."""


@frozen_class(kw_only=True)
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
        text = msg("Perform another action at this space's strength")
        if self.effect:
            text = msg("At strength 1: {effect}", effect=self.effect.describe(rules))
        if not self.fee:
            return [text]
        return [text, msg("Costs {krones}", krones=rules.krones(self.fee))]


@frozen_class(kw_only=True)
class Hotel(Entry):
    """One side of a Hotel board. Rooms of one colour that share edges form a group."""

    kind = "hotel"
    side: Literal["night", "day"]
    """All players share one night side, or each has a day side."""
    floors: tuple[str, ...]
    """Top floor first: a colour's symbol for each room, with printed VP as in `b+2`, and `.` for
    a gap. A floor may be shorter than the others."""

    def layout(self, rules: Ruleset) -> Layout:
        """Its geometry."""
        colours = {colour.symbol: colour.id for colour in rules.colours.values()}
        return Layout(
            [
                [
                    (colours[symbol], int(vp or 0)) if symbol in colours else None
                    for symbol, vp in _CELL.findall(floor)
                ]
                for floor in reversed(self.floors)
            ]
        )

    def describe(self, rules: Ruleset) -> list[str]:
        symbols = {each.symbol: letter_of(rules.colours, id) for id, each in rules.colours.items()}
        floors = (_BETWEEN_SYMBOLS.split(floor) for floor in self.floors)
        return [joined((symbols.get(piece, piece) for piece in floor), "") for floor in floors]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if len(self.floors) > min(len(rules.numbers.floor_costs), len(rules.numbers.floor_vp)):
            yield "floors", "there are more floors than floor_costs and floor_vp have values"
        for problem in [*self._misspellings(rules)] or self._bad_shape(rules):
            yield "floors", problem

    def _misspellings(self, rules: Ruleset) -> Iterator[str]:
        symbols = [colour.symbol for colour in rules.colours.values() if not colour.any_room]
        rows = [floor.split() for floor in self.floors]
        for cell in dict.fromkeys(cell for row in rows for cell in row if cell != GAP):
            if not (match := _CELL.fullmatch(cell)) or match[1] not in symbols:
                ways = f"{listed(symbols, 'or')}, or as in b+2, or {GAP} for a gap"
                yield f"{cell!r} is not a room; use {ways}"
        if not rows or any(len(row) > MAX_COLUMNS or set(row) <= {GAP} for row in rows):
            yield f"every floor needs 1 to {MAX_COLUMNS} rooms"

    def _bad_shape(self, rules: Ruleset) -> Iterator[str]:
        layout = self.layout(rules)
        if "a1" not in layout.named:
            yield "a1, at the bottom left, is everyone's first room, so it cannot be a gap"
        elif apart := layout.rooms_in(layout.everything & ~layout.area(1, layout.everything)):
            names = listed(room.name for room in apart)
            yield f"{names} could never be prepared: no row of rooms leads there from a1"


@frozen_class(kw_only=True)
class EmperorScoring(Piece):
    """When the Emperor is scored, and how far the disks then drop."""

    round: Times
    """The round that it ends."""
    slot: str
    """The letter of its tile."""
    drop: Amount
    """How many spaces."""


@frozen_class(kw_only=True)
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


def letter_of(entries: Mapping[str, Item] | Mapping[str, Colour], id: str) -> str:
    """The reader's letter for an item or a colour, unless a mod's would make two alike."""
    symbols = tuple([(entry.name, entry.symbol) for entry in entries.values()])
    return entries[id].symbol if _are_distinct(symbols, in_force()) else str(entries[id].symbol)


@lru_cache(maxsize=32)
def _are_distinct(symbols: tuple[tuple[str, str], ...], language: object) -> bool:
    return len({say(symbol) for _, symbol in symbols}) == len(symbols)
