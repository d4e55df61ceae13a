"""A screen with a search box, a list, and the full text of what is highlighted."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Protocol

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from gah.frozen_classes import frozen_class
from gah.kit.cards import card
from gah.kit.lines import Line, Rows, length, paragraph, words, wrap
from gah.text import msg
from gah.tui.screens.library.search import NOTHING_FOUND, SearchBar, SearchIndex, marked
from gah.tui.screens.parts.lists import Menu
from gah.tui.screens.parts.page import BACK, TURN_PAGES, Page, Reader

LONGEST_LINE = 100
_MARGIN = re.compile(r" *(?:[-*] |\d+\. )| +")


@frozen_class
class Article:
    """One thing that can be found."""

    title: str
    source: str
    """Its pack, or where it is from."""
    row: Content
    words: Sequence[str]
    """All that a search looks at, besides the title and the source."""
    text: Callable[[], Sequence[Line]]


class Index(Protocol):
    """A way to search the articles."""

    def find(self, terms: Sequence[str]) -> list[int]: ...

    def pattern(self, terms: Sequence[str]) -> str: ...


class Browser(Page):
    """Typing searches at once: for articles with every word, unless it is given an index."""

    DEFAULT_CSS = """
    Browser {
        Horizontal { margin-top: 1; }
        Menu { width: 31; height: 1fr; margin-right: 1; }
        &.-wide Menu, &.-vast Menu { width: 40; margin-right: 2; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", msg("next")),
        *TURN_PAGES,
        BACK,
    ]
    PLACEHOLDER: ClassVar[str] = ""
    NOT_FOUND: ClassVar[str] = NOTHING_FOUND

    def __init__(
        self, articles: Sequence[Article], first: int = 0, index: Index | None = None
    ) -> None:
        super().__init__()
        self._articles, self._found, self._first = articles, articles, first
        self._index = index or SearchIndex([(a.title, [a.source, *a.words]) for a in articles])
        self._search, self._menu = SearchBar(self.PLACEHOLDER), Menu()
        self._menu.can_focus = False
        self._terms: list[str] = []

    def compose_body(self) -> ComposeResult:
        yield self._search
        yield Horizontal(self._menu, Reader())

    def on_mount(self) -> None:
        self._list(self._first)

    def on_input_changed(self) -> None:
        if self._search.terms != self._terms:
            self._terms = self._search.terms
            self._found = [self._articles[index] for index in self._index.find(self._terms)]
            self._list(0)

    def _list(self, highlighted: int) -> None:
        self._search.tell(len(self._found), len(self._articles))
        self._menu.show((article.row for article in self._found), highlighted)
        if not self._found:
            self.query_one(Reader).show(lambda width, _: paragraph(self.NOT_FOUND, width, "muted"))

    def on_option_list_option_highlighted(self) -> None:
        if (index := self._menu.highlighted) is not None:
            pattern = self._index.pattern(self._terms)
            self.query_one(Reader).show(partial(_draw, self._found[index], pattern))

    def action_move(self, step: int) -> None:
        """Move in the list while the search box keeps the focus."""
        (self._menu.action_cursor_down if step > 0 else self._menu.action_cursor_up)()


def _draw(article: Article, pattern: str, width: int, height: int) -> Rows:
    width = min(width, LONGEST_LINE)
    corner = (
        article.source if length(words(article.title) + words(article.source)) + 3 <= width else ""
    )
    rows = card(article.title, [], width, corner=corner)
    rows.append([])
    for line in article.text():
        margin = _MARGIN.match(line[0].text) if line else None
        rows += wrap(marked(line, pattern), width, margin.end() if margin else 0) or [[]]
    return rows
