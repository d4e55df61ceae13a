"""A game played over again on a table that cannot be touched."""

from __future__ import annotations

from itertools import pairwise
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from gah.engine.back_doors import timeline_of
from gah.engine.game import Game, View
from gah.engine.model.moves import Move
from gah.engine.model.seating import HUMAN
from gah.engine.model.state import State
from gah.engine.runtime.timeline import Timeline
from gah.tui.screens.page import KeyBar, Page
from gah.tui.table.widget import TableWidget


class Frame(NamedTuple):
    """The position after a play."""

    state: State
    events: int
    """How much of the log lies before it."""
    move: Move | None
    """The first move of the play."""


def frames_of(game: Game) -> list[Frame]:
    """From the start, or from as far back as a save's history still leads."""
    past = timeline_of(game)
    origin = past.checkpoints[0]
    again = Timeline(origin.state, past.moves[: origin.moves], past.state.log[: origin.events])
    frames = [Frame(again.state.copy(), len(again.state.log), None)]
    for start, end in pairwise([*(start for start, _ in past.plays), len(past.moves)]):
        again.play(past.moves[start:end])
        frames.append(Frame(again.state.copy(), len(again.state.log), past.moves[start]))
    return frames


class ReplayScreen(Page):
    """Steps by a play or by a round. It looks over the shoulder of the human who played last."""

    BACK = "close"
    DEFAULT_CSS = """
    ReplayScreen { layers: table keys; }
    ReplayScreen KeyBar { layer: keys; } /* over the table's own, which is empty */
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "back", priority=True),
        Binding("right,enter,space", "step(1)", "on", priority=True),
        Binding("pageup", "round(-1)", "round", priority=True),
        Binding("pagedown", "round(1)", "round", priority=True),
        Binding("home", "go(0)", "start", priority=True),
        Binding("end", "go(-1)", "end", priority=True),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._frames = frames_of(game)
        self._events = timeline_of(game).state.log
        self.index = 0

    def compose(self) -> ComposeResult:
        yield TableWidget()
        yield KeyBar()

    def on_mount(self) -> None:
        self.action_go(0)

    def action_step(self, step: int) -> None:
        """Go a play on, or back."""
        self.action_go(max(0, min(len(self._frames) - 1, self.index + step)))

    def action_round(self, step: int) -> None:
        """Go to the start of the next round, or of the one before."""
        wanted = self._frames[self.index].state.round + step
        starts = (index for index, frame in enumerate(self._frames) if frame.state.round >= wanted)
        self.action_go(next(starts, -1))

    def action_go(self, index: int) -> None:
        """Show one frame. A negative index counts from the end."""
        self.index = index % len(self._frames)
        frame = self._frames[self.index]
        caption = f"Replay, {self.index} of {len(self._frames) - 1}"
        if frame.move:
            before = self._frames[self.index - 1].state
            mover = before.setup.seats[before.to_move].name
            caption += f". {mover}: {View(before, before.to_move).describe(frame.move)}"
        view = View(frame.state, self._viewer())
        self.query_one(TableWidget).show_view(view, self._events[: frame.events], caption)

    def _viewer(self) -> int:
        seats = self._frames[0].state.setup.seats
        movers = [frame.state.to_move for frame in self._frames[: max(1, self.index)]]
        candidates = (*reversed(movers), *range(len(seats)))
        return next((seat for seat in candidates if seats[seat].kind == HUMAN), 0)
