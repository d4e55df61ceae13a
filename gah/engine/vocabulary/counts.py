"""The counts of the base game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.abilities import Span
from gah.engine.model.entries import EMPEROR
from gah.engine.model.pieces import Amount, ColourId, Count, Ref, Times
from gah.text.english import tidy

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset


def _colour(colour: str | None, rules: Ruleset) -> str:
    return rules.colours[colour].name if colour else ""


@dataclass(frozen=True, kw_only=True)
class Stock(Count):
    """How much you have of a track, or in your kitchen of an item or a tag."""

    of: Annotated[str, Ref("track", "item", "tag")]
    """What is counted."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        if self.of == EMPEROR:
            return f"space{'s' * plural} up the Emperor track"
        resource = rules.resource(self.of)
        place = "" if self.of in rules.tracks else " in your kitchen"
        return (resource.many if plural else resource.name) + place

    def value(self, position: Position) -> int:
        return position.stock(self.of)


@dataclass(frozen=True, kw_only=True)
class Rooms(Count):
    """Your rooms."""

    state: Literal["occupied", "vacant", "any"] = "occupied"
    """`any` counts every Room tile."""
    colour: ColourId | None = None
    """Only those of this colour."""
    floor: Times | None = None
    """Only those on this floor, from 1 at the bottom."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        state = "" if self.state == "any" else self.state
        noun = ("Room tile" if self.state == "any" else "room") + "s" * plural
        floor = f"on floor {self.floor}" if self.floor else ""
        return tidy(f"{state} {_colour(self.colour, rules)} {noun} {floor}")

    def value(self, position: Position) -> int:
        me = position._me
        if self.state == "occupied":
            mask = me.occupied
        else:
            mask = me.tiles if self.state == "any" else me.tiles & ~me.occupied
        if self.colour:
            mask &= position._layout.colours.get(self.colour, 0)
        if self.floor:
            mask &= sum(position._layout.floors[self.floor - 1 : self.floor])
        return mask.bit_count()


@dataclass(frozen=True, kw_only=True)
class Full(Count):
    """The parts of your hotel in which every room is occupied."""

    of: Literal["floors", "columns", "groups", "colours"]
    """Which parts."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return f"fully occupied {self.of if plural else self.of[:-1]}"

    def value(self, position: Position) -> int:
        layout, missing = position._layout, ~position._me.occupied
        parts = layout.colours.values() if self.of == "colours" else getattr(layout, self.of)
        full = 0
        for part in parts:
            if not part & missing:
                full += 1
        return full


@dataclass(frozen=True, kw_only=True)
class Sets(Count):
    """Sets of one each of several counts: the smallest of them."""

    of: tuple[Count, ...]
    """The counts."""
    name: str = ""
    """What to call one set, in place of the generated words."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        parts = self.name or " + ".join(count.describe(rules, False) for count in self.of)
        return f"set{'s' * plural} of {parts}"

    def value(self, position: Position) -> int:
        return min([count.value(position) for count in self.of], default=0)


@dataclass(frozen=True, kw_only=True)
class Every(Count):
    """Another count, divided and rounded down: one for every 5 krones."""

    amount: Times
    """How many make one."""
    of: Count
    """The count."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        text = f"{self.amount} {self.of.describe(rules, self.amount != 1)}"
        return f"lots of {text}" if plural else text

    def value(self, position: Position) -> int:
        return self.of.value(position) // self.amount


@dataclass(frozen=True, kw_only=True)
class Behind(Count):
    """How far you trail the leader in another count; 0 if nobody has more."""

    of: Count
    """The count."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return f"{self.of.describe(rules, plural)} behind the leader"

    def value(self, position: Position) -> int:
        values = {seat.seat: self.of.value(seat) for seat in position.everyone()}
        return max(values.values()) - values[position.seat]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if any(isinstance(count, Behind) for count in _within(self.of)):
            yield "of", "cannot hold another `behind`"


@dataclass(frozen=True, kw_only=True)
class StaffCards(Count):
    """Your Staff cards."""

    place: Literal["play", "hand"] = "play"
    """Where they are."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return f"Staff card{'s' * plural} in {self.place}"

    def value(self, position: Position) -> int:
        return len(position.staff if self.place == "play" else position.hand)


@dataclass(frozen=True, kw_only=True)
class Claims(Count):
    """The Politics cards that hold your disk."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return f"Politics card{'s' * plural} with your disk"

    def value(self, position: Position) -> int:
        return sum(position.seat in claims for claims in position.politics.values())


@dataclass(frozen=True, kw_only=True)
class Guests(Count):
    """Your guests: all that you have accommodated, those of this round, or those in the café."""

    of: Literal["game", "round", "cafe"] = "game"
    """Which of the three."""
    colour: ColourId | None = None
    """Only those of this colour."""
    min_size: Amount = 0
    """The least number of items in the printed order."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        size = f"of {self.min_size} or more items" if self.min_size else ""
        place = {"game": "accommodated", "round": "accommodated this round", "cafe": "in your café"}
        return tidy(f"{_colour(self.colour, rules)} guest{'s' * plural} {size} {place[self.of]}")

    def value(self, position: Position) -> int:
        since = position.round if self.of == "round" else 0
        ids = [guest for guest, round in position.accommodated if round >= since]
        guests = (position.rules.guests[id] for id in (position.cafe if self.of == "cafe" else ids))
        return sum(self.colour in (None, g.colour) and g.size >= self.min_size for g in guests)


@dataclass(frozen=True, kw_only=True)
class BestCopy(Count):
    """What the best game-end Staff card of another seat would score on your own position."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return f"point{'s' * plural} that another player's best game-end card would give you"

    def _as_scoring(self, vp: int, rules: Ruleset) -> str:
        if vp != 1:
            return super()._as_scoring(vp, rules)
        return "copy another player's best game-end card, scored on your hotel"

    def value(self, position: Position) -> int:
        others = (other for other in position.everyone() if other.seat != position.seat)
        scorings = (position.rules.staff[card].final for other in others for card in other.staff)
        return max(
            (final.value(position) for final in scorings if final and not _copies(final.count)),
            default=0,
        )


def _copies(count: Count) -> bool:
    return any(isinstance(part, BestCopy) for part in _within(count))


def _within(count: Count) -> Iterator[Count]:
    """A count, and all that it is made of."""
    yield count
    if isinstance(count, Every | Behind):
        yield from _within(count.of)
    elif isinstance(count, Sets):
        for part in count.of:
            yield from _within(part)


@dataclass(frozen=True, kw_only=True)
class Tally(Count):
    """A tally that the effect `tally` has added to."""

    name: str
    """As the effect names it."""
    span: Span = "game"
    """As the effect gives it."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return f"{self.name} noted this {self.span}"

    def value(self, position: Position) -> int:
        return position.tally(self.name, self.span)


@dataclass(frozen=True, kw_only=True)
class EventFact(Count):
    """A number from the event behind this effect, such as a die's `strength` or a `floor`."""

    of: str
    """The name of the fact. It counts 0 where the event has no such fact."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        if self.of == "floor":
            return f"floor{'s' * plural} of height"
        return f"point{'s' * plural} of {self.of.replace('_', ' ')}"

    def value(self, position: Position) -> int:
        value = position.source.facts.get(self.of, 0)
        return value if isinstance(value, int) else 0

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        facts = (fact for topic in rules.events.values() for fact in topic.facts.items())
        numbers = sorted({name for name, fact in facts if fact.kind == "number"})
        if self.of not in numbers:
            yield "of", f"must be one of: {', '.join(numbers)}"


@dataclass(frozen=True, kw_only=True)
class Round(Count):
    """The number of the round."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return f"round{'s' * plural} begun"

    def value(self, position: Position) -> int:
        return position.round


@dataclass(frozen=True, kw_only=True)
class Chosen(Count):
    """1 if an option has a certain value in this game, and else 0."""

    key: str
    """The option, as `PACK.KEY`."""
    choice: str
    """The value."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return f"whether {rules.options[self.key].name} is {self.choice} (1 or 0)"

    def value(self, position: Position) -> int:
        return int(position.option(self.key) == self.choice)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if self.key not in rules.options:
            yield "key", f"must be one of: {', '.join(rules.options)}"
        elif self.choice not in (choices := rules.options[self.key].choices):
            yield "choice", f"must be one of: {', '.join(choices)}"
