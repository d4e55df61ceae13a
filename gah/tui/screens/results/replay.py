"""A game played over again on a table that cannot be touched."""

from __future__ import annotations

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from gah.kit.lines import words
from gah.session import Replay
from gah.text import msg
from gah.tui.screens.parts.page import Page
from gah.tui.table.display import Display, Prompt
from gah.tui.table.tabletop import TableTop
from gah.tui.widgets.footer import KeyFooter


class ReplayScreen(Page):
    """Steps by a play or by a round. It looks over the shoulder of the human who played last."""

    DEFAULT_CSS = "ReplayScreen { overflow: hidden; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", msg("back"), priority=True),
        Binding("right,enter,space", "step(1)", msg("on"), priority=True),
        Binding("pageup", "round(-1)", msg("round before"), priority=True),
        Binding("pagedown", "round(1)", msg("next round"), priority=True),
        Binding("home", "go(0)", msg("start"), priority=True),
        Binding("end", "go(-1)", msg("end"), priority=True),
        Binding("escape,q", "back", msg("close")),
    ]

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self.index = 0
        self._top = TableTop(Display(replay.frame(0).table))

    def compose(self) -> ComposeResult:
        yield self._top.header
        yield self._top
        yield KeyFooter()

    def on_mount(self) -> None:
        self.action_go(0)

    def action_step(self, step: int) -> None:
        """Go a play on, or back."""
        self.action_go(max(0, min(len(self._replay) - 1, self.index + step)))

    def action_round(self, step: int) -> None:
        """Go to the start of the next round, or of the one before."""
        wanted = self._replay.frame(self.index).table.round + step
        self.action_go(self._replay.start_of_round(wanted))

    def action_go(self, index: int) -> None:
        """Show one frame. A negative index counts from the end."""
        self.index = index % len(self._replay)
        frame = self._replay.frame(self.index)
        caption = msg("Replay, {step} of {steps}", step=self.index, steps=len(self._replay) - 1)
        if frame.mover is not None:
            who = frame.table.seats[frame.mover].name
            caption = msg("{place}. {who}: {move}", place=caption, who=who, move=frame.label)
        self._top.show(Display(frame.table, Prompt(words(caption, "accent bold"))))
