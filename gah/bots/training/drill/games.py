"""A whole game of the drill, and the lessons that it teaches."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import random, randrange

from gah.bots.network.inputs import read_all
from gah.bots.network.sketch import ITEM_KINDS, NONE, TABLES, Cards, final_vp, lowest, reachable
from gah.bots.training.drill import moves
from gah.bots.training.drill.rivals import ROUNDS, await_turn
from gah.bots.training.drill.rules import (
    DISMISS,
    GAIN,
    GUEST,
    LOSE_CAFE,
    LOSE_KITCHEN,
    PREPARE,
    REMOVE_OCCUPIED,
    REMOVE_VACANT,
    RETURN,
    Hotelier,
)
from gah.bots.training.drill.turns import REAL, play_turn, settle
from gah.bots.training.drill.values import Drill, certain_vp, forget_sums, value

STARTING_STAFF, STARTING_ROOMS, STARTING_KRONES, BONUS_SPACE = 6, 3, 10, 3
UNKNOWN_TILES = 0.04
"""The share that the network is not told, so that it can play with a mod's."""
MOST_LESSON_INPUTS, MOST_LESSONS = 128, 48
TURN_STARTS = 0.25
"""The share of the turns whose start is a lesson too."""
DECAY = 0.5
"""The λ of TD(λ)."""


@dataclass(slots=True)
class Lesson:
    """A position's inputs, and the VP that it had yet to bring."""

    numbers: list[int] = field(default_factory=lambda: [0] * MOST_LESSON_INPUTS)
    amounts: list[float] = field(default_factory=lambda: [0.0] * MOST_LESSON_INPUTS)
    stage: int = 0
    target: float = 0.0
    """Until the game is over, it is as the next position's value has it."""
    value: float = 0.0
    """As the network had it, or `NONE` for a lesson from which the game did not go on."""


def play(drill: Drill, seats: list[Hotelier], lessons: list[Lesson], nudges: float) -> int:
    """Play a game from the real seat as `deal` left it. Return how many lessons it has written."""
    me, drill.luck = seats[REAL], 0.0
    forget_sums(drill)
    for _ in range(STARTING_ROOMS):
        moves.push(me, PREPARE, 0, drill.cards.everything)
    moves.push(me, GUEST, 0, 0)
    settle(drill, seats, REAL)
    size = last = 0
    _note(drill, me, lessons[0], nudges)
    while me.turns:
        is_first = me.gap == NONE
        luck = await_turn(drill, seats)
        drill.luck += luck
        start = NONE
        if random() < TURN_STARTS:
            start = size = size + 1
            _write(drill, me, lessons[start])
        play_turn(drill, seats, 2 * (me.rivals - me.place) if is_first else NONE)
        lessons[last].target += drill.best - luck
        if start != NONE:
            lessons[start].target += drill.best
        if drill.lesson != NONE:
            size += 1
            _write(drill, seats[drill.lesson], lessons[size])
            lessons[size].target += drill.lesson_value
        size = last = size + 1
        _note(drill, me, lessons[size], nudges)
        if not me.wait:
            me.unused = 0
            _score_emperor(drill, seats)
            lessons[last].target += value(drill, me)
            if me.scorings:
                size = last = size + 1
                _note(drill, me, lessons[size], nudges)
    surprise = 0.0
    for index in range(size, -1, -1):
        if lessons[index].value != NONE:
            lessons[index].target += DECAY * surprise
            surprise = lessons[index].target - lessons[index].value
    return size + 1


def deal(drill: Drill, me: Hotelier) -> None:
    """Begin a game with a new seat, whose rivals, place and races are set."""
    rules = drill.rules
    _shuffle(rules.guest_deck)
    _shuffle(rules.staff_deck)
    for _ in range(len(me.queue)):
        moves.leave_queue(rules, me, len(me.queue) - 1)
    moves.draw_staff(rules, me, STARTING_STAFF)
    me.krones, me.turns, me.scorings = STARTING_KRONES, 2 * ROUNDS, len(rules.drops)
    for item in range(ITEM_KINDS):
        me.kitchen[item] = 1
    for scoring in range(me.scorings):
        me.emperor_tiles[scoring] = NONE if random() < UNKNOWN_TILES else rules.tiles[scoring]
    _face_scoring(drill, me)


def _shuffle(deck: list[int]) -> None:
    for place in range(1, len(deck)):
        other = randrange(place + 1)
        deck[place], deck[other] = deck[other], deck[place]


def _note(drill: Drill, me: Hotelier, lesson: Lesson, nudges: float) -> None:
    """Write down a position from which the game goes on, perhaps after a nudge."""
    if random() < nudges:
        _nudge(drill, me)
    _write(drill, me, lesson)
    lesson.value = value(drill, me) + lesson.target


def _write(drill: Drill, me: Hotelier, lesson: Lesson) -> None:
    inputs = drill.inputs
    read_all(drill.cards, me, inputs)
    for index in range(MOST_LESSON_INPUTS):
        lesson.numbers[index] = inputs.numbers[index]
        lesson.amounts[index] = inputs.amounts[index] if index < inputs.used else 0.0
    lesson.stage, lesson.target, lesson.value = me.turns, -certain_vp(drill.cards, me), NONE


def _nudge(drill: Drill, me: Hotelier) -> None:
    """Change a position a little, to tell what causes a score from what only goes with it."""
    cards, rules, kind, table = drill.cards, drill.rules, randrange(10), randrange(TABLES)
    vacant, change = me.tiles & ~me.occupied, randrange(-3, 4)
    if kind == 0:
        me.krones = min(max(0, me.krones + change), moves.MOST_KRONES)
    elif kind == 1:
        me.steps = min(max(0, me.steps + change), len(rules.emperor_vp) - 1)
    elif kind == 2:
        item = randrange(ITEM_KINDS)
        me.kitchen[item] = max(0, me.kitchen[item] + change)
    elif kind == 3:
        me.tiles |= _any_of(reachable(cards, me.tiles))
    elif kind == 4 and change > 0:
        me.occupied |= _any_of(vacant)
    elif kind == 4:
        me.tiles ^= _any_of(vacant)
    elif kind == 5:
        moves.draw_staff(rules, me, 1)
    elif kind == 6 and me.hand:
        card = lowest(_any_of(me.hand))
        me.krones = max(0, me.krones - rules.hire_costs[card] // 2)
        moves.employ(cards, rules, me, card)
        me.pending = 0
        me.unused *= me.gap != NONE
    elif kind == 7 and moves.free_table(me) != NONE:
        moves.take_guest(rules, me, randrange(len(me.queue)))
    elif kind == 8:
        for item in range(ITEM_KINDS):
            me.lacks[table][item] = 0
    elif kind == 9 and change > 0:
        me.staff_size += 1  # as a mod's card would


def _any_of(mask: int) -> int:
    for _ in range(randrange(max(1, mask.bit_count()))):
        mask &= mask - 1
    return mask & -mask


def _face_scoring(drill: Drill, me: Hotelier) -> None:
    if me.scorings:
        me.drop = drill.rules.drops[me.scorings - 1]
        me.wait = me.turns - drill.rules.scoring_turns[me.scorings - 1]


def _score_emperor(drill: Drill, seats: list[Hotelier]) -> None:
    cards, rules, me = drill.cards, drill.rules, seats[REAL]
    me.vp += rules.emperor_vp[me.steps]
    me.steps, me.scorings = max(0, me.steps - me.drop), me.scorings - 1
    tile = rules.tiles[me.scorings]
    _face_scoring(drill, me)
    if me.steps >= BONUS_SPACE:
        moves.set_off(cards, rules, me, rules.on_bonus)
        moves.run(cards, rules, me, rules.bonuses[tile])
        settle(drill, seats, REAL)
        me.unused = 0
    elif not me.steps and me.staff & rules.pardons and me.krones:
        me.krones -= 1
    elif not me.steps and not _suffer(drill, me, tile):
        me.vp -= rules.fallback_vp[tile]


def _top_floor(cards: Cards, spaces: int) -> int:
    highest = 0
    for floor in cards.parts[0]:
        if floor & spaces:
            highest = floor & spaces
    return highest


def _suffer(drill: Drill, me: Hotelier, tile: int) -> bool:
    """Carry out a penalty, if it can be."""
    cards, rules = drill.cards, drill.rules
    kind, amount = rules.penalties[tile][0][0], rules.penalties[tile][0][1]
    vacant, finals = me.tiles & ~me.occupied, me.staff & cards.final_staff
    if kind in (LOSE_KITCHEN, LOSE_CAFE):
        for item in range(ITEM_KINDS):
            me.kitchen[item] = 0
            for table in range(TABLES):
                if kind == LOSE_CAFE and me.guests[table] != NONE:
                    me.lacks[table][item] = rules.orders[me.guests[table]][item]
    elif kind == RETURN:
        if me.hand_size < amount:
            return False
        for _ in range(amount):
            me.hand ^= _any_of(me.hand & ~cards.final_staff or me.hand)
        me.hand_size -= amount
    elif kind == REMOVE_VACANT:
        if vacant.bit_count() < amount:
            return False
        for _ in range(amount):
            me.tiles ^= _any_of(_top_floor(cards, me.tiles & ~me.occupied))
    elif kind == REMOVE_OCCUPIED:
        below = me.occupied
        for _ in range(amount):
            floor = _top_floor(cards, below)
            room, below = _any_of(floor), below & ~floor
            me.tiles, me.occupied = me.tiles ^ room, me.occupied ^ room
    elif kind == DISMISS:
        if not finals:
            return False
        worst = lowest(finals)
        while finals:
            if final_vp(cards, me, lowest(finals)) < final_vp(cards, me, worst):
                worst = lowest(finals)
            finals &= finals - 1
        me.staff, me.staff_size = me.staff ^ 1 << worst, me.staff_size - 1
    elif kind == GAIN and me.krones + rules.goods[amount][1] < 0:
        return False
    else:
        moves.run(cards, rules, me, rules.penalties[tile])
    return True
