"""Lines of cells: measuring, wrapping and arranging them without ever cutting a word."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from gah.engine.model.entries import Entry
from gah.engine.model.moves import Move
from gah.engine.runtime.panels import Cell as Cell
from gah.engine.runtime.panels import Rows as Rows
from gah.engine.runtime.panels import wrap_cells
from gah.kit.signs import ELLIPSIS
from gah.text import lines_of, readable, sentence, width_of

Line = list[Cell]
PAPER = "on:"
"""What a style word begins with when it names the background."""
_WORDS = re.compile(r"[^ ]+ *| +")


def words(text: str, style: str = "") -> Line:
    """A message in the reader's language, or anyone's text, as a line."""
    return [Cell(readable(text), style)] if text else []


def length(line: Iterable[Cell]) -> int:
    """The cells that a line takes in a terminal."""
    return sum([width_of(cell.text) for cell in line])


def styled(line: Iterable[Cell], style: str) -> Line:
    """A line over a style. Its cells' own words win, and a tile stays as it is."""
    return [
        cell
        if PAPER in cell.style
        else Cell(cell.text, f"{cell.style} {style}", cell.move, cell.card)
        for cell in line
    ]


def linked(line: Iterable[Cell], move: Move | None = None, entry: Entry | None = None) -> Line:
    """A line that plays a move when it is chosen, and shows an entry when it is inspected."""
    card = (entry.kind, entry.id) if entry else None
    return [Cell(cell.text, cell.style, move, card) for cell in line]


def capitalised(line: Line) -> Line:
    """A line that begins with a capital."""
    return [replace(line[0], text=sentence(line[0].text)), *line[1:]] if line else []


def in_a_row(lines: Iterable[Sequence[Cell]], gap: str = " ") -> Line:
    """Lines one after the other."""
    return [cell for line in lines if line for cell in (Cell(gap), *line)][1:]


def padded(line: Sequence[Cell], width: int) -> Line:
    """A line with spaces after it, up to a width."""
    return [*line, Cell(" " * (width - length(line)))]


def centred(line: Sequence[Cell], width: int) -> Line:
    """A line in the middle of a width."""
    return padded([Cell(" " * ((width - length(line)) // 2)), *line], width)


def spread(left: Sequence[Cell], right: Sequence[Cell], width: int) -> Line:
    """One line at each end of a width."""
    return [*padded(left, width - length(right)), *right]


def shortened(name: str, width: int) -> str:
    """A name that someone chose, within a width. Nothing else may end in an ellipsis."""
    text = readable(name)
    if width_of(text) <= width:
        return text
    return _head(text, width - 1).rstrip() + ELLIPSIS if width > 0 else ""


def _head(text: str, width: int) -> str:
    end = min(len(text), max(0, width))
    while width_of(text[:end]) > max(0, width):
        end -= 1
    return text[:end]


def _unbreakable(line: Iterable[Cell]) -> Iterator[Line]:
    """Each word, with the spaces after it. A tile stays whole, and a word may span cells."""
    word: Line = []
    for cell in line:
        if PAPER in cell.style:
            word.append(cell)
            continue
        for text in _WORDS.findall(cell.text):
            word.append(Cell(text, cell.style, cell.move, cell.card))
            if text.endswith(" "):
                yield word
                word = []
    if word:
        yield word


def _trimmed(line: Line) -> Line:
    if not line or PAPER in line[-1].style:
        return line
    *before, last = line
    return [*before, Cell(last.text.rstrip(" "), last.style, last.move, last.card)]


def _broken(word: Line, width: int) -> Iterator[Line]:
    """A word that no row could hold, as in a script without spaces, goes on in the next."""
    if length(word) <= width:
        yield word
        return
    row: Line = []
    for cell in word:
        text = cell.text
        while width_of(text.rstrip(" ")) > width - length(row):
            head = _head(text, width - length(row)) or ("" if row else text[0])
            yield [*row, replace(cell, text=head)]
            row, text = [], text[len(head) :]
        row.append(replace(cell, text=text))
    yield row


def wrap(line: Sequence[Cell], width: int, indent: int = 0) -> list[Line]:
    """A line broken between words. All rows but the first are indented."""
    if length(line) <= width:
        return [list(line)] if line else []
    return list(map(list, _wrapped(tuple(line), width, indent)))


# A panel wraps the same texts at every move of the cursor. More would only keep old news.
@lru_cache(maxsize=128)
def _wrapped(line: tuple[Cell, ...], width: int, indent: int) -> list[Line]:
    rows: list[Line] = [[]]
    indent = min(indent, width // 2)
    room = width
    for word in _unbreakable(line):
        for piece in _broken(word, max(1, width - indent)):
            if rows[-1] and length(_trimmed(piece)) > room:
                rows.append([Cell(" " * indent)])
                room = width - indent
            rows[-1] += piece
            room -= length(piece)
    return [_trimmed(row) for row in rows]


def paragraph(text: str, width: int, style: str = "") -> list[Line]:
    """A message in the reader's language, wrapped to a width. Each of its clauses begins a row."""
    return [row for line in lines_of(text) for row in wrap(words(line, style), width)]


def fitting(wordings: Iterable[Sequence[Line]], width: int, height: int = 1) -> list[Line] | None:
    """The first wording, of one or more lines, that wraps into a box with every word whole."""
    for lines in wordings:
        if all(length(line) <= width or _longest_word(tuple(line)) <= width for line in lines):
            rows = [row for line in lines for row in wrap(line, width)]
            if len(rows) <= height:
                return rows
    return None


@lru_cache(maxsize=512)
def _longest_word(line: tuple[Cell, ...]) -> int:
    return max((length(_trimmed(word)) for word in _unbreakable(line)), default=0)


def widest(width: int, *lines: Line) -> Line:
    """The first of these lines that fits a width, or else nothing."""
    return next((line for line in lines if length(line) <= width), [])


def beside(*blocks: Rows, gap: int = 1) -> list[Line]:
    """Blocks of rows side by side, each as wide as its widest row."""
    widths = [max(map(length, block), default=0) for block in blocks]
    return [
        in_a_row(map(padded, rows, widths), " " * gap)
        for rows in zip_longest(*blocks, fillvalue=())
    ]


def columns(pieces: Sequence[Callable[[int], Rows]], width: int, least: int) -> list[Line]:
    """Pieces in as many columns of `least` cells or more as fit. Each is drawn for its width."""
    count = max(1, min(len(pieces), (width + 1) // (least + 1)))
    each = min(2 * least, (width + 1) // count - 1)
    blocks = [[padded(row, each) for row in draw(each)] for draw in pieces]
    return [row for n in range(0, len(blocks), count) for row in beside(*blocks[n : n + count])]


def flow(parts: Iterable[Sequence[Cell]], width: int, gap: str = " ") -> list[Line]:
    """Parts side by side, each kept whole, in as many rows as they need."""
    return wrap_cells(parts, width, gap=gap)
