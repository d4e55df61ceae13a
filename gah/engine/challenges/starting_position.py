"""A position as a pack writes it. Whatever it leaves out stays as the game has made it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import Annotated, Any

from gah.engine.model.entries import VP, Guest, Holding
from gah.engine.model.errors import NotAmong
from gah.engine.model.pieces import Amount, ItemId, Piece, Prose, Range, Ref, Times
from gah.engine.model.seating import MAX_SEATS
from gah.engine.runtime.ruleset import Ruleset
from gah.frozen_classes import frozen_class

GuestId = Annotated[str, Ref("guest")]
StaffId = Annotated[str, Ref("staff")]
SeatNumber = Annotated[int, Range(0, MAX_SEATS - 1)]
MoveText = Annotated[str, Prose]
OnSpace = Annotated[int, Range(0, 99)]


def moves_in(text: str) -> list[str]:
    """The moves of a text that has a semicolon or a new line after each."""
    return [move.strip() for move in re.split(r"[;\n]", text) if move.strip()]


@frozen_class(kw_only=True)
class SeatPosition(Piece):
    """What one seat has. Each field that is given replaces what the seat had."""

    stock: Mapping[Annotated[str, Ref("track", "item")], int] = field(default_factory=dict)
    """Krones, VP, the Emperor space and kitchen items. Those that it does not name stay."""
    hotel: Annotated[str, Ref("hotel")] | None = None
    """Its Hotel board."""
    vacant: tuple[str, ...] | None = None
    """Its vacant rooms, such as `a1` at the bottom left."""
    occupied: tuple[str, ...] | None = None
    """Its occupied rooms. Full groups count as paid."""
    cafe: Mapping[GuestId, Mapping[ItemId, Amount]] | None = None
    """Its waiting guests, each with the items that lie on it already."""
    hand: tuple[StaffId, ...] | None = None
    """The Staff cards in its hand."""
    staff: tuple[StaffId, ...] | None = None
    """Its Staff cards in play. What they do at once is past."""
    held: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Its other holdings by kind, such as `token`, with their full ids."""
    accommodated: tuple[GuestId, ...] | None = None
    """The guests that it has accommodated, for cards and goals that count them."""

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        for what, amount in self.stock.items():
            most = rules.tracks[what].max if what in rules.tracks else None
            if amount < 0 and what != VP:
                yield f"stock.{what}", "must be 0 or more"
            elif most is not None and amount > most:
                yield f"stock.{what}", f"must be {most} or less"
        if len(self.cafe or ()) > rules.numbers.cafe_tables:
            yield "cafe", f"has only {rules.numbers.cafe_tables} tables"
        for guest, items in (self.cafe or {}).items():
            order = rules.guests[guest].order
            if any(amount > order.get(item, 0) for item, amount in items.items()):
                yield f"cafe.{guest}", f"has more than its order of {rules.describe_goods(order)}"
        for room in set(self.vacant or ()).intersection(self.occupied or ()):
            yield "vacant", f"{room!r} is also occupied"
        kinds = [kind for kind, cls in rules.registry.kinds.items() if issubclass(cls, Holding)]
        kinds.remove(Guest.kind)
        kinds = [kind for kind in kinds if kind not in ("staff", "house_rule")]
        for kind, ids in self.held.items():
            if kind not in kinds:
                yield f"held.{kind}", NotAmong(kinds)
            elif not set(ids) <= rules.entries(kind).keys():
                yield f"held.{kind}", NotAmong(rules.entries(kind))


@frozen_class(kw_only=True)
class StartingPosition(Piece):
    """Where a challenge begins: at the start of a turn, with the setup behind it."""

    after: MoveText = ""
    """Moves from the seed up to the start of a turn. The other fields change where they lead."""
    round: Times | None = None
    """The round."""
    start_player: SeatNumber | None = None
    """The seat that starts this round, from 0. Without `after`, the player."""
    dice_taken: tuple[Annotated[int, Range(1, 6)], ...] | None = None
    """The dice on the first Turn Order numbers. The next number's seat is to move."""
    dice: tuple[OnSpace, OnSpace, OnSpace, OnSpace, OnSpace, OnSpace] | None = None
    """How many dice lie on spaces 1 to 6. Marked dice are the first of them."""
    queue: tuple[GuestId, ...] | None = None
    """The guests on offer, from the left. The deck fills it up from the left."""
    politics: Mapping[Annotated[str, Ref("politics")], tuple[SeatNumber, ...]] | None = None
    """The Politics cards laid out, each with the seats that have claimed it."""
    tiles: tuple[Annotated[str, Ref("emperor")], ...] | None = None
    """The Emperor tiles, in the order they are scored."""
    piles: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The top cards of piles such as `guests` and `staff`, with their full ids."""
    notes: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Values in the plugins' notes, as a save shows them."""
    you: SeatPosition = field(default_factory=SeatPosition)
    """The player's seat."""
    others: tuple[SeatPosition, ...] = ()
    """The next seats."""

    @property
    def seats(self) -> list[tuple[str, SeatPosition]]:
        """Each seat that it furnishes, with the path of its field."""
        return [("you", self.you), *((f"others[{n}]", s) for n, s in enumerate(self.others, 1))]

    def cards(self, rules: Ruleset) -> Iterator[tuple[str, str, str]]:
        """Each card that it puts somewhere, as the field, the kind and the id."""
        yield from (("queue", "guest", id) for id in self.queue or ())
        for path, seat in self.seats:
            yield from ((f"{path}.cafe", "guest", id) for id in seat.cafe or ())
            yield from ((f"{path}.hand", "staff", id) for id in seat.hand or ())
            yield from ((f"{path}.staff", "staff", id) for id in seat.staff or ())
            for kind, ids in seat.held.items():
                yield from ((f"{path}.held", kind, id) for id in ids if kind != "token")
        yield from (("politics", "politics", id) for id in self.politics or ())
        yield from (("tiles", "emperor", id) for id in self.tiles or ())
        for name, ids in self.piles.items():
            if pile := rules.registry.piles.get(name):
                yield from ((f"piles.{name}", pile.kind, id) for id in ids)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        numbers, piles = rules.numbers, rules.registry.piles
        if self.round and self.round > numbers.rounds:
            yield "round", f"is past the last round, which is {numbers.rounds}"
        if self.dice is not None and not any(self.dice):
            yield "dice", "needs at least one die"
        if len(self.queue or ()) > (places := len(numbers.queue_costs)):
            yield "queue", f"holds at most {places} guests"
        if self.tiles is not None and len(self.tiles) != len(numbers.emperor_scorings):
            yield "tiles", f"needs {len(numbers.emperor_scorings)} tiles, one for each scoring"
        for card, claims in (self.politics or {}).items():
            if len(set(claims)) != len(claims) or len(claims) > len(numbers.politics_vp):
                yield f"politics.{card}", f"holds up to {len(numbers.politics_vp)} seats, each once"
        for name, ids in self.piles.items():
            if name not in piles:
                yield f"piles.{name}", NotAmong(piles)
            elif not set(ids) <= rules.entries(piles[name].kind).keys():
                yield f"piles.{name}", NotAmong(rules.entries(piles[name].kind))
        for name in self.notes.keys() - (known := rules.registry.note_versions.keys()):
            yield f"notes.{name}", NotAmong(known)
        seen: Counter[tuple[str, str]] = Counter()
        for path, kind, id in self.cards(rules):
            seen[kind, id] += 1
            if seen[kind, id] == 2:
                yield path, f"{id!r} is in the position twice; there is only one such card"
