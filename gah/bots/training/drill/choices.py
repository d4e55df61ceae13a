"""The choices that wait in the drill: their options, and what each does."""

from __future__ import annotations

from gah.bots.network.sketch import (
    ITEM_KINDS,
    NONE,
    TABLES,
    Cards,
    lowest,
    reachable,
)
from gah.bots.training.drill.moves import (
    COPY,
    act,
    employ,
    free_table,
    gain,
    hand_out,
    occupy,
    take_guest,
    top_card,
)
from gah.bots.training.drill.rules import (
    ANY_ITEM,
    DIVIDE,
    EXTRA,
    FILL,
    GUEST,
    HIRE,
    LOOK,
    MOVE_IN,
    OCCUPY,
    PREPARE,
    SPLIT,
    Hotelier,
    Rules,
)

DECLINE = 62
"""The option that declines a choice."""


def _room_cost(cards: Cards, rules: Rules, me: Hotelier, space: int, discount: int) -> int:
    return 0 if me.staff & rules.free_rooms[space] else max(0, cards.price[space] - discount)


def options(cards: Cards, rules: Rules, me: Hotelier) -> int:
    """The answers to the next choice, as a mask."""
    step = me.steps_to_do[me.pending - 1]
    kind, first, second, found = step[0], step[1], step[2], 1 << DECLINE
    if kind == ANY_ITEM:
        return (1 << ITEM_KINDS) - 1
    if kind in (SPLIT, DIVIDE):
        return (2 << (second // 2 if kind == SPLIT else second)) - 1
    if kind == OCCUPY:
        return found | me.tiles & ~me.occupied
    if kind == GUEST:
        return found if free_table(me) == NONE else found | (1 << len(me.queue)) - 1
    if kind == FILL:
        for table in range(TABLES):
            found |= (me.guests[table] != NONE) << table
    elif kind == EXTRA:
        for action in range(COPY):
            found |= (me.dice[action] > 0) << action
            found |= (me.dice[COPY] > me.dice[action] and me.krones > 0) << COPY + action
    elif kind in (PREPARE, MOVE_IN):
        rest = reachable(cards, me.tiles) & second
        while rest:
            if _room_cost(cards, rules, me, lowest(rest), first) <= me.krones:
                found |= rest & -rest
            rest &= rest - 1
    else:
        rest = me.hand if kind == HIRE else 0
        for depth in range(second):
            rest |= 1 << top_card(rules, me, depth) & ~me.staff
        while rest:
            if rules.hire_costs[lowest(rest)] - first <= me.krones:
                found |= rest & -rest
            rest &= rest - 1
    return found


def answer(cards: Cards, rules: Rules, me: Hotelier, option: int) -> None:
    """Make the next choice."""
    me.pending -= 1
    step = me.steps_to_do[me.pending]
    kind, first, second = step[0], step[1], step[2]
    if kind == LOOK:
        me.staff_drawn += second
    if option == DECLINE:
        while me.pending and _is_next(me, kind, first):
            me.pending -= 1
    elif kind == ANY_ITEM:
        me.gained[option] = 1
        hand_out(cards, me, 1)
    elif kind == SPLIT:
        me.gained[first], me.gained[first + 1] = second - option, option
        hand_out(cards, me, second)
    elif kind == DIVIDE:
        gain(rules, me, 0, second - option, option)
    elif kind in (PREPARE, MOVE_IN):
        me.krones -= _room_cost(cards, rules, me, option, first)
        me.tiles |= 1 << option
        me.vp += rules.printed_vp[option]
        if kind == MOVE_IN:
            occupy(cards, rules, me, option)
    elif kind == OCCUPY:
        occupy(cards, rules, me, option)
    elif kind == GUEST:
        take_guest(rules, me, option)
    elif kind == FILL:
        for item in range(ITEM_KINDS):
            me.lacks[option][item] = 0
    elif kind == EXTRA:
        me.krones -= option >= COPY
        act(cards, me, option % COPY, me.dice[min(option, COPY)])
    else:
        me.krones -= max(0, rules.hire_costs[option] - first)
        employ(cards, rules, me, option)


def _is_next(me: Hotelier, kind: int, first: int) -> bool:
    step = me.steps_to_do[me.pending - 1]
    return step[0] == kind and step[1] == first
