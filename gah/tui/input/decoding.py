"""From a terminal's bytes to Textual's events. What makes no sense is left out."""

import codecs
import re
from collections.abc import Iterator

from textual._xterm_parser import XTermParser
from textual.message import Message

_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M.{3}", re.DOTALL)
"""Its three bytes are numbers. Were only the bad ones dropped, good keys would take their place."""
_PART_OF_A_REPORT = re.compile(rb"\x1b\[M.{0,2}\Z", re.DOTALL)
_BAD_BYTE = re.compile("\x1b?[\udc80-\udcff]")
"""As `surrogateescape` marks it, with the escape that Alt puts before it."""


class Decoder:
    """A read may end anywhere, even inside a character."""

    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._parser = XTermParser()
        self._kept = b""

    def feed(self, data: bytes) -> Iterator[Message]:
        """The events that are complete with these bytes."""
        data, self._kept = _OLD_MOUSE_REPORT.sub(b"", self._kept + data), b""
        if part := _PART_OF_A_REPORT.search(data):
            data, self._kept = data[: part.start()], part.group()
        for character in _BAD_BYTE.sub("", self._utf8.decode(data)):
            try:
                yield from self._parser.feed(character)
            except (ValueError, ArithmeticError):  # a sequence with an impossible number in it
                self._parser = XTermParser()

    def pause(self) -> Iterator[Message]:
        """Nothing has come for a while, so a lone escape is the Escape key."""
        self._kept = b""
        yield from self._parser.tick()
