"""Follows a player through a lesson."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import TYPE_CHECKING

from gah.engine.challenges.entries import PLAYER, challenge_of
from gah.engine.challenges.script import Cue, Script
from gah.engine.model.moves import Move
from gah.engine.model.state import UNCOVERED
from gah.session.history import OPENING, History, Undo
from gah.session.school.guidance import Guidance, Saying

if TYPE_CHECKING:
    from gah.session.school.advice import Adviser

REORDERED = 6
"""So many choices can be made out of order, and the script still go on."""


class Tutor:
    """What it says follows from the game as it stands, so a save holds nothing for it."""

    seat = PLAYER

    def __init__(self, history: History) -> None:
        self._history = history
        rules = history.state.rules
        lesson = challenge_of(rules) if rules.challenge else None
        self._steps = lesson.steps if lesson else ()
        self.may_stray = lesson.may_stray if lesson else True
        self._script = Script(history.origin, self._steps)
        self._sayings = [
            Saying(step.text, number, step.place, step.answer)
            for number, step in enumerate(self._steps, 1)
        ]
        self._total = 0 if self.may_stray else len(self._steps)
        self._adviser: Adviser | None = None

    def guidance(self) -> Guidance:
        """For the player, who is to move or has finished."""
        if found := self._on_script():
            to_read, cues = found
            mine = takewhile(lambda cue: cue.seat == PLAYER, cues)
            to_play = [(cue.move, self._sayings[cue.step]) for cue in mine]
            return Guidance(to_read, to_play or self._advice(), steps=self._total)
        if way_back := self._way_back():
            step = self._script.cues[way_back[0]].step
            return Guidance(missed=self._sayings[step], steps=self._total)
        return Guidance(self._on_the_round(), self._advice())

    def think_ahead(self, moves: Sequence[Move]) -> None:
        """The player is likely to make these moves next."""
        if self._adviser and self._script.place_of(self._history.state) is None:
            self._adviser.think_ahead(moves)

    def bots_move(self) -> list[Move]:
        """What the script has the bot to move do, so that a lesson outlives a change of bots."""
        place = self._script.place_of(self._history.state)
        return [] if place is None else [cue.move for cue in self._script.cues[place : place + 1]]

    def undo_to_script(self) -> Undo | None:
        """What takes a player who has strayed back to the step. It counts as no help."""
        if not (way_back := self._way_back()):
            return None
        return Undo(self._history.latest + 1 - way_back[1], False, frozenset([PLAYER]))

    def _on_script(self) -> tuple[list[Saying], list[Cue]] | None:
        """The steps to read now and the cues that are left, unless the player has strayed."""
        cues, state = self._script.cues, self._history.state
        if (place := self._script.place_of(state)) is not None:
            first = cues[place - 1].step + 1 if place else 0
            ahead = takewhile(lambda s: not self._steps[s.number - 1].moves, self._sayings[first:])
            is_between = place in (0, len(cues)) or cues[place].step >= first
            return list(ahead) if is_between else [], cues[place:]
        for place, play in islice(self._places_passed(), 1) if self._steps else ():
            if (left := self._reordered(place, play)) is not None:
                return [], left
        return None

    def _places_passed(self) -> Iterator[tuple[int, int]]:
        """The places of the script at which the player chose, with that play. The last is first."""
        history = self._history
        oldest = max(OPENING, history.latest - REORDERED) if self.may_stray else OPENING
        for number in range(history.latest, oldest, -1):
            play = history.recall(number)
            place = self._script.place_of(play.before)
            if place is not None and play.mover == PLAYER:
                yield place, number

    def _reordered(self, place: int, play: int) -> list[Cue] | None:
        """The cues that are left, if the moves since a place were its next ones, reordered."""
        history, cues = self._history, self._script.cues
        made = [m for n in range(play, history.latest + 1) for m in history.recall(n).moves]
        left, end = [], place
        for cue in cues[place:]:
            if not made:
                break
            end += 1
            if cue.move in made:
                made.remove(cue.move)
            else:
                left.append(cue)
        if made or not self._script.is_reached(history.state, left):
            return None
        return left + cues[end:]

    def _way_back(self) -> tuple[int, int] | None:
        if self.may_stray or self._history.state.winners:
            return None
        passed = next(self._places_passed(), None)
        return passed if passed and passed[0] < len(self._script.cues) else None

    def _on_the_round(self) -> list[Saying]:
        """The steps that are read as a round begins, whatever has been played."""
        state = self._history.state
        own = (by for seat, by in zip(state.order, state.covered, strict=True) if seat == PLAYER)
        is_first = state.turn.seat == PLAYER and set(own) == {UNCOVERED}
        if not is_first or state.turn.begun or state.stack or state.winners:
            return []
        return [s for s in self._sayings if self._steps[s.number - 1].round == state.round]

    def _advice(self) -> list[tuple[Move, Saying]]:
        if self._history.state.winners:
            return []
        from gah.session.school.advice import Adviser  # whoever keeps to the steps needs no bot

        self._adviser = self._adviser or Adviser(self._history)
        return self._adviser.advice()
