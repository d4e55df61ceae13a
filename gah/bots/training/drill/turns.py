"""A quick search of one turn in the drill.

Nothing is allocated: a position is tried out in one of the `seats`, each of which has its job.
"""

from __future__ import annotations

from math import inf
from random import gauss, random

from gah.bots.network.sketch import NONE, TABLES, lowest
from gah.bots.training.drill import choices, moves
from gah.bots.training.drill.moves import COPY, ROOMS_ACTION, STAFF_ACTION
from gah.bots.training.drill.rules import Hotelier, Rules
from gah.bots.training.drill.values import READY_VP, Drill, promise, value

ANSWER, BEST_ANSWER, CHECK_IN, BEST_CHECK_IN, DIE, OUTCOME, CHOSEN = range(7)
IMAGINED, REAL, OPENINGS = range(7, 10)
MOST_OPENINGS = 20
SEATS = OPENINGS + MOST_OPENINGS
OPENINGS_TRIED, ANY_OPENING = 2, 0.3
"""In this share of turns it tries one more at random, to learn of those that it dislikes."""
REGRET = 3.0
"""Rooms, krones or Staff that were so many VP worse with one opening are not tried with others."""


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


def prospect(drill: Drill, seats: list[Hotelier], at: int) -> float:
    """What a turn promises with its best guest, by the network's word alone."""
    seats[OPENINGS] = seats[at]
    me = seats[OPENINGS]
    me.is_opening = 1
    moves.do_the_obvious(drill.cards, drill.rules, me)
    best = value(drill, me)
    for place in range(len(me.queue)):
        if _buy(drill.rules, seats, OPENINGS, place, ANSWER):
            best = max(best, value(drill, seats[ANSWER]))
    return best


def _buy(rules: Rules, seats: list[Hotelier], at: int, place: int, copy: int) -> bool:
    """Make a copy of a seat that has bought a guest, if it may."""
    me = seats[at]
    cost = 0 if me.staff & rules.free_guests else rules.queue_costs[place]
    if me.has_bought or moves.free_table(me) == NONE or cost > me.krones:
        return False
    seats[copy] = me
    seats[copy].krones -= cost
    seats[copy].has_bought, seats[copy].has_checked_in = 1, 0
    moves.take_guest(rules, seats[copy], place)
    return True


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
        for place in range(len(me.queue)):
            if found < SEATS and _buy(rules, seats, done, place, found):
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
