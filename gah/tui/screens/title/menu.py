"""The title screen's menu: the ways to play in a list, and all else in two columns under it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.events import DescendantFocus
from textual.message import Message

from gah.tui.screens.parts.lists import Menu
from gah.tui.screens.places import Place, place_row


class TitleMenu(VerticalGroup):
    """Three lists with one cursor, which Up and Down take through every line."""

    DEFAULT_CSS = """
    TitleMenu {
        Menu { height: auto; min-height: 1; }
        HorizontalGroup Menu { width: 1fr; color: $muted; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "step(1)", show=False, priority=True),
        Binding("up", "step(-1)", show=False, priority=True),
        Binding("left,right", "across", show=False, priority=True),
    ]

    @dataclass
    class Reached(Message):
        """The cursor has come to a place, or the place was chosen."""

        place: Place
        is_chosen: bool = False

    def __init__(self) -> None:
        super().__init__()
        self._places: dict[Menu, Sequence[Place]] = {Menu(): () for _ in range(3)}
        self._games, self._left, self._right = self._places
        self.place: Place | None = None
        """The one under the cursor."""

    def compose(self) -> ComposeResult:
        yield self._games
        yield HorizontalGroup(self._left, self._right)

    @property
    def places(self) -> list[Place]:
        """In the order that Down visits them."""
        return [place for places in self._places.values() for place in places]

    def show(self, places: Sequence[Place]) -> None:
        """List these. The cursor stays on its place, if that is among them."""
        others = [place for place in places if not place.opens_games]
        half = (len(others) + 1) // 2
        lists = [place for place in places if place.opens_games], others[:half], others[half:]
        self._places = dict(zip(self._places, lists, strict=True))
        for menu, own in self._places.items():
            menu.set_options(map(place_row, own))
        was_on = self.place.key if self.place else ""
        self.point_at(next((place for place in places if place.key == was_on), places[0]))

    def point_at(self, place: Place) -> None:
        """Move the cursor."""
        self.place = place
        for menu, own in self._places.items():
            menu.highlighted = own.index(place) if place in own else None
            if place in own:
                self.screen.set_focus(menu, scroll_visible=False)
        self.post_message(self.Reached(place))

    def action_step(self, step: int) -> None:
        """Go a line down or up, and round at the ends."""
        if self.place:
            places = self.places
            self.point_at(places[(places.index(self.place) + step) % len(places)])

    def action_across(self) -> None:
        """Go to the other column."""
        for here, there in ((self._left, self._right), (self._right, self._left)):
            if (row := here.highlighted) is not None:
                self.point_at(self._places[there][min(row, len(self._places[there]) - 1)])
                return

    def on_descendant_focus(self, event: DescendantFocus) -> None:
        menu = self.screen.focused
        if isinstance(menu, Menu) and menu.highlighted is None and self._places.get(menu):
            self.point_at(self._places[menu][0])

    def on_option_list_option_highlighted(self, event: Menu.OptionHighlighted) -> None:
        if event.option_list.highlighted == event.option_index:
            self._follow(event, is_chosen=False)

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self._follow(event, is_chosen=True)

    def _follow(self, event: Menu.OptionMessage, *, is_chosen: bool) -> None:
        event.stop()
        own = next(places for menu, places in self._places.items() if menu is event.option_list)
        for place in own[event.option_index :][:1]:
            if place is not self.place:
                self.point_at(place)
            if is_chosen:
                self.post_message(self.Reached(place, is_chosen=True))
