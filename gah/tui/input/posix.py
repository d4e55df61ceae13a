"""The terminal of Linux and macOS."""

from __future__ import annotations

import os
import select
import time
from typing import TYPE_CHECKING

from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from gah.tui.input.decoding import PAUSE_SECONDS, KeyDecoder

if TYPE_CHECKING:
    from gah.tui.base_app import BaseApp

READ_SIZE = 4096


class PosixDriver(LinuxDriver):
    """Textual's, but no byte stops its input thread, and no error there goes unreported."""

    _app: BaseApp

    def send_message(self, message: Message) -> None:
        self._app.turnstile.put(message)

    def run_input_thread(self) -> None:
        try:
            self._read_until_stopped()
        except Exception as error:
            self._app.call_later(self._app.fail, error)

    def _read_until_stopped(self) -> None:
        decoder, read_at = KeyDecoder(), time.monotonic()
        while not self.exit_event.is_set():
            if not select.select([self.fileno], [], [], PAUSE_SECONDS)[0]:
                messages = decoder.pause()
            elif data := self._read():
                messages, read_at = decoder.feed(data), time.monotonic()
            else:
                return
            for message in messages:
                message.time = read_at
                self.process_message(message)

    def _read(self) -> bytes:
        """Nothing, if the terminal has gone away."""
        try:
            return os.read(self.fileno, READ_SIZE)
        except OSError:
            if os.isatty(self.fileno):
                raise
            return b""

    def resume_application_mode(self) -> None:
        """SIGCONT also follows a SIGSTOP, which gave no chance to hand the terminal back."""
        if self._key_thread and self._key_thread.is_alive():
            self.suspend_application_mode()
        super().resume_application_mode()
        self._app.call_later(lambda: self._app.screen.refresh(layout=True))
