"""A quick search of one turn in the drill.

Nothing is allocated: a position is tried out in one of the `seats`, each of which has its job.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import inf
from random import gauss, random

from gah.bots.network.inputs import Inputs, read_all
from gah.bots.network.sketch import ITEM_KINDS, NONE, TABLES, Cards, lowest, rooms_vp, staff_vp
from gah.bots.training.drill import choices, moves
from gah.bots.training.drill.moves import COPY, ROOMS_ACTION, STAFF_ACTION
from gah.bots.training.drill.rules import DIVIDE, FILL, HIRE, OCCUPY, SPLIT, Hotelier, Rules
from gah.bots.training.drill.sums import add_rows

ANSWER, BEST_ANSWER, CHECK_IN, BEST_CHECK_IN, DIE, OUTCOME, CHOSEN, REAL, OPENINGS = range(9)
MOST_OPENINGS = 20
SEATS = OPENINGS + MOST_OPENINGS
OPENINGS_TRIED, ANY_OPENING = 2, 0.3
"""In this share of turns it tries one more at random, to learn of those that it dislikes."""
REGRET = 3.0
"""Rooms, krones or Staff that were so many VP worse with one opening are not tried with others."""
FIRST_UNITS, SECOND_UNITS = 192, 32
READY_VP = 2.0
"""What a ready guest promises beyond the network's word, and a check-in is preferred by."""
WAITING_GUEST_VP = 5


@dataclass(slots=True)
class Drill:
    """All that a game of the drill works with."""

    first: list[list[float]]
    second: list[list[float]]
    second_bias: list[list[float]]
    outward: list[list[float]]
    bias: list[float]
    """These five are the network's. They come first, where their rows are aligned."""
    cards: Cards
    rules: Rules
    inputs: Inputs
    first_sums: list[float]
    second_sums: list[float]
    promises: list[float]
    """Of each opening."""
    outcomes: list[float]
    """The best of each action in this turn."""
    whim: float
    """The VP by which a die may look better or worse than it is, so that others are tried too."""
    best: float = 0.0
    chosen: float = 0.0
    """The best value of the turn so far, and that of the chosen turn with its whim."""
    lesson: int = 0
    lesson_value: float = 0.0
    """One of the openings that were tried, and what it came to."""
    positions: int = 0


def certain_vp(cards: Cards, me: Hotelier) -> float:
    """What a seat has scored, or is sure to. After its last turn, that is nearly all."""
    is_over = not me.scorings
    vp = me.vp + rooms_vp(cards, me) + staff_vp(cards, me, is_over)
    if not me.turns:
        vp += me.krones
        for item in range(ITEM_KINDS):
            vp += me.kitchen[item]
        for table in range(TABLES):
            vp -= WAITING_GUEST_VP * (me.guests[table] != NONE)
    return vp


def value(drill: Drill, me: Hotelier) -> float:
    """The expected score."""
    drill.inputs.ready = 0
    if not me.scorings:
        return certain_vp(drill.cards, me)
    drill.positions += 1
    read_all(drill.cards, me, drill.inputs)
    return certain_vp(drill.cards, me) + _total(drill, me.turns)


def _total(drill: Drill, stage: int) -> float:
    """`Network.total`. The first layer's units that fire take the place of the inputs."""
    inputs, first, second = drill.inputs, drill.first_sums, drill.second_sums
    for unit in range(FIRST_UNITS):
        first[unit] = 0.0
    add_rows(first, drill.first, inputs.numbers, inputs.amounts, inputs.used)
    outward, firing = drill.outward[stage], 0
    for unit in range(FIRST_UNITS):
        inputs.numbers[firing], inputs.amounts[firing] = unit, first[unit]
        firing += first[unit] > 0
    for unit in range(SECOND_UNITS):
        second[unit] = drill.second_bias[stage][unit]
    add_rows(second, drill.second, inputs.numbers, inputs.amounts, firing)
    vp = drill.bias[stage]
    for index in range(firing):
        vp += inputs.amounts[index] * outward[inputs.numbers[index]]
    for unit in range(SECOND_UNITS):
        vp += max(second[unit], 0.0) * outward[FIRST_UNITS + unit]
    return vp


def promise(drill: Drill, me: Hotelier) -> float:
    """The value, if the ready guests and the pending choices work out."""
    vp = value(drill, me) + drill.inputs.ready * (READY_VP if me.turns else 12.0)
    vacant = (me.tiles & ~me.occupied).bit_count()
    for step in me.steps_to_do[: me.pending]:
        if step[0] == OCCUPY and vacant:
            vp, vacant = vp + 5.0, vacant - 1
        elif step[0] == SPLIT or step[0] == DIVIDE:
            vp += 2.0 * step[2]
        elif step[0] == HIRE and me.hand:
            vp += 1.5 * min(step[1], 4)
        elif step[0] == FILL:
            most = 0
            for lacks in me.lacks:
                most = max(most, lacks[0] + lacks[1] + lacks[2] + lacks[3])
            vp += 2.5 * most
    return vp


def settle(drill: Drill, seats: list[Hotelier], at: int) -> None:
    """Make a seat's pending choices, each as looks best by itself."""
    me = seats[at]
    while me.pending:
        options, best = choices.options(drill.cards, drill.rules, me), -inf
        if not options & options - 1:
            choices.answer(drill.cards, drill.rules, me, lowest(options))
            continue
        while options:
            seats[ANSWER] = me
            choices.answer(drill.cards, drill.rules, seats[ANSWER], lowest(options))
            hope = promise(drill, seats[ANSWER])
            if hope > best:
                best, seats[BEST_ANSWER] = hope, seats[ANSWER]
            options &= options - 1
        seats[at] = seats[BEST_ANSWER]


def check_in_guests(drill: Drill, seats: list[Hotelier], at: int) -> float:
    """Check in guests for as long as that pays, and return the value."""
    cards, rules, me = drill.cards, drill.rules, seats[at]
    moves.do_the_obvious(cards, rules, me)
    now = value(drill, me)
    while drill.inputs.ready:
        best = -inf
        for table in range(TABLES):
            if me.guests[table] == NONE or moves.serving_cost(rules, me, table) == NONE:
                continue
            rooms = moves.rooms_for(cards, me, table)
            while rooms:
                seats[CHECK_IN] = me
                moves.check_in(cards, rules, seats[CHECK_IN], table, lowest(rooms))
                hope = promise(drill, seats[CHECK_IN])
                if hope > best:
                    best, seats[BEST_CHECK_IN] = hope, seats[CHECK_IN]
                rooms &= rooms - 1
        if best == -inf:
            break
        settle(drill, seats, BEST_CHECK_IN)
        moves.do_the_obvious(cards, rules, seats[BEST_CHECK_IN])
        then = value(drill, seats[BEST_CHECK_IN])
        if then + READY_VP * (1 + drill.inputs.ready) < now:
            break
        now, seats[at] = then, seats[BEST_CHECK_IN]
    return now


def _find_openings(drill: Drill, seats: list[Hotelier]) -> int:
    """The ways to get to the die: with each guest or none, and with check-ins before or after."""
    rules, found, done = drill.rules, OPENINGS + 1, OPENINGS
    seats[OPENINGS] = seats[REAL]
    seats[OPENINGS].is_opening = 1
    while done < found:
        me = seats[done]
        moves.do_the_obvious(drill.cards, rules, me)
        drill.promises[done] = value(drill, me) + gauss(0.0, drill.whim)
        if drill.inputs.ready and found < SEATS and not me.has_checked_in:
            seats[found] = me
            check_in_guests(drill, seats, found)
            seats[found].has_checked_in = 1
            found += seats[found].occupied != me.occupied
        for place in range(len(rules.queue_costs)):
            cost = 0 if me.staff & rules.free_guests else rules.queue_costs[place]
            is_open = not me.has_bought and moves.free_table(me) != NONE
            if is_open and cost <= me.krones and found < SEATS:
                seats[found] = me
                seats[found].krones -= cost
                seats[found].has_bought, seats[found].has_checked_in = 1, 0
                moves.take_guest(rules, seats[found], place)
                found += 1
        done += 1
    return found


def _try_dice(drill: Drill, seats: list[Hotelier], opening: int, gap: int) -> float:
    """The best that an opening comes to."""
    cards, rules, me, best = drill.cards, drill.rules, seats[opening], -inf
    for action in range(COPY):
        if action >= ROOMS_ACTION and -inf < drill.outcomes[action] < drill.best - REGRET:
            continue
        for die in (action, COPY):
            if not me.dice[die] or (die == COPY and _is_no_better(rules, me, action)):
                continue
            whim, purse = gauss(0.0, drill.whim), me.krones - moves.fee(rules, me, die)
            for boost in range(min(1 if action == STAFF_ACTION else 2, purse + 1)):
                seats[DIE] = me
                _spend_turn(seats[DIE], gap)
                moves.take_die(cards, rules, seats[DIE], die, action, boost)
                outcome = _try_answers(drill, seats, action != ROOMS_ACTION, whim)
                best, drill.outcomes[action] = (
                    max(best, outcome),
                    max(drill.outcomes[action], outcome),
                )
                rooms = (seats[OUTCOME].tiles & ~me.tiles).bit_count()
                if action == ROOMS_ACTION and rooms < moves.strength_of(rules, me, die):
                    break
    return best


def _spend_turn(me: Hotelier, gap: int) -> None:
    me.turns, me.wait, me.is_opening, me.gap = me.turns - 1, me.wait - 1, 0, gap
    me.has_bought = me.has_checked_in = 0
    if gap == NONE:
        me.place = (me.place + me.rivals) % (me.rivals + 1)


def _is_no_better(rules: Rules, me: Hotelier, action: int) -> bool:
    """Whether a copy only costs more than the action's own die."""
    is_weaker = moves.strength_of(rules, me, COPY) <= moves.strength_of(rules, me, action)
    return is_weaker and me.dice[action] > 0 and moves.fee(rules, me, COPY) > 0


def _try_answers(drill: Drill, seats: list[Hotelier], is_wide: bool, whim: float) -> float:
    """Follow each answer to a die's action to the end of the turn, or else only the best."""
    taken, best = seats[DIE], -inf
    is_wide = is_wide and taken.pending > 0
    options = choices.options(drill.cards, drill.rules, taken) if is_wide else 1
    while options:
        seats[OUTCOME] = taken
        if is_wide:
            choices.answer(drill.cards, drill.rules, seats[OUTCOME], lowest(options))
        settle(drill, seats, OUTCOME)
        outcome = check_in_guests(drill, seats, OUTCOME)
        best = max(best, outcome)
        liking = outcome + whim + gauss(0.0, drill.whim / 2)
        if liking > drill.chosen:
            drill.chosen, seats[CHOSEN] = liking, seats[OUTCOME]
        options &= options - 1
    return best


def play_turn(drill: Drill, seats: list[Hotelier], gap: int) -> None:
    """Play the real seat's turn. `gap` is what its own will be afterwards."""
    found, tried = _find_openings(drill, seats), 0
    drill.best = drill.chosen = -inf
    drill.lesson = NONE
    for action in range(COPY):
        drill.outcomes[action] = -inf
    wanted = OPENINGS_TRIED + (random() < ANY_OPENING)
    while tried < wanted or drill.best == -inf:
        opening, most = NONE, -inf
        for other in range(OPENINGS, found):
            hope = drill.promises[other] + (100 * random() if tried == OPENINGS_TRIED else 0.0)
            if hope > most:
                opening, most = other, hope
        if opening == NONE:
            break
        drill.promises[opening], tried = -inf, tried + 1
        outcome = _try_dice(drill, seats, opening, gap)
        drill.best = max(drill.best, outcome)
        if outcome > -inf and (tried > OPENINGS_TRIED or random() * tried < 1):
            drill.lesson, drill.lesson_value = opening, outcome
    if drill.best == -inf:  # no die can be paid for
        _spend_turn(seats[REAL], gap)
        drill.best = value(drill, seats[REAL])
    else:
        seats[REAL] = seats[CHOSEN]
