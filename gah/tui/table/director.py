"""Takes the table from one choice of a person at this keyboard to the next."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from gah.engine.model.events import Event
from gah.session import Account, Change, Sitting, StoryStep, TableView, Watcher
from gah.storage.profile.settings import Settings
from gah.tui.table.choosing.chooser import Chooser

SECONDS_A_STEP = {"slow": 1.1, "normal": 0.55, "fast": 0.2, "instant": 0.0}


class Stage(Protocol):
    """What the director needs of a screen."""

    @property
    def is_active(self) -> bool: ...

    def redraw(self, happened: Sequence[Event] = ()) -> None: ...

    def wait(self, seconds: float, then: Callable[[], None]) -> None: ...

    def show_scoring(self, step: StoryStep, then: Callable[[], None]) -> None: ...

    def show_hand_over(
        self, table: TableView, seat: int, news: Sequence[Account], then: Callable[[], None]
    ) -> None: ...

    def show_results(self) -> None: ...

    def begin_choice(self) -> None: ...

    def take_notice(self) -> None: ...

    def close_dialogs(self) -> None: ...


class Director:
    """It shows other seats' turns step by step, and a seat's secrets only to whoever holds them."""

    def __init__(self, session: Sitting, settings: Settings, stage: Stage) -> None:
        self._settings, self._stage = settings, stage
        self._onlooker = session.watch(None, self._changed)
        people = session.own_seats
        self._watchers = {seat: session.watch(seat) for seat in people}
        self.watcher: Watcher = next(iter(self._watchers.values()), self._onlooker)
        """That of the seat whose hotel is in front."""
        self.holder = people[0] if len(people) == 1 else None
        """Who has the keyboard, and so whose secret cards may be shown."""
        self.step: StoryStep | None = None
        """The part of another seat's turn, or the scoring, that is being shown."""
        self.chooser = Chooser(self.watcher.table)
        self._steps: deque[StoryStep] = deque()
        self._happened: list[Event] = []
        """What has moved on the table since it was last drawn."""
        self._seen = len(self._onlooker.log)
        self._is_hurried = False
        self._is_due = True
        """Whether the game has moved on while a dialog covered the table."""

    @property
    def is_telling(self) -> bool:
        """Whether a step is being shown that any key skips."""
        return self.step is not None and self.step.kind != "scoring"

    @property
    def is_concealed(self) -> bool:
        """Whether the hand of the seat in front has to stay hidden."""
        seat = self.watcher.seat
        return seat is None or (self._settings.hand_over and self.holder != seat)

    def _changed(self, change: Change) -> None:
        log = self._onlooker.log
        if change is Change.JUMPED:
            self._steps.clear()
            self._happened.clear()
            self._stage.close_dialogs()
        elif change is Change.PLAYED:
            steps = self.watcher.steps_since(self._seen)
            own = log[self._seen : steps[0].start if steps else len(log)]
            self._happened += [line.event for line in own] if not self._steps else []
            self._steps += steps
        self._seen = len(log)
        self._is_due |= change is Change.JUMPED or (change is Change.PLAYED and not self.step)
        self.resume()

    def pause(self) -> None:
        """A dialog has covered the table, so bots wait."""
        self._onlooker.pause()

    def resume(self) -> None:
        """Go on with whatever has happened, unless a dialog covers the table."""
        if not self._stage.is_active:
            return
        if self._is_due:
            self.go_on()
        else:
            self._stage.redraw()
            self._onlooker.pause(self.step is not None)
        self._stage.take_notice()

    def skip(self) -> None:
        """Leave out the telling until a person is to move."""
        self._is_hurried = True
        self.go_on()

    def go_on(self) -> None:
        """Show the next step, or else turn to whoever is to move."""
        self.step, self._is_due = None, False
        pause = 0 if self._is_hurried else SECONDS_A_STEP[self._settings.speed]
        while self._steps:
            step = self._steps.popleft()
            events = [line.event for line in step.lines]
            if step.kind == "scoring" or (pause and self._is_worth_telling(step)):
                self._show(step, events, pause)
                return
            self._happened += events if step.kind == "roll" else []
        self._turn_to(self._onlooker.table.to_move)
        self._onlooker.pause(not self._stage.is_active)

    def _is_worth_telling(self, step: StoryStep) -> bool:
        """The roll that opens your own turn goes on while you choose."""
        return step.kind != "final" and (bool(self._steps) or step.kind != "roll")

    def _draw(self, chooser: Chooser) -> None:
        self.chooser = chooser
        happened, self._happened = self._happened, []
        self._stage.redraw(happened)

    def _show(self, step: StoryStep, events: Sequence[Event], pause: float) -> None:
        self.step = step
        self._onlooker.pause()
        self._happened += events if step.kind != "scoring" else []
        self._draw(Chooser(step.table))
        if step.kind == "scoring":
            self._stage.show_scoring(step, self.go_on)
        else:
            self._stage.wait(pause, partial(self._end, step))

    def _end(self, step: StoryStep) -> None:
        if step is self.step:  # it may have been skipped meanwhile
            self._is_due = True
            self.resume()

    def _turn_to(self, seat: int | None) -> None:
        if seat is None or (watcher := self._watchers.get(seat)) is None or not watcher.question:
            self._draw(Chooser(self.watcher.table))
            if seat is None:
                self._stage.show_results()
            return
        self._is_hurried = False
        if seat != self.holder and self._settings.hand_over:
            self.holder = None
            if watcher.question.needs_secrets:
                self._draw(Chooser(self.watcher.table))
                self.hand_over(seat)
                return
        self._ask(watcher)

    def hand_over(self, seat: int) -> None:
        """Hide the table until a seat's player says that they have the keyboard."""

        def taken() -> None:
            self.holder = seat
            self._ask(self._watchers[seat])

        self._stage.show_hand_over(self._onlooker.table, seat, self._onlooker.news_for(seat), taken)

    def _ask(self, watcher: Watcher) -> None:
        self.watcher = watcher
        self._draw(Chooser(watcher.table, watcher.question))
        self._stage.begin_choice()
