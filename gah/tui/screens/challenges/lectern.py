"""A page with something to look at, and a short menu of what to do next."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalGroup
from textual.events import Key
from textual.widgets import Label

from gah.engine.runtime.ruleset import Ruleset
from gah.kit.lines import Line, Rows, centred, length, padded
from gah.tui.screens.parts.lists import Menu
from gah.tui.screens.parts.page import TURN_PAGES, Page, Reader
from gah.tui.screens.places import Place, place_row
from gah.tui.widgets.text import plain


class Lectern(Page):
    """Each line of the menu has a key of its own, as on the title screen."""

    DEFAULT_CSS = """
    Lectern {
        #body { align-horizontal: center; }
        #spread { max-width: 124; align-vertical: middle; }
        #aside { width: 27; height: 100%; margin: 0 1; align-vertical: middle; }
        Menu, #about { background: $surface; }
        Menu { height: auto; min-height: 1; }
        #about { width: 100%; height: 3; padding: 0 1; background: $piece-card; }
        &.-wide #aside { width: 32; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [replace(key, show=False) for key in TURN_PAGES]
    AUTO_FOCUS = "Menu"

    def __init__(self, rules: Ruleset | None = None) -> None:
        super().__init__()
        self._places: Sequence[Place] = ()
        self._reader, self._menu, self._about = Reader(self._draw, rules), Menu(), Label(id="about")

    def compose_body(self) -> ComposeResult:
        with Horizontal(id="spread"):
            yield self._reader
            with VerticalGroup(id="aside"):
                yield self._menu
                yield self._about

    def draw(self, width: int, height: int) -> list[Line]:
        """What there is to look at."""
        return []

    def _draw(self, width: int, height: int) -> Rows:
        rows = self.draw(width, height)
        return [*[()] * ((height - len(rows)) // 2), *rows]

    def show(self, places: Sequence[Place]) -> None:
        """Draw afresh, with this menu."""
        was_on = self._places[self._menu.highlighted or 0].key if self._places else ""
        self._places, keys = places, [place.key for place in places]
        self._menu.show(map(place_row, places), keys.index(was_on) if was_on in keys else 0)
        self._reader.repaint()

    def on_option_list_option_highlighted(self) -> None:
        self._about.update(plain(self._places[self._menu.highlighted or 0].about))

    def on_option_list_option_selected(self) -> None:
        self._open(self._places[self._menu.highlighted or 0])

    def on_key(self, event: Key) -> None:
        if place := next((place for place in self._places if place.key == event.key), None):
            event.stop()
            self._open(place)

    def _open(self, place: Place) -> None:
        if self.is_active:
            place.open(self.app)


def in_the_middle(rows: Rows, width: int) -> list[Line]:
    """A block of rows, still flush with each other."""
    widest = max(map(length, rows), default=0)
    return [centred(padded(row, widest), width) for row in rows]
