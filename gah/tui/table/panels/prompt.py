"""What is wanted now, what the choice under the cursor would do, and the buttons."""

from collections.abc import Iterator, Mapping, Sequence

from textual.geometry import Region

from gah.kit import signs
from gah.kit.lines import Cell, Line, Rows, in_a_row, length, padded, spread, styled, words, wrap
from gah.text import msg, readable
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.display import PromptButton
from gah.tui.table.panels.panel import Sign, TablePanel, key

KEY = "accent bold"
ONE_ROW = 5
"""A prompt with fewer rows than this puts its buttons beside the question, where they fit."""


class PromptPanel(TablePanel):
    """It may grow, but shrinks only when the cursor leaves a panel, so the table stays still."""

    NAME = spots.PROMPT
    KEYS = (
        key("e", "end", msg("end turn")),
        key("x", "decline", msg("pass or decline"), msg("Pass the turn, or go without a benefit")),
    )

    _grown: tuple[object, int] = (None, 0)

    def inputs(self) -> object:
        cursor = self.shown.cursor
        return super().inputs(), self.shown.prompt, cursor and cursor.panel

    def signs(self) -> Iterator[Sign]:
        yield [Cell(signs.CURSOR, "bold on:accent")], msg("the cursor")
        yield [Cell(signs.CHOOSABLE, "accent")], msg("can be chosen now")
        yield [Cell(signs.TICK, "bold on:accent")], msg("picked as the first step of a choice")

    def lay_out(self, width: int, height: int) -> Rows:
        prompt, least = (
            self.shown.prompt,
            int(self.styles.min_height.value if self.styles.min_height else 0),
        )
        rows = [*wrap(prompt.lesson, width), *wrap(prompt.question, width)]
        buttons, places = _flow({b.spot: self._button(b, width) for b in prompt.buttons}, width)
        is_beside = rows and len(buttons) == 1 and length(rows[-1]) + length(buttons[0]) < width
        if least < ONE_ROW and is_beside:
            self._note(places, width - length(buttons[0]), len(rows) - 1)
            rows[-1], buttons, places = spread(rows[-1], buttons[0], width), [], {}
        rows += [row for line in self._consequence(len(rows)) for row in wrap(line, width)]
        cursor, below = self.shown.cursor, len(buttons)
        visit = self.shown.table, width, cursor and cursor.panel
        grown = self._grown[1] if self._grown[0] == visit else 0
        room = max(least, grown, len(rows) + below)
        self._grown = visit, room
        for line in prompt.details:
            if len(rows) + len(more := wrap(line, width)) + below <= room:
                rows += more
        rows += [[]] * (room - below - len(rows))
        self._note(places, 0, len(rows))
        return [*rows, *buttons]

    def _consequence(self, y: int) -> Sequence[Line]:
        """After the key that brings it about."""
        prompt = self.shown.prompt
        if not prompt.can_choose or not prompt.consequence:
            return prompt.consequence
        chip = Cell(f" {readable(self.shown.keys['choose'])} ", "bold on:accent")
        self.spots[spots.command("choose")] = Region(0, y, length([chip]), 1)
        return [[chip, Cell(" "), *prompt.consequence[0]], *prompt.consequence[1:]]

    def _button(self, button: PromptButton, width: int) -> list[Line]:
        """It has several rows only if its words are too many for one."""
        keys = words(self.shown.keys.get(button.action, ""))
        is_chosen = button.is_default or button.spot == self.shown.cursor
        label = in_a_row([words(button.label), styled(keys, "" if is_chosen else KEY)], "  ")
        rows = wrap(label, width - 2) if length(label) > width - 2 else [label]
        inner, pointer = max(map(length, rows)), signs.CURSOR if is_chosen else " "
        return [
            styled(
                [Cell(" " if y else pointer), *padded(row, inner), Cell(" ")],
                "bold on:accent" if is_chosen else "on:card",
            )
            for y, row in enumerate(rows)
        ]

    def _note(self, places: Mapping[Spot, Region], x: int, y: int) -> None:
        self.spots |= {spot: place.translate((x, y)) for spot, place in places.items()}


def _flow(buttons: Mapping[Spot, list[Line]], width: int) -> tuple[list[Line], dict[Spot, Region]]:
    """The rows of some buttons side by side, and where each lies."""
    rows: list[Line] = []
    places, room = {}, 0
    for spot, lines in buttons.items():
        size = length(lines[0])
        if size > room or len(lines) > 1:
            places[spot] = Region(0, len(rows), size, len(lines))
            rows += lines
        else:
            places[spot] = Region(length(rows[-1]) + 1, len(rows) - 1, size, 1)
            rows[-1] = in_a_row([rows[-1], lines[0]])
        room = width - length(rows[-1]) - 1
    return rows, places
