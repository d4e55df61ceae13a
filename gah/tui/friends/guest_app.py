"""The app of a friend at another computer. It runs on the host, and has one seat and no files."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Literal, cast

from rich.console import Console
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import ANSIToTruecolor
from textual.screen import ModalScreen, Screen

from gah.session.friends import Visit
from gah.storage.profile.settings import SPEEDS, Settings
from gah.text import data_term, joined, msg, readable, speaking, tr
from gah.tui.base_app import BaseApp
from gah.tui.commands import look_commands, own_actions
from gah.tui.friends.table import PartyTable
from gah.tui.look.themes import PALETTES
from gah.tui.screens.results.outcome import WAYS_OUT, OutcomeScreen, verdict

if TYPE_CHECKING:
    from gah.tui.look.mod_themes import OfferedTheme

ACTIONS = ("quit", "command_palette", "focus_next", "focus_previous")
"""Of all that a Textual app can be asked to do, a guest's does only these."""
LAST_STEPS = (Binding("escape", "back", msg("To the table")), Binding("q", "leave", msg("Quit")))
_ENCODING = re.compile(r"\.([\w-]+)")


class GuestResults(OutcomeScreen):
    """The seed, the replay and the review would show every secret, so they stay with the host."""

    BINDINGS: ClassVar[list[BindingType]] = [*WAYS_OUT]


class GuestApp(BaseApp):
    """All that it knows of the guest's terminal is in `environ`, and of the game in the visit."""

    def __init__(
        self,
        visit: Visit,
        *,
        environ: Mapping[str, str],
        settings: Settings,
        driver_class: Callable[..., Driver] | None = None,
    ) -> None:
        self.visit = visit
        super().__init__(settings, environ, ascii_only=_lacks_unicode(environ))
        self.driver_class = cast("type[Driver]", driver_class or self.driver_class)
        self._take_colours(environ)
        self.parting_words = ""
        """What to tell the guest once the app has ended."""

    def _take_colours(self, environ: Mapping[str, str]) -> None:
        """Textual has read the host's environment for them."""
        self.no_color = bool(environ.get("NO_COLOR"))
        for each in App.get_line_filters(self):
            each.enabled = isinstance(each, ANSIToTruecolor)
        self.console = Console(
            color_system=_colour_depth(environ),
            file=self.console.file,
            highlight=False,
            emoji=False,
            legacy_windows=False,
            force_terminal=True,
            safe_box=False,
            _environ={},
        )

    def open_first_screen(self) -> None:
        self.push_screen(PartyTable(self.visit))

    @property
    def question_number(self) -> int:
        return self.visit.watcher.number

    def show_ending(self) -> None:
        self.push_screen(GuestResults(self.visit.watcher.table, LAST_STEPS))

    def leave_table(self) -> None:
        self.exit()

    def write_report(self, error: BaseException) -> str:
        return self.visit.report_crash(error)

    def tell_of_language(self) -> None:
        """Those notices may name the host's mods and folders, and are the host's to act on."""

    def on_unmount(self) -> None:
        words: str = msg("Your seat is kept. The same command takes it again.")
        if self.visit.to_move is None and not self.crash_message:
            words = verdict(self.visit.watcher.table)
        with speaking(self.audience):
            self.parting_words = readable(joined(filter(None, [self.crash_message, words]), " "))

    # What a guest may do beside playing

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action in ACTIONS

    @property
    def themes(self) -> dict[str, OfferedTheme]:
        """The app's own, and those of the packs in this game."""
        packs = self.visit.rules.packs
        return {
            id: theme
            for id, theme in super().themes.items()
            if id in PALETTES or id.partition(":")[0] in packs
        }

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        yield from own_actions(self, screen)
        if not isinstance(screen, ModalScreen):
            yield SystemCommand(tr("Rules"), tr("Read them, or search them"), self._open_rules)
            about = tr("Sort, filter and search them all")
            yield SystemCommand(tr("Cards"), about, self._open_cards)
        yield from look_commands(self)
        for speed in SPEEDS:
            title = tr("Speed: {speed}", speed=data_term("speed", speed))
            change = partial(self.change_settings, speed=speed)
            yield SystemCommand(title, tr("How fast a bot's turn is told"), change)
        yield SystemCommand(tr("Quit"), tr("Your seat is kept"), self.exit)

    def _open_rules(self) -> None:
        from gah.tui.screens.library.rules import RulesScreen

        self.push_screen(RulesScreen(self.visit.rules.packs))

    def _open_cards(self) -> None:
        from gah.tui.screens.library.cards import CardBrowser

        self.push_screen(CardBrowser(self.visit.rules, with_opponents=False))


def _colour_depth(environ: Mapping[str, str]) -> Literal["truecolor", "256", "standard"]:
    term = environ.get("TERM", "").lower()
    if environ.get("COLORTERM", "").lower() in ("truecolor", "24bit") or term.endswith("-direct"):
        return "truecolor"
    return "256" if term.endswith(("-256color", "-kitty", "-ghostty", "alacritty")) else "standard"


def _lacks_unicode(environ: Mapping[str, str]) -> bool:
    """Many clients send no locale. Then it is taken for UTF-8, and the palette has ASCII mode."""
    locale = next(filter(None, map(environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    if encoding := _ENCODING.search(locale):
        return encoding[1].lower().replace("-", "") != "utf8"
    return locale in ("C", "POSIX")
