"""Text as a terminal shows it."""

import re
from functools import lru_cache

_SPACES = r"\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"
_JOINERS = r"\u180e\u200c\u200d\U000e0020-\U000e007f"  # with the tags that spell some flags
# Python calls these unprintable if they are newer than it is, and a save may come from any Python.
_EMOJI_AND_IDEOGRAPHS = r"\U0001f000-\U0001faff\U00020000-\U0002fffd\U00030000-\U0003fffd"
_ALSO_WRITING = re.compile(f"[{_SPACES}{_JOINERS}{_EMOJI_AND_IDEOGRAPHS}]")
_BLANK = re.compile(f"[ {_SPACES}{_JOINERS}]*")


@lru_cache(maxsize=2048)  # a frame measures the same few texts thousands of times
def width_of(text: str) -> int:
    """The cells that text takes: two for a wide character, none for an accent on its own."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # its tables are loaded only for text that needs them

    return cell_len(text)


def is_printable(text: str) -> bool:
    """Whether text is fit to show: it has no escape, line break, or change of direction."""
    return text.isprintable() or _ALSO_WRITING.sub("", text).isprintable()


def is_visible(text: str) -> bool:
    """Whether printable text has more than spaces and joiners."""
    return not _BLANK.fullmatch(text)


def printable(text: str) -> str:
    """Text without anything that a terminal would obey."""
    return text if is_printable(text) else "".join(c if is_printable(c) else " " for c in text)
