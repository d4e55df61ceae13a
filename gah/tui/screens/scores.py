"""The score sheet, line by line."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from textual.app import ComposeResult
from textual.content import Content

from gah.session import ScoreLine, SeatView, TableView
from gah.text import sentence
from gah.tui.screens.page import BLANK, Page, Reader, fitted, stacked, styled

Key = TypeVar("Key", bound=Hashable)
MAX_LABEL, MIN_LABEL, MAX_COLUMN, MIN_COLUMN = 34, 20, 13, 5


def totals(
    players: Sequence[SeatView], key: Callable[[ScoreLine], Key | None]
) -> dict[Key, list[int]]:
    """Each seat's VP for each key, in the order first scored. Lines without a key are left out."""
    sums: Counter[tuple[Key, int]] = Counter()
    lines = [(line, player.seat) for player in players for line in player.ledger]
    for line, seat in sorted(lines, key=lambda pair: pair[0].round):
        if (found := key(line)) is not None:
            sums[found, seat] += line.vp
    return {found: [sums[found, player.seat] for player in players] for found, _ in sums}


def line_labels(*views: TableView) -> dict[str, str]:
    """What each line of the score sheet is called, by its id."""
    return {line.id: line.line for view in views for p in view.players for line in p.ledger}


class Sheet:
    """Rows with a label and a column for each seat."""

    def __init__(self, players: Sequence[SeatView], width: int) -> None:
        self._players = players
        self._column = max(MIN_COLUMN, min(MAX_COLUMN, (width - MIN_LABEL) // len(players)))
        self._label = max(4, min(MAX_LABEL, width - self._column * len(players)))

    def _cells(self, label: Content, cells: Iterable[Content]) -> Content:
        columns = (fitted(cell, self._column - 1, right=True) for cell in cells)
        return Content(" ").join([fitted(label, self._label), *columns])

    def head(self, title: str) -> Content:
        """A heading, with the seats' names."""
        names = (styled(player.name, f"bold $seat{player.seat}") for player in self._players)
        return self._cells(styled(title, "bold $accent"), names)

    def row(self, label: str, values: Iterable[int], style: str = "") -> Content:
        """A line of VP."""
        cells = (
            styled(str(vp), "$bad" * (vp < 0)) if vp else styled("·", "$muted") for vp in values
        )
        return self._cells(styled(label, ""), cells).stylize_before(style)

    def total(self, label: str, values: Iterable[int]) -> list[Content]:
        """A sum under a rule."""
        rule = styled("─" * (self._label + self._column * len(self._players)), "$frame")
        return [rule, self._cells(styled(label, "bold"), (styled(str(v), "bold") for v in values))]


def draw_sheet(view: TableView, ended: TableView, width: int) -> Content:
    """The points so far, the final scoring of `ended`, and then each line in detail."""
    sheet, rounds = Sheet(view.players, width), view.rules.numbers.rounds
    so_far = totals(view.players, lambda line: line.id if line.round <= rounds else None)
    final = totals(ended.players, lambda line: line.id if line.round > rounds else None)
    labels = line_labels(view, ended)
    rows = [sheet.head("During the game")]
    rows += [sheet.row(labels[id], values) for id, values in so_far.items()]
    if not view.is_over:
        rows += sheet.total("Score now", (player.vp for player in view.players))
    rows += [BLANK, styled("Final scoring" if view.is_over else "If it ended now", "bold $accent")]
    rows += [sheet.row(labels[id], values) for id, values in final.items()]
    rows += sheet.total("Total", (player.vp for player in ended.players))
    if not view.is_over:
        rows.append(styled("Emperor scorings still to come are not counted.", "$muted"))
    details = totals(ended.players, lambda line: (line.id, line.name or line.line))
    rows += [BLANK, sheet.head("In detail")]
    for id, values in totals(ended.players, lambda line: line.id).items():
        rows.append(sheet.row(labels[id], values, "bold"))
        parts = {sentence(name): vp for (of, name), vp in details.items() if of == id}
        if list(parts) != [labels[id]]:
            rows += [sheet.row(f"  {name}", vp, "$muted") for name, vp in parts.items()]
    return stacked(rows)


class ScoreSheet(Page):
    """The score sheet during play, with what the final scoring would add now."""

    HEADING = "Score sheet"
    KEYS = (("pagedown", "read on"),)

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self._view = view

    def compose_body(self) -> ComposeResult:
        yield Reader()

    def on_mount(self) -> None:
        view = self._view
        title = "The end" if view.is_over else f"Round {view.round}"
        try:
            ended = view.if_ended_now
        except Exception as error:  # a plugin's final scoring; the game itself can go on
            ended = view
            self.app.report_crash(error)
        self.query_one(Reader).show(title, partial(draw_sheet, view, ended))
