"""The network's inputs. Each `read_` function gives those of one part of a sketch."""

from __future__ import annotations

from dataclasses import dataclass, field

from gah.bots.network.sketch import (
    ANY_COLOUR,
    CLAIMS,
    COLOURS,
    COLUMNS,
    FLOORS,
    FULL_FLOORS,
    FULL_GROUPS,
    ITEM_KINDS,
    NONE,
    ROOMS,
    TABLES,
    Cards,
    Sketch,
    counted,
    final_vp,
    lowest,
    reachable,
    spaces_of,
)

MOST_STAFF, MOST_TILES, REWARD_UNITS, MOST_TURNS = 48, 12, 18, 14
MOST_INPUTS = 256
"""That are not zero, in one position."""
OUT_OF_REACH = 4
"""Stands for the price of a room that cannot be prepared next."""

_sizes: list[int] = []


def _block(size: int) -> int:
    """Set some inputs aside, and return the number of the first."""
    _sizes.append(size)
    return sum(_sizes) - size


TURNS, TIME, RIVALS, PLACE = _block(MOST_TURNS + 1), _block(1), _block(1), _block(4)
OPENING, GAP, DICE, DICE_LATER = _block(1), _block(4), _block(6 * 6), _block(6)
PURSE, PURSE_UP_TO = _block(21), _block(4)
TRACK, TRACK_STEPS, MARGIN, WAIT = _block(4 * 14), _block(1), _block(7 * 13), _block(4 * 7)
TILE, NEXT_TILE = _block(MOST_TILES), _block(3 * MOST_TILES)
SPACE, GROUP = _block(2 * COLOURS * FLOORS * COLUMNS), _block(COLOURS * 4 * 5 * 5)
VACANT, OCCUPIED, PRICE = _block(COLOURS * 5), _block(COLOURS), _block(COLOURS * 5)
ALL_VACANT, ALL_OCCUPIED = _block(8), _block(1)
IN_PLAY, IN_HAND, HAND_VP = _block(MOST_STAFF), _block(MOST_STAFF), _block(MOST_STAFF)
STAFF_SIZE, HAND_SIZE, UNUSED, CLAIMED = _block(1), _block(8), _block(MOST_STAFF), _block(1)
LACKING, UNPREPARED, SLACK = _block(CLAIMS * 16), _block(CLAIMS * 10), _block(CLAIMS * 12)
FIRST, WANTED, WANTED_VACANT, WANTED_PRICE = _block(CLAIMS), _block(3), _block(3), _block(1)
DISHES, DRINKS, ROOM = _block(TABLES * 7), _block(TABLES * 7), _block(TABLES * 6)
SERVED, GUESTS, ROOMLESS = _block(8), _block(TABLES + 1), _block(COLOURS + 1)
AWAY, REWARD = _block(4 * (COLOURS + 1)), _block(4 * REWARD_UNITS)
MISSING, ALL_DISHES, ALL_DRINKS = _block(ITEM_KINDS), _block(9), _block(9)
SPARE, ALL_SPARE, SPARE_ROOMS = _block(ITEM_KINDS * 5), _block(1), _block(COLOURS * 3)
SIZE = sum(_sizes)


@dataclass(slots=True)
class Inputs:
    """The inputs that are not zero. One that is there twice counts as the sum."""

    used: int = 0
    numbers: list[int] = field(default_factory=lambda: [0] * MOST_INPUTS)
    amounts: list[float] = field(default_factory=lambda: [0.0] * MOST_INPUTS)
    ready: int = 0
    """The guests who could be served and checked in at once."""
    spare: list[int] = field(default_factory=lambda: [0] * ITEM_KINDS)
    missing: list[int] = field(default_factory=lambda: [0] * ITEM_KINDS)
    """Scratch space, by item and by kind of item."""


def put(inputs: Inputs, number: int, amount: float) -> None:
    """Add an input."""
    if amount:
        inputs.numbers[inputs.used] = number
        inputs.amounts[inputs.used] = amount
        inputs.used += 1


def _put_each(inputs: Inputs, first: int, mask: int) -> None:
    while mask:
        put(inputs, first + lowest(mask), 1.0)
        mask &= mask - 1


def read_table(me: Sketch, inputs: Inputs) -> None:
    """The time, the order of play and the dice."""
    turns = min(me.turns, MOST_TURNS)
    put(inputs, TURNS + turns, 1.0)
    put(inputs, TIME, turns / 7)
    put(inputs, RIVALS, min(max(me.rivals, 1), 3) - 1.0)
    put(inputs, PLACE + min(me.place, 3), 1.0)
    put(inputs, OPENING, 1.0 * me.is_opening)
    if me.gap != NONE:
        put(inputs, GAP + min(me.gap, 3), 1.0)
        for space in range(6):
            put(inputs, DICE + 6 * space + min(me.dice[space], 5), 0.8**me.gap)
            if me.gap:
                put(inputs, DICE_LATER + space, min(me.dice[space], 5) / 3)


def read_purse(me: Sketch, inputs: Inputs) -> None:
    """The krones."""
    put(inputs, PURSE + min(me.krones, 20), 0.5)
    put(inputs, PURSE_UP_TO, min(me.krones, 2) / 2)
    put(inputs, PURSE_UP_TO + 1, min(me.krones, 5) / 3)
    put(inputs, PURSE_UP_TO + 2, min(me.krones, 10) / 5)
    put(inputs, PURSE_UP_TO + 3, min(me.krones, 20) / 7)


def read_emperor(me: Sketch, inputs: Inputs) -> None:
    """The track, and the scorings to come."""
    steps, scorings, wait = min(me.steps, 13), min(me.scorings, 3), min(me.wait, 6)
    put(inputs, TRACK + 14 * scorings + steps, 0.5)
    put(inputs, TRACK_STEPS, steps / 5)
    if not scorings:
        return
    margin = min(max(steps - me.drop, -7), 5)
    put(inputs, WAIT + 7 * scorings + wait, 1.0)
    put(inputs, MARGIN + 13 * wait + margin + 7, 1.0)
    for scoring in range(scorings):
        tile = me.emperor_tiles[scoring]
        if tile != NONE:
            put(inputs, TILE + tile, 1.0)
            if scoring == scorings - 1:
                outcome = 0 if margin < 1 else 1 if margin < 3 else 2
                put(inputs, NEXT_TILE + 3 * tile + outcome, 0.6**wait)


def read_hotel(cards: Cards, me: Sketch, inputs: Inputs) -> None:
    """The spaces, the groups and the colours."""
    rest, vacant = me.tiles, me.tiles & ~me.occupied
    while rest:
        space = lowest(rest)
        spot = (cards.floor[space] * COLUMNS + cards.column[space]) * COLOURS + cards.colour[space]
        put(inputs, SPACE + 2 * spot + (me.occupied >> space & 1), 0.5)
        rest &= rest - 1
    for group in cards.parts[FULL_GROUPS - FULL_FLOORS]:
        if group & me.tiles:
            kind = 4 * cards.colour[lowest(group)] + min(group.bit_count(), 4) - 1
            left = min((group & ~me.occupied).bit_count(), 4)
            empty = min((group & ~me.tiles).bit_count(), 4)
            put(inputs, GROUP + 25 * kind + 5 * left + empty, 1.0)
    next_spaces = reachable(cards, me.tiles)
    for colour in range(COLOURS):
        spaces = spaces_of(cards, colour)
        put(inputs, VACANT + 5 * colour + min((vacant & spaces).bit_count(), 4), 1.0)
        put(inputs, OCCUPIED + colour, min((me.occupied & spaces).bit_count(), 8) / 3)
        put(inputs, PRICE + 5 * colour + _cheapest(cards, next_spaces & spaces), 1.0)
    put(inputs, ALL_VACANT + min(vacant.bit_count(), 7), 1.0)
    put(inputs, ALL_OCCUPIED, min(me.occupied.bit_count(), 20) / 8)


def _cheapest(cards: Cards, spaces: int) -> int:
    return min(cards.price[lowest(spaces)], OUT_OF_REACH) if spaces else OUT_OF_REACH


def read_staff(cards: Cards, me: Sketch, inputs: Inputs) -> None:
    """The cards in play and in hand."""
    _put_each(inputs, IN_PLAY, me.staff)
    _put_each(inputs, IN_HAND, me.hand)
    _put_each(inputs, UNUSED, me.unused)
    put(inputs, STAFF_SIZE, min(me.staff_size, 14) / 4)
    put(inputs, HAND_SIZE + min(me.hand_size, 7), 1.0)
    put(inputs, CLAIMED, min(me.claims, 3) / 2)
    rest = me.hand & cards.final_staff
    while rest:
        put(inputs, HAND_VP + lowest(rest), min(final_vp(cards, me, lowest(rest)), 30) / 10)
        rest &= rest - 1


def read_race(cards: Cards, me: Sketch, race: int, inputs: Inputs) -> None:
    """How far one Politics card is, and which rooms would bring it nearer."""
    goals, size = cards.goals[me.races[race]], 0.6 ** me.places[race]
    lacking = unprepared = 0
    for goal in goals:
        count, spaces, amount = goal[0], goal[1], goal[2]
        if not amount:
            break
        if count >= FULL_FLOORS:
            spaces = _nearest_parts(cards, me, count, amount)
            lacking += (spaces & ~me.occupied).bit_count()
            unprepared += (spaces & ~me.tiles).bit_count()
            _put_wanted(cards, me, spaces, size, inputs)
            continue
        short = max(0, amount - counted(cards, me, count, spaces))
        lacking += short
        if count == ROOMS and short:
            empty = max(0, amount - (spaces & me.tiles).bit_count())
            unprepared += empty
            put(inputs, WANTED + cards.colour[lowest(spaces)], size * min(short, 6) / 2)
            put(inputs, WANTED_VACANT + cards.colour[lowest(spaces)], size * min(short - empty, 6))
    family = goals[0][0]
    put(inputs, LACKING + 16 * family + min(lacking, 15), size)
    put(inputs, SLACK + 12 * family + min(max(me.turns - lacking, -5), 6) + 5, size)
    if family >= ROOMS:
        put(inputs, UNPREPARED + 10 * family + min(unprepared, 9), size)
    if not me.places[race]:
        put(inputs, FIRST + family, 1.0)


def _nearest_parts(cards: Cards, me: Sketch, count: int, amount: int) -> int:
    """The spaces of the floors, columns, groups or colours that take the least work to fill."""
    chosen = 0
    for _ in range(amount):
        nearest, least = 0, 1 << 20
        for part in cards.parts[count - FULL_FLOORS]:
            work = 3 * (part & ~me.occupied).bit_count() + 2 * (part & ~me.tiles).bit_count()
            if part & ~chosen and work < least:
                nearest, least = part, work
        chosen |= nearest
    return chosen


def _put_wanted(cards: Cards, me: Sketch, spaces: int, size: float, inputs: Inputs) -> None:
    for colour in range(COLOURS):
        wanted = spaces & spaces_of(cards, colour) & ~me.occupied
        put(inputs, WANTED + colour, size * min(wanted.bit_count(), 6) / 2)
        put(inputs, WANTED_VACANT + colour, size * min((wanted & me.tiles).bit_count(), 6))
    price, rest = 0, spaces & ~me.tiles
    while rest:
        price += cards.price[lowest(rest)]
        rest &= rest - 1
    put(inputs, WANTED_PRICE, size * min(price, 20) / 6)


def read_cafe(cards: Cards, me: Sketch, inputs: Inputs) -> None:
    """Share out the kitchen and the vacant rooms, nearest order first, and see what is missing."""
    spare, missing = inputs.spare, inputs.missing
    for item in range(len(me.kitchen)):
        spare[item] = me.kitchen[item]
    for kind in range(ITEM_KINDS):
        missing[kind] = 0
    vacant, seen, served, guests = me.tiles & ~me.occupied, 0, 0, 0
    while guests < TABLES:
        table = _nearest_table(me, inputs, seen)
        if table == NONE:
            break
        guest, before = me.guests[table], (missing[0], missing[1], missing[2], missing[3])
        for item in range(len(me.kitchen)):
            lacking = me.lacks[table][item]
            if lacking:
                taken = min(lacking, spare[item])
                spare[item] -= taken
                served += taken
                missing[cards.item_kind[item]] += lacking - taken
        dishes = _strength(missing[0] - before[0], missing[1] - before[1])
        drinks = _strength(missing[2] - before[2], missing[3] - before[3])
        colour = cards.guest_colour[guest]
        rooms = vacant & spaces_of(cards, colour)
        if rooms:
            vacant ^= rooms & -rooms
            put(inputs, ROOM + 6 * guests + 5, 1.0)
        else:
            next_spaces = reachable(cards, me.tiles) & spaces_of(cards, colour)
            put(inputs, ROOM + 6 * guests + _cheapest(cards, next_spaces), 1.0)
            put(inputs, ROOMLESS + colour, 1.0)
        away = min(dishes, 1) + min(drinks, 1) + (0 if rooms else 1)
        inputs.ready += away == 0
        put(inputs, DISHES + 7 * guests + min(dishes, 6), 1.0)
        put(inputs, DRINKS + 7 * guests + min(drinks, 6), 1.0)
        put(inputs, AWAY + (ANY_COLOUR + 1) * away + colour, 1.0)
        for unit in range(REWARD_UNITS):
            amount = cards.rewards[guest][unit]
            if amount:
                put(inputs, REWARD + REWARD_UNITS * away + unit, amount)
        seen, guests = seen | 1 << table, guests + 1
    put(inputs, GUESTS + guests, 1.0)
    put(inputs, SERVED + min(served, 7), 1.0)
    put(inputs, ALL_DISHES + min(_strength(missing[0], missing[1]), 8), 1.0)
    put(inputs, ALL_DRINKS + min(_strength(missing[2], missing[3]), 8), 1.0)
    for kind in range(ITEM_KINDS):
        put(inputs, MISSING + kind, min(missing[kind], 8) / 2)
    _put_spare(cards, me, vacant, inputs)


def _nearest_table(me: Sketch, inputs: Inputs, seen: int) -> int:
    nearest, least = NONE, 1 << 40
    for table in range(len(me.guests)):
        if me.guests[table] != NONE and not seen >> table & 1:
            short = 0
            for item in range(len(me.kitchen)):
                short += max(0, me.lacks[table][item] - inputs.spare[item])
            rank = (short << 16) + me.guests[table]
            if rank < least:
                nearest, least = table, rank
    return nearest


def _strength(first: int, second: int) -> int:
    """The second item of a split only comes with as many of the first."""
    return max(first, second) + second


def _put_spare(cards: Cards, me: Sketch, vacant: int, inputs: Inputs) -> None:
    items = 0
    for item in range(len(me.kitchen)):
        amount = inputs.spare[item]
        if amount:
            put(inputs, SPARE + 5 * cards.item_kind[item] + min(amount, 5) - 1, 1.0)
            items += amount
    put(inputs, ALL_SPARE, min(items, 24) / 4)
    for colour in range(COLOURS):
        rooms = (vacant & spaces_of(cards, colour)).bit_count()
        if rooms:
            put(inputs, SPARE_ROOMS + 3 * colour + min(rooms, 3) - 1, 1.0)


def read_all(cards: Cards, me: Sketch, inputs: Inputs) -> None:
    """Every part."""
    inputs.used = inputs.ready = 0
    read_table(me, inputs)
    read_purse(me, inputs)
    read_emperor(me, inputs)
    read_hotel(cards, me, inputs)
    read_staff(cards, me, inputs)
    read_cafe(cards, me, inputs)
    for race in range(len(me.races)):
        if me.races[race] != NONE:
            read_race(cards, me, race, inputs)
