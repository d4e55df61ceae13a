"""Finding things by their words."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace

from textual.containers import HorizontalGroup
from textual.events import Key
from textual.widgets import Label

from gah.kit.lines import Cell, Line
from gah.text import msg, readable, say
from gah.tui.widgets.text import TextBox, plain

NOTHING_FOUND = msg("Nothing has all of these words. Try fewer.")


def folded(text: str) -> str:
    """Without case or accents, so that `cafe` finds the café. Each character keeps its place."""
    text = say(text)
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFD", c)[0].lower()[0] for c in text)


def _findable(texts: Sequence[str]) -> str:
    """Also as the terminal spells them, so that `Graefin` is found in ASCII mode."""
    spellings = (spelling for text in texts for spelling in (say(text), readable(text)))
    return " ".join(map(folded, dict.fromkeys(spellings)))


class SearchIndex:
    """Things that each have a title and more words."""

    def __init__(self, things: Sequence[tuple[str, Sequence[str]]]) -> None:
        self._titles = [_findable([title]) for title, _ in things]
        self._words = [_findable([title, *more]) for title, more in things]

    def find(self, terms: Sequence[str]) -> list[int]:
        """The indexes of those that have every term, matching titles first."""
        hits = (n for n, text in enumerate(self._words) if all(term in text for term in terms))
        return sorted(hits, key=lambda n: -sum(term in self._titles[n] for term in terms))

    def pattern(self, terms: Sequence[str]) -> str:
        """A regular expression for what the terms have found in a folded text."""
        return "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))


def marked(line: Line, pattern: str) -> Line:
    """A line with all that a search has found underlined."""
    if not pattern:
        return line
    return [piece for cell in line for piece in _marked_cell(cell, pattern)]


def _marked_cell(cell: Cell, pattern: str) -> Iterator[Cell]:
    done = 0
    for start, end in (match.span() for match in re.finditer(pattern, folded(cell.text))):
        yield replace(cell, text=cell.text[done:start])
        yield Cell(cell.text[start:end], "accent bold underline")
        done = end
    yield replace(cell, text=cell.text[done:])


class SearchBar(HorizontalGroup):
    """A box to type in, and how much it has found."""

    DEFAULT_CSS = """
    SearchBar {
        background: $piece-card;
        & > Label { padding: 0 1; color: $muted; }
        & > Input.-textual-compact { width: 1fr; min-width: 4; background: transparent; }
        & > Input.-textual-compact:focus { background-tint: transparent; }
        &:focus-within { background: $cursor; }
    }
    """

    def __init__(self, placeholder: str) -> None:
        self._box, self._count = TextBox(placeholder=placeholder), Label()
        self._box.select_on_focus = False
        super().__init__(Label(plain(msg("Search"), "bold $accent")), self._box, self._count)

    @property
    def terms(self) -> list[str]:
        """The words to look for."""
        return folded(self._box.value).split()

    def tell(self, found: int, total: int) -> None:
        """Say how many there are."""
        self._count.update(plain(msg("{found} of {total}", found=found, total=total)))

    def take(self, event: Key) -> None:
        """Typing searches, wherever the focus is."""
        if event.is_printable and event.character and not self._box.has_focus:
            if event.key != "space":
                event.stop()
                self._box.focus()
                self._box.insert_text_at_cursor(event.character)
