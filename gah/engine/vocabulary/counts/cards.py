"""What cards count of other cards."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import field
from typing import TYPE_CHECKING, Literal

from gah.engine.model.events import Filter, matches
from gah.engine.model.pieces import Amount, ColourId, Count
from gah.engine.vocabulary.counts.kinds import (
    GUESTS,
    STAFF_CARDS,
    Worded,
    colour_in,
    narrowed,
    within,
)
from gah.frozen_classes import frozen_class
from gah.text import (
    msg,
    plural,
    term,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset


@frozen_class(kw_only=True)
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


@frozen_class(kw_only=True)
class Claims(Worded):
    """The Politics cards that hold your disk."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return plural("claimed Politics card", "claimed Politics cards", n)

    def _brief_noun(self, rules: Ruleset) -> str:
        return msg("Politics claim")

    def value(self, position: Position) -> int:
        return sum(position.seat in claims for claims in position.politics.values())


@frozen_class(kw_only=True)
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
        lead = term("guests in a list", "{colour}", colour=rules.colours[self.colour].name, n=n)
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


@frozen_class(kw_only=True)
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
