"""The title screen."""

from __future__ import annotations

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalGroup
from textual.events import Key
from textual.widgets import Label

from gah.engine.model.errors import SaveError
from gah.kit.lines import Rows
from gah.storage.saves import SaveInfo, latest_unfinished
from gah.text import msg
from gah.tui.screens.parts.names import scores_line
from gah.tui.screens.parts.page import Page
from gah.tui.screens.places import PLACES, Place
from gah.tui.screens.title.menu import TitleMenu
from gah.tui.screens.title.night import night
from gah.tui.widgets.footer import KeyFooter
from gah.tui.widgets.picture import Picture
from gah.tui.widgets.text import plain

CREDITS = (
    msg("Grand Austria Hotel is by Simone Luciani and Virginio Gigli (Lookout Games)."),
    msg("The Automa is by Mauro Gibertoni. This is an unofficial fan edition."),
)
QUIT = Place(msg("Quit"), "q", msg("Leave the program"), lambda app: app.exit())


class TitleScreen(Page):
    """Continue comes first when there is a game to go on with."""

    DEFAULT_CSS = """
    TitleScreen {
        overflow: hidden;
        #stage { layers: night front; align: right bottom; }
        Picture { layer: night; height: 100%; overflow: hidden; }
        #card { layer: front; width: 28; max-width: 100%; max-height: 100%; }
        #card { background: $surface; }
        #about { width: 100%; min-height: 2; padding: 0 1; background: $piece-card; }
        .credit { width: 100%; color: $muted; text-align: center; }
        &.-short #card { offset: -1 0; }
        &.-wide #card { width: 32; }
        &.-vast #card { width: 36; }
        &.-tall #card { offset: -3 -2; border-top: outer $accent; }
        &.-tall TitleMenu { margin: 0 1 1 1; }
        &.-tall TitleMenu HorizontalGroup { margin-top: 1; }
        &.-tall #about { padding: 0 2; }
        &.-tiny #about, &.-tiny .credit { display: none; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q", "app.quit", msg("quit")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._menu = TitleMenu()

    def compose(self) -> ComposeResult:
        with Container(id="stage"):
            yield Picture(self._draw)
            with VerticalGroup(id="card"):
                yield self._menu
                yield Label(id="about")
        for credit in CREDITS:
            yield Label(plain(credit), classes="credit")
        yield KeyFooter()

    def _draw(self, width: int, height: int) -> Rows:
        clear = 17 + width // 6  # the menu at each of its widths, which are set only later
        return night(width, height, clear, coarse=self.app.terminal.is_coarse)

    def on_screen_resume(self) -> None:
        """List afresh: another screen may have renamed or deleted the latest game."""
        places, was_shown = [*PLACES, QUIT], self._menu.place is not None
        if latest := self._latest():
            about = _summary(latest)
            resume = Place(
                msg("Continue"), "c", about, lambda app: app.open_save(latest.path), True
            )
            places.insert(0, resume)
        self._menu.show(places)
        if was_shown:  # ASCII mode may have been switched
            self.query_one(Picture).repaint()

    def _latest(self) -> SaveInfo | None:
        try:
            return latest_unfinished()
        except SaveError as error:
            self.app.announce([error.message])
            return None

    def on_title_menu_reached(self, event: TitleMenu.Reached) -> None:
        self.query_one("#about", Label).update(plain(event.place.about))
        if event.is_chosen and self.is_active:
            event.place.open(self.app)

    def on_key(self, event: Key) -> None:
        for place in self._menu.places:
            if event.key == place.key and self.is_active:
                event.stop()
                self._menu.point_at(place)
                place.open(self.app)


def _summary(save: SaveInfo) -> str:
    if not (header := save.header):
        return msg("{game}: damaged, but it has a backup", game=save.name)
    if header.challenge:
        return msg("{game}, round {round}", game=save.name, round=header.round)
    return msg("Round {round}: {scores}", round=header.round, scores=scores_line(header))
