"""The course of a game at the table: plays, their telling, bots' turns and hand-overs."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from textual import events
from textual.timer import Timer
from textual.worker import get_current_worker

from gah.engine.back_doors import timeline_of
from gah.engine.game import View
from gah.engine.model.moves import Move
from gah.engine.model.seating import HUMAN
from gah.storage.save_file import SaveFile
from gah.tui.paint import Run
from gah.tui.panels import spots
from gah.tui.panels.log import log_line, stories
from gah.tui.panels.scene import Button, Prompt, Scene, Tableau
from gah.tui.table import asking, popups
from gah.tui.table.chooser import Chooser
from gah.tui.table.handout import Handout
from gah.tui.table.history import History
from gah.tui.table.items import ItemsDialog
from gah.tui.table.keys import key_names
from gah.tui.table.looking import LookingScreen
from gah.tui.table.telling import SECONDS_A_STEP, Step, steps_of

T = TypeVar("T")
Coach = Callable[[View], str | None]
THINKING = "thinking"


class RunningScreen(LookingScreen):
    """Takes a game from one choice of a human to the next."""

    def __init__(self, save_file: SaveFile, coach: Coach | None = None) -> None:
        self.save_file, self.game, self.coach = save_file, save_file.game, coach
        self.history = History(save_file)
        self.seats = timeline_of(self.game).state.setup.seats
        self.humans = [number for number, seat in enumerate(self.seats) if seat.kind == HUMAN]
        self.holder = self.humans[0] if len(self.humans) == 1 else None
        """Who has the keyboard, and so whose secret cards may be shown."""
        super().__init__(Chooser(Tableau(self.game.view(next(iter(self.humans), 0))), asks=False))
        self.keys: dict[str, str] = {}
        self.busy = ""
        """What is being thought about."""
        self.is_halted = False
        """Whether a bot's move has failed, so that it is only tried again when asked."""
        self.step: Step | None = None
        """The part of another seat's turn that is being told."""
        self._scoring: Step | None = None
        self._steps: deque[Step] = deque()
        self._timer: Timer | None = None
        self._is_hurried = False
        self._before: Tableau | None = None
        self._story_start = self.history.last_play_began
        self._is_news = self.chooser.tableau.position.phase != "setup"
        """Whether the story tells of other seats."""
        self._thought = 0
        self._outcome: Callable[[], None] | None = None
        """What a thread has come to, until nothing covers the table."""
        self._has_begun = False

    def on_screen_resume(self) -> None:
        """The settings may have changed while another screen was on top."""
        self.keys = key_names(self.gah.keymap_in_force)
        if self._has_begun:
            self.redraw()
        else:
            self._has_begun = True
            self.go_on()

    # What is shown

    def redraw(self) -> None:
        """A bot's move or a hint waits here, so that it never takes a dialog from under a key."""
        if self._outcome and self.is_active and not self.popups:
            outcome, self._outcome, self.busy = self._outcome, None, ""
            outcome()
        super().redraw()

    def scene(self) -> Scene:
        chooser, log, told = self.chooser, self.history.log, self.step or self._scoring
        scene = Scene(
            chooser.tableau,
            events=log[: told.end] if told else log,
            before=self._before,
            is_concealed=self.holder != chooser.view.seat,
            status=self._status(),
            keys=self.keys,
        )
        if self.step:
            return replace(scene, prompt=self._telling(self.step), acting=self.step.seat)
        if self._scoring:
            return replace(scene, prompt=Prompt("Scoring"))
        hints = asking.hints(chooser, can_redo=self.history.can_redo)
        return replace(
            scene,
            prompt=self._prompt(),
            cursor=chooser.cursor,
            lit=frozenset(chooser.lit),
            picked=chooser.picked,
            boosted=chooser.boosted,
            forward=(*asking.forward(chooser), self.recent),
            hints=[(action, word) for action, word in hints if self.check_action(action, ())],
        )

    def _status(self) -> list[Run]:
        status = [Run("assisted ", "muted")] * self.save_file.assisted
        if self.save_file.problem:
            return [*status, Run(" not saved ", "bad fill bold", spots.command("save_elsewhere"))]
        return [*status, Run("saved", "good", spots.command("save_as"))]

    def _telling(self, step: Step) -> Prompt:
        tableau, log = self.chooser.tableau, self.history.log
        line = [
            run._replace(style=f"{run.style} bold") for run in log_line(tableau, log[step.start])
        ]
        return Prompt(
            f"{self.seats[step.seat or 0].name}'s turn",
            story=stories(tableau, log[self._story_start : step.start]),
            detail=[line],
            buttons=[Button(spots.command("back"), "Any key skips")],
        )

    def _prompt(self) -> Prompt:
        chooser, spot = self.chooser, self.hovered or self.chooser.cursor
        detail = (
            [asking.complaint(self.complaint)] if self.complaint else asking.detail(chooser, spot)
        )
        story = stories(chooser.tableau, self.history.log[self._story_start :])
        if problem := self.save_file.problem:
            story = [
                [
                    Run(
                        f"Not saved ({self.keys['save_elsewhere']} saves elsewhere): {problem}",
                        "bad",
                    )
                ]
            ]
        is_news = bool(problem) or (self._is_news and not chooser.has_moved and not self.hovered)
        prompt = Prompt(self.busy or "Waiting", story=story, is_news=is_news, detail=detail)
        if self.game.is_over or self.is_halted:
            title, label = (
                ("Stopped", "Try again") if self.is_halted else ("The game is over", "Results")
            )
            return replace(
                prompt, title=title, buttons=[Button(spots.command("choose"), label, "choose")]
            )
        if not chooser.routes or self.busy:
            return prompt
        return replace(
            prompt,
            title=asking.title(chooser),
            question=asking.question(chooser),
            lesson=(self.coach(self._taught()) or "") if self.coach else "",
            buttons=[] if self.popups else asking.buttons(chooser),
        )

    def _taught(self) -> View:
        dialog = self.popups[-1] if self.popups else None
        return dialog.handout.view if isinstance(dialog, ItemsDialog) else self.chooser.view

    def _look_at(self, view: View, *, asks: bool = False) -> None:
        self.chooser = Chooser(Tableau(view), asks=asks)
        self.hovered, self.complaint = None, ""

    # Playing

    def play(self, moves: Sequence[Move]) -> None:
        """Play moves, tell what follows them, and go on to the next choice."""
        if not moves:
            return
        self.stop_thinking()
        mover, start = self.game.seat_to_move, len(self.history.log)
        try:
            steps = steps_of(self.game, moves)
            self.history.play(moves)
        except Exception as error:  # the engine has kept the position before the move
            self._fail(error)
            return
        if mover in self.humans:
            turns = [step.start for step in steps if step.seat is not None]
            self._story_start, self._is_news = (
                turns[0] if turns else start,
                bool(turns) or self.game.seat_to_move != mover,
            )
            self._before = (
                self.chooser.tableau if steps or self.game.seat_to_move != mover else None
            )
        self._steps += steps
        self.go_on()

    def _fail(self, error: Exception) -> None:
        self.busy, self.is_halted = "", self.game.seat_to_move not in self.humans
        self.redraw()
        self.gah.report_crash(error, self.save_file)

    def start_afresh(self) -> None:
        """Go on from wherever an undo or a redo has left the game."""
        self.stop_thinking()
        self._stop_timer()
        self._steps.clear()
        self.popups.clear()
        self._before, self._story_start = None, self.history.last_play_began
        self.go_on()

    def go_on(self) -> None:
        """Tell the next step, or else turn to whoever is to move."""
        self.step = self._scoring = None
        self.is_halted, viewer = False, self.chooser.view.seat
        pause = 0 if self._is_hurried else SECONDS_A_STEP[self.gah.settings.speed]
        while self._steps:
            step = self._steps.popleft()
            if step.seat is None or pause:
                self._tell(step, View(step.state, viewer), pause)
                return
        seat = self.game.seat_to_move
        if seat in self.humans and (seat == self.holder or not self.gah.settings.hand_over):
            self._ask(seat)
            return
        self._look_at(self.game.view(viewer))
        if seat is None:
            self.redraw()
            self.gah.show_results(self.save_file)
        elif seat in self.humans:
            self.holder, name = None, self.chooser.tableau.name(seat, "bold")
            self.open(popups.hand_over(name, partial(self._ask, seat)))
        else:
            self._ask_bot(seat)

    def _tell(self, step: Step, view: View, pause: float) -> None:
        self._look_at(view)
        if step.seat is None:
            self._scoring, told = step, self.history.log[step.start : step.end]
            self.open(popups.scoring(self.chooser.tableau, told, self.go_on))
        else:
            self.step, self._timer = step, self.set_timer(pause, partial(self._end_step, step))
            self.redraw()

    def _end_step(self, step: Step) -> None:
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

    def on_key(self, event: events.Key) -> None:
        if self.step:
            event.stop()
            event.prevent_default()
            self.skip()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A key may have passed `on_key` just before the telling began."""
        return not self.step and super().check_action(action, parameters)

    def _ask(self, seat: int) -> None:
        if seat != self.chooser.view.seat:
            self._before = None
        self.holder, self._is_hurried = seat, False
        self._look_at(self.game.view(seat), asks=True)
        if handout := Handout.opening(self.chooser.view):
            self.hand_out(handout)
        else:
            self.redraw()

    def hand_out(self, handout: Handout) -> None:
        """Open the items dialog."""
        self.open(ItemsDialog(handout, lambda: self.play(handout.moves)))

    # Thinking

    def _ask_bot(self, seat: int) -> None:
        from gah.bots.seats import next_moves

        seed = timeline_of(self.game).state.seed
        decide = partial(next_moves, self.seats[seat].level, self.game.view(seat), seed)
        self.think(f"{self.seats[seat].name} is thinking", decide, self.play)

    def think(
        self, about: str, work: Callable[[Callable[[], bool]], T], then: Callable[[T], None]
    ) -> None:
        """Work in a thread, which gives up once it is no longer wanted."""
        self.stop_thinking()
        self.busy, thought = about, self._thought

        def finish(outcome: Callable[[], None]) -> None:
            if thought == self._thought:
                self._outcome = outcome
                self.redraw()

        def run() -> None:
            worker = get_current_worker()
            try:
                outcome = partial(then, work(lambda: worker.is_cancelled))
            except Exception as error:
                outcome = partial(self._fail, error)
            if not worker.is_cancelled:
                self.call_later(finish, outcome)

        self.run_worker(run, group=THINKING, thread=True)
        self.redraw()

    def stop_thinking(self) -> None:
        """Drop whatever a thread is working on."""
        self.workers.cancel_group(self, THINKING)
        self.busy, self._outcome, self._thought = "", None, self._thought + 1
