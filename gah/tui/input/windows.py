"""The console of Windows."""

from __future__ import annotations

from threading import Event, Thread
from typing import TYPE_CHECKING

from textual.drivers.windows_driver import WindowsDriver
from textual.message import Message

if TYPE_CHECKING:
    from gah.tui.app import GahApp


class ConsoleDriver(WindowsDriver):
    """Textual's, whose input thread only logs an error and leaves the app deaf."""

    _app: GahApp

    def send_message(self, message: Message) -> None:
        self._app.turnstile.put(message)

    def start_application_mode(self) -> None:
        self._told_to_stop = Event()
        super().start_application_mode()
        Thread(target=self._watch, args=(self._event_thread,), daemon=True).start()

    def disable_input(self) -> None:
        self._told_to_stop.set()
        super().disable_input()

    def _watch(self, reader: Thread) -> None:
        reader.join()
        if not self._told_to_stop.is_set():
            raise RuntimeError("the console can no longer be read")
