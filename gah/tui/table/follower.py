"""Follows a session for the table: what is told, who has the keyboard, and what is asked."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from textual.timer import Timer

from gah.engine.model.moves import Move
from gah.session import KEYBOARD, Change, Handout, Session, StoryStep, TableView
from gah.storage.profile.settings import Settings
from gah.tui.panels.scene import Tableau
from gah.tui.table import popups
from gah.tui.table.chooser import Chooser
from gah.tui.table.items import ItemsDialog

SECONDS_A_STEP = {"slow": 1.1, "normal": 0.55, "fast": 0.2, "instant": 0.0}


class Stage(Protocol):
    """What a follower needs of its screen."""

    def look_at(self, chooser: Chooser) -> None: ...

    def update(self) -> None: ...

    def open(self, popup: popups.Popup) -> None: ...

    def close_popups(self) -> None: ...

    def show_results(self) -> None: ...

    def after(self, seconds: float, then: Callable[[], None]) -> Timer: ...


class Follower:
    """Takes the table from one choice of a human to the next."""

    def __init__(self, session: Session, settings: Settings, stage: Stage) -> None:
        self._settings, self._stage = settings, stage
        self.spectator = session.watch(None, self._changed)
        humans = [seat for seat, by in enumerate(session.suppliers) if by == KEYBOARD]
        self._watchers = {seat: session.watch(seat) for seat in humans}
        self.watcher = next(iter(self._watchers.values()), self.spectator)
        """That of the seat whose table is shown."""
        self.holder = humans[0] if len(humans) == 1 else None
        """Who has the keyboard, and so whose secret cards may be shown."""
        self.step: StoryStep | None = None
        """The part of another seat's turn that is being told."""
        self.scoring: StoryStep | None = None
        self.is_news = self.watcher.table.phase != "setup"
        """Whether the story tells of other seats."""
        self._steps: deque[StoryStep] = deque()
        self._timer: Timer | None = None
        self._is_hurried = False
        self._skip_to_now()

    def _skip_to_now(self) -> None:
        self._asked, self._lines = self.watcher.table, len(self.watcher.log)
        self.before: Tableau | None = None
        self.story_start = self._lines - len(self.spectator.recap.lines)

    def close(self) -> None:
        """Stop following."""
        for watcher in (self.spectator, *self._watchers.values()):
            watcher.close()

    @property
    def is_telling(self) -> bool:
        """Whether the table shown lies in the past."""
        return bool(self.step or self.scoring)

    def play(self, number: int, moves: Sequence[Move]) -> None:
        """Answer a question."""
        if not self.watcher.play(number, moves):
            self._stage.update()

    def hand_out(self, number: int, handout: Handout) -> None:
        """Open the items dialog."""
        self._stage.open(ItemsDialog(handout, lambda: self.play(number, handout.moves)))

    def _changed(self, change: Change) -> None:
        if change is Change.NOTICED:
            self._stage.update()
            return
        if change is Change.JUMPED:
            self._stop_timer()
            self._steps.clear()
            self._stage.close_popups()
            self._skip_to_now()
        else:
            self._queue_steps()
        self.go_on()

    def _queue_steps(self) -> None:
        """Other humans were at this keyboard themselves, so their doings are not told."""
        asked, now = self._asked, self.watcher.table
        steps = [
            step
            for step in self.watcher.steps_since(self._lines)
            if step.kind == "scoring" or (step.kind == "deed" and step.seat not in self._watchers)
        ]
        if asked.to_move in self._watchers:
            deeds = [step.start for step in steps if step.kind == "deed"]
            has_passed_on = now.to_move != asked.to_move
            self.story_start = deeds[0] if deeds else self._lines
            self.is_news = bool(deeds) or has_passed_on
            self.before = Tableau(asked) if steps or has_passed_on else None
        self._steps += steps
        self._asked, self._lines = now, len(self.watcher.log)

    def go_on(self) -> None:
        """Tell the next step, or else turn to whoever is to move."""
        self.step = self.scoring = None
        pause = 0 if self._is_hurried else SECONDS_A_STEP[self._settings.speed]
        while self._steps:
            step = self._steps.popleft()
            if step.kind == "scoring" or pause:
                self._tell(step, pause)
                return
        seat = self.watcher.table.to_move
        is_here = seat is not None and seat in self._watchers
        if seat is not None and is_here and (seat == self.holder or not self._settings.hand_over):
            self._ask(seat)
            return
        tableau = self._show(self.watcher.table)
        if seat is not None and is_here:
            self.holder = None
            self._stage.open(popups.hand_over(tableau.name(seat, "bold"), partial(self._ask, seat)))
            return
        self._stage.update()
        if seat is None:
            self._stage.show_results()

    def _show(self, table: TableView) -> Tableau:
        tableau = Tableau(table)
        self._stage.look_at(Chooser(tableau))
        return tableau

    def _tell(self, step: StoryStep, pause: float) -> None:
        tableau = self._show(step.table)
        if step.kind == "scoring":
            self.scoring = step
            self._stage.open(popups.scoring(tableau, step.lines, self.go_on))
        else:
            self.step, self._timer = step, self._stage.after(pause, partial(self._end_step, step))
            self._stage.update()

    def _end_step(self, step: StoryStep) -> None:
        if step is self.step:  # stopping a timer does not recall a tick that is on its way
            self.go_on()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()

    def skip(self) -> None:
        """Leave out the telling until a human is to move."""
        self._stop_timer()
        self._is_hurried = True
        self.go_on()

    def _ask(self, seat: int) -> None:
        if seat != self.watcher.seat:
            self.before = None
        self.watcher, self.holder, self._is_hurried = self._watchers[seat], seat, False
        self._asked, question = self.watcher.table, self.watcher.question
        self._stage.look_at(Chooser(Tableau(self._asked), question))
        if question and (handout := question.handout()):
            self.hand_out(question.number, handout)
        else:
            self._stage.update()
