"""The score sheet, line by line."""

from __future__ import annotations

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from gah.kit.lines import Line, beside, paragraph
from gah.session import TableView
from gah.text import msg, sentence
from gah.tui.screens.parts.page import BACK, TURN_PAGES, Page, Reader
from gah.tui.screens.parts.street import plots, street
from gah.tui.screens.results.tally import (
    MIN_LABEL,
    ScorePad,
    SheetLine,
    at_the_end,
    during_the_game,
    tallies,
    totals,
)

SEAT_WIDTH, GAP = 8, 2
LOWEST_STREET = 7


def summary(view: TableView, ended: TableView, pad: ScorePad) -> list[Line]:
    """The points so far, and the final scoring of `ended`."""
    rows = pad.head(msg("During the game"))
    rows += [row for tally in during_the_game(view) for row in pad.row(tally)]
    if not view.has_final_scoring:
        return [*rows, *pad.total(SheetLine(msg("Total"), [player.vp for player in view.players]))]
    if not view.is_over:
        rows += pad.total(SheetLine(msg("Score now"), [player.vp for player in view.players]))
    rows += pad.subhead(msg("Final scoring") if view.is_over else msg("If it ended now"))
    rows += [row for tally in at_the_end(ended) for row in pad.row(tally)]
    rows += pad.total(SheetLine(msg("Total"), [player.vp for player in ended.players]))
    if not view.is_over:
        rows += paragraph(
            msg("Emperor scorings still to come are not counted."), pad.width, "muted"
        )
    return rows


def details(ended: TableView, pad: ScorePad) -> list[list[Line]]:
    """For each line of the sheet, every card and bonus that went into it."""
    named = totals(ended.players, lambda line: (line.id, line.name or line.line))
    blocks = []
    for id, tally in tallies(ended).items():
        parts = [SheetLine(sentence(name), vp) for (of, name), vp in named.items() if of == id]
        parts = [] if [part.label for part in parts] == [tally.label] else parts
        rows = (row for part in parts for row in pad.row(part, "muted on:surface", indent=3))
        blocks.append([*pad.row(tally, "bold on:card"), *rows])
    return blocks


def draw_sheet(view: TableView, ended: TableView, width: int, height: int) -> list[Line]:
    """The summary and then the details, which stand beside it and the hotels if there is room."""
    count = max(1, (width + GAP) // (MIN_LABEL + SEAT_WIDTH * len(view.players) + 6 + GAP))
    pad = ScorePad(view.players, (width + GAP) // count - GAP)
    first, head, blocks = summary(view, ended, pad), pad.head(msg("In detail")), details(ended, pad)
    if count == 1:
        return [*first, [], *head, *(row for block in blocks for row in block)]
    if (room := height - len(first) - 1) >= LOWEST_STREET:
        row = [plot._replace(vp=None) for plot in plots(view)]
        first += [[], *street(view.rules, row, pad.width, room)]
    tallest = max(height, sum(map(len, blocks)) // (count - 1))
    columns = [list(head)]
    for block in blocks:
        is_full = len(columns[-1]) > len(head) and len(columns[-1]) + len(block) > tallest
        if is_full and len(columns) < count - 1:
            columns.append(list(head))
        columns[-1] += block
    return beside(first, *columns, gap=GAP)


class ScoreSheet(Page):
    """The score sheet during play, with what the final scoring would add now."""

    HEADING = msg("Score sheet")
    BINDINGS: ClassVar[list[BindingType]] = [*TURN_PAGES, BACK]

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self._view = view

    def compose_body(self) -> ComposeResult:
        reader = Reader(rules=self._view.rules)
        reader.can_focus = True
        yield reader

    def on_mount(self) -> None:
        view = self._view
        self.remark(msg("The end") if view.is_over else msg("Round {round}", round=view.round))
        try:
            ended = view.if_ended_now
        except Exception as error:  # a plugin's final scoring; the game itself can go on
            ended = view
            self.app.report_crash(error)
        self.query_one(Reader).show(partial(draw_sheet, view, ended))
