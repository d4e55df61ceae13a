"""What each part of a position adds to the network's first layer. A move changes few of them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from gah.bots.network import inputs
from gah.bots.network.cards import cards_of, numbered
from gah.bots.network.inputs import Inputs
from gah.bots.network.layers import Array, Network
from gah.bots.network.sketch import KRONES, NONE, STAFF, STEPS, Sketch, rooms_vp, staff_vp
from gah.engine.runtime.ruleset import Ruleset

KEPT = 4096
"""Of each kind of part."""
Ids = tuple[str, ...]
Orders = tuple[tuple[Any, ...], ...]
"""Each guest, followed by each item that it lacks with the amount."""


class Parts:
    """For one ruleset and Hotel board. Each is given only what it depends on, and is kept."""

    def __init__(self, rules: Ruleset, hotel: str, network: Network) -> None:
        self._first, self._items = network.first, list(rules.items)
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
        kept = lru_cache(maxsize=KEPT)
        self.table, self.tracks, self.hotel = (
            kept(self._table),
            kept(self._tracks),
            kept(self._hotel),
        )
        self.staff, self.race, self.cafe = kept(self._staff), kept(self._race), kept(self._cafe)

    def _weighed(self, found: Inputs) -> Array:
        amounts = np.array(found.amounts[: found.used], np.float32)
        sums: Array = amounts.dot(self._first.take(found.numbers[: found.used], axis=0))
        return sums

    def _mask(self, staff: Iterable[str]) -> int:
        return sum({1 << self.learned_staff[id] for id in staff if id in self.learned_staff})

    def _table(
        self, turns: int, rivals: int, place: int, gap: int, is_opening: bool, dice: tuple[int, ...]
    ) -> Array:
        me = Sketch(turns=turns, rivals=rivals, place=place, gap=gap, is_opening=is_opening)
        me.dice = [dice.count(face) for face in range(1, 7)]
        inputs.read_table(me, found := Inputs())
        return self._weighed(found)

    def _tracks(self, krones: int, steps: int, wait: int, drop: int, tiles: Ids) -> Array:
        me = Sketch(max(0, krones), max(0, steps), scorings=len(tiles), wait=wait, drop=drop)
        me.emperor_tiles = [self._tiles.get(id, NONE) for id in reversed(tiles)]
        inputs.read_purse(me, found := Inputs())
        inputs.read_emperor(me, found)
        return self._weighed(found)

    def _hotel(self, tiles: int, occupied: int) -> tuple[Array, int]:
        """With the VP that are certain."""
        me = Sketch(tiles=tiles, occupied=occupied)
        inputs.read_hotel(self._cards, me, found := Inputs())
        return self._weighed(found), rooms_vp(self._cards, me)

    def _staff(
        self, tiles: int, occupied: int, steps: int, claims: int, *cards: Ids
    ) -> tuple[Array, int]:
        """Given those in play, in hand, unused and the rivals'. With the VP that are certain."""
        me = Sketch(steps=steps, tiles=tiles, occupied=occupied, claims=claims)
        me.staff, me.hand, me.unused, me.rivals_staff = map(self._mask, cards)
        me.staff_size, me.hand_size = len(cards[0]), len(cards[1])
        inputs.read_staff(self._cards, me, found := Inputs())
        return self._weighed(found), staff_vp(self._cards, me, False)

    def _race(self, card: str, place: int, turns: int, *counted: int) -> Array:
        me = Sketch(races=[self._races[card]], places=[place], turns=turns)
        me.tiles, me.occupied, me.krones, me.steps, me.staff_size = counted
        inputs.read_race(self._cards, me, 0, found := Inputs())
        return self._weighed(found)

    def _cafe(
        self, tiles: int, occupied: int, orders: Orders, kitchen: tuple[int, ...]
    ) -> tuple[Array, int]:
        """With the number of ready guests."""
        me = Sketch(kitchen=list(kitchen), guests=[], lacks=[], tiles=tiles, occupied=occupied)
        for guest, *pairs in orders:
            lacking = dict(pairs)
            me.guests.append(self._guests[guest])
            me.lacks.append([lacking.get(item, 0) for item in self._items])
        inputs.read_cafe(self._cards, me, found := Inputs(spare=list(kitchen)))
        return self._weighed(found), found.ready


@lru_cache(maxsize=8)
def parts_of(rules: Ruleset, hotel: str, network: Network) -> Parts:
    """The parts of a ruleset's positions."""
    return Parts(rules, hotel, network)
