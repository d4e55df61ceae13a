"""What can come about at all with a ruleset's cards, hotels and numbers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from gah.engine.model.chance import FACES
from gah.engine.model.entries import EMPEROR, Guest
from gah.engine.model.events import Facts, Filter, fact_in, matches
from gah.engine.model.hotel import Layout
from gah.engine.model.pieces import Count
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary import counts
from gah.engine.vocabulary.effects.lodging import suite_around

_ABOUT_ROOMS = ("prepare", "occupy", "room_cost", "any_space")
_ABOUT_GROUPS = ("group", "group_bonus")
_WITHOUT_A_DIE = ("action_fee", "space_cost", "strength")
"""Quantities whose `die` is 0 for an extra action."""


def never_matches(topic: str, where: Filter, rules: Ruleset) -> str:
    """Why no case of an event, quantity or deed could pass a filter, or nothing."""
    for name, values in _ranges(topic, rules).items():
        part = {key: wanted for key, wanted in where.items() if fact_in(key) == name}
        named = part.get(name, ())
        strays = set(named if isinstance(named, tuple) else (named,)) - set(values)
        if strays or (part and not any(matches(part, {name: value}) for value in values)):
            return f"`{name}` is from {values[0]} to {values[-1]}"
    thing, cases = _cases(topic, rules)
    part = {key: wanted for key, wanted in where.items() if cases and fact_in(key) in cases[0]}
    return f"no {thing} fits" if part and not any(matches(part, case) for case in cases) else ""


def _ranges(topic: str, rules: Ruleset) -> Mapping[str, range]:
    numbers, sides = rules.numbers, len(FACES)
    floors = max(len(layout.floors) for layout in rules.layouts.values())
    return {
        "die": range(0 if topic in _WITHOUT_A_DIE else 1, sides + 1),
        "space": range(1, sides + 1),
        "action": range(1, sides + 1),
        "boost": range(2),
        "round": range(1, numbers.rounds + 1),
        "nth": range(1, numbers.turns_per_round + 1),
        "floor": range(0 if topic in ("accommodate", "guest_vp") else 1, floors + 1),
    }


def _cases(topic: str, rules: Ruleset) -> tuple[str, list[Facts]]:
    """The things that a topic is about, if it is the base game's: their name, and their facts."""
    layouts = rules.layouts.values()
    if topic in _ABOUT_ROOMS:
        return "room", [room._facts for layout in layouts for room in layout.rooms]
    if topic in _ABOUT_GROUPS:
        groups = (layout.rooms_in(group) for layout in layouts for group in layout.groups)
        return "group", [{"colour": rooms[0].colour, "size": len(rooms)} for rooms in groups]
    known = (rules.events, rules.quantities, rules.registry.deeds)
    facts = {name for topics in known if topic in topics for name in topics[topic].facts}
    if {"guest", "size"} <= facts:
        return "guest", [guest.facts for guest in rules.guests.values()]
    if {"staff", "cost"} <= facts:
        return "Staff card", [card._facts for card in rules.staff.values()]
    return "", []


def has_rooms_for(guest: Guest, rules: Ruleset) -> bool:
    """Whether a guest who takes rooms could check in to some hotel."""
    if not guest._takes_rooms:
        return True
    suites = (suite for layout in rules.layouts.values() for suite in _suites(guest, layout, rules))
    return any(suite.bit_count() >= guest.rooms for suite in suites)


def _suites(guest: Guest, layout: Layout, rules: Ruleset) -> Iterator[int]:
    any_colour = "colour" in guest.stays or rules.colours[guest.colour].any_room
    rooms = [room for room in layout.rooms if any_colour or room.colour == guest.colour]
    rooms = [room for room in rooms if matches(guest.stays, room._facts)]
    free = sum(layout.bits[room.name] for room in rooms)
    return (suite_around(layout, guest.lie, [room], free) for room in rooms)


def upper_bound(count: Count, rules: Ruleset) -> int | None:
    """The most that a count can come to, where that is plain."""
    layouts: Iterable[Layout] = rules.layouts.values()
    match count:
        case counts.Round():
            return rules.numbers.rounds
        case counts.Stock(of=track) if track == EMPEROR:
            return rules.tracks[track].max
        case counts.Rooms():
            return max(count.spaces(layout).bit_count() for layout in layouts)
        case counts.Full(of=parts):
            return max(len(getattr(layout, parts)) for layout in layouts)
        case counts.Claims():
            return len(rules.numbers.politics_slots)
    return None
