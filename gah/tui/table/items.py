"""The dialog in which items are split and handed out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from gah.session import Gift, Handout
from gah.text import sentence
from gah.tui import paint
from gah.tui.paint import Line, Run, Spot, column, joined, restyled, wrap
from gah.tui.panels.guests import kitchen
from gah.tui.panels.scene import Scene, Tableau
from gah.tui.table.consequences import outcome
from gah.tui.table.popups import Popup

ITEMS = "items"
NAME_WIDTH = 16


class ItemsDialog(Popup):
    """A row for each kind in the split, and for each item that each guest lacks."""

    def __init__(self, handout: Handout, accept: Callable[[], None]) -> None:
        title = "Serve from the kitchen" if handout.is_serve else "Hand out items"
        if handout.split:
            title = "Make your choice" if handout.split.verb != "gain" else "What do you take?"
        super().__init__(
            title=title,
            yes="Confirm",
            no="Back",
            accept=accept,
            width=66,
            allows=("undo", "scores"),
        )
        self.handout = handout
        self.at = 0
        self._tableau = Tableau(handout.table)
        self._refusal = ""

    @property
    def entries(self) -> list[str | Gift]:
        """The rows that can be changed."""
        return [*self.handout.kinds, *self.handout.offered]

    @property
    def cursor(self) -> Spot:
        return Spot(ITEMS, f"{self.at} 0")

    def move(self, dx: int, dy: int) -> bool:
        self.at = (self.at + dy) % len(self.entries)
        entry, self._refusal = self.entries[self.at], ""
        if dx and isinstance(entry, str):
            self._refusal = self.handout.shift(entry, dx) or ""
        elif dx and not isinstance(entry, str):
            self._refusal = self.handout.hand(entry, dx) or ""
        return True

    def click(self, spot: Spot) -> None:
        if spot.panel == ITEMS:
            self.at, step = map(int, spot.id.split())
            self.move(step, 0)

    def _stepper(self, number: int, label: Line, amount: int, after: Line, width: int) -> Line:
        is_here = number == self.at
        style = "accent bold" if is_here else "muted"
        line = [
            Run("▸ " if is_here else "  ", "accent bold"),
            *label,
            Run("[-]", style, Spot(ITEMS, f"{number} -1")),
            Run(f" {amount:>2}  ", "bold" if amount else "dim"),
            Run("[+]", style, Spot(ITEMS, f"{number} 1")),
            Run(" "),
            *after,
        ]
        return restyled(paint.fit(line, width), "cursor" * is_here, Spot(ITEMS, f"{number} 0"))

    def _name(self, kind: str) -> Line:
        return column(self._tableau.rules.resource(kind).many, NAME_WIDTH, f"{kind} bold")

    def _split_rows(self, width: int) -> list[Line]:
        handout, me, rows = self.handout, self._tableau.me, []
        wanted = sum((Counter(guest.lacks) for guest in me.cafe.values()), Counter[str]())
        for number, kind in enumerate(handout.kinds):
            note = f"you have {me.stock(kind)}"
            note += f", guests lack {wanted[kind]}" if wanted[kind] else ""
            amount = handout.amounts.get(kind, 0)
            rows.append(
                self._stepper(number, self._name(kind), amount, [Run(note, "muted")], width)
            )
        return rows

    def _gift_rows(self, width: int) -> list[Line]:
        handout, tableau, rows = self.handout, self._tableau, list[Line]()
        last = None
        for number, (item, id) in enumerate(handout.offered, len(handout.kinds)):
            guest, lacks = tableau.rules.guests[id], tableau.me.cafe[id].lacks
            if id != last:
                left = {kind: n - handout.given[kind, id] for kind, n in lacks.items()}
                heading = [paint.colour_mark(guest.colour, tableau.rules), Run(f" {guest.name}  ")]
                rows.append(heading + paint.order(guest, tableau.rules, left))
            last, note = id, [Run(f"of {lacks[item]} wanted", "muted")]
            rows.append(
                self._stepper(number, self._name(item), handout.given[item, id], note, width)
            )
        return rows

    def rows(self, scene: Scene, width: int) -> list[Line]:
        handout, tableau = self.handout, self._tableau
        serve = f"One serve moves up to {tableau.table.serve_size} items to your guests."
        question, brings = handout.ask.prompt if handout.ask else serve, handout.outcome
        rows = wrap([Run(question)], width)
        rows += [[], *self._split_rows(width)] if handout.split else []
        rows += [[], *self._gift_rows(width)] if handout.offered else []
        parts = outcome(tableau.rules, brings.unsaid, brings.notes)
        if given := handout.items_given:
            parts.append([Run(f"guests get {tableau.rules.describe_goods(given)}")])
        result = [Run(self._refusal, "bad")] if self._refusal else joined(parts, ", ")
        result[:1] = [run._replace(text=sentence(run.text)) for run in result[:1]]
        rows += [[], *(wrap(result, width) or [[Run("Nothing changes.", "muted")]])]
        if (after := handout.after) and any(kind in tableau.rules.items for kind in self._kinds()):
            left = kitchen(tableau, after.me)
            rows.append([Run("Kitchen afterwards: ", "muted"), *joined(left)])
        return [*rows, [Run("up, down: another row   left, right: less or more", "dim")]]

    def _kinds(self) -> list[str]:
        return [entry if isinstance(entry, str) else entry[0] for entry in self.entries]
