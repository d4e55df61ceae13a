"""What each part of a position adds to the network's first layer. A move changes few of them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, TypeVar
from weakref import proxy

import numpy as np

from gah.bots.network import inputs
from gah.bots.network.cards import cards_of, numbered
from gah.bots.network.inputs import Inputs
from gah.bots.network.layers import Array, Network
from gah.bots.network.sketch import KRONES, NONE, STAFF, STEPS, Sketch, rooms_vp, staff_vp
from gah.engine.runtime.ruleset import Ruleset

T = TypeVar("T")
KEPT = 3072
"""Of each kind of part."""
Ids = tuple[str, ...]
Orders = tuple[tuple[Any, ...], ...]
"""Each guest, followed by each item that it lacks with the amount."""
Races = tuple[tuple[str, int], ...]
"""The Politics cards that a seat may still claim, each with the number who have."""


@dataclass(slots=True, eq=False)
class Share:
    """It is known by its identity, which is far quicker to look up than all that it depends on."""

    sums: Array
    vp: int = 0
    """Those that are certain, which the network leaves out."""
    ready: int = 0
    """The guests who could be served and checked in at once."""


class Parts:
    """For one ruleset and Hotel board. Each is given only what it depends on, and is kept."""

    def __init__(self, rules: Ruleset, hotel: str, network: Network) -> None:
        self._network, self._items = network, list(rules.items)
        self.learned_staff = numbered(rules, "staff", network.staff)
        self._tiles = numbered(rules, "emperor", network.tiles)
        self._cards = cards_of(rules, hotel, self.learned_staff)
        self._guests = {id: number for number, id in enumerate(rules.guests)}
        self._races = {id: number for number, id in enumerate(rules.politics)}
        self.learned_races = {
            id: tuple(
                any(goal[0] == count for goal in goals if goal[2])
                for count in (KRONES, STEPS, STAFF)
            )
            for id, goals in zip(rules.politics, self._cards.goals, strict=True)
            if goals[0][2]
        }
        """The Politics cards that it can judge: whether each counts krones, steps and Staff."""
        me = proxy(self)  # as a cycle, megabytes that are forgotten would wait for the collector

        def kept(method: Callable[..., T]) -> Callable[..., T]:
            return lru_cache(maxsize=KEPT)(partial(method, me))

        self.table, self.tracks = kept(Parts._table), kept(Parts._tracks)
        self.estate, self.cafe = kept(Parts._estate), kept(Parts._cafe)
        self._hotels, self._staffs = kept(Parts._hotel), kept(Parts._staff)
        self._open_races, self._masks = kept(Parts._race), kept(Parts._mask)
        self.total = kept(Parts._total)

    def _total(self, estate: Share, cafe: Share, table: Share, tracks: Share, turns: int) -> float:
        """The network's word. Nearly half of the positions that it is asked for recur."""
        return self._network.total(estate.sums + cafe.sums + table.sums + tracks.sums, turns)

    def _weighed(self, found: Inputs) -> Array:
        amounts = np.array(found.amounts[: found.used], np.float32)
        sums: Array = amounts.dot(self._network.first.take(found.numbers[: found.used], axis=0))
        return sums

    def _mask(self, staff: Ids) -> int:
        return sum({1 << self.learned_staff[id] for id in staff if id in self.learned_staff})

    def _table(
        self, turns: int, rivals: int, place: int, gap: int, is_opening: bool, dice: tuple[int, ...]
    ) -> Share:
        me = Sketch(turns=turns, rivals=rivals, place=place, gap=gap, is_opening=is_opening)
        me.dice = [dice.count(face) for face in range(1, 7)]
        inputs.read_table(me, found := Inputs())
        return Share(self._weighed(found))

    def _tracks(self, krones: int, steps: int, wait: int, drop: int, tiles: Ids) -> Share:
        me = Sketch(max(0, krones), max(0, steps), scorings=len(tiles), wait=wait, drop=drop)
        me.emperor_tiles = [self._tiles.get(id, NONE) for id in reversed(tiles)]
        inputs.read_purse(me, found := Inputs())
        inputs.read_emperor(me, found)
        return Share(self._weighed(found))

    def _estate(
        self,
        rooms: tuple[int, int],
        counts: tuple[int, int, int],
        claims: int,
        cards: tuple[Ids, ...],
        races: Races,
        turns: int,
    ) -> Share:
        """The hotel, the Staff and the races. The counts are of krones, steps and Staff."""
        hotel, staff = self._hotels(*rooms), self._staffs(*rooms, counts[1], claims, *cards)
        sums = hotel.sums + staff.sums
        for card, place in races:
            counted = map(int.__mul__, counts, self.learned_races[card])
            sums += self._open_races(card, place, turns, *rooms, *counted)
        return Share(sums, hotel.vp + staff.vp)

    def _hotel(self, tiles: int, occupied: int) -> Share:
        me = Sketch(tiles=tiles, occupied=occupied)
        inputs.read_hotel(self._cards, me, found := Inputs())
        return Share(self._weighed(found), rooms_vp(self._cards, me))

    def _staff(self, tiles: int, occupied: int, steps: int, claims: int, *cards: Ids) -> Share:
        """Given those in play, in hand, unused and the rivals'."""
        me = Sketch(steps=steps, tiles=tiles, occupied=occupied, claims=claims)
        me.staff, me.hand, me.unused, me.rivals_staff = map(self._masks, cards)
        me.staff_size, me.hand_size = len(cards[0]), len(cards[1])
        inputs.read_staff(self._cards, me, found := Inputs())
        return Share(self._weighed(found), staff_vp(self._cards, me, False))

    def _race(self, card: str, place: int, turns: int, *counted: int) -> Array:
        me = Sketch(races=[self._races[card]], places=[place], turns=turns)
        me.tiles, me.occupied, me.krones, me.steps, me.staff_size = counted
        inputs.read_race(self._cards, me, 0, found := Inputs())
        return self._weighed(found)

    def _cafe(self, tiles: int, occupied: int, orders: Orders, kitchen: tuple[int, ...]) -> Share:
        me = Sketch(kitchen=list(kitchen), guests=[], lacks=[], tiles=tiles, occupied=occupied)
        for guest, *pairs in orders:
            lacking = dict(pairs)
            me.guests.append(self._guests[guest])
            me.lacks.append([lacking.get(item, 0) for item in self._items])
        inputs.read_cafe(self._cards, me, found := Inputs(spare=list(kitchen)))
        return Share(self._weighed(found), ready=found.ready)


@lru_cache(maxsize=8)
def parts_of(rules: Ruleset, hotel: str, network: Network) -> Parts:
    """The parts of a ruleset's positions."""
    return Parts(rules, hotel, network)
