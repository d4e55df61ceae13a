"""Textual's list and table, made safe against a click on rows that have just been replaced."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.text import Text
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.events import Click
from textual.widgets import DataTable, OptionList

from gah.engine.runtime.ruleset import Ruleset
from gah.frozen_classes import frozen_class
from gah.kit.lines import Cell, Line, spread, wrap
from gah.text import msg, readable, width_of
from gah.tui.look.ink import Ink

GAP = 1


class Menu(OptionList):
    """A list whose lines wrap."""

    DEFAULT_CSS = """
    Menu {
        min-width: 12; /* an OptionList raises in four columns or fewer, and pages in no rows */
        min-height: 3;
        padding: 0;
        border: none;
        &:focus { border: none; background-tint: transparent; }
        & > .option-list--option { padding: 0 1; }
        &:nocolor > .option-list--option-highlighted { text-style: bold underline; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "select", msg("open"))]

    def show(self, rows: Iterable[Content], highlighted: int = 0) -> None:
        """Replace the rows."""
        self.set_options(rows)
        if self.option_count:
            self.highlighted = min(highlighted, self.option_count - 1)

    def on_click(self, event: Click) -> None:
        if event.style.meta.get("option", 0) >= self.option_count:
            event.prevent_default()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Pages are counted in lines, of which there are none until it is laid out."""
        return action not in ("page_up", "page_down") or bool(self.scrollable_content_region)


class GridColumn(NamedTuple):
    """One column of a grid."""

    title: str
    least: int
    share: int = 0
    """Its part of the width that is left over."""
    from_width: int = 0
    """A narrower grid goes without it."""
    is_number: bool = False


@frozen_class
class _GridCell:
    """It is given its colours only when it comes into view."""

    grid: Grid
    rows: Sequence[Line]

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(0, 0)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        return Ink.of(self.grid.app, self.grid.rules).content(self.rows).render_segments(end="\n")


class Grid(DataTable[_GridCell]):
    """A table of the kit's lines. Its columns share the width, and a long cell wraps."""

    DEFAULT_CSS = """
    Grid {
        height: 1fr;
        min-height: 2;
        overflow-x: hidden;
        scrollbar-gutter: stable;
        background: $background;
        &:focus { background-tint: transparent; }
        & > .datatable--header { color: $accent; }
        &:focus > .datatable--header { background-tint: transparent; }
        & > .datatable--cursor { text-style: bold; }
        &:nocolor > .datatable--cursor { text-style: bold underline; }
    }
    """

    def __init__(self, columns: Sequence[GridColumn], rules: Ruleset | None = None) -> None:
        super().__init__(
            cursor_type="row",
            cell_padding=0,
            cursor_foreground_priority="renderable",
            show_row_labels=False,
        )
        self.rules = rules
        self._columns = columns
        self._lines: Sequence[Sequence[Line]] = ()
        self._width = 0
        self._wanted = 0

    @property
    def highlighted(self) -> int | None:
        """The index of the row under the cursor."""
        if not self._lines:
            return None
        return self.cursor_row if self._width else self._wanted

    def show(
        self,
        rows: Sequence[Sequence[Line]],
        highlighted: int = 0,
        columns: Sequence[GridColumn] = (),
    ) -> None:
        """Replace the rows, each with a line for every column."""
        self._lines, self._columns = rows, columns or self._columns
        self._wanted = max(0, min(highlighted, len(rows) - 1))
        if self._width:
            self._fill()

    def point_at(self, row: int) -> None:
        """Move the cursor, also before there is a layout."""
        self._wanted = max(0, min(row, len(self._lines) - 1))
        self.move_cursor(row=self._wanted)

    def on_resize(self) -> None:
        if (width := self.size.width - self.styles.scrollbar_size_vertical) != self._width:
            self._wanted, self._width = self.highlighted or 0, width
            self._fill()

    def _widths(self) -> dict[int, int]:
        """Those of the columns that there is room for, by their index."""
        shown = {n: c for n, c in enumerate(self._columns) if c.from_width <= self._width}
        least = {n: max(c.least, width_of(readable(c.title))) for n, c in shown.items()}
        spare = max(0, self._width - sum(least.values()) - GAP * (len(shown) + 1))
        shares = max(1, sum(column.share for column in shown.values()))
        return {n: least[n] + spare * column.share // shares for n, column in shown.items()}

    def _fill(self) -> None:
        widths = self._widths()
        self.clear(columns=True)
        for n, width in widths.items():
            title = readable(self._columns[n].title).upper()
            label = title.rjust(width) if self._columns[n].is_number else title
            self.add_column(Text(" " * GAP + label), width=width + GAP, key=str(n))
        for lines in self._lines:
            cells = [self._cell(lines[n], self._columns[n], width) for n, width in widths.items()]
            self.add_row(*cells, height=max(1, *(len(cell.rows) for cell in cells)))
        self.move_cursor(row=self._wanted)

    def _cell(self, line: Line, column: GridColumn, width: int) -> _GridCell:
        rows = [spread([], row, width) if column.is_number else row for row in wrap(line, width)]
        return _GridCell(self, [[Cell(" " * GAP), *row] for row in rows])

    def on_click(self, event: Click) -> None:
        row, column = (event.style.meta.get(name, 0) for name in ("row", "column"))
        if row >= self.row_count or column >= len(self.columns):
            event.prevent_default()
        else:  # so that a second click anywhere on a row chooses it
            self.move_cursor(column=column, scroll=False)
