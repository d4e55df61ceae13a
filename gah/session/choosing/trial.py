"""Moves tried out in guessed games, to learn all that is certain about them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from itertools import takewhile
from typing import NamedTuple

from gah.engine.back_doors import timeline_of
from gah.engine.game import View
from gah.engine.model.entries import Holding
from gah.engine.model.events import Event
from gah.engine.model.moves import Move
from gah.engine.model.state import State, Task
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary.topics.extra_events import GAMBLES

MOVING_ON = ("turn", "round_start", "bonus", "penalty")
SECOND_GUESSES = (1, 2)


class TriedMove(NamedTuple):
    """One move of a trial."""

    before: State
    move: Move
    events: tuple[Event, ...]


class Trial(NamedTuple):
    """What some moves bring the seat that plays them."""

    steps: tuple[TriedMove, ...]
    events: tuple[Event, ...]
    """Its own, until the game moves on. Of a card that comes to light, only that it does."""
    after: State | None
    """None if the game moves on, or chance decides. Its hidden cards are made up."""
    reveals: bool
    gamble: str = ""
    """What is left to chance, in words. Nothing that follows it is among the events."""

    @property
    def before(self) -> State:
        """The game in which the first move was tried."""
        return self.steps[0].before

    @property
    def new_tasks(self) -> Iterator[Task]:
        """What the moves leave waiting, the most urgent first."""
        waited = {id(task) for frame in self.before.stack for task in frame}
        for frame in reversed(self.after.stack) if self.after else ():
            yield from (task for task in frame if id(task) not in waited)


@dataclass(slots=True)
class _MutedState(State):
    """A game in which one holding's modifiers do nothing, even if it comes into play later."""

    muted: Holding | None = None

    def in_force(self, seat: int) -> list[Holding]:
        held = State.in_force(self, seat)
        return [replace(card, modifiers=()) if card is self.muted else card for card in held]


def try_out(view: View, moves: Sequence[Move]) -> Trial:
    """Play legal moves. Past a reveal, only what happens in several guesses counts as known."""
    trial = _play(_guess(view, 0), moves)
    for seed in SECOND_GUESSES if trial.reveals else ():
        events = _play(_guess(view, seed), moves).events
        if events != trial.events:
            alike = takewhile(
                lambda pair: pair[0] == pair[1], zip(trial.events, events, strict=False)
            )
            trial = trial._replace(events=tuple(event for event, _ in alike), after=None)
    return trial


def without_modifiers(holding: Holding, tried: TriedMove) -> tuple[Event, ...]:
    """A move's events if a holding changed no number. A price is paid even if it is too high."""
    twin = tried.before.copy()
    state = _MutedState(**{f.name: getattr(twin, f.name) for f in fields(State)}, muted=holding)
    state.index_powers()
    return _play(state, [tried.move]).events


def _guess(view: View, seed: int) -> State:
    return timeline_of(view.guess(seed)).state


def _play(state: State, moves: Sequence[Move]) -> Trial:
    flow, steps, reveals, moves_on = Flow(state), list[TriedMove](), False, False
    for move in moves:
        before, state.log = state.copy(), []
        flow.play(move)
        caused = list(takewhile(lambda event: not moves_game_on(event, state.rules), state.log))
        if gamble := next((event for event in caused if event.kind in GAMBLES), None):
            certain = takewhile(lambda event: event.kind not in GAMBLES, caused)
            steps.append(
                TriedMove(before, move, tuple(_foreseeable(list(certain), before.to_move)))
            )
            events = tuple(event for step in steps for event in step.events)
            return Trial(tuple(steps), events, None, True, gamble.facts["effect"])
        steps.append(TriedMove(before, move, tuple(_foreseeable(caused, before.to_move))))
        reveals |= any(event.reveals for event in caused)
        moves_on |= len(caused) < len(state.log)
    events = tuple(event for step in steps for event in step.events)
    return Trial(tuple(steps), events, None if moves_on else state, reveals)


def moves_game_on(event: Event, rules: Ruleset) -> bool:
    """Whether an event begins a turn, a round or a scoring, and so is no choice's own doing."""
    return event.kind in MOVING_ON or rules.events[event.kind].opens_scoring


def _foreseeable(events: Sequence[Event], seat: int) -> Iterator[Event]:
    has_drawn = False
    for event in events:
        has_drawn |= event.reveals
        is_chance = event.reveals and event.kind not in ("draw", "look")
        is_doubtful = has_drawn and event.kind == "missed"  # the new card may be just the one
        if event.seat == seat and not is_chance and not is_doubtful:
            yield event
