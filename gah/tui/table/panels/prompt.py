"""What is wanted now, what the choice under the cursor would do, and the buttons."""

from collections.abc import Iterator, Sequence

from textual.geometry import Region

from gah.kit import signs
from gah.kit.lines import Cell, Line, Rows, in_a_row, length, spread, styled, words, wrap
from gah.text import msg
from gah.tui.table.choosing import spots
from gah.tui.table.display import PromptButton
from gah.tui.table.panels.panel import Sign, TablePanel, key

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
        buttons = [(button, self._button(button)) for button in prompt.buttons]
        row = in_a_row(line for _, line in buttons)
        if least < ONE_ROW and rows and buttons and length(rows[-1]) + length(row) < width:
            self._note(buttons, width - length(row), len(rows) - 1)
            rows[-1], buttons = spread(rows[-1], row, width), []
        rows += [row for line in self._consequence(len(rows)) for row in wrap(line, width)]
        flowed = _flow(buttons, width)
        below = sum(len(wrap(in_a_row(line for _, line in group), width)) for group in flowed)
        cursor = self.shown.cursor
        visit = self.shown.table, width, cursor and cursor.panel
        grown = self._grown[1] if self._grown[0] == visit else 0
        room = max(least, grown, len(rows) + below)
        self._grown = visit, room
        for line in prompt.details:
            if len(rows) + len(more := wrap(line, width)) + below <= room:
                rows += more
        rows += [[]] * (room - below - len(rows))
        for group in flowed:
            self._note(group, 0, len(rows))
            rows += wrap(in_a_row(line for _, line in group), width)
        return rows

    def _consequence(self, y: int) -> Sequence[Line]:
        """After the key that brings it about."""
        prompt = self.shown.prompt
        if not prompt.can_choose or not prompt.consequence:
            return prompt.consequence
        chip = Cell(f" {self.shown.keys['choose']} ", "bold on:accent")
        self.spots[spots.command("choose")] = Region(0, y, length([chip]), 1)
        return [[chip, Cell(" "), *prompt.consequence[0]], *prompt.consequence[1:]]

    def _button(self, button: PromptButton) -> Line:
        keys = words(self.shown.keys.get(button.action, ""))
        if button.is_default or button.spot == self.shown.cursor:
            line = [Cell(signs.CURSOR), *in_a_row([words(button.label), keys], "  "), Cell(" ")]
            return styled(line, "bold on:accent")
        label = in_a_row([words(button.label), styled(keys, "accent bold")], "  ")
        return styled([Cell(" "), *label, Cell(" ")], "on:card")

    def _note(self, buttons: list[tuple[PromptButton, Line]], x: int, y: int) -> None:
        for button, line in buttons:
            self.spots[button.spot] = Region(x, y, length(line), 1)
            x += length(line) + 1


def _flow(
    buttons: list[tuple[PromptButton, Line]], width: int
) -> list[list[tuple[PromptButton, Line]]]:
    rows: list[list[tuple[PromptButton, Line]]] = []
    room = 0
    for button, line in buttons:
        if length(line) > room:
            rows.append([])
            room = width
        rows[-1].append((button, line))
        room -= length(line) + 1
    return rows
