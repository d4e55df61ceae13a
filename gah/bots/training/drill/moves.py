"""What a seat can do in the drill. Items go to the guest who is nearest to a full order."""

from __future__ import annotations

from gah.bots.network.sketch import (
    DENIED_VP,
    ITEM_KINDS,
    NONE,
    TABLES,
    Cards,
    counted,
    lowest,
    spaces_of,
)
from gah.bots.training.drill.rules import (
    ANY_ITEM,
    DIVIDE,
    DRAW,
    FIRST_ITEM,
    GAIN,
    GAIN_PER_STAFF,
    HIRE,
    MOST_PENDING,
    PREPARE,
    SPLIT,
    Hotelier,
    Program,
    Rules,
)

MOST_KRONES, SERVE_SIZE = 20, 3
ROOMS_ACTION, MONEY_ACTION, STAFF_ACTION, COPY = range(2, 6)
"""Dice and actions are numbered from 0."""


def gain(rules: Rules, me: Hotelier, vp: int, krones: int, steps: int) -> None:
    """Move on the tracks."""
    top = len(rules.emperor_vp) - 1
    me.vp += vp + max(0, me.steps + steps - top)
    me.krones = min(me.krones + krones, MOST_KRONES)
    me.steps = min(me.steps + steps, top)


def _gain_goods(cards: Cards, rules: Rules, me: Hotelier, row: int, times: int) -> None:
    goods, items = rules.goods[row], 0
    gain(rules, me, goods[0] * times, goods[1] * times, goods[2] * times)
    for item in range(ITEM_KINDS):
        me.gained[item] = goods[FIRST_ITEM + item] * times
        items += me.gained[item]
    if items:
        hand_out(cards, me, items)


def hand_out(cards: Cards, me: Hotelier, most: int) -> None:
    """Put up to so many of the gained items on guests, and the rest in the kitchen."""
    seen = 0
    for _ in range(TABLES):
        nearest, least = NONE, 1 << 20
        for table in range(TABLES):
            if me.guests[table] != NONE and not seen >> table & 1:
                rank = 0 if rooms_for(cards, me, table) else 6
                for item in range(ITEM_KINDS):
                    short = max(0, me.lacks[table][item] - me.gained[item])
                    rank += short + 8 * max(0, short - me.kitchen[item])
                if rank < least:
                    nearest, least = table, rank
        if nearest == NONE:
            break
        seen |= 1 << nearest
        for item in range(ITEM_KINDS):
            given = min(me.lacks[nearest][item], me.gained[item], most)
            me.lacks[nearest][item] -= given
            me.gained[item] -= given
            most -= given
    for item in range(ITEM_KINDS):
        me.kitchen[item] += me.gained[item]
        me.gained[item] = 0


def push(me: Hotelier, kind: int, first: int, second: int) -> None:
    """Stack a choice."""
    if me.pending < MOST_PENDING:
        step = me.steps_to_do[me.pending]
        step[0], step[1], step[2] = kind, first, second
        me.pending += 1


def run(cards: Cards, rules: Rules, me: Hotelier, program: Program) -> None:
    """Take what needs no choice, and stack the rest."""
    for step in program:
        if step[0] == GAIN or step[0] == GAIN_PER_STAFF:
            _gain_goods(cards, rules, me, step[1], 1 if step[0] == GAIN else me.staff_size)
        elif step[0] == DRAW:
            draw_staff(rules, me, step[1])
        elif step[0] >= ANY_ITEM:
            push(me, step[0], step[1], step[2])


def set_off(cards: Cards, rules: Rules, me: Hotelier, staff: int) -> None:
    """Use the abilities of those of these Staff cards that are in play."""
    staff &= me.staff
    while staff:
        run(cards, rules, me, rules.abilities[lowest(staff)])
        staff &= staff - 1


def top_card(rules: Rules, me: Hotelier, depth: int) -> int:
    """A card of the Staff deck."""
    return rules.staff_deck[(me.staff_drawn + depth) % len(rules.staff_deck)]


def draw_staff(rules: Rules, me: Hotelier, amount: int) -> None:
    """Add to the hand."""
    for depth in range(amount):
        me.hand |= 1 << top_card(rules, me, depth) & ~me.staff
    me.staff_drawn += amount
    me.hand_size = me.hand.bit_count()


def employ(cards: Cards, rules: Rules, me: Hotelier, card: int) -> None:
    """Put a Staff card in play."""
    me.staff |= 1 << card
    me.unused |= 1 << card & rules.once_a_round
    me.hand &= ~(1 << card)
    me.staff_size, me.hand_size = me.staff_size + 1, me.hand.bit_count()
    run(cards, rules, me, rules.at_once[card])


def leave_queue(rules: Rules, me: Hotelier, place: int) -> int:
    """Take a guest out of the queue, which refills."""
    guest = me.queue[place]
    for later in range(place, 0, -1):
        me.queue[later] = me.queue[later - 1]
    me.queue[0] = rules.guest_deck[me.guests_drawn % len(rules.guest_deck)]
    me.guests_drawn += 1
    return guest


def free_table(me: Hotelier) -> int:
    """A table with no guest, if there is one."""
    for table in range(TABLES):
        if me.guests[table] == NONE:
            return table
    return NONE


def take_guest(rules: Rules, me: Hotelier, place: int) -> None:
    """Seat a guest from the queue at a free table."""
    table = free_table(me)
    me.new_guests += 1
    guest = me.guests[table] = leave_queue(rules, me, place)
    for item in range(ITEM_KINDS):
        me.lacks[table][item] = rules.orders[guest][item]


def rooms_for(cards: Cards, me: Hotelier, table: int) -> int:
    """The vacant rooms that suit a guest."""
    return me.tiles & ~me.occupied & spaces_of(cards, cards.guest_colour[me.guests[table]])


def occupy(cards: Cards, rules: Rules, me: Hotelier, space: int) -> None:
    """Fill a vacant room."""
    me.occupied |= 1 << space
    if not rules.group_of[space] & ~me.occupied:
        bonus, pays = rules.group_bonus[space], cards.colour[space]
        gain(rules, me, bonus * (pays == 0), bonus * (pays == 1), bonus * (pays == 2))
    set_off(cards, rules, me, rules.on_occupy)


def serving_cost(rules: Rules, me: Hotelier, table: int) -> int:
    """The krones that it takes to complete an order from the kitchen, if that can be done."""
    items = 0
    for item in range(ITEM_KINDS):
        if me.lacks[table][item] > me.kitchen[item]:
            return NONE
        items += me.lacks[table][item]
    cost = 0 if me.staff & rules.free_serves else (items + SERVE_SIZE - 1) // SERVE_SIZE
    return cost if cost <= me.krones else NONE


def check_in(cards: Cards, rules: Rules, me: Hotelier, table: int, space: int) -> None:
    """Serve a guest what the order lacks, and others what else the serve holds; then move in."""
    guest, cost = me.guests[table], serving_cost(rules, me, table)
    me.krones -= cost
    room_left = cost * SERVE_SIZE
    me.guests[table] = NONE
    for item in range(ITEM_KINDS):
        room_left -= me.lacks[table][item]
        me.gained[item] = me.kitchen[item] - me.lacks[table][item]
        me.kitchen[item] = me.lacks[table][item] = 0
    hand_out(cards, me, max(0, room_left) if me.turns else 0)
    me.vp += rules.guest_vp[guest]
    run(cards, rules, me, rules.rewards[guest])
    set_off(cards, rules, me, rules.on_guest[guest])
    occupy(cards, rules, me, space)


def fee(rules: Rules, me: Hotelier, die: int) -> int:
    """What a die costs."""
    return 1 if die == COPY and not me.staff & rules.free_copies else 0


def strength_of(rules: Rules, me: Hotelier, die: int) -> int:
    """The dice on a space, and what the Staff add."""
    strength, rest = me.dice[die], me.staff
    while rest:
        strength += rules.strengths[die][lowest(rest)]
        rest &= rest - 1
    return strength


def take_die(cards: Cards, rules: Rules, me: Hotelier, die: int, action: int, boost: int) -> None:
    """Pay for a die, and stack its action."""
    strength = strength_of(rules, me, die) + boost
    me.krones -= fee(rules, me, die) + boost
    me.dice[die] -= 1
    set_off(cards, rules, me, rules.on_die[die])
    instead = me.staff & rules.instead_of_die[die]
    if instead:
        _gain_goods(cards, rules, me, rules.abilities[lowest(instead)][0][1], strength)
    else:
        act(cards, me, action, strength)


def act(cards: Cards, me: Hotelier, action: int, strength: int) -> None:
    """Stack an action."""
    if action < ROOMS_ACTION:
        push(me, SPLIT, 2 * action, strength)
    elif action == ROOMS_ACTION:
        for _ in range(strength):
            push(me, PREPARE, 0, cards.everything)
    elif action == MONEY_ACTION:
        push(me, DIVIDE, 0, strength)
    else:
        push(me, HIRE, strength, 0)


def do_the_obvious(cards: Cards, rules: Rules, me: Hotelier) -> None:
    """Claim, and use the Staff whose item a guest wants or whose time runs out."""
    rest = me.unused
    while rest:
        card, is_due = lowest(rest), not me.is_opening and me.gap == NONE
        goods = rules.goods[rules.abilities[card][0][1]]
        for table in range(TABLES):
            for item in range(ITEM_KINDS):
                is_due |= me.lacks[table][item] * goods[FIRST_ITEM + item] > 0
        if is_due:
            me.unused ^= 1 << card
            set_off(cards, rules, me, 1 << card)
        rest &= rest - 1
    for race in range(len(me.races)):
        if me.races[race] != NONE and _is_met(cards, me, me.races[race]):
            place = me.places[race]
            me.vp += rules.politics_vp[place] + DENIED_VP * max(0, me.rivals - place) / me.rivals
            me.races[race] = NONE
            me.claims += 1


def _is_met(cards: Cards, me: Hotelier, card: int) -> bool:
    for goal in cards.goals[card]:
        if goal[2] and counted(cards, me, goal[0], goal[1]) < goal[2]:
            return False
    return True
