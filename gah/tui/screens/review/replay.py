"""A game played over again on a table that cannot be touched."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message
from textual.worker import Worker, get_current_worker

from gah.kit.lines import words
from gah.session import Advice
from gah.session.finished import Replay
from gah.text import msg, term
from gah.tui.dialogs.dialog import Answer
from gah.tui.screens.review.onlooker import OnlookerScreen
from gah.tui.screens.review.play_on import offer_to_play_on
from gah.tui.table.dialogs.reading import CLOSE, Reading
from gah.tui.table.display import Display, Prompt
from gah.tui.table.telling.advice import advice_rows

PROGRESS_STEP = 20
"""In percent. Each step costs a frame, which takes time from the hint."""


class ReplayScreen(OnlookerScreen):
    """Steps by a play or by a round. From any point there is a hint, and a way to play on."""

    KEPT = ("index", "_frame", "_front")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", msg("back"), priority=True),
        Binding("right,enter,space", "step(1)", term("step", "on"), priority=True),
        Binding("t", "hint", msg("hint"), tooltip=msg("What the Master bot would do here")),
        Binding("pagedown", "round(1)", msg("next round"), priority=True),
        Binding("pageup", "round(-1)", msg("round before"), priority=True),
        Binding("home", "go(0)", term("step", "start"), priority=True),
        Binding("end", "go(-1)", term("step", "end"), priority=True),
        Binding("p", "play_on", msg("play on"), tooltip=msg("In a new, assisted game")),
        Binding("escape,q", "back", msg("close")),
    ]

    @dataclass
    class Thought(Message):
        """A worker's progress in percent, its hint, or its error."""

        worker: Worker[None]
        outcome: int | Advice | Exception

    def __init__(self, replay: Replay, index: int = 0) -> None:
        self._frame = replay.frame(index)
        super().__init__(Display(self._frame.table))
        self._replay, self.index = replay, index
        self._thinker: Worker[None] | None = None

    def on_mount(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """Nothing follows the last frame."""
        return None if action in ("hint", "play_on") and self._frame.table.is_over else True

    def action_step(self, step: int) -> None:
        """Go a play on, or back."""
        self.action_go(max(0, min(len(self._replay) - 1, self.index + step)))

    def action_round(self, step: int) -> None:
        """Go to the start of the next round, or of the one before."""
        self.action_go(self._replay.start_of_round(self._frame.table.round + step))

    def action_go(self, index: int) -> None:
        """Show one frame. A negative index counts from the end."""
        self._stop_thinking()
        self.index = index % len(self._replay)
        self._frame = self._replay.frame(self.index)
        self._show()
        self.refresh_bindings()

    def _show(self, note: str = "") -> None:
        frame = self._frame
        caption = msg("Replay, {step} of {steps}", step=self.index, steps=len(self._replay) - 1)
        if frame.mover is not None:
            who = frame.table.seats[frame.mover].name
            caption = msg("{place}. {who}: {move}", place=caption, who=who, move=frame.label)
        prompt = Prompt(words(caption, "accent bold"), consequence=[words(note, "muted")])
        self.lay(Display(frame.table, prompt))

    def action_play_on(self) -> None:
        """Go on from this frame in a game of its own."""
        if self.is_active:
            self.action_go(self.index)
            offer_to_play_on(self.app, self._replay, self._frame.moves)

    def action_back(self) -> None:
        """Give up a hint that is being thought of, or else leave."""
        if self._thinker:
            self.action_go(self.index)
        else:
            super().action_back()

    # The hint

    def action_hint(self) -> None:
        """Have Master think about this frame."""
        if not self._thinker:
            self._thinker = self.run_worker(partial(self._think, self.index), thread=True)
            self._show_progress(0)

    def _stop_thinking(self) -> None:
        if self._thinker:
            self._thinker.cancel()
        self._thinker = None

    def _think(self, index: int) -> None:
        worker, told = get_current_worker(), 0

        def progress(share: float) -> None:
            nonlocal told
            if (percent := int(share * 100) // PROGRESS_STEP * PROGRESS_STEP) > told:
                self.post_message(self.Thought(worker, told := percent))

        try:
            advice = self._replay.hint(index, lambda: worker.is_cancelled, progress)
        except Exception as error:  # the bot tries moves that the game never made, plugins' too
            self.post_message(self.Thought(worker, error))
        else:
            self.post_message(self.Thought(worker, advice))

    def _show_progress(self, percent: int) -> None:
        self._show(msg("Master is thinking: {percent}%", percent=percent))

    def on_replay_screen_thought(self, event: Thought) -> None:
        if event.worker is not self._thinker:
            return
        if isinstance(event.outcome, int):
            self._show_progress(event.outcome)
            return
        self.action_go(self.index)
        if isinstance(event.outcome, Exception):
            self.app.report_crash(event.outcome)
        elif self.is_active:
            self._advise(event.outcome)

    def _advise(self, advice: Advice) -> None:
        table, title = self._frame.table, msg("Hint")
        if table.to_move is not None and table.to_move != table.seat:
            title = msg("Hint for {who}", who=table.seats[table.to_move].name)
        play = partial(offer_to_play_on, self.app, self._replay, self._frame.moves, advice.moves)
        page, answer = partial(advice_rows, advice), Answer(msg("Play it in a new game"), play)
        self.app.push_screen(Reading(title, lambda: [page], table.rules, answer, CLOSE))
