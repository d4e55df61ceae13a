"""The counts of the base game."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.abilities import Span
from gah.engine.model.entries import EMPEROR
from gah.engine.model.errors import NotAmong
from gah.engine.model.pieces import Amount, ColourId, Count, Ref, Times, amount_of, between
from gah.text import (
    data_term,
    joined,
    msg,
    plural,
    term,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset


class _Worded(Count):
    """A count whose words follow the plural rule of the reader's language."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return self._noun(rules, 2 if plural else 1)

    def _noun(self, rules: Ruleset, n: int) -> str:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Stock(_Worded):
    """How much you have of a track, or in your kitchen of an item or a tag."""

    of: Annotated[str, Ref("track", "item", "tag")]
    """What is counted."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        if self.of == EMPEROR:
            return plural("space up the Emperor track", "spaces up the Emperor track", n)
        noun = rules.resource(self.of).noun(n)
        return noun if self.of in rules.tracks else msg("{items} in your kitchen", items=noun)

    def _shortened(self, rules: Ruleset, n: int) -> tuple[str, Hashable] | None:
        return None if self.of in rules.tracks else (rules.resource(self.of).noun(n), Stock)

    def value(self, position: Position) -> int:
        return position.stock(self.of)


@dataclass(frozen=True, kw_only=True)
class Rooms(_Worded):
    """Your rooms."""

    state: Literal["occupied", "vacant", "any"] = "occupied"
    """`any` counts every Room tile."""
    colour: ColourId | None = None
    """Only those of this colour."""
    floor: Times | None = None
    """Only those on this floor, from 1 at the bottom."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        rooms = self._of_colour(rules.colours[self.colour].name, n) if self.colour else self._all(n)
        if self.floor:
            return msg("{rooms} on floor {floor}", rooms=rooms, floor=self.floor)
        return rooms

    def _all(self, n: int) -> str:
        if self.state == "occupied":
            return plural("occupied room", "occupied rooms", n)
        if self.state == "vacant":
            return plural("vacant room", "vacant rooms", n)
        return plural("room", "rooms", n)

    def _of_colour(self, colour: str, n: int) -> str:
        if self.state == "occupied":
            return plural("occupied {colour} room", "occupied {colour} rooms", n, colour=colour)
        if self.state == "vacant":
            return plural("vacant {colour} room", "vacant {colour} rooms", n, colour=colour)
        return plural("{colour} room", "{colour} rooms", n, colour=colour)

    def _shortened(self, rules: Ruleset, n: int) -> tuple[str, Hashable] | None:
        ending = (Rooms, self.state == "any", self.floor, n == 1)
        if self.colour:
            leads = {
                "occupied": term("rooms in a list", "occupied {colour}"),
                "vacant": term("rooms in a list", "vacant {colour}"),
                "any": term("rooms in a list", "{colour}"),
            }
            return leads[self.state].fill(colour=rules.colours[self.colour].name), ending
        if self.state == "occupied":
            return term("rooms in a list", "occupied"), ending
        return (term("rooms in a list", "vacant"), ending) if self.state == "vacant" else None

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
class Full(_Worded):
    """The parts of your hotel in which every room is occupied."""

    of: Literal["floors", "columns", "groups", "colours"]
    """Which parts."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return {
            "floors": plural("fully occupied floor", "fully occupied floors", n),
            "columns": plural("fully occupied column", "fully occupied columns", n),
            "groups": plural("fully occupied group", "fully occupied groups", n),
            "colours": plural("fully occupied colour", "fully occupied colours", n),
        }[self.of]

    def value(self, position: Position) -> int:
        layout, missing = position._layout, ~position._me.occupied
        parts = layout.colours.values() if self.of == "colours" else getattr(layout, self.of)
        full = 0
        for part in parts:
            if not part & missing:
                full += 1
        return full


@dataclass(frozen=True, kw_only=True)
class Sets(_Worded):
    """Sets of one each of several counts: the smallest of them."""

    of: tuple[Count, ...]
    """The counts."""
    name: str = ""
    """What to call one set, in place of the generated words."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        parts = joined((count.describe(rules, False) for count in self.of), " + ")
        things = data_term("set", self.name) if self.name else parts
        return plural("set of {things}", "sets of {things}", n, things=things)

    def value(self, position: Position) -> int:
        return min([count.value(position) for count in self.of], default=0)


@dataclass(frozen=True, kw_only=True)
class Every(_Worded):
    """Another count, divided and rounded down: one for every 5 krones."""

    amount: Times
    """How many make one."""
    of: Count
    """The count."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        things = amount_of(self.amount, self.of._noun(rules, self.amount))
        return plural("{things}", "lots of {things}", n, things=things)

    def value(self, position: Position) -> int:
        return self.of.value(position) // self.amount


@dataclass(frozen=True, kw_only=True)
class Behind(_Worded):
    """How far you trail the leader in another count; 0 if nobody has more."""

    of: Count
    """The count."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return msg("{things} behind the leader", things=self.of._noun(rules, n))

    def value(self, position: Position) -> int:
        values = {seat.seat: self.of.value(seat) for seat in position.everyone()}
        return max(values.values()) - values[position.seat]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if any(isinstance(count, Behind) for count in _within(self.of)):
            yield "of", "cannot hold another `behind`"


@dataclass(frozen=True, kw_only=True)
class StaffCards(_Worded):
    """Your Staff cards."""

    place: Literal["play", "hand"] = "play"
    """Where they are."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        if self.place == "hand":
            return plural("Staff card in hand", "Staff cards in hand", n)
        return plural("hired Staff card", "hired Staff cards", n)

    def _brief_noun(self, rules: Ruleset) -> str:
        return msg("hand card") if self.place == "hand" else msg("Staff hired")

    def value(self, position: Position) -> int:
        return len(position.staff if self.place == "play" else position.hand)


@dataclass(frozen=True, kw_only=True)
class Claims(_Worded):
    """The Politics cards that hold your disk."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return plural("claimed Politics card", "claimed Politics cards", n)

    def _brief_noun(self, rules: Ruleset) -> str:
        return msg("Politics claim")

    def value(self, position: Position) -> int:
        return sum(position.seat in claims for claims in position.politics.values())


@dataclass(frozen=True, kw_only=True)
class Guests(_Worded):
    """Your guests: all that you have accommodated, those of this round, or those in the café."""

    of: Literal["game", "round", "cafe"] = "game"
    """Which of the three."""
    colour: ColourId | None = None
    """Only those of this colour."""
    min_size: Amount = 0
    """The least number of items in the printed order."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        guests = plural("guest", "guests", n)
        if self.colour:
            colour = rules.colours[self.colour].name
            guests = plural("{colour} guest", "{colour} guests", n, colour=colour)
        if self.min_size:
            guests = msg("{guests} of {size} or more items", guests=guests, size=self.min_size)
        return {
            "game": msg("{guests} checked in"),
            "round": msg("{guests} checked in this round"),
            "cafe": msg("{guests} in your café"),
        }[self.of].fill(guests=guests)

    def _shortened(self, rules: Ruleset, n: int) -> tuple[str, Hashable] | None:
        if not self.colour:
            return None
        lead = term("guests in a list", "{colour}", colour=rules.colours[self.colour].name)
        return lead, (Guests, self.of, self.min_size, n == 1)

    def value(self, position: Position) -> int:
        since = position.round if self.of == "round" else 0
        ids = [guest for guest, round in position.accommodated if round >= since]
        guests = (position.rules.guests[id] for id in (position.cafe if self.of == "cafe" else ids))
        return sum(self.colour in (None, g.colour) and g.size >= self.min_size for g in guests)


@dataclass(frozen=True, kw_only=True)
class BestCopy(_Worded):
    """What the best game-end Staff card of another seat would score on your own position."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return plural(
            "VP that another player's best game-end card would give you",
            "VP that another player's best game-end card would give you",
            n,
        )

    def _as_scoring(self, vp: int, rules: Ruleset) -> str:
        if vp != 1:
            return super()._as_scoring(vp, rules)
        return msg("copy another player's best game-end card, scored on your hotel")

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
class Tally(_Worded):
    """A tally that the effect `tally` has added to."""

    name: str
    """As the effect names it."""
    span: Span = "game"
    """As the effect gives it."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return {
            "turn": msg("{tally} noted this turn"),
            "round": msg("{tally} noted this round"),
            "game": msg("{tally} noted this game"),
        }[self.span].fill(tally=data_term("tally", self.name))

    def value(self, position: Position) -> int:
        return position.tally(self.name, self.span)


@dataclass(frozen=True, kw_only=True)
class EventFact(_Worded):
    """A number from the event behind this effect, such as a die's `strength` or a `floor`."""

    of: str
    """The name of the fact. It counts 0 where the event has no such fact."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        if self.of == "floor":
            return plural("floor of height", "floors of height", n)
        fact = data_term("fact", self.of.replace("_", " "))
        return plural("point of {fact}", "points of {fact}", n, fact=fact)

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        fact = data_term("fact", self.of.replace("_", " "))
        return msg("the {fact} is {number}", fact=fact, number=between(low, high))

    def value(self, position: Position) -> int:
        value = position.source.facts.get(self.of, 0)
        return value if isinstance(value, int) else 0

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        facts = (fact for topic in rules.events.values() for fact in topic.facts.items())
        numbers = sorted({name for name, fact in facts if fact.kind == "number"})
        if self.of not in numbers:
            yield "of", NotAmong(numbers)


@dataclass(frozen=True, kw_only=True)
class Round(_Worded):
    """The number of the round."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return plural("round begun", "rounds begun", n)

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        if high is None:
            return msg("it is round {round} or later", round=low)
        if low is None and high > 1:
            return msg("it is round {round} or earlier", round=high)
        return msg("it is round {round}", round=between(low or 1, high))

    def value(self, position: Position) -> int:
        return position.round


@dataclass(frozen=True, kw_only=True)
class Chosen(_Worded):
    """1 if an option has a certain value in this game, and else 0."""

    key: str
    """The option, as `PACK.KEY`."""
    choice: str
    """The value."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        option = rules.options[self.key]
        choice = option.choice_name(self.choice)
        return msg("whether {option} is {choice} (1 or 0)", option=option.name, choice=choice)

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        option = rules.options[self.key]
        text = msg("{option} is not {choice}") if high == 0 else msg("{option} is {choice}")
        return text.fill(option=option.name, choice=option.choice_name(self.choice))

    def value(self, position: Position) -> int:
        return 1 if position.option(self.key) == self.choice else 0

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if self.key not in rules.options:
            yield "key", NotAmong(rules.options)
        elif self.choice not in (choices := rules.options[self.key].choices):
            yield "choice", NotAmong(choices)
