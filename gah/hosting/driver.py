"""Textual's driver for a guest's line. It has no thread, and leaves the host's terminal alone."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from gah.hosting import limits
from gah.hosting.ssh.line import GuestLine
from gah.hosting.sweeper import Sweeper
from gah.session.friends.allowance import Allowance
from gah.text import msg
from gah.tui.base_app import BaseApp
from gah.tui.input.decoding import PAUSE_SECONDS, KeyDecoder

FLOODED = msg("Your terminal sent more than the host takes. Nothing is lost: connect again.")
BELL = "\a"
_MODES = (1049, 1000, 1002, 1006, 2004)
"""The second screen, three for clicks and drags, and pastes.

A lost connection leaves them on. So there are none for hovering, focus or Kitty's keys, with which
a friend could not even type the command that leads back.
"""
_ENTER = "".join(f"\x1b[?{mode}h" for mode in _MODES) + "\x1b[?25l\x1b[?7l"
"""Also no cursor and no wrapping."""
_LEAVE = "\x1b[?7h" + "".join(f"\x1b[?{mode}l" for mode in _MODES[::-1]) + "\x1b[?25h"
_POINTER = (
    events.MouseMove
    | events.MouseScrollUp
    | events.MouseScrollDown
    | events.MouseScrollLeft
    | events.MouseScrollRight
)
_MEANT = events.InputEvent | events.Paste
"""Not a size, say, which would pass by the limit."""


class LineDriver(Driver):
    """Input passes the same decoding and turnstile as a keyboard's, within the limits."""

    _app: BaseApp

    def __init__(
        self,
        app: BaseApp,
        *,
        line: GuestLine,
        sweeper: Sweeper,
        show_out: Callable[[str], None],
        **options: Any,
    ) -> None:
        options["size"] = line.size
        super().__init__(app, **options)
        self._line, self._sweeper, self._show_out = line, sweeper, show_out
        self._decoder = KeyDecoder()
        self._is_listening = False
        self._frame: list[str] = []
        self._has_skipped = False
        self._read_at = 0.0
        self._undecoded = 0
        """Bytes since the last event. A paste or a sequence may never end."""
        self._bytes, self._resizes = Allowance(limits.TYPED_BYTES), Allowance(limits.RESIZES)
        self._keys, self._moves = Allowance(limits.KEYS), Allowance(limits.POINTER_MOVES)
        busy = Allowance(limits.BUSY_MILLISECONDS)
        app.turnstile.pace = lambda seconds: busy.borrow(round(seconds * 1000))
        self._pause: asyncio.TimerHandle | None = None
        self._resizing: asyncio.TimerHandle | None = None

    def start_application_mode(self) -> None:
        self._is_listening = True
        self._line.write(_ENTER)
        self._line.attach(self)

    def disable_input(self) -> None:
        self._is_listening = False
        for timer in filter(None, (self._pause, self._resizing)):
            timer.cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self._line.write(_LEAVE)

    # Output

    def write(self, data: str) -> None:
        if data == BELL:  # no flush follows it, and it is worth having late
            self._line.write(data)
        else:
            self._frame.append(data)

    def flush(self) -> None:
        """A client that does not read misses whole frames, and later gets one that is complete."""
        self._sweeper.put_off()
        frame, self._frame = "".join(self._frame), []
        if self._line.is_stalled:
            self._has_skipped = True
        elif self._is_listening:
            self._line.write(frame)

    def catch_up(self) -> None:
        """The client reads again."""
        if self._has_skipped and self._is_listening:
            self._has_skipped = False
            self._app.call_later(lambda: self._app.screen.refresh(layout=True))

    # Input

    def receive(self, data: bytes) -> None:
        """Take what the client has typed."""
        if not self._is_listening:
            return
        self._undecoded += len(data)
        if not self._bytes.take(len(data)) or self._undecoded > limits.TYPED_BYTES.burst:
            self.disable_input()
            self._show_out(FLOODED)
            return
        self._sweeper.put_off()
        self._read_at = Message().time
        self._pass_on(self._decoder.feed(data))
        if self._pause:
            self._pause.cancel()
        self._pause = self._loop.call_later(PAUSE_SECONDS, self._pass_on, self._decoder.pause())

    def _pass_on(self, messages: Iterable[Message]) -> None:
        try:
            for message in messages:
                self._undecoded, message.time = 0, self._read_at
                if self._admits(message):
                    self.process_message(message)
        except Exception as error:
            self._app.call_later(self._app.fail, error)

    def _admits(self, message: Message) -> bool:
        if not isinstance(message, _MEANT) or self._app.turnstile.backlog >= limits.KEYS.burst:
            return False
        return (self._moves if isinstance(message, _POINTER) else self._keys).take()

    def send_message(self, message: Message) -> None:
        self._app.turnstile.put(message)

    def resize(self) -> None:
        """Of many sizes in a row, the last is always laid out."""
        if self._is_listening and not self._resizing:
            self._resizing = self._loop.call_later(self._resizes.borrow(), self._send_size)

    def _send_size(self) -> None:
        self._resizing, size = None, Size(*self._line.size)
        self._app.post_message(events.Resize(size, size))
