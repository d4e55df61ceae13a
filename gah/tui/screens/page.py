"""The parts that the screens around the table are made of."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.events import Click
from textual.screen import Screen
from textual.style import Style
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from gah.tui.widgets.footer import key_label
from gah.tui.widgets.text import plain

if TYPE_CHECKING:
    from gah.tui.app import GahApp

BLANK = Content()
HEIGHTS = [(0, "-tiny"), (12, "-short"), (23, "-usual"), (30, "-tall")]
"""The class that a page has, from each height up."""
WIDE = 100
"""From this width on, a page has room for more columns."""
ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_MARGIN = re.compile(r" *(?:[-*] |\d+\. )| +")
TURN_PAGES = (
    Binding("pagedown", "turn(1)", "read on", priority=True),
    Binding("pageup", "turn(-1)", show=False, priority=True),
)
"""For a page whose reader does not have the focus."""


def styled(text: str, style: str) -> Content:
    """Anyone's text, in one of our styles."""
    return plain(text).stylize(style)


def fitted(text: Content | str, width: int, *, right: bool = False) -> Content:
    """Exactly so many cells wide, whatever the script."""
    content = plain(text) if isinstance(text, str) else text
    if content.cell_length > width:
        content = content.truncate(max(width, 1), ellipsis=True)
    gap = max(0, width - content.cell_length)
    return content.pad_left(gap) if right else content.pad_right(gap)


def stacked(lines: Iterable[Content]) -> Content:
    """One below the other."""
    return Content("\n").join(lines)


def hanging(text: Content, width: int) -> Content:
    """Wrapped so that an indented line, or an item of a list, stays clear of its margin."""
    rows = []
    for line in text.split(allow_blank=True):
        margin = match.end() if (match := _MARGIN.match(line.plain)) else 0
        if margin and line.cell_length > width > 2 * margin:
            first, *rest = line[margin:].wrap(width - margin)
            rows += [line[:margin] + first, *(row.pad_left(margin) for row in rest)]
        else:
            rows.append(line)
    return stacked(rows)


def clickable(content: Content, **meta: str) -> Content:
    """Content whose click events carry these values in `event.style.meta`."""
    return content.stylize(Style.from_meta(meta))


class KeyBar(Widget):
    """The keys of a screen. Clicking one presses it."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; padding: 0 1; background: $surface; }"

    app: GahApp
    _keys: tuple[tuple[str, str], ...] = ()

    def show(self, keys: Iterable[tuple[str, str]]) -> None:
        """List keys, each with what it does."""
        self._keys = tuple(keys)
        self.refresh()

    def render(self) -> Content:
        # In ASCII an arrow goes by its longer name, since `v` or `>` would read as that key.
        arrows, gap = ({}, "  ") if self.app.is_ascii else (ARROWS, "   ")
        parts = (
            clickable(styled(arrows.get(key, key_label(key)), "bold $accent") + f" {does}", key=key)
            for key, does in self._keys
        )
        return Content(gap).join(parts)

    def on_click(self, event: Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)


class Page(Screen[None]):
    """A whole screen, with a heading, a body and a bar of its keys."""

    DEFAULT_CSS = """
    Page > #heading { dock: top; height: 1; padding: 0 1; background: $surface; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "back", show=False)]
    VERTICAL_BREAKPOINTS = HEIGHTS
    CSS_PATH = "screens.tcss"
    HEADING = ""
    BACK = "back"
    KEYS: tuple[tuple[str, str], ...] = ()
    """Keys to list before those of the bindings."""

    app: GahApp

    def compose(self) -> ComposeResult:
        game = styled("Grand Austria Hotel  ›  ", "$muted")
        yield Static(game + styled(self.HEADING, "bold $accent"), id="heading")
        yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        """What stands between the heading and the keys."""
        return ()

    def bar_keys(self) -> list[tuple[str, str]]:
        """The keys to list, each with what it does."""
        declared = (b for cls in type(self).__mro__ for b in vars(cls).get("BINDINGS", ()))
        own = [(b.key.split(",")[0], b.description) for b in declared if b.show]
        return [*self.KEYS, *own, ("escape", self.BACK)]

    def on_mount(self) -> None:
        self.query_one(KeyBar).show(self.bar_keys())

    def action_turn(self, step: int) -> None:
        """Scroll the page's reader by its height."""
        reader = self.query_one(Reader)
        reader.scroll_relative(y=step * max(1, reader.size.height - 1), animate=False)

    def action_back(self) -> None:
        """Return to the screen below."""
        if self.is_active:
            self.app.pop_screen()


class Menu(OptionList):
    """A list of single lines. Unless `one_click`, a click opens only what is highlighted."""

    def __init__(self, *, id: str | None = None, classes: str = "pane", one_click: bool = False):
        super().__init__(id=id, classes=classes)
        self._one_click = one_click

    def show(self, rows: Iterable[Content | Option | None], highlighted: int | None = 0) -> None:
        """Replace the rows, and keep the scroll position where it still fits."""
        scrolled = self.scroll_y
        self.set_options(rows)
        self.scroll_y = scrolled
        if self.option_count and highlighted is not None:
            self.highlighted = min(highlighted, self.option_count - 1)

    def on_click(self, event: Click) -> None:
        index = event.style.meta.get("option")
        if index is not None and index != self.highlighted and not self._one_click:
            event.prevent_default()
            if not self.get_option_at_index(index).disabled:
                self.highlighted = index


class Drawing(Widget):
    """Text that is laid out afresh for each width."""

    DEFAULT_CSS = "Drawing { height: auto; padding-right: 1; }"

    def __init__(self) -> None:
        super().__init__()
        self.draw: Callable[[int], Content] = lambda width: BLANK

    def render(self) -> Content:
        return self.draw(self.size.width)

    def get_content_height(self, container: object, viewport: object, width: int) -> int:
        return self.draw(width).get_height(self.styles.get_rules(), max(width, 1))


class Reader(VerticalScroll):
    """A framed text that scrolls."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id, classes="pane")
        self._drawing = Drawing()

    def compose(self) -> ComposeResult:
        yield self._drawing

    def show(self, title: str, text: Content | Callable[[int], Content]) -> None:
        """Show a text from its top, or what a function draws for the width there is."""
        self.border_title = plain(title)
        self._drawing.draw = (lambda width: text) if isinstance(text, Content) else cache(text)
        self._drawing.refresh(layout=True)
        self.scroll_home(animate=False, immediate=True)
