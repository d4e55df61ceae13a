"""Other seats' turns and the scorings, cut into steps that can be shown one by one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gah.engine.back_doors import tell, timeline_of
from gah.engine.game import Game
from gah.engine.model.events import Event
from gah.engine.model.moves import Move
from gah.engine.model.seating import HUMAN
from gah.engine.model.state import State
from gah.engine.runtime.position import Position
from gah.tui.panels.log import MINOR, is_scoring

SECONDS_A_STEP = {"slow": 1.1, "normal": 0.55, "fast": 0.2, "instant": 0.0}


class Step(NamedTuple):
    """A moment in the middle of a play."""

    state: State
    seat: int | None
    """Whose turn it is a part of, or None for a scoring."""
    start: int
    end: int
    """The events that it tells, as a slice of the log."""


class _Recorder(list[Event]):
    """A log that keeps the state as it stood at each event."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.states: list[State] = []

    def append(self, event: Event) -> None:
        super().append(event)
        self.states.append(self._state.copy())


def steps_of(game: Game, moves: Sequence[Move]) -> list[Step]:
    """What a play would have to tell. A human's own doings are not among it."""
    timeline = timeline_of(game.copy())
    state, seats = timeline.state, timeline.state.setup.seats
    offset, acting = len(state.log), None if seats[state.to_move].kind == HUMAN else state.to_move
    log = state.log = _Recorder(state)
    for move in moves:
        timeline.flow.play(move)
    position, steps = Position(state, 0), list[Step]()
    scoring: int | None = None
    for number, event in enumerate(log):
        at = offset + number
        is_verdict = event.kind in ("bonus", "penalty") and seats[event.seat].kind == HUMAN
        if event.kind in ("round_start", "final_scoring", "turn"):
            is_told = event.kind == "turn" and seats[event.seat].kind != HUMAN
            scoring, acting = None, event.seat if is_told else None
        elif scoring is not None:
            steps[-1] = Step(log.states[number], None, scoring, at + 1)
        elif is_scoring(state.rules, event) or is_verdict:
            scoring = at
            steps.append(Step(log.states[number], None, at, at + 1))
        elif acting is not None and event.kind not in MINOR and tell(event, position):
            steps.append(Step(log.states[number], acting, at, at + 1))
    return steps
