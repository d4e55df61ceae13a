"""What happens between a seat's turns in the drill. The rivals are only chance, like the dice."""

from __future__ import annotations

from random import random, randrange

from gah.bots.network.sketch import NONE
from gah.bots.training.drill import moves
from gah.bots.training.drill.rules import Hotelier, Rules
from gah.bots.training.drill.turns import IMAGINED, REAL, prospect
from gah.bots.training.drill.values import Drill

ROUNDS = 7
CLAIM_CHANCE = (0.0, 0.0, 0.02, 0.08, 0.2, 0.26, 0.3)
"""That a rival claims a Politics card in one turn of each round."""
STAFF_CHANCE = 0.75
"""That a rival hires in a turn. Only game-end cards matter."""
OTHER_WAYS = 6
"""In which things might have gone, to tell how lucky the real one was."""


def await_turn(drill: Drill, seats: list[Hotelier]) -> float:
    """Play on to the real seat's next turn, and return its luck: the VP beyond the usual.

    Luck averages zero whatever the network says. So a lesson without it is as true, and less noisy.
    """
    usual = 0.0
    for _ in range(OTHER_WAYS):
        seats[IMAGINED] = seats[REAL]
        _draw_afresh(drill.rules, seats[IMAGINED])
        _play_rivals(drill.rules, seats[IMAGINED])
        usual += prospect(drill, seats, IMAGINED) / OTHER_WAYS
    _play_rivals(drill.rules, seats[REAL])
    return prospect(drill, seats, REAL) - usual


def _draw_afresh(rules: Rules, me: Hotelier) -> None:
    """The new guests, and those to come, are taken from further down the deck."""
    deck = rules.guest_deck
    skipped = randrange(max(1, len(deck) - me.guests_drawn - 2 * me.rivals))
    me.guests_drawn += skipped - me.new_guests
    for place in range(min(me.new_guests, len(me.queue))):
        me.queue[place] = deck[me.guests_drawn % len(deck)]
        me.guests_drawn += 1


def _play_rivals(rules: Rules, me: Hotelier) -> None:
    round = ROUNDS - (me.turns + 1) // 2
    if me.gap == NONE:
        last_place = (me.place + 1) % (me.rivals + 1)
        for _ in range(last_place if round else 0):
            _play_rival(rules, me, round - 1)
        for die in range(6):
            me.dice[die] = 0
        for _ in range(8 + 2 * me.rivals):
            me.dice[randrange(6)] += 1
        me.unused, me.gap = me.staff & rules.once_a_round, me.place
    for _ in range(me.gap):
        _play_rival(rules, me, round)
    me.gap = me.new_guests = 0


def _play_rival(rules: Rules, me: Hotelier, round: int) -> None:
    """It leans to guests with many VP, and to spaces with many dice."""
    one, other = randrange(len(me.queue)), randrange(len(me.queue))
    is_better = rules.guest_vp[me.queue[one]] > rules.guest_vp[me.queue[other]]
    moves.leave_queue(rules, me, one if is_better else other)
    die, most = 0, 0.0
    for space in range(6):
        appeal = me.dice[space] + 3.5 * random()
        if me.dice[space] and appeal > most:
            die, most = space, appeal
    me.dice[die] -= 1
    for race in range(len(me.races)):
        if random() < CLAIM_CHANCE[round] * (1 - me.places[race] / me.rivals):
            me.places[race] += 1
            if not rules.politics_vp[me.places[race]]:
                me.races[race] = NONE
    if random() < STAFF_CHANCE / me.rivals:
        me.rivals_staff |= 1 << randrange(len(rules.staff_deck)) & ~(me.staff | me.hand)
