"""A lesson's steps played through, so that a position tells how far the player has come."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gah.engine.challenges.entries import PLAYER
from gah.engine.challenges.lessons import LessonStep
from gah.engine.model.errors import IllegalMove
from gah.engine.model.moves import Move, parse_move
from gah.engine.model.state import State
from gah.engine.runtime.flow import Flow
from gah.engine.views.refusals import why_not
from gah.text.quoting import quoted, suggestion


class Cue(NamedTuple):
    """A move of the script."""

    move: Move
    step: int
    """The index of the step that asks for it."""
    seat: int


class Script:
    """It goes by positions and not by moves, so it holds through an undo or a resume."""

    def __init__(self, origin: State, steps: Sequence[LessonStep]) -> None:
        self.cues: list[Cue] = []
        """As far as they can be played."""
        self.faults: list[tuple[str, str]] = []
        """Each as the field and the problem."""
        self.state = origin.copy()
        """Where the cues lead."""
        self._flow = Flow(self.state)
        self._flow.settle()
        self._places = {_likeness(self.state): 0}
        for index, step in enumerate(steps):
            path = f"steps[{index + 1}]"
            self.faults += [(f"{path}.look", why) for why in _not_in_sight(step, self.state)]
            if problem := self._play(step, index):
                self.faults.append((f"{path}.play", problem))
                break

    def _play(self, step: LessonStep, index: int) -> str | None:
        for number, text in enumerate(step.moves):
            try:
                move = parse_move(text)
                if move not in self.state.legal:
                    raise IllegalMove(why_not(self.state, move))
            except IllegalMove as error:
                return f"{quoted(text)} cannot be played: {error}"
            if not number and self.state.to_move != PLAYER:
                return f"{quoted(text)} is a bot's move; add it to the step before"
            self.cues.append(Cue(move, index, self.state.to_move))
            self._flow.play(move)
            self._places[_likeness(self.state)] = len(self.cues)
        return None

    def place_of(self, state: State) -> int | None:
        """How many cues lie behind a position, if it is one of the script's."""
        return self._places.get(_likeness(state))

    def is_reached(self, state: State, cues: Iterable[Cue]) -> bool:
        """Whether some cues can be played from a position, and lead to one of the script's."""
        flow = Flow(state := state.copy())
        for cue in cues:
            if cue.move not in state.legal:
                return False
            flow.play(cue.move)
        return self.place_of(state) is not None


def _likeness(state: State) -> str:
    """What positions share that differ only in the order in which things were done."""
    seats = [
        (
            (seat.stock, seat.cafe, seat.tiles, seat.occupied),
            [sorted(cards) for cards in (seat.hand, seat.looking, seat.staff)],
            (sorted(seat.held), sorted(seat.tallies.items())),
        )
        for seat in state.players
    ]
    moment = state.round, state.step, state.covered, state.waiting, str(state.turn)
    asked = state.to_move, sorted(map(str, state.legal)), sum(map(len, state.stack))
    table = state.dice, state.queue, state.politics, state.notes
    return json.dumps([seats, moment, asked, table], sort_keys=True, default=dict)


def _not_in_sight(step: LessonStep, state: State) -> Iterator[str]:
    (place, id), rules, me = step.place, state.rules, state.players[PLAYER]
    things: dict[str, Iterable[str]] = {
        "guests": state.queue,
        "dice": map(str, rules.actions),
        "hotel": rules.rooms(me.hotel),
        "cafe": me.cafe,
        "staff": (*me.hand, *me.looking, *me.staff, *(id for _, id in me.held)),
        "politics": state.politics,
        "board": rules.registry.panels,
    }
    there = list(things.get(place, ()))
    if (id or place == "board") and id not in there:
        yield f"there is no {quoted(id)} under {place} at this step; {suggestion(id, there)}"
    if place == "rival" and len(state.players) < 2:
        yield "needs a rival; add one to `seats`"
