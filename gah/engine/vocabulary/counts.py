"""The counts of the base game."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.abilities import Span
from gah.engine.model.entries import EMPEROR
from gah.engine.model.errors import NotAmong
from gah.engine.model.events import Filter, matches
from gah.engine.model.hotel import Layout
from gah.engine.model.pieces import Amount, ColourId, Count, Ref, Times, amount_of, between
from gah.engine.vocabulary.counting import (
    GUESTS,
    ROOMS,
    STAFF_CARDS,
    AcrossSeats,
    Worded,
    colour_in,
    narrowed,
    within,
)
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


@dataclass(frozen=True, kw_only=True)
class Stock(Worded):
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
class Rooms(Worded):
    """Your rooms."""

    state: Literal["occupied", "vacant", "any"] = "occupied"
    """`any` counts every Room tile."""
    colour: ColourId | None = None
    """Only those of this colour."""
    floor: Times | None = None
    """Only those on this floor, from 1 at the bottom."""
    where: Filter | None = field(default=None, hash=False)
    """Only those with these facts, as for `prepare`."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        colour = colour_in(self.colour, self.where, rules)
        rooms = self._of_colour(colour, n) if colour else self._all(n)
        rooms = narrowed(rooms, ROOMS, self.where, rules)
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
        if self.where:
            return None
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
        if self.floor or self.where:
            mask &= self.spaces(position._layout)
        elif self.colour:  # Politics cards ask at every move
            mask &= position.rules.layouts[me.hotel].colours.get(self.colour, 0)
        return mask.bit_count()

    def spaces(self, layout: Layout) -> int:
        """Those of a hotel that it is about, whatever lies on them."""
        mask = layout.colours.get(self.colour, 0) if self.colour else layout.everything
        if self.floor:
            mask &= sum(layout.floors[self.floor - 1 : self.floor])
        if self.where:
            mask &= sum(layout.bits[r.name] for r in layout.rooms if matches(self.where, r._facts))
        return mask

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        return ROOMS.filter_faults(self.where or {}, rules)


@dataclass(frozen=True, kw_only=True)
class Full(Worded):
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
        me = position._me
        if not me.occupied:
            return 0
        layout, missing = position.rules.layouts[me.hotel], ~me.occupied
        parts = layout.colours.values() if self.of == "colours" else getattr(layout, self.of)
        full = 0
        for part in parts:
            if not part & missing:
                full += 1
        return full


@dataclass(frozen=True, kw_only=True)
class Sets(Worded):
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
class Every(Worded):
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
class Behind(AcrossSeats):
    """How far you trail the leader in another count; 0 if nobody has more."""

    of: Count
    """The count."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return msg("{things} behind the leader", things=self.of._noun(rules, n))

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        things = self.of._noun(rules, 2)
        if high == 0:
            return msg("nobody has more {things} than you", things=things)
        if (low, high) == (1, None):
            return msg("somebody has more {things} than you", things=things)
        return super()._as_condition(rules, low, high)

    def value(self, position: Position) -> int:
        values = {seat.seat: self.of.value(seat) for seat in position.everyone()}
        return max(values.values()) - values[position.seat]


@dataclass(frozen=True, kw_only=True)
class StaffCards(Worded):
    """Your Staff cards."""

    place: Literal["play", "hand"] = "play"
    """Where they are."""
    where: Filter | None = field(default=None, hash=False)
    """Only those in play with these facts, as for `hire`."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        if self.place == "hand":
            return plural("Staff card in hand", "Staff cards in hand", n)
        cards = plural("hired Staff card", "hired Staff cards", n)
        return narrowed(cards, STAFF_CARDS, self.where, rules)

    def _brief_noun(self, rules: Ruleset) -> str:
        if self.where:
            return self._noun(rules, 1)
        return msg("hand card") if self.place == "hand" else msg("Staff hired")

    def value(self, position: Position) -> int:
        if self.where:
            return sum(
                matches(self.where, position.rules.staff[id]._facts) for id in position.staff
            )
        return len(position.staff if self.place == "play" else position.hand)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        yield from STAFF_CARDS.filter_faults(self.where or {}, rules)
        if self.where and self.place == "hand":
            yield "where", "cannot look into a hand, which is secret"


@dataclass(frozen=True, kw_only=True)
class Claims(Worded):
    """The Politics cards that hold your disk."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return plural("claimed Politics card", "claimed Politics cards", n)

    def _brief_noun(self, rules: Ruleset) -> str:
        return msg("Politics claim")

    def value(self, position: Position) -> int:
        return sum(position.seat in claims for claims in position.politics.values())


@dataclass(frozen=True, kw_only=True)
class Guests(Worded):
    """Your guests: all that you have accommodated, those of this round, or those in the café."""

    of: Literal["game", "round", "cafe", "queue"] = "game"
    """Which of these. `queue` counts the guests on offer instead."""
    colour: ColourId | None = None
    """Only those of this colour."""
    min_size: Amount = 0
    """The least number of items in the printed order."""
    where: Filter | None = field(default=None, hash=False)
    """Only those with these facts, as for `take_guest`."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        guests: str = plural("guest", "guests", n)
        if colour := colour_in(self.colour, self.where, rules):
            guests = plural("{colour} guest", "{colour} guests", n, colour=colour)
        guests = narrowed(guests, GUESTS, self.where, rules)
        if self.min_size:
            guests = msg("{guests} of {size} or more items", guests=guests, size=self.min_size)
        return {
            "game": msg("{guests} checked in"),
            "round": msg("{guests} checked in this round"),
            "cafe": msg("{guests} in your café"),
            "queue": msg("{guests} in the queue"),
        }[self.of].fill(guests=guests)

    def _shortened(self, rules: Ruleset, n: int) -> tuple[str, Hashable] | None:
        if not self.colour or self.where:
            return None
        lead = term("guests in a list", "{colour}", colour=rules.colours[self.colour].name)
        return lead, (Guests, self.of, self.min_size, n == 1)

    def value(self, position: Position) -> int:
        if self.of in ("cafe", "queue"):
            ids = list(position.cafe if self.of == "cafe" else position.queue)
        else:
            since = position.round if self.of == "round" else 0
            ids = [guest for guest, round in position.accommodated if round >= since]
        guests = [position.rules.guests[id] for id in ids]
        if self.where:
            guests = [guest for guest in guests if matches(self.where, guest.facts)]
        return sum(self.colour in (None, g.colour) and g.size >= self.min_size for g in guests)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        return GUESTS.filter_faults(self.where or {}, rules)


@dataclass(frozen=True, kw_only=True)
class BestCopy(Worded):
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
    return any(isinstance(part, BestCopy) for part in within(count))


@dataclass(frozen=True, kw_only=True)
class Tally(Worded):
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
class EventFact(Worded):
    """A number from the event behind this effect, such as a die's `strength` or a `floor`."""

    of: str
    """The name of the fact. It counts 0 where the event has no such fact."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        if self.of == "floor":
            return plural("floor of height", "floors of height", n)
        fact = data_term("fact", self.of.replace("_", " "))
        return plural("point of {fact}", "points of {fact}", n, fact=fact)

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        return msg("{number} is {value}", number=self._as_number(rules), value=between(low, high))

    def _as_number(self, rules: Ruleset) -> str:
        return msg("the {fact}", fact=data_term("fact", self.of.replace("_", " ")))

    def value(self, position: Position) -> int:
        value = position.source.facts.get(self.of, 0)
        return value if isinstance(value, int) else 0

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        topics = (*rules.events.values(), *rules.quantities.values())
        facts = (fact for topic in topics for fact in topic.facts.items())
        numbers = sorted({name for name, fact in facts if fact.kind == "number"})
        if self.of not in numbers:
            yield "of", NotAmong(numbers)


@dataclass(frozen=True, kw_only=True)
class Round(Worded):
    """The number of the round."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return plural("round begun", "rounds begun", n)

    def _as_number(self, rules: Ruleset) -> str:
        return msg("the number of the round")

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        if high is None:
            return msg("it is round {round} or later", round=low)
        if low is None and high > 1:
            return msg("it is round {round} or earlier", round=high)
        return msg("it is round {round}", round=between(low or 1, high))

    def value(self, position: Position) -> int:
        return position.round


@dataclass(frozen=True, kw_only=True)
class Chosen(Worded):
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
