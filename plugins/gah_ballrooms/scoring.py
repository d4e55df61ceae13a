"""Scoring a ballroom, and what a seat may expect of those to come."""

from collections.abc import Hashable
from functools import lru_cache

from gah.plugin import Position, Table
from gah_ballrooms import floor, sources
from gah_ballrooms.entries import Ballroom, dancing
from gah_ballrooms.places import DancePlace
from gah_ballrooms.prizes import Crowd, Prizes

# Rough worth in VP, for bots. None of this is a rule.
CHAMPAGNE_WORTH = 1.0
"""On top of its VP at the end, for each that a waiting dancer could use."""
REHEARSED_WORTH = 2.0
"""For each dancer gone from an area that is nearly empty."""


def forecast(position: Position, ballroom: Ballroom, *more: DancePlace) -> tuple[int, ...]:
    """What each seat would gain or lose if a ballroom were scored now, with any `more` dancers."""
    penalty = dancing(position.rules).absence_penalty
    return _scores(ballroom.scoring, floor.crowd(position, ballroom, *more), penalty)


@lru_cache(maxsize=1024)
def _scores(prizes: Prizes, crowd: Crowd, penalty: int) -> tuple[int, ...]:
    awards = zip(prizes.award(crowd), crowd, strict=True)
    return tuple(vp if any(rows) else -penalty for vp, rows in awards)


def score_ballroom(table: Table) -> None:
    """Score this round's ballroom, if it has one."""
    if table.round in floor.open_ballrooms(table):
        score_next(table)


def score_next(table: Table) -> None:
    """Score the first of the open ballrooms for every seat, which closes it."""
    round, ballroom = next(iter(floor.open_ballrooms(table).items()))
    floor.close_ballroom(table, round)
    table.emit("ballroom_scoring", {"ballroom": ballroom.id})
    dancers = [sum(rows) for rows in floor.crowd(table, ballroom)]
    scores = forecast(table, ballroom)
    for seat in table.everyone():
        mine = dancers[seat.seat]
        facts = {"ballroom": ballroom.id, "dancers": mine}
        seat.emit("ball", facts)
        seat.score(scores[seat.seat], sources.of_scoring(ballroom))
        if sum(theirs >= mine for theirs in dancers) == 1:
            seat.emit("ballroom_lead", facts)


def outlook(position: Position) -> float:
    """The VP that a seat's dancers, champagne and rehearsal room still promise."""
    known = _outlooks_at(floor.everything(position))
    key = position.seat, position.round, position.stock(dancing(position.rules).item)
    if key not in known:
        known[key] = _outlook(position)
    return known[key]


@lru_cache(maxsize=256)
def _outlooks_at(everything: Hashable) -> dict[tuple[int, int, int], float]:
    """Bots ask at every position that they search, and few of their moves send a dancer."""
    return {}


def _outlook(position: Position) -> float:
    ballrooms = floor.open_ballrooms(position)
    if not ballrooms:
        return 0.0
    worth = 0.0
    for round, ballroom in ballrooms.items():
        vp = forecast(position, ballroom)[position.seat]
        # The further off a scoring is, the likelier a seat is to get a dancer there in time.
        worth += vp if vp >= 0 else vp * 2 / (2 + round - position.round)
    if room := floor.rehearsal_room(position):
        waiting = floor.waiting(position)
        rounds_left = max(ballrooms) - position.round
        champagne = min(position.stock(dancing(position.rules).item), sum(waiting), rounds_left)
        worth += CHAMPAGNE_WORTH * champagne
        for area, left in zip(room.areas, waiting, strict=True):
            if 0 < left <= rounds_left + 1:
                worth += REHEARSED_WORTH * (area.dancers - left) ** 2 / area.dancers
    return worth
