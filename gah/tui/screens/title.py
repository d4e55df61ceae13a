"""The title screen."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.events import Key
from textual.widgets import OptionList, Static

from gah.engine.model.errors import SaveError
from gah.storage.saves import SaveInfo, latest_unfinished
from gah.tui.screens.names import scores_line
from gah.tui.screens.page import KeyBar, Menu, Page, fitted, stacked, styled
from gah.tui.screens.places import PLACES, Place

FACADE = """\
                  ╭───╮
    ┌─────────────┴───┴─────────────┐
    │  ▪   ▪   ▪   ▪ ▪   ▪   ▪   ▪  │
┌───┤  ▪   ▪   ▪   ▪ ▪   ▪   ▪   ▪  ├───┐
│ ▪ │  ▪   ▪   ▪  ╭───╮  ▪   ▪   ▪  │ ▪ │
┴───┴─────────────┴───┴─────────────┴───┴"""
WINDOWS = ("$guest-blue", "$guest-yellow", "$guest-red", "$guest-yellow", "$frame")
CREDITS = (
    "A game by Simone Luciani and Virginio Gigli, from Lookout Games.\n"
    "Automa by Mauro Gibertoni. This is an unofficial fan edition."
)
TITLE_WIDTH = 15


class TitleScreen(Page):
    """Continue comes first when there is a game to go on with."""

    DEFAULT_CSS = """
    TitleScreen { align: center middle; }
    TitleScreen Static { text-align: center; }
    TitleScreen KeyBar { text-align: left; }
    TitleScreen #facade { width: auto; text-align: left; text-wrap: nowrap; text-overflow: clip; }
    TitleScreen #credits { color: $muted; }
    TitleScreen.-short #facade, TitleScreen.-tiny #facade { display: none; }
    TitleScreen.-tiny #name, TitleScreen.-tiny #credits { display: none; }
    TitleScreen.-tall #name, TitleScreen.-tall #credits { margin: 1 0; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._places: list[Place] = []

    def compose(self) -> ComposeResult:
        with Center():
            yield Static(_facade(), id="facade")
        name = styled("G R A N D   A U S T R I A   H O T E L", "bold $accent")
        yield Static(stacked([name, styled("Vienna, around 1900", "italic $muted")]), id="name")
        with Center():
            yield Menu(id="places", one_click=True)
        yield Static(CREDITS, id="credits")
        yield KeyBar()

    def bar_keys(self) -> list[tuple[str, str]]:
        commands = self.app.keymap_in_force.get("app.commands", "ctrl+p").split(",")[0]
        return [("enter", "open"), (commands, "commands"), ("q", "quit")]

    def on_screen_resume(self) -> None:
        """List afresh: another screen may have renamed or deleted the latest game."""
        menu = self.query_one(Menu)
        was_on = self._places[menu.highlighted or 0].title if self._places else ""
        self._places = [*PLACES, Place("Quit", "q", "", lambda app: app.exit())]
        if latest := self._latest():
            resume = Place(
                "Continue", "c", _summary(latest), lambda app: app.open_save(latest.path)
            )
            self._places.insert(0, resume)
        titles = [place.title for place in self._places]
        menu.show(map(_row, self._places), titles.index(was_on) if was_on in titles else 0)

    def _latest(self) -> SaveInfo | None:
        try:
            return latest_unfinished()
        except SaveError as error:
            self.app.announce([str(error)])
            return None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self._places[event.option_index].open(self.app)

    def on_key(self, event: Key) -> None:
        for index, place in enumerate(self._places):
            if event.key == place.key:
                event.stop()
                menu = self.query_one(Menu)
                menu.highlighted = index
                menu.action_select()

    def action_back(self) -> None:
        """There is nothing below the title screen."""


def _row(place: Place) -> Content:
    title = fitted(styled(place.title, "bold"), TITLE_WIDTH)
    return styled(f" {place.key}  ", "$accent") + title + styled(place.about, "$muted")


def _summary(save: SaveInfo) -> str:
    if not (header := save.header):
        return f"{save.name}: damaged, but it has a backup"
    return f"Round {header.round}: {scores_line(header)}"


def _facade() -> Content:
    facade = Content.styled(FACADE, "$accent")
    places = [index for index, glyph in enumerate(FACADE) if glyph == "▪"]
    for number, index in enumerate(places):
        facade = facade.stylize(WINDOWS[number * 3 % len(WINDOWS)], index, index + 1)
    return facade
