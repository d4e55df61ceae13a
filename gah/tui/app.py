"""The app: its settings, the game that is open, and the ways from one screen to another.

Screens are imported where they are opened, so that a start pays only for the first one.
"""

from __future__ import annotations

import codecs
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual import on
from textual.app import SystemCommand
from textual.driver import Driver
from textual.events import Unmount
from textual.screen import Screen

from gah.engine.model.errors import GahError, SaveError
from gah.session import Session, report_crash
from gah.storage.profile.settings import Settings
from gah.text import speaking
from gah.tui.base_app import BaseApp
from gah.tui.hangup import watch_for_the_end
from gah.tui.input.jobs import stop_job
from gah.tui.parting import say_goodbye

if sys.platform == "win32":
    from gah.tui.input.windows import ConsoleDriver as TerminalDriver
else:
    from gah.tui.input.posix import PosixDriver as TerminalDriver

if TYPE_CHECKING:
    from gah.tui.friends.host.doors import Doors
    from gah.tui.friends.host.open_table import OpenTable

SWITCH_SECONDS = 0.0005
"""While a bot thinks, a frame waits so long for it at each read or write. Python's own is 5 ms."""


class GahApp(BaseApp):
    """Grand Austria Hotel. It opens at the title screen, or at the table of a session."""

    def __init__(
        self,
        session: Session | None = None,
        *,
        ascii_only: bool = False,
        doors: Callable[[], Doors] | None = None,
    ) -> None:
        super().__init__(Settings.load(), os.environ, ascii_only=ascii_only)
        self.session = session
        self.doors = doors
        """What loads the server for "Play with friends"."""
        self.open_table: OpenTable | None = None
        """The latest game that it has hosted, or is hosting."""
        self._began_at_table = session is not None

    def open_first_screen(self) -> None:
        if self.session:
            self.play(self.session)
            if self.session.rules.challenge:
                from gah.tui.screens.challenges.beginning import brief

                brief(self, self.session)
        else:
            self._show_title()

    @property
    def question_number(self) -> int:
        return self.session.number if self.session else 0

    def get_driver_class(self) -> type[Driver]:
        return TerminalDriver

    def step_aside(self) -> bool:
        return not self._is_hosting and stop_job(self)  # every friend would stop too

    @property
    def _is_hosting(self) -> bool:
        return bool(self.open_table and self.open_table.is_open)

    @on(Unmount)
    async def _see_guests_out(self) -> None:
        if self.open_table:
            self.open_table.close()
            await self.open_table.door.wait_closed()

    # Settings

    def change_settings(self, **changes: Any) -> None:
        """Apply and remember settings."""
        super().change_settings(**changes)
        try:
            self.settings.save()
        except SaveError as error:
            self.announce([error.message])
        self.announce(self.settings.notices)

    def keep_mod(self, id: str, *, is_kept: bool) -> None:
        """Have a mod on in every game that it fits, or no longer."""
        others = tuple(other for other in self.settings.kept_mods if other != id)
        self.change_settings(kept_mods=(*others, id) if is_kept else others)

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

    def host(self, table: OpenTable, screen: Screen[Any]) -> None:
        """Go to the table of a game that friends can join."""
        self.put_game_away()
        self.session, self.open_table = table.party.session, table
        self.session.start(self.call_later)
        self._start_over(screen)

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
        if self.open_table and self._is_hosting:
            leave = partial(self.open_table.before_leaving, leave)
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

    def show_ending(self) -> None:
        if self.session:
            self.show_results(self.session)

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

    # Saving

    def action_save_as(self) -> None:
        """Ask for a name."""
        from gah.tui.dialogs.saving import ask_for_name

        if self.session:
            self.push_screen(ask_for_name(self.session))

    def action_save_elsewhere(self) -> None:
        """Ask for a folder or a file."""
        from gah.tui.dialogs.saving import ask_for_place

        if self.session:
            self.push_screen(ask_for_place(self.session))

    def write_report(self, error: BaseException) -> str:
        return self.session.report_crash(error) if self.session else report_crash(error)

    def put_game_away(self) -> None:
        """Save the open game and let go of its file."""
        if self.open_table:
            self.open_table.close()
        if self.session:
            self.session.close()


def run(session: Session | None = None, doors: Callable[[], Doors] | None = None) -> int:
    """Run the app in this terminal, and return the exit status."""
    encoding = sys.__stderr__.encoding if sys.__stderr__ else "ascii"
    sys.setswitchinterval(SWITCH_SECONDS)
    app = GahApp(session, ascii_only=codecs.lookup(encoding).name != "utf-8", doors=doors)
    try:
        # Each app swaps the streams while it runs, and a guest's may outlast this one.
        with (
            watch_for_the_end(app) as loop,
            redirect_stdout(sys.stdout),
            redirect_stderr(sys.stderr),
        ):
            app.run(loop=loop)
    finally:
        app.put_game_away()
    was_hosted = bool(app.open_table and app.open_table.party.session is app.session)
    with speaking(app.audience):
        status = say_goodbye(app.session, app.crash_message, was_hosted=was_hosted)
    return status or app.return_code or 0
