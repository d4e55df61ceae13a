"""What a hotel's rooms promise: vacancies, groups, and progress towards counts."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from gah.bots.evaluation.worth import growth
from gah.engine.model.abilities import Goal
from gah.engine.model.entries import EMPEROR, KRONES, VP
from gah.engine.model.hotel import Layout
from gah.engine.model.pieces import Count
from gah.engine.model.state import Player
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary import counts

Features = dict[str, float]
VACANT_EFFORT = 0.6
"""The turns that it takes to fill a vacant room, where an empty space takes one."""


class HotelRooms(NamedTuple):
    """One hotel as it stands."""

    rules: Ruleset
    hotel: str
    tiles: int
    occupied: int

    @classmethod
    def of(cls, rules: Ruleset, player: Player) -> HotelRooms:
        """A player's hotel."""
        return cls(rules, player.hotel, player.tiles, player.occupied)

    @property
    def layout(self) -> Layout:
        """Its geometry."""
        return self.rules.layouts[self.hotel]

    def effort(self, mask: int) -> float:
        """The turns that it takes to occupy all of these spaces."""
        vacant = mask & self.tiles & ~self.occupied
        return (mask & ~self.tiles).bit_count() + VACANT_EFFORT * vacant.bit_count()

    def parts(self, count: counts.Full) -> list[int]:
        """The floors, columns, groups or colours that a count looks at."""
        layout = self.layout
        return list(layout.colours.values() if count.of == "colours" else getattr(layout, count.of))

    def spaces(self, count: counts.Rooms) -> int:
        """The spaces that a count looks at."""
        return count.spaces(self.layout)


class HotelSurvey(NamedTuple):
    """A hotel's features, and what the café needs to know of it."""

    features: Features
    vacancies: tuple[tuple[str, float], ...]
    """The colour of each vacant room and the VP of occupying it, best first."""
    cheapest: dict[str, int]
    """The printed price of the cheapest room of each colour that can be prepared next."""


@lru_cache(maxsize=8192)
def survey(rooms: HotelRooms) -> HotelSurvey:
    """Look a hotel over."""
    rules, _, tiles, occupied = rooms
    layout, numbers = rooms.layout, rules.numbers
    features: Features = defaultdict(float)
    features["certain"] = sum(numbers.floor_vp[r.floor - 1] for r in layout.rooms_in(occupied))
    closing = {}
    for index, group in enumerate(layout.groups):
        if left := (group & ~occupied).bit_count():
            colour = rules.colours[layout.rooms[group.bit_length() - 1].colour]
            bonus, unprepared = colour.bonus(group.bit_count()), (group & ~tiles).bit_count()
            features[f"group.{min(left, 3)}_left.{min(unprepared, 2)}_empty"] += bonus
            pays = colour.pays if colour.pays in (VP, KRONES, EMPEROR) else KRONES
            features[f"group.{pays}"] += bonus * 0.5 ** rooms.effort(group)
            closing[index] = 0.6 * bonus / left**2
    vacancies = []
    for room in layout.rooms_in(tiles & ~occupied):
        features["vacant.floor_vp"] += numbers.floor_vp[room.floor - 1]
        vacancies.append((room.colour, numbers.floor_vp[room.floor - 1] + closing[room.group]))
    for step in (1, 2, 3, 5):
        features[f"vacant.up_to_{step}"] = min(len(vacancies), step)
    features["vacant"] = len(vacancies)
    features["vacant.colours"] = len({colour for colour, _ in vacancies})
    features["occupied"] = occupied.bit_count()
    features["occupied.nearly_all"] = max(0, 6 - (layout.everything & ~occupied).bit_count())
    cheapest: dict[str, int] = {}
    for room in layout.rooms_in(layout.neighbours(tiles) & ~tiles if tiles else 1):
        cost = numbers.floor_costs[room.floor - 1]
        cheapest[room.colour] = min(cost, cheapest.get(room.colour, cost))
        features["reachable"] += 1
        features["reachable.printed_vp"] += room.vp
    features["reachable.colours"] = len(cheapest)
    for floor, cost in zip(layout.floors, numbers.floor_costs, strict=False):
        features["empty.price"] += cost * (floor & ~tiles).bit_count() / 3
        features["empty.free"] += 0 if cost else (floor & ~tiles).bit_count()
    return HotelSurvey(dict(features), tuple(sorted(vacancies, key=lambda v: -v[1])), cheapest)


def name_of(count: Count) -> str:
    """The family of a count, which shares its weights."""
    match count:
        case counts.Stock() if count.of in (KRONES, EMPEROR):
            return count.of
        case counts.Rooms():
            return "tiles" if count.state == "any" else "rooms"
        case counts.Full():
            return "groups" if count.of == "groups" else "lines"
        case counts.Sets():
            return "rooms"
        case counts.StaffCards():
            return "staff"
    return "other"


def expected(count: Count, me: Position, rooms: HotelRooms, turns: int) -> float:
    """What a count is likely to be at the end of the game."""
    if isinstance(count, counts.Sets):
        return min((expected(part, me, rooms, turns) for part in count.of), default=0)
    if isinstance(count, counts.Rooms | counts.Full):
        return _expected_rooms(count, rooms, turns)
    if name_of(count) == EMPEROR:
        scorings = me.rules.numbers.emperor_scorings
        coming = () if me.phase == "final" else scorings
        drops = sum(scoring.drop for scoring in coming if scoring.round >= me.round)
        return min(6, max(0, count.value(me) + 1.3 * turns - drops))
    return count.value(me) + growth(count, me.rules) * turns


@lru_cache(maxsize=8192)
def _expected_rooms(count: counts.Rooms | counts.Full, rooms: HotelRooms, turns: int) -> float:
    vacant, empty = rooms.tiles & ~rooms.occupied, rooms.layout.everything & ~rooms.tiles
    guests = 1.15 * turns
    of_vacant = min(0.92, guests / (vacant.bit_count() + 0.7))
    of_empty = min(0.8, (guests - of_vacant * vacant.bit_count()) / max(1, empty.bit_count()))
    if isinstance(count, counts.Full):
        # A player who is paid for full lines fills rooms side by side, not at random.
        return sum(
            (of_vacant ** (part & vacant).bit_count() * of_empty ** (part & empty).bit_count())
            ** 0.7
            for part in rooms.parts(count)
        )
    mask = rooms.spaces(count)
    if count.state == "vacant":
        return (1 - of_vacant) * (mask & vacant).bit_count()
    return (
        (mask & rooms.occupied).bit_count()
        + (1 if count.state == "any" else of_vacant) * (mask & vacant).bit_count()
        + of_empty * (mask & empty).bit_count()
    )


def distance(goal: Goal, me: Position, rooms: HotelRooms) -> float:
    """About how many turns of work a goal is away."""
    count = goal.count
    if isinstance(count, counts.Full) or name_of(count) == "rooms":
        if isinstance(count, counts.Rooms | counts.Full):
            return _rooms_distance(count, goal.at_least, rooms)
    lacking = max(0, goal.at_least - count.value(me))
    if isinstance(count, counts.Stock):
        return lacking / (3.0 if count.of == KRONES else 2.0)
    return lacking / (1.6 * max(0.1, growth(count, me.rules)))


@lru_cache(maxsize=8192)
def _rooms_distance(count: counts.Rooms | counts.Full, at_least: int, rooms: HotelRooms) -> float:
    if isinstance(count, counts.Full):
        parts = rooms.parts(count)
    else:
        parts = [rooms.layout.bits[r.name] for r in rooms.layout.rooms_in(rooms.spaces(count))]
    efforts = sorted(map(rooms.effort, parts))
    return sum(efforts[:at_least]) + 99 * max(0, at_least - len(efforts))
