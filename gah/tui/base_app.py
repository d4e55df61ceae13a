"""What every app has: its looks, its keys, and its ways to give bad news. It opens no file."""

from __future__ import annotations

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.css.query import QueryError
from textual.events import Event, Key
from textual.filter import LineFilter
from textual.widget import MountError
from textual.worker import WorkerFailed

from gah.packs.languages.choice import language_for
from gah.session import Alert
from gah.storage.profile.settings import Settings
from gah.text import listed, msg, speaking
from gah.text.catalogue import Audience
from gah.tui.input.keyboard import Keyboard
from gah.tui.input.turnstile import Turnstile
from gah.tui.keymap import checked_keymap
from gah.tui.look.caret import Caret
from gah.tui.look.terminal import Terminal
from gah.tui.look.themes import PALETTES, USUAL_THEME, theme_of
from gah.tui.widgets.steady import SteadyScreen
from gah.tui.widgets.text import plain

if TYPE_CHECKING:
    from textual.await_remove import AwaitRemove
    from textual.command import Provider
    from textual.dom import DOMNode
    from textual.widget import Widget

    from gah.tui.look.mod_themes import OfferedTheme

NOTICE_SECONDS = 12
SHEETS = ("app.tcss", "table/table.tcss")


def _app_commands() -> type[Provider]:
    from gah.tui.input.palette import AppCommands

    return AppCommands


class BaseApp(App[None]):
    """`GahApp` adds this computer's saves and settings, and `GuestApp` one seat at a table."""

    TITLE = "Grand Austria Hotel"
    CSS_PATH: ClassVar[list[str | PurePath]] = [Path(__file__).parent / name for name in SHEETS]
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {_app_commands}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True),
        Binding(
            "ctrl+p", "command_palette", msg("commands"), False, priority=True, id="app.commands"
        ),
    ]

    def __init__(self, settings: Settings, environ: Mapping[str, str], *, ascii_only: bool) -> None:
        self.language = language_for(environ, settings.language)
        self.audience = Audience(self.language.catalogue)
        super().__init__()
        self.settings = settings
        self.environ = environ
        """That of the computer at which the player sits."""
        self.keymap_in_force: dict[str, str] = {}
        self.turnstile, self.keyboard = Turnstile(self), Keyboard(self)
        self.crash_message = ""
        """What to print at the end, if an error stopped the app."""
        self.terminal, self._caret = Terminal(self, environ, ascii_only=ascii_only), Caret(self)
        self._is_leaving = False
        self.animation_level = "none"
        self.palette = PALETTES[USUAL_THEME]
        # Setting `theme` in the usual way would style and draw the first screen twice.
        self.set_reactive(BaseApp.theme, self._take_theme())
        self.stylesheet.set_variables(self.get_css_variables())

    # What each app does in its own way

    def open_first_screen(self) -> None:
        """Push the screen that the app begins with."""
        raise NotImplementedError

    @property
    def question_number(self) -> int:
        """That of the open game's position, or 0 without a game."""
        raise NotImplementedError

    def show_ending(self) -> None:
        """The game at the table is over."""
        raise NotImplementedError

    def leave_table(self) -> None:
        """Go back to where the player came from."""
        raise NotImplementedError

    def write_report(self, error: BaseException) -> str:
        """Have a crash report written, and return what the player is told of it."""
        raise NotImplementedError

    def step_aside(self) -> bool:
        """Go back to the shell until `fg`. False if this app cannot."""
        return False

    # Running

    @contextmanager
    def _context(self) -> Generator[None, None, None]:
        """Textual starts every task and callback of the app within this."""
        with super()._context(), speaking(self.audience):
            yield

    def on_mount(self) -> None:
        self.terminal.follow(self.settings, self.palette)
        faults = self._apply_keys()
        if self.settings.theme != self.theme:
            text, themes = msg("There is no theme {name}. Use {themes}."), listed(self.themes, "or")
            faults.append(text.fill(name=repr(self.settings.theme), themes=themes))
        self.open_first_screen()
        self.announce(self.settings.notices)
        self.tell_of_language()
        self.announce([msg("In the settings: {fault}", fault=fault) for fault in faults])
        self.turnstile.open()

    def on_unmount(self) -> None:
        self.turnstile.close()

    async def on_event(self, event: Event) -> None:
        if not isinstance(event, Key) or event.is_forwarded:
            await super().on_event(event)
        elif meant := self.keyboard.place(event):
            await super().on_event(meant)

    def _prune(self, *nodes: Widget, parent: DOMNode | None = None) -> AwaitRemove:
        """A screen that goes frees no room. Textual would lay out the next one, a frame late."""
        return super()._prune(*nodes, parent=None if parent is self else parent)

    def action_command_palette(self) -> None:
        from gah.tui.input.palette import Palette

        if not isinstance(self.screen, Palette):
            self.push_screen(Palette())

    # Settings

    def change_settings(self, **changes: Any) -> None:
        """Apply settings."""
        for name, value in changes.items():
            setattr(self.settings, name, value)
        self.theme = self._take_theme()
        self.terminal.follow(self.settings, self.palette)
        self._apply_keys()
        if "language" in changes:
            self.language = language_for(self.environ, self.settings.language, is_new=True)
            self.audience.catalogue = self.language.catalogue
            self.tell_of_language()
        for screen in self.screen_stack:
            if isinstance(screen, SteadyScreen):
                screen.call_later(screen.follow_language)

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

    def tell_of_language(self) -> None:
        """Say if the one that was asked for is unknown, or a translation cannot be read."""
        self.announce(list(self.language.notices))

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
        self.show_alerts([Alert(self.write_report(error), is_crash=True)])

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
        self.crash_message = self.crash_message or self.write_report(cause)
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Textual would draw a traceback that nobody sees, and hold up every guest meanwhile."""
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()
