"""Looks for a turn that a player could keep going for ever, which random play soon drops."""

from __future__ import annotations

from random import Random

from gah.engine.model.events import Event
from gah.engine.model.moves import END, PASS, Move
from gah.engine.model.state import State
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.runaway import was_cut_short

PATIENCE = 150
"""The moves that are tried in vain, since the turn last grew longer, before the search gives up."""
MOVES_TRIED = 3
"""In one position. With all of them, the search would never leave the last few of a dead end."""


def endless_turn(start: State, random: Random) -> list[Event]:
    """The last events of a way to play on until the engine steps in, if one is found."""
    path = [(start, _moves(start, random), list[Event]())]
    longest = in_vain = 0
    while path and in_vain < PATIENCE:
        before, untried, _ = path[-1]
        if not untried:
            path.pop()
            continue
        state = before.copy()
        Flow(state).play(untried.pop())
        if was_cut_short(state.log):
            return [event for *_, events in path for event in events]
        if state.moves_in_step > before.moves_in_step:
            path.append((state, _moves(state, random), state.log))
        longest, in_vain = (len(path), 0) if len(path) > longest else (longest, in_vain + 1)
    return []


def _moves(state: State, random: Random) -> list[Move]:
    moves = [move for move in state.legal if move not in (END, PASS)]
    return random.sample(moves, min(len(moves), MOVES_TRIED))
