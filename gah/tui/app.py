"""The app: its settings, the game that is open, and the ways from one screen to another.

Screens are imported where they are opened, so that a start pays only for the first one.
"""

from __future__ import annotations

import codecs
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.css.query import QueryError
from textual.driver import Driver
from textual.events import Event, Key
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widget import MountError
from textual.worker import WorkerFailed

from gah.engine.model.errors import GahError, SaveError
from gah.session import Alert, Session, report_crash
from gah.storage.profile.settings import Settings
from gah.text import listed, msg
from gah.tui.hangup import watch_for_the_end
from gah.tui.input.keyboard import Keyboard
from gah.tui.input.turnstile import Turnstile
from gah.tui.keymap import checked_keymap
from gah.tui.look.caret import Caret
from gah.tui.look.terminal import Terminal
from gah.tui.look.themes import PALETTES, USUAL_THEME, theme_of
from gah.tui.parting import say_goodbye
from gah.tui.widgets.text import plain

if sys.platform == "win32":
    from gah.tui.input.windows import ConsoleDriver as TerminalDriver
else:
    from gah.tui.input.posix import PosixDriver as TerminalDriver

if TYPE_CHECKING:
    from gah.tui.look.mod_themes import OfferedTheme


NOTICE_SECONDS = 12
SWITCH_SECONDS = 0.0005
"""While a bot thinks, a frame waits so long for it at each read or write. Python's own is 5 ms."""


class GahApp(App[None]):
    """Grand Austria Hotel. It opens at the title screen, or at the table of a session."""

    TITLE = "Grand Austria Hotel"
    CSS_PATH: ClassVar[list[str | PurePath]] = ["app.tcss", "table/table.tcss"]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True),
        Binding(
            "ctrl+p", "command_palette", msg("commands"), False, priority=True, id="app.commands"
        ),
    ]

    def __init__(self, session: Session | None = None, *, ascii_only: bool = False) -> None:
        super().__init__()
        self.settings = Settings.load()
        self.session = session
        self.keymap_in_force: dict[str, str] = {}
        self.turnstile, self.keyboard = Turnstile(self), Keyboard(self)
        self.crash_message = ""
        """What to print at the end, if an error stopped the app."""
        self.terminal, self._caret = Terminal(self, ascii_only=ascii_only), Caret(self)
        self._began_at_table = session is not None
        self._is_leaving = False
        self.animation_level = "none"
        self.palette = PALETTES[USUAL_THEME]
        # Setting `theme` in the usual way would style and draw the first screen twice.
        self.set_reactive(GahApp.theme, self._take_theme())
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        self.terminal.follow(self.settings, self.palette)
        faults = self._apply_keys()
        if self.settings.theme != self.theme:
            text, themes = msg("There is no theme {name}. Use {themes}."), listed(self.themes, "or")
            faults.append(text.fill(name=repr(self.settings.theme), themes=themes))
        if self.session:
            self.play(self.session)
            if self.session.rules.challenge:
                from gah.tui.screens.challenges.beginning import brief

                brief(self, self.session)
        else:
            self._show_title()
        self.announce(self.settings.notices)
        self.announce([msg("In the settings: {fault}", fault=fault) for fault in faults])
        self.turnstile.open()

    def on_unmount(self) -> None:
        self.turnstile.close()

    def get_driver_class(self) -> type[Driver]:
        return TerminalDriver

    async def on_event(self, event: Event) -> None:
        if not isinstance(event, Key) or event.is_forwarded:
            await super().on_event(event)
        elif meant := self.keyboard.place(event):
            await super().on_event(meant)

    def action_command_palette(self) -> None:
        from gah.tui.input.palette import Palette

        if not isinstance(self.screen, Palette):
            self.push_screen(Palette())

    # Settings

    def change_settings(self, **changes: Any) -> None:
        """Apply and remember settings."""
        for name, value in changes.items():
            setattr(self.settings, name, value)
        self.theme = self._take_theme()
        self.terminal.follow(self.settings, self.palette)
        self._apply_keys()
        try:
            self.settings.save()
        except SaveError as error:
            self.announce([error.message])
        self.announce(self.settings.notices)

    @property
    def themes(self) -> dict[str, OfferedTheme]:
        """Those on offer now. A start in one of the app's own reads no pack for them."""
        from gah.tui.look.mod_themes import offered_themes

        return offered_themes()

    def _take_theme(self) -> str:
        name = self.settings.theme
        offered = None if name in PALETTES else self.themes.get(name)
        name = name if offered or name in PALETTES else USUAL_THEME
        self.palette = offered.palette if offered else PALETTES[name]
        self.register_theme(theme_of(name, self.palette))
        return name

    def keep_mod(self, id: str, *, is_kept: bool) -> None:
        """Have a mod on in every game that it fits, or no longer."""
        others = tuple(other for other in self.settings.kept_mods if other != id)
        self.change_settings(kept_mods=(*others, id) if is_kept else others)

    def _apply_keys(self) -> list[str]:
        keymap, faults = checked_keymap(self.settings.keys, self.BINDINGS)
        if keymap != self.keymap_in_force:
            self.keymap_in_force = keymap
            self.set_keymap(keymap)
        return faults

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self.terminal.filters(super().get_line_filters())

    def post_display_hook(self) -> None:
        self._caret.follow()
        self.turnstile.note_frame()

    # From screen to screen

    def _show_title(self) -> None:
        from gah.tui.screens.title.screen import TitleScreen

        self._began_at_table = False
        self.put_game_away()
        self.session = None
        self._start_over(TitleScreen())

    def play(self, session: Session) -> None:
        """Go to the table of a game."""
        from gah.tui.table.screen import TableScreen

        if session is not self.session:
            self.put_game_away()
        self.session = session
        if session.is_guided and not session.is_resumed and not self.settings.lessons:
            self.change_settings(lessons=True)
        session.teach(self.settings.lessons)
        self._start_over(TableScreen(session))
        self.show_alerts(session.take_alerts())

    def open_save(self, path: Path) -> None:
        """Go on with a saved game, or say why not. A damaged one's backup is offered."""
        try:
            session = Session.open(path)
        except GahError as error:
            from gah.tui.dialogs.mishaps import not_opened

            self.push_screen(not_opened(error, self.open_save))
        else:
            self.play(session)

    def play_challenge(self, id: str) -> None:
        """Go to a challenge that the player has read about, or say why not."""
        from gah.tui.screens.challenges.beginning import begin_challenge

        begin_challenge(self, id, briefed=True)

    def leave_table(self) -> None:
        """Go back to where the player came from: the title screen, or the command line."""
        self._leave(self.exit if self._began_at_table else self._show_title)

    def go_to_title(self, then: Callable[[], object] = lambda: None) -> None:
        """Put any game away and go to the title screen, and perhaps on from there."""

        def go() -> None:
            self._show_title()
            then()

        self._leave(go)

    def _leave(self, leave: Callable[[], None]) -> None:
        if not self.session or self.session.save():
            leave()
        else:
            from gah.tui.dialogs.mishaps import not_saved

            self.push_screen(not_saved(self.session.problem or "", leave))

    def toggle_lessons(self) -> None:
        """Stop the guided game's lessons, or resume them."""
        self.change_settings(lessons=not self.settings.lessons)
        if self.session:
            self.session.teach(self.settings.lessons)

    def show_results(self, session: Session) -> None:
        """Show a finished game's results, over its table."""
        from gah.tui.screens.places import screen_after

        session.save()
        self.push_screen(screen_after(session))
        self.show_alerts(session.take_alerts())

    def _start_over(self, screen: Screen[Any]) -> None:
        for _ in self.screen_stack[1:]:
            self.pop_screen()
        self.push_screen(screen)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        from gah.tui.commands import commands_for

        return commands_for(self, screen)

    # Bad news, and the end

    def announce(self, notices: list[str]) -> None:
        """Show warnings that need no answer, and empty the list, so that each is shown once."""
        while notices:
            notice = notices.pop(0)
            self.notify(
                plain(notice).plain, severity="warning", timeout=NOTICE_SECONDS, markup=False
            )

    def show_alerts(self, alerts: Sequence[Alert]) -> None:
        """Announce warnings, and tell in a dialog of each error that the app has survived."""
        self.announce([alert.text for alert in alerts if not alert.is_crash])
        for alert in alerts:
            if alert.is_crash:
                from gah.tui.dialogs.questions import Notice

                self.push_screen(Notice(msg("Sorry"), alert.text))

    def report_crash(self, error: Exception) -> None:
        """Tell of an unexpected error that a screen has survived."""
        self.show_alerts([Alert(self._report(error), is_crash=True)])

    def _report(self, error: BaseException) -> str:
        return self.session.report_crash(error) if self.session else report_crash(error)

    def fail(self, error: Exception) -> None:
        """End the app with a crash report, for an error that Textual has not seen."""
        self._handle_exception(error)

    def exit(self, *args: Any, **keywords: Any) -> None:
        self._is_leaving = True
        super().exit(*args, **keywords)

    def _handle_exception(self, error: Exception) -> None:
        """Textual's one hook for an error that ends the app: keep the report, not the traceback."""
        cause = error.error if isinstance(error, WorkerFailed) else error
        if self._is_leaving and isinstance(cause, QueryError | MountError):
            return  # Textual mounts nothing after `exit`, so a new screen misses its parts
        self.crash_message = self.crash_message or self._report(cause)
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()

    def put_game_away(self) -> None:
        """Save the open game and let go of its file."""
        if self.session:
            self.session.close()


def run(session: Session | None = None) -> int:
    """Run the app in this terminal, and return the exit status."""
    encoding = sys.__stderr__.encoding if sys.__stderr__ else "ascii"
    sys.setswitchinterval(SWITCH_SECONDS)
    app = GahApp(session, ascii_only=codecs.lookup(encoding).name != "utf-8")
    try:
        with watch_for_the_end(app) as loop:
            app.run(loop=loop)
    finally:
        app.put_game_away()
    return say_goodbye(app.session, app.crash_message) or app.return_code or 0
