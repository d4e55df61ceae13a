"""The console of Windows."""

from __future__ import annotations

from threading import Thread
from typing import TYPE_CHECKING

from textual.drivers.windows_driver import WindowsDriver
from textual.message import Message

if TYPE_CHECKING:
    from gah.tui.base_app import BaseApp


class ConsoleDriver(WindowsDriver):
    """Textual's, whose input thread only logs an error and leaves the app deaf."""

    _app: BaseApp
    _is_listening = False

    def send_message(self, message: Message) -> None:
        self._app.turnstile.put(message)

    def start_application_mode(self) -> None:
        self._is_listening = True
        super().start_application_mode()
        Thread(target=self._watch, args=(self._event_thread,), daemon=True).start()

    def disable_input(self) -> None:
        self._is_listening = False
        super().disable_input()

    def _watch(self, reader: Thread) -> None:
        reader.join()
        if self._is_listening:
            raise RuntimeError("the console can no longer be read")
