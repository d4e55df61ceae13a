"""One seat's position and the cards, as small numbers. A set of rooms or Staff is a bit mask.

The training compiles the functions here and in `inputs.py`, so they keep to numbers and lists,
and have no `:=`, which numba misreads.
"""

from __future__ import annotations

from dataclasses import dataclass, field

NONE = -1
FLOORS, COLUMNS, COLOURS, TABLES = 4, 5, 3, 3
ANY_COLOUR = COLOURS
ITEM_KINDS = 4
"""The first and the second item of each of the two splits."""

KRONES, STEPS, STAFF, TILES, ROOMS, FULL_FLOORS, FULL_COLUMNS, FULL_GROUPS, FULL_COLOURS = range(9)
CLAIMS, SETS, BEST_COPY = range(9, 12)
"""What can be counted. Those on the first line are also goals."""
DENIED_VP = 4.0
"""What a first claim costs a rival, who mostly gets to the card in the end."""


@dataclass(slots=True)
class Cards:
    """A ruleset with one Hotel board. Lists of lists are padded with zeros."""

    parts: list[list[int]]
    """The floors, the columns, the groups and the colours."""
    everything: int
    steps: list[list[int]]
    """As in `Layout`."""
    floor: list[int]
    column: list[int]
    colour: list[int]
    price: list[int]
    room_vp: list[int]
    """These five go by space."""
    item_kind: list[int]
    guest_colour: list[int]
    rewards: list[list[float]]
    """For each guest, how much it brings of each of `cards.UNITS`."""
    goals: list[list[list[int]]]
    """For each Politics card, each goal's count, spaces and amount."""
    finals: list[list[int]]
    """For each learned Staff card, its game-end count, spaces and VP."""
    final_staff: int


@dataclass(slots=True)
class Sketch:
    """What the network is told of a seat."""

    krones: int = 0
    steps: int = 0
    kitchen: list[int] = field(default_factory=lambda: [0] * ITEM_KINDS)
    guests: list[int] = field(default_factory=lambda: [NONE] * TABLES)
    lacks: list[list[int]] = field(
        default_factory=lambda: [[0] * ITEM_KINDS for _ in range(TABLES)]
    )
    tiles: int = 0
    occupied: int = 0

    staff: int = 0
    hand: int = 0
    rivals_staff: int = 0
    unused: int = 0
    """The Staff that can still be used in this round. These four hold only learned cards."""
    staff_size: int = 0
    hand_size: int = 0

    races: list[int] = field(default_factory=lambda: [NONE] * 3)
    """The Politics cards that it may still claim."""
    places: list[int] = field(default_factory=lambda: [0] * 3)
    """How many have claimed each."""
    claims: int = 0

    turns: int = 0
    rivals: int = 1
    place: int = 0
    """In the order of its next turn's round."""
    gap: int = NONE
    """The turns of others before its next, if that will be taken with these dice."""
    is_opening: int = 0
    """Whether its turn is under way, with the die still to come."""
    dice: list[int] = field(default_factory=lambda: [0] * 6)
    scorings: int = 0
    """The Emperor scorings to come. The first is `wait` turns away."""
    wait: int = 0
    drop: int = 0
    emperor_tiles: list[int] = field(default_factory=lambda: [NONE] * 3)
    """The learned tiles, the last scoring's first."""


def lowest(mask: int) -> int:
    """The number of a mask's lowest bit."""
    return ((mask & -mask) - 1).bit_count()


def reachable(cards: Cards, tiles: int) -> int:
    """The spaces that can be prepared next."""
    around = 0
    for step in cards.steps:
        around |= (tiles & step[1]) << step[0] | tiles >> step[0] & step[1]
    return around & ~tiles if tiles else 1


def counted(cards: Cards, me: Sketch, count: int, spaces: int) -> int:
    """A count's value."""
    if count == KRONES:
        return me.krones
    if count == STEPS:
        return me.steps
    if count == STAFF:
        return me.staff_size
    if count == CLAIMS:
        return me.claims
    if count == TILES:
        return (me.tiles & spaces).bit_count()
    if count == ROOMS:
        return (me.occupied & spaces).bit_count()
    if count == SETS:
        sets = me.occupied.bit_count()
        for colour in range(COLOURS):
            sets = min(sets, (me.occupied & spaces_of(cards, colour)).bit_count())
        return sets
    full = 0
    for part in cards.parts[count - FULL_FLOORS]:
        if part and not part & ~me.occupied:
            full += 1
    return full


def spaces_of(cards: Cards, colour: int) -> int:
    """The spaces that suit a guest's colour."""
    if colour == ANY_COLOUR:
        return cards.everything
    return cards.parts[FULL_COLOURS - FULL_FLOORS][colour]


def final_vp(cards: Cards, me: Sketch, card: int) -> int:
    """What a game-end Staff card would score now."""
    is_copy = cards.finals[card][0] == BEST_COPY
    best, rest = 0, me.rivals_staff & cards.final_staff if is_copy else 1 << card
    while rest:
        final = cards.finals[lowest(rest)]
        if final[0] != BEST_COPY:
            best = max(best, final[2] * counted(cards, me, final[0], final[1]))
        rest &= rest - 1
    return best


def rooms_vp(cards: Cards, me: Sketch) -> int:
    """What the occupied rooms score at the end."""
    vp, rest = 0, me.occupied
    while rest:
        vp += cards.room_vp[lowest(rest)]
        rest &= rest - 1
    return vp


def staff_vp(cards: Cards, me: Sketch, is_over: bool) -> int:
    """What the Staff in play score at the end. Until then, Emperor steps may yet be lost."""
    vp, rest = 0, me.staff & cards.final_staff
    while rest:
        card = lowest(rest)
        if is_over or cards.finals[card][0] != STEPS:
            vp += final_vp(cards, me, card)
        rest &= rest - 1
    return vp
