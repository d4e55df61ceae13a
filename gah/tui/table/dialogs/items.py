"""The dialog in which items are split and handed out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region

from gah.kit import signs
from gah.kit.cards import guest_band
from gah.kit.counters import item, order
from gah.kit.lines import (
    Cell,
    Line,
    Rows,
    capitalised,
    in_a_row,
    length,
    padded,
    paragraph,
    shortened,
    styled,
    widest,
    words,
    wrap,
)
from gah.session import Gift, Handout
from gah.text import joined, msg, plural
from gah.tui.dialogs.dialog import Answer
from gah.tui.table import keys
from gah.tui.table.dialogs.over_the_table import TableDialog, passed_on
from gah.tui.table.panels.cafe import kitchen
from gah.tui.table.telling.asking import outcome
from gah.tui.widgets.picture import Picture

NAME_WIDTH = 14
BAND_WIDTH = 30


class ItemsSheet(Picture):
    """A row for each kind in the split, and for each item that each guest lacks."""

    def __init__(self, handout: Handout, lesson: Sequence[Cell] = ()) -> None:
        super().__init__(rules=handout.table.rules)
        self._handout, self.lesson = handout, lesson
        self._refusal = ""
        self._places: dict[tuple[int, int], Region] = {}
        """Where each row lies with a step of 0, and its two buttons with -1 and 1."""
        self.at = 0

    @property
    def entries(self) -> list[str | Gift]:
        """The rows that can be changed."""
        return [*self._handout.kinds, *self._handout.offered]

    def move(self, dx: int, dy: int) -> None:
        """Go to another row, or take less or more in this one."""
        self.at = (self.at + dy) % len(self.entries)
        entry, self._refusal = self.entries[self.at], ""
        if dx:
            change = (
                self._handout.shift(entry, dx)
                if isinstance(entry, str)
                else self._handout.hand(entry, dx)
            )
            self._refusal = change or ""
        self.repaint()
        self.follow_cursor()

    def follow_cursor(self) -> None:
        """Keep the row in view."""
        if row := self._places.get((self.at, 0)):
            self.scroll_to_region(row, animate=False, immediate=True)

    @property
    def choice_region(self) -> Region | None:
        """Where the terminal's own cursor belongs."""
        row = self._places.get((self.at, 0))
        return row.translate(self.content_region.offset - self.scroll_offset) if row else None

    def on_resize(self) -> None:
        self.follow_cursor()

    def on_click(self, event: events.Click) -> None:
        at = self.pointed_at(event)
        under = [key for key, place in self._places.items() if place.contains_point(at)]
        if under and under[0][0] < len(self.entries):
            self.at, step = max(under, key=lambda key: abs(key[1]))
            self.move(step, 0)

    def draw(self, width: int, height: int) -> Rows:
        handout, table = self._handout, self._handout.table
        self._places = {}
        size = plural(
            "One serve moves {n} item to a guest.",
            "One serve moves up to {n} items to your guests.",
            table.serve_size,
        )
        rows = [*wrap(self.lesson, width)]
        rows += paragraph(joined([handout.ask.wanted, "."], "") if handout.ask else size, width)
        wanted = sum((Counter(guest.lacks) for guest in table.me.cafe.values()), Counter[str]())
        for number, kind in enumerate(handout.kinds):
            notes = [msg("you have {n}", n=table.me.stock(kind))]
            notes += [msg("guests lack {n}", n=wanted[kind])] if wanted[kind] else []
            rows.append(
                self._stepper(
                    number, kind, handout.amounts.get(kind, 0), joined(notes), width, len(rows)
                )
            )
        last = None
        for number, (kind, id) in enumerate(handout.offered, len(handout.kinds)):
            guest = table.me.cafe[id]
            if id != last:
                left = {what: n - handout.given[what, id] for what, n in guest.lacks.items()}
                (name,) = guest_band(guest.card, min(BAND_WIDTH, 2 * width // 3))
                rows.append(
                    [
                        *name,
                        Cell(" "),
                        *order(table.rules, guest.card.order, width - length(name) - 1, left),
                    ]
                )
            last, note = id, msg("of {n} wanted", n=guest.lacks[kind])
            rows.append(
                self._stepper(number, kind, handout.given[kind, id], note, width, len(rows))
            )
        return [*rows, [], *self._result(width)]

    def _stepper(self, number: int, kind: str, amount: int, note: str, width: int, y: int) -> Line:
        rules, is_here = self._handout.table.rules, number == self.at
        tile = item(rules, kind) if kind in rules.items else Cell("   ")
        name = padded(words(shortened(rules.resource(kind).many, NAME_WIDTH)), NAME_WIDTH + 1)
        line = [Cell(signs.CURSOR if is_here else " ", "accent bold"), tile, Cell(" "), *name]
        button = "bold on:accent" if is_here else "on:card"
        self._places[number, 0] = Region(0, y, width, 1)
        self._places[number, -1] = Region(length(line), y, 3, 1)
        line += [Cell(" - ", button), Cell(f"{amount:^5}", "bold" if amount else "dim")]
        self._places[number, 1] = Region(length(line), y, 3, 1)
        line += [Cell(" + ", button), Cell("  ")]
        line += widest(width - length(line), words(note, "muted"))
        return styled(padded(line, width), "on:chosen" if is_here else "")

    def _result(self, width: int) -> list[Line]:
        handout, rules = self._handout, self._handout.table.rules
        found = handout.outcome
        result = words(self._refusal, "bad") or capitalised(
            outcome(rules, found.unsaid, found.notes)
        )
        rows = wrap(result or words(msg("Nothing changes hands."), "muted"), width)
        kinds = (entry if isinstance(entry, str) else entry[0] for entry in self.entries)
        if (after := handout.after) and any(kind in rules.items for kind in kinds):
            stock = in_a_row(kitchen(rules, after.me, width, 0))
            rows += wrap(in_a_row([words(msg("Kitchen afterwards:"), "muted"), stock]), width)
        return rows + paragraph(
            msg("Up and down choose a row, left and right change it."), width, "muted"
        )


class ItemsDialog(TableDialog):
    """Nothing is played until it is confirmed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *keys.ARROWS,
        keys.UNDO,
        *passed_on("scores", "help", "leave"),
    ]

    def __init__(
        self,
        handout: Handout,
        play: Callable[[], object],
        undo: Callable[[], object],
        lesson: Callable[[], Line],
    ) -> None:
        title = msg("Serve from the kitchen") if handout.is_serve else msg("Hand out items")
        if handout.split:
            title = (
                msg("What do you take?")
                if handout.split.verb == "gain"
                else msg("Make your choice")
            )
        super().__init__(title, Answer(msg("Confirm"), play), Answer(msg("Back")))
        self.handout, self._undo, self._lesson = handout, undo, lesson
        self.sheet = ItemsSheet(handout, lesson())

    def reword(self) -> None:
        self.sheet.lesson = self._lesson()
        super().reword()

    def compose_body(self) -> ComposeResult:
        yield self.sheet

    def action_move(self, dx: int, dy: int) -> None:
        """Follow an arrow key."""
        self.sheet.move(dx, dy)

    def action_undo(self) -> None:
        """Back out, and if the dialog was not opened by a choice still to be played, undo."""
        if self.handout.lead or self.handout.is_serve:
            self.finish()
        else:
            self.finish(self._undo)
