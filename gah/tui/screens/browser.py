"""A screen with a search box, a list, and the full text of what is highlighted."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Key
from textual.widgets import Input

from gah.tui.screens.page import TURN_PAGES, Menu, Page, Reader, hanging, styled
from gah.tui.widgets.text import TextBox


@dataclass(frozen=True)
class Article:
    """One thing that can be found."""

    title: str
    source: str
    """Its pack or its kind."""
    row: Content
    words: str
    """All that a search looks at, besides the title and the source."""
    text: Callable[[], Content]


def folded(text: str) -> str:
    """Without case or accents, so that `cafe` finds the café. Each character keeps its place."""
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFD", c)[0].lower()[0] for c in text)


class Browser(Page):
    """Typing searches at once. Articles with every word are listed, matching titles first."""

    DEFAULT_CSS = """
    Browser Vertical { width: 39%; min-width: 12; max-width: 44; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", "next"),
        *TURN_PAGES,
    ]
    PLACEHOLDER = ""

    def __init__(self, articles: Sequence[Article], first: int = 0) -> None:
        super().__init__()
        self._index = [
            (a, folded(a.title), folded(f"{a.title} {a.source} {a.words}")) for a in articles
        ]
        self._found = list(articles)
        self._first = first
        self._terms: list[str] = []

    def compose_body(self) -> ComposeResult:
        search = TextBox(placeholder=self.PLACEHOLDER, framed=True)
        search.border_title, search.select_on_focus = "Search", False
        with Horizontal():
            with Vertical():
                yield search
                yield Menu()
            yield Reader()

    def on_mount(self) -> None:
        self._list(self._first)

    def on_input_changed(self, event: Input.Changed) -> None:
        if (terms := folded(event.value).split()) != self._terms:
            self._terms = terms
            hits = [hit for hit in self._index if all(term in hit[2] for term in terms)]
            hits.sort(key=lambda hit: -sum(term in hit[1] for term in terms))
            self._found = [article for article, _, _ in hits]
            self._list(0)

    def on_key(self, event: Key) -> None:
        """Typing searches, wherever a click has left the focus."""
        search = self.query_one(Input)
        if event.is_printable and event.character and not search.has_focus:
            event.stop()
            search.focus()
            search.insert_text_at_cursor(event.character)

    def _list(self, highlighted: int) -> None:
        menu = self.query_one(Menu)
        menu.border_title = f"{len(self._found)} of {len(self._index)}"
        menu.show((article.row for article in self._found), highlighted)
        if not self._found:
            nothing = styled("Nothing has all of these words. Try fewer.", "$muted")
            self.query_one(Reader).show("", nothing)

    def on_option_list_option_highlighted(self) -> None:
        if (index := self.query_one(Menu).highlighted) is not None:
            article = self._found[index]
            text = self._marked(article.text())
            self.query_one(Reader).show(article.source, partial(hanging, text))

    def _marked(self, text: Content) -> Content:
        haystack = folded(text.plain)
        for term in self._terms:
            for match in re.finditer(re.escape(term), haystack):
                text = text.stylize("bold underline $accent", *match.span())
        return text

    def action_move(self, step: int) -> None:
        """Move in the list while the search box keeps the focus."""
        menu = self.query_one(Menu)
        (menu.action_cursor_down if step > 0 else menu.action_cursor_up)()
