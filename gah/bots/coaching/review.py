"""A seat's turns in a finished game, and what Master would have made of each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gah.bots.coaching.hints import can_follow, sure_moves
from gah.bots.coaching.master import best_plans, worth
from gah.bots.coaching.merits import merits
from gah.bots.coaching.steps import in_words
from gah.bots.search.planner import ShouldStop
from gah.bots.search.plans import Plan
from gah.bots.search.quick_choice import patience_left, suggest
from gah.engine.back_doors import timeline_of
from gah.engine.game import Game, View
from gah.engine.model.moves import DONE, END, PASS, Move
from gah.engine.model.state import State
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.timeline import Timeline

CLEARLY = 5.0
"""The VP by which Master's turn has to lead. Its judgement is not finer than that."""


class PlayedTurn(NamedTuple):
    """A turn up to its `end`, which would reveal what follows."""

    start: State
    moves: tuple[Move, ...]
    end: State
    first: int
    """How many moves of the game came before it."""


class Way(NamedTuple):
    """One way to play a turn, beside another."""

    turn: PlayedTurn
    steps: tuple[str, ...]
    merits: tuple[str, ...]
    """What it has over the other."""


class Slip(NamedTuple):
    """A turn, and a clearly better one."""

    played: Way
    better: Way
    cost: float
    """In VP at the end of the game."""


def turns_of(game: Game, seat: int) -> Iterator[PlayedTurn]:
    """Each turn that a seat played to its end, which a pass is not."""
    timeline = timeline_of(game)
    origin = timeline.checkpoints[0]
    replay = Timeline(origin.state)
    state, start, first = replay.state, None, 0
    for number, move in enumerate(timeline.moves[origin.moves :], origin.moves):
        if state.turn.seat == seat == state.to_move:
            if not state.turn.begun and not state.stack:
                start, first = None if move == PASS else state.copy(), number
            if move == END and start:
                yield PlayedTurn(start, tuple(timeline.moves[first:number]), state.copy(), first)
                start = None
        replay.flow.play(move)


def slip_in(turn: PlayedTurn, should_stop: ShouldStop = None) -> Slip | None:
    """Master's turn, if it is clearly better in a way that can be told. It may raise `Stopped`.

    It has to look better from what the seat could see, and to come out better with the cards that
    were really to come. Neither hindsight nor an unlucky draw counts against the player.
    """
    start, seat = turn.start, turn.start.to_move
    plan, played = _plan(start, should_stop), worth(start, turn.end, seat)
    if (foreseen := _promise(start, plan) - played) < CLEARLY:
        return None
    if (foreseen := foreseen - _bad_luck(turn, should_stop)) < CLEARLY:
        return None
    masters = _played_out(turn, plan, should_stop)
    cost, better = min(foreseen, worth(start, masters.end, seat) - played), _way(masters, turn)
    return Slip(_way(turn, masters), better, cost) if cost >= CLEARLY and better.merits else None


def _promise(start: State, plan: Plan) -> float:
    return worth(start, plan.state, start.to_move) + plan.credit


def _bad_luck(turn: PlayedTurn, should_stop: ShouldStop) -> float:
    """How much less the turn promised once the seat had seen the Staff cards that it drew."""
    start, seat, lost = turn.start, turn.start.to_move, 0.0
    state = start.copy()
    for move in turn.moves:
        before = state.copy()
        Flow(state).play(move)
        if _cards(state, seat) - _cards(before, seat) and before.to_move == seat == state.to_move:
            hoped, drawn = (_promise(start, _plan(at, should_stop)) for at in (before, state))
            lost += max(0.0, hoped - drawn)
    return lost


def _cards(state: State, seat: int) -> set[str]:
    player = state.players[seat]
    return {*player.hand, *player.looking, *player.staff}


def _plan(state: State, should_stop: ShouldStop) -> Plan:
    """A pass is a bet on new dice, with nothing to show beside a turn."""
    plans = best_plans(View(state, state.to_move), should_stop)
    return next((plan for plan in plans if plan.moves != (PASS,)), plans[0])


def _played_out(turn: PlayedTurn, first: Plan, should_stop: ShouldStop) -> PlayedTurn:
    """The turn in the real game, planned anew wherever a hint would be asked for again."""
    state, seat, moves = turn.start.copy(), turn.start.to_move, list[Move]()
    while not state.winners:
        view = View(state, state.to_move)
        run: Sequence[Move]
        if state.to_move != seat or not patience_left(state):
            run = [suggest(view)]
        else:
            plan = _plan(state, should_stop) if moves else first
            run = sure_moves(view, plan)
            run = run if can_follow(state, run) else plan.playable()
        for move in run:
            if move in (END, PASS) and not state.stack:
                return PlayedTurn(turn.start, tuple(moves), state, turn.first)
            Flow(state).play(move)
            moves.append(move)
    return PlayedTurn(turn.start, tuple(moves), state, turn.first)


def _way(ours: PlayedTurn, theirs: PlayedTurn) -> Way:
    steps = in_words(ours.start, ours.moves, but=[DONE])
    return Way(ours, steps, merits(ours.start, ours.end, theirs.end))
