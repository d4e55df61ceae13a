"""A scoring, as a scene of its own: the disks move back, and then the tile rewards or punishes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from gah.kit.lines import Line, Rows, wrap
from gah.session import StoryStep
from gah.text import msg
from gah.tui.dialogs.dialog import Answer
from gah.tui.table import keys
from gah.tui.table.dialogs.over_the_table import TableDialog, passed_on
from gah.tui.table.telling import audience
from gah.tui.table.telling.log import about_seat, log_line
from gah.tui.widgets.motion import Motion
from gah.tui.widgets.picture import Picture

SECONDS = 0.8
DISKS_REST = 0.7
"""How far into the scene the disks have come to rest."""
CROWNED = 30
"""The least height of a terminal in which the scene has a crown."""


class ScoringScene(TableDialog):
    """It waits for Enter at every speed."""

    BINDINGS: ClassVar[list[BindingType]] = [*keys.ARROWS, *passed_on("scores", "leave")]

    def __init__(self, step: StoryStep, then: Callable[[], None]) -> None:
        first, *rest = step.lines
        title = first.text if first.opens_scoring else msg("The Emperor's verdict")
        super().__init__(title, Answer(msg("Go on"), then))
        self.add_class("-reading")
        self._table, self._lines = step.table, rest if first.opens_scoring else list(step.lines)
        self._drops = {
            line.event.seat: audience.Drop(line.event.facts["start"], line.event.facts["end"])
            for line in step.lines
            if line.event.kind == "emperor_drop"
        }
        self._picture = Picture(self._draw, step.table.rules)
        self._progress = 1.0

    def compose_body(self) -> ComposeResult:
        yield self._picture

    def on_mount(self) -> None:
        if self._drops:
            Motion(self).play(SECONDS, self._advance)

    def _advance(self, progress: float) -> None:
        self._progress = progress
        self._picture.repaint()

    def action_move(self, dx: int, dy: int) -> None:
        """Scroll by a row."""
        self._picture.scroll_relative(y=dy, animate=False)

    def _draw(self, width: int, height: int) -> Rows:
        told = [row for line in self._story() for row in wrap(line, width, 2) or [[]]]
        if not self._drops:
            return told
        way = min(1.0, self._progress / DISKS_REST)
        ends = {seat: drop.end for seat, drop in self._drops.items() if way == 1}
        head = audience.crown(width) if self.app.size.height >= CROWNED else []
        lanes = audience.lanes(self._table, self._drops, way, width)
        scene = [*head, *lanes, [], *audience.verdict(self._table, ends, width), []]
        return [*scene, *(told if way == 1 else [[]] * len(told))]

    def _story(self) -> Iterator[Line]:
        table = self._table
        for line in self._lines:
            if line.is_heading:
                yield []
            if told := log_line(line):
                yield told
            if line.event.kind == "emperor_drop" and not table.seats[line.event.seat].is_opponent:
                if 0 < line.event.facts["end"] < table.rules.numbers.emperor_bonus_space:
                    who = table.seats[line.event.seat].name
                    yield about_seat(
                        msg("{who} got neither bonus nor penalty", who=who), line.event.seat
                    )
