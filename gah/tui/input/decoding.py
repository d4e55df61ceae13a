"""From a terminal's bytes to Textual's events. What makes no sense is left out."""

import codecs
import re
from collections.abc import Iterator

from textual._xterm_parser import XTermParser
from textual.events import Key
from textual.message import Message

PAUSE_SECONDS = 0.1
"""After so long without a byte, a driver calls `pause`."""
ESCAPE, SEQUENCE_STARTS = b"\x1b", (b"[", b"O")
_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M.{3}", re.DOTALL)
"""Its three bytes are numbers. Were only the bad ones dropped, good keys would take their place."""
_PART_OF_A_REPORT = re.compile(rb"\x1b(\[(M.{0,2})?)?\Z", re.DOTALL)
_BAD_BYTE = re.compile("\x1b?[\udc80-\udcff]")
"""As `surrogateescape` marks it, with the escape that Alt puts before it."""
_PIECE = re.compile("\x1b[^\x00-\x1f]|.", re.DOTALL)
"""An escape begins a sequence only if something printable follows. Else it is the Escape key."""


class KeyDecoder:
    """A read may end anywhere, even inside a character."""

    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._parser = XTermParser()
        self._kept = b""

    def feed(self, data: bytes) -> Iterator[Message]:
        """The events that are complete with these bytes."""
        if self._kept == ESCAPE and data[:1] not in SEQUENCE_STARTS:
            yield from self.pause()  # Alt's escape comes in the same read as its key
        data, self._kept = _OLD_MOUSE_REPORT.sub(b"", self._kept + data), b""
        if part := _PART_OF_A_REPORT.search(data):
            data, self._kept = data[: part.start()], part.group()
        text = _BAD_BYTE.sub("", self._utf8.decode(data))
        for piece in _PIECE.findall(text):
            yield from self._parse(piece)

    def pause(self) -> Iterator[Message]:
        """Nothing has come for a while, so a lone escape is the Escape key."""
        kept, self._kept = self._kept, b""
        yield from self._parser.tick()
        if kept == ESCAPE:
            yield from self._parse("\x1b")

    def _parse(self, piece: str) -> Iterator[Message]:
        if piece == "\x1b":
            yield Key("escape", piece)
            return
        try:
            yield from self._parser.feed(piece)
        except (ValueError, ArithmeticError):  # a sequence with an impossible number in it
            self._parser = XTermParser()
