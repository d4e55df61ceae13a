"""The seats' VP, added up by the lines of the score sheet and set in columns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from gah.engine.model.seating import HUMAN
from gah.kit import signs
from gah.kit.lines import Cell, Line, padded, shortened, spread, styled, words, wrap
from gah.session import ScoreLine, SeatView, TableView
from gah.text import readable, width_of
from gah.tui.screens.parts.page import heading

Key = TypeVar("Key", bound=Hashable)
MAX_LABEL, MIN_LABEL, MAX_COLUMN, MIN_COLUMN = 52, 22, 15, 5


class SheetLine(NamedTuple):
    """One line of the score sheet."""

    label: str
    values: Sequence[int]
    """By seat."""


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


def tallies(
    view: TableView, counts: Callable[[ScoreLine], bool] = lambda line: True
) -> dict[str, SheetLine]:
    """The lines of the score sheet by their ids, with only the VP that count."""
    labels = {line.id: line.line for player in view.players for line in player.ledger}
    sums = totals(view.players, lambda line: line.id if counts(line) else None)
    return {id: SheetLine(labels[id], values) for id, values in sums.items()}


def during_the_game(view: TableView) -> list[SheetLine]:
    """The lines before the final scoring."""
    return list(tallies(view, lambda line: line.round <= view.rules.numbers.rounds).values())


def at_the_end(view: TableView) -> list[SheetLine]:
    """The lines of the final scoring."""
    return list(tallies(view, lambda line: line.round > view.rules.numbers.rounds).values())


class ScorePad:
    """Rows on a card's paper, with a label and a column for each seat."""

    def __init__(self, players: Sequence[SeatView], width: int) -> None:
        self._players = players
        self._column = max(MIN_COLUMN, min(MAX_COLUMN, (width - MIN_LABEL) // len(players)))
        self._label = max(6, min(MAX_LABEL, width - self._column * len(players)))
        self.width = self._label + self._column * len(players)

    def _rows(self, label: Line, cells: Iterable[Line], style: str, indent: int = 1) -> list[Line]:
        columns = [c for cell in cells for c in spread([], [*cell, Cell(" ")], self._column)]
        labels = wrap(label, self._label - indent) or [[]]
        return [
            styled(
                padded([*padded([Cell(" " * indent), *text], self._label), *rest], self.width),
                style,
            )
            for text, rest in zip_longest(labels, [columns], fillvalue=list[Cell]())
        ]

    def head(self, title: str) -> list[Line]:
        """A heading, with each seat's name on its colour."""
        chips = []
        for player in self._players:
            name = self._name(player)
            chip = spread(
                [], words(f"{signs.SEATS[player.seat]} {name}".rstrip()), self._column - 2
            )
            chips += [Cell(" "), *styled([*chip, Cell(" ")], f"bold on:seat{player.seat}")]
        *first, last = wrap(heading(title), self._label - 1)
        rows = [*(padded([Cell(" "), *row], self.width) for row in first)]
        rows.append([*padded([Cell(" "), *last], self._label), *chips])
        return [styled(row, "on:card") for row in rows]

    def _name(self, player: SeatView) -> str:
        """Only a name that someone has typed is cut. A bot keeps its marker."""
        room = self._column - 5
        if width_of(readable(player.name)) <= room or (room > 2 and player.kind == HUMAN):
            return shortened(player.name, room)
        return ""

    def subhead(self, title: str) -> list[Line]:
        """A heading alone."""
        return self._rows(heading(title), [], "on:card")

    def row(self, tally: SheetLine, style: str = "on:card", indent: int = 1) -> list[Line]:
        """A line of VP."""
        cells = (
            [Cell(str(vp), "bad" if vp < 0 else "") if vp else Cell("·", "muted")]
            for vp in tally.values
        )
        return self._rows(words(tally.label), cells, style, indent)

    def total(self, tally: SheetLine) -> list[Line]:
        """A sum, on a band of its own."""
        cells = ([Cell(str(vp))] for vp in tally.values)
        return self._rows(words(tally.label), cells, "bold on:chosen")
