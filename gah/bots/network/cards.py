"""Turns a ruleset's cards and boards into the numbers of `sketch.Cards`."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from zlib import crc32

from gah.bots.evaluation.worth import worth_of
from gah.bots.network import sketch
from gah.bots.network.sketch import ANY_COLOUR, COLOURS, COLUMNS, FLOORS, Cards
from gah.engine.model.entries import EMPEROR, KRONES, VP
from gah.engine.model.hotel import Layout
from gah.engine.model.pieces import Count, Effect
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary import counts
from gah.engine.vocabulary.effects import dice, goods, guests, rooms, staff

UNITS = {
    VP: 5,
    KRONES: 3,
    EMPEROR: 2,
    "item 0": 1,
    "item 1": 1,
    "item 2": 1,
    "item 3": 1,
    "any item": 1,
    "room": 1,
    "off a room": 3,
    "occupy": 1,
    "guest": 1,
    "card": 2,
    "hire": 1,
    "off a hire": 3,
    "look": 1,
    "action": 1,
    "large order": 1,
}
"""What a guest can bring, and how much of each is usual."""
MOST_USUAL = 3.0
"""More than this many times the usual amount is more than the network can judge."""
COSMETIC = ("name", "number", "reconstructed", "own_design", "first_game_set")
GROUP_PAYS = (VP, KRONES, EMPEROR)
"""What tells one colour of room from another."""
FULL = ("floors", "columns", "groups", "colours")


def fingerprint(rules: Ruleset, kind: str, id: str) -> str:
    """Names a card by what it does, so that nothing learned of it sticks to a mod's change."""
    fields = rules.content.entries.get(kind, {}).get(id, {})
    printed = {name: value for name, value in fields.items() if name not in COSMETIC}
    return f"{crc32(json.dumps([kind, id, printed], sort_keys=True, default=dict).encode()):08x}"


def numbered(rules: Ruleset, kind: str, learned: Sequence[str]) -> dict[str, int]:
    """The network's number for each card of a kind whose fingerprint it has learned."""
    prints = {id: fingerprint(rules, kind, id) for id in rules.entries(kind)}
    return {id: learned.index(mark) for id, mark in prints.items() if mark in learned}


def cards_of(rules: Ruleset, hotel: str, learned_staff: Mapping[str, int]) -> Cards:
    """Items, guests and Politics cards are numbered in the ruleset's order."""
    layout, numbers = rules.layouts[hotel], rules.numbers
    by_colour = [0] * COLOURS
    for colour, spaces in layout.colours.items():
        by_colour[min(colour_number(rules, colour), COLOURS - 1)] |= spaces
    finals = [[0, 0, 0] for _ in range(max(learned_staff.values(), default=0) + 1)]
    for id, number in learned_staff.items():
        if (final := rules.staff[id].final) and (count := count_of(final.count, layout)):
            finals[number] = [*count, final.vp]
    return Cards(
        parts=padded([layout.floors, layout.columns, layout.groups, by_colour]),
        everything=layout.everything,
        steps=[[*step] for step in layout.steps],
        floor=[min(room.floor, FLOORS) - 1 for room in layout.rooms],
        column=[min(room.column, COLUMNS) - 1 for room in layout.rooms],
        colour=[min(colour_number(rules, room.colour), COLOURS - 1) for room in layout.rooms],
        price=[numbers.floor_costs[room.floor - 1] for room in layout.rooms],
        room_vp=[numbers.floor_vp[room.floor - 1] for room in layout.rooms],
        item_kind=[_item_kind(rules, item) for item in rules.items],
        guest_colour=[colour_number(rules, guest.colour) for guest in rules.guests.values()],
        rewards=[_reward(rules, guest) for guest in rules.guests],
        goals=_goals(rules, layout),
        finals=finals,
        final_staff=sum(1 << number for number, final in enumerate(finals) if final[2]),
    )


def padded(rows: Iterable[Sequence[int]]) -> list[list[int]]:
    """Rows of one length."""
    rows = list(rows)
    return [[*row, *[0] * (max(map(len, rows)) - len(row))] for row in rows]


def colour_number(rules: Ruleset, id: str) -> int:
    """A colour goes by what its groups pay."""
    colour = rules.colours[id]
    if colour.any_room:
        return ANY_COLOUR
    return GROUP_PAYS.index(colour.pays if colour.pays in GROUP_PAYS else KRONES)


def count_of(count: Count, layout: Layout) -> tuple[int, int] | None:
    """A count and the spaces that it looks at, if a sketch can tell it."""
    match count:
        case counts.Stock() if count.of in (KRONES, EMPEROR):
            return sketch.KRONES if count.of == KRONES else sketch.STEPS, 0
        case counts.StaffCards(place="play", where=None):
            return sketch.STAFF, 0
        case counts.Rooms(state="occupied" | "any", floor=None, where=None):
            spaces = layout.colours.get(count.colour, 0) if count.colour else layout.everything
            return (
                (sketch.TILES if count.state == "any" else sketch.ROOMS, spaces) if spaces else None
            )
        case counts.Full():
            return sketch.FULL_FLOORS + FULL.index(count.of), 0
        case counts.Claims():
            return sketch.CLAIMS, 0
        case counts.Sets():
            return sketch.SETS, 0
        case counts.BestCopy():
            return sketch.BEST_COPY, 0
    return None


def _goals(rules: Ruleset, layout: Layout) -> list[list[list[int]]]:
    """A card with a goal that the network has never met gets no goals at all."""
    cards, most = [], max((len(card.goals) for card in rules.politics.values()), default=0)
    for card in rules.politics.values():
        goals = [
            [*count, goal.at_least]
            for goal in card.goals
            if (count := count_of(goal.count, layout)) and count[0] < sketch.CLAIMS
        ]
        goals = goals if len(goals) == len(card.goals) <= COLOURS and not card.only_if else []
        cards.append(goals + [[0, 0, 0]] * (max(most, 1) - len(goals)))
    return cards


def _item_kind(rules: Ruleset, id: str) -> int:
    """An item that is harder to get than any printed one is taken for the hardest."""
    splits = [items for items in rules.splits.values() if items]
    for number, items in enumerate(splits):
        if id in items:
            return 2 * min(number, 1) + min(items.index(id), 1)
    return 1


def _reward(rules: Ruleset, id: str) -> list[float]:
    guest, worth = rules.guests[id], worth_of(rules)
    vp = worth.guest(id, worth.turns // 2) - worth.price(worth.rewards[id], worth.turns // 2)
    amounts: dict[str, float] = defaultdict(
        float, {VP: round(vp, 3), "large order": guest.size >= 4}
    )
    for effect in guest.reward:
        for unit, amount in _units(rules, effect).items():
            amounts[unit] += amount
    return [max(-MOST_USUAL, min(amounts[unit] / n, MOST_USUAL)) for unit, n in UNITS.items()]


def _units(rules: Ruleset, effect: Effect) -> Mapping[str, float]:
    match effect:
        case goods.Gain(per=None) if {*effect.goods} <= {*GROUP_PAYS, *rules.items}:
            return {
                what if what in GROUP_PAYS else f"item {_item_kind(rules, what)}": amount
                for what, amount in effect.goods.items()
            }
        case goods.GainAny():
            return {"any item": effect.amount}
        case rooms.PrepareRoom():
            off, times = min(effect.krones_off, effect.max_floor - 1, 3), effect.times
            return {"room": times, "off a room": off * times, "occupy": effect.occupy * times}
        case rooms.Occupy():
            return {"occupy": effect.times}
        case guests.TakeGuest(fill=False):
            return {"guest": effect.times}
        case staff.DrawStaff():
            return {"card": effect.amount}
        case staff.Hire() | staff.LookAndHire():
            unit = "look" if isinstance(effect, staff.LookAndHire) else "hire"
            return {unit: effect.times, "off a hire": min(effect.krones_off, 5) * effect.times}
        case dice.ExtraAction():
            return {"action": 1}
    worth = worth_of(rules)
    return {VP: worth.effects([effect], worth.turns // 2)}
