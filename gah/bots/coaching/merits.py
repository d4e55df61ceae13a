"""What one way of playing a turn has over another, in the game's words.

Each point counts one thing on both sides, and is made only for a side that is not behind in it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from gah.bots.evaluation.worth import turns_left
from gah.engine.model.entries import EMPEROR, KRONES, VP
from gah.engine.model.state import State
from gah.engine.runtime.position import Position
from gah.engine.views.view_records import forecast_emperor
from gah.text import Message, listed, msg, plural

MAX_MERITS = 4


def merits(start: State, ours: State, theirs: State) -> tuple[Message, ...]:
    """Where `ours` is ahead of `theirs`, the weightiest first. Each has the id of what it counts.

    Both are the end of the turn that begins at `start`.
    """
    seat = start.to_move
    sides = _Sides(*(Position(state, seat) for state in (start, ours, theirs)))
    is_last = not turns_left(ours, seat)
    points = [
        *sides.deeds(),
        *sides.points(),
        *sides.emperor(),
        *(sides.guests_left() if is_last else (*sides.cafe(), *sides.prospects())),
        *sides.goods(),
    ]
    return tuple(points[:MAX_MERITS])


class _Sides:
    def __init__(self, start: Position, ours: Position, theirs: Position) -> None:
        self._start, self._ours, self._theirs = start, ours, theirs
        self._rules = start.rules
        self._houses_more = len(ours.accommodated) > len(theirs.accommodated)
        """Then its fuller rooms go without saying."""

    def _lead(self, count: Callable[[Position], float]) -> int:
        return round(count(self._ours) - count(self._theirs))

    def _only_ours(self, things: Callable[[Position], Sequence[str]]) -> list[str]:
        """What the other side lacks, unless it has more of that kind instead."""
        ours, theirs = things(self._ours), things(self._theirs)
        return [id for id in ours if id not in theirs] if len(ours) >= len(theirs) else []

    def _names(self, guests: Iterable[str]) -> str:
        return listed(self._rules.guests[guest].name for guest in guests)

    def _guests_vp(self, guests: Iterable[str]) -> int:
        return sum(self._rules.guests[guest].vp for guest in guests)

    def _housed(self, side: Position) -> list[str]:
        return [guest for guest, _ in side.accommodated[len(self._start.accommodated) :]]

    def _guests(self, side: Position) -> list[str]:
        """One who has moved in still counts, or the slower side would be praised for its café."""
        return [*self._housed(side), *side.cafe]

    def deeds(self) -> Iterator[Message]:
        rules = self._rules
        is_richer = self._lead(lambda side: self._guests_vp(self._housed(side))) >= 0
        if (guests := self._only_ours(self._housed)) and (self._houses_more or is_richer):
            yield msg("Checks in {guests}", guests=self._names(guests)).named("accommodated")
        if cards := self._only_ours(_claims):
            names = listed(rules.politics[card].name for card in cards)
            yield msg("Claims {cards}", cards=names).named("claims")
        for id in self._only_ours(lambda side: side.staff):
            if id not in self._start.staff:
                card, point = rules.staff[id], msg("Hires {card} ({text})").named("staff")
                yield point.fill(card=card.name, text=card.brief(rules))

    def points(self) -> Iterator[Message]:
        if (vp := self._lead(lambda side: side.stock(VP))) > 0:
            yield msg("Has {vp} VP more so far", vp=vp).named("vp")
        if (vp := self._lead(_rooms_vp)) > 0 and not self._houses_more:
            yield msg("Its occupied rooms score {vp} VP more at the end", vp=vp).named("floors")

    def emperor(self) -> Iterator[Message]:
        ours, theirs = forecast_emperor(self._ours), forecast_emperor(self._theirs)
        steps = self._lead(lambda side: side.stock(EMPEROR))
        if steps <= 0 or not ours or not theirs:
            return
        point = plural(
            "Stands {n} space higher on the Emperor track",
            "Stands {n} spaces higher on the Emperor track",
            steps,
        )
        if ours.outcome == "bonus" != theirs.outcome:
            point = msg("Reaches the Emperor's bonus for round {round}", round=ours.round)
        elif ours.outcome != "penalty" == theirs.outcome:
            point = msg("Escapes the Emperor's penalty in round {round}", round=ours.round)
        yield point.named("emperor")

    def guests_left(self) -> Iterator[Message]:
        if (fewer := -self._lead(lambda side: len(side.cafe))) > 0:
            yield plural(
                "Ends the game with {n} guest fewer still waiting",
                "Ends the game with {n} guests fewer still waiting",
                fewer,
            ).named("waiting")

    def cafe(self) -> Iterator[Message]:
        more = self._lead(lambda side: len(self._guests(side)))
        taken = [id for id in self._only_ours(self._guests) if id in self._ours.cafe]
        dearer = self._lead(lambda side: self._guests_vp(self._guests(side)))
        if taken and more > 0:
            yield msg("Takes {guests} into the café", guests=self._names(taken)).named("guests")
        elif taken and dearer > 0:
            point = msg("Picks {guests}, worth {vp} VP more", guests=self._names(taken), vp=dearer)
            yield point.named("dearer")
        filled = [id for id in self._only_ours(self._served) if id in self._ours.cafe]
        if filled and self._lead(lambda side: len(self._served(side))) > 0:
            point = msg("Completes the order of {guests}", guests=self._names(filled))
            yield point.named("orders")
        roomed = [id for id in self._only_ours(self._roomed) if id in self._ours.cafe]
        if roomed and self._lead(lambda side: len(self._roomed(side))) > 0:
            yield msg("Has a vacant room for {guests}", guests=self._names(roomed)).named("ready")

    def _served(self, side: Position) -> list[str]:
        return [*self._housed(side), *filter(side.is_complete, side.cafe)]

    def _roomed(self, side: Position) -> list[str]:
        """The guests who have a room, or could each be given one of their own."""
        guests, vacant, colours = self._housed(side), side.vacant_rooms(), self._rules.colours
        for guest in sorted(side.cafe, key=lambda g: colours[side.rules.guests[g].colour].any_room):
            if room := next((room for room in vacant if side.suits(guest, room)), None):
                vacant.remove(room)
                guests.append(guest)
        return guests

    def prospects(self) -> Iterator[Message]:
        if (rooms := -self._lead(lambda side: len(side.empty_rooms()))) > 0:
            yield plural("Prepares {n} room more", "Prepares {n} rooms more", rooms).named("rooms")
        for id in self._ours.politics:
            card = self._rules.politics[id]
            (reached, needed), (rival, _) = card.progress(self._ours), card.progress(self._theirs)
            is_open = self._ours.may_claim(id) and self._theirs.may_claim(id)
            if is_open and reached > max(rival, needed / 2):
                point = msg("Comes to {reached} of {needed} for {card}").named("politics")
                yield point.fill(reached=reached, needed=needed, card=card.name)
        yield from self._shorter_orders()
        outlooks = self._rules.registry.outlooks
        if (vp := self._lead(lambda side: sum(outlook(side) for outlook in outlooks))) > 0:
            yield msg("Can expect {vp} VP more from the modules", vp=vp).named("modules")
        unspent = self._lead(lambda side: len(side.hand) + len(side.staff))
        if (cards := min(unspent, self._lead(lambda side: len(side.hand)))) > 0:
            yield plural("Holds {n} Staff card more", "Holds {n} Staff cards more", cards).named(
                "hand"
            )

    def _shorter_orders(self) -> Iterator[Message]:
        is_level = self._lead(lambda side: len(self._served(side))) == 0
        has_as_many = self._lead(lambda side: len(self._guests(side))) >= 0
        if is_level and has_as_many and (fewer := -self._lead(_items_lacking)) > 0:
            yield plural(
                "Its guests lack {n} item fewer", "Its guests lack {n} items fewer", fewer
            ).named("items")

    def goods(self) -> Iterator[Message]:
        tracks = [KRONES, *(id for id in self._rules.tracks if id not in (VP, KRONES, EMPEROR))]
        leads = {id: self._ours.stock(id) - self._theirs.stock(id) for id in tracks}
        if more := {id: lead for id, lead in leads.items() if lead > 0}:
            yield msg("Keeps {goods} more", goods=self._rules.describe_goods(more)).named("purse")
        if (items := min(self._lead(_items_kept), self._lead(self._items_had))) > 0:
            yield plural(
                "Has {n} item more in the kitchen", "Has {n} items more in the kitchen", items
            ).named("kitchen")

    def _items_had(self, side: Position) -> int:
        """With those on its guests, since it is no merit to have left an item unserved."""
        ordered = sum(self._rules.guests[guest].size for guest in self._guests(side))
        return _items_kept(side) + ordered - _items_lacking(side)


def _claims(side: Position) -> list[str]:
    return [card for card, claims in side.politics.items() if side.seat in claims]


def _rooms_vp(side: Position) -> int:
    return sum(side.rules.numbers.floor_vp[room.floor - 1] for room in side.occupied_rooms())


def _items_lacking(side: Position) -> int:
    return sum(sum(lacking.values()) for lacking in side.cafe.values())


def _items_kept(side: Position) -> int:
    return sum(side.kitchen.values())
