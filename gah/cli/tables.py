"""Rows of text in columns. Commands import it late, as Rich is slow to load."""

from collections.abc import Sequence

from rich.console import Console, JustifyMethod
from rich.table import Column, Table
from rich.text import Text

from gah.text import say
from gah.text.finishing import escaped

_UNCUT = 10**7
"""A width that no row reaches. A terminal wraps a long line itself, and a pipe wants it whole."""


def aligned(rows: Sequence[Sequence[str]], justify: JustifyMethod = "left") -> list[str]:
    """One plain line for each row. `justify` is for all columns but the first, the names."""
    columns = [Column(), *(Column(justify=justify) for _ in rows[0][1:])]
    table = Table.grid(*columns, padding=(0, 2, 0, 0), collapse_padding=False)
    for row in rows:
        cells = (escaped(say(cell)) for cell in row)
        table.add_row(*(Text(cell, no_wrap=True) for cell in cells))  # `Text` is no markup
    console = Console()
    lines = console.render_lines(table, console.options.update_width(_UNCUT), pad=False)
    return ["".join(segment.text for segment in line).rstrip() for line in lines]


def headings(*titles: str) -> list[str]:
    """A table's first row."""
    return [say(title).upper() for title in titles]
