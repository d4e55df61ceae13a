"""ASCII mode: a filter on every line that reaches the terminal, whoever drew it."""

import unicodedata
from functools import cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_LOOK_ALIKES = {
    "-": "─╌┄–—−‐▔",
    "=": "━═",
    "|": "│╎┆▏▕▎▊▌▐",
    "#": "┃║█▉▋▇▆▅▀■▓",
    "_": "▁▂▃▄",
    ">": "▸▶►›»❯",
    "<": "◂◀◄‹«",
    ":": "→",
    "^": "↑▲▴",
    "v": "↓▼▾",
    "*": "•●▪★◆♛",
    "o": "○◦□◇",
    ".": "·…░",
    "x": "✓✔×",
    "'": "‘’",
    '"': "“”",
    " ": "▍",
}
_STAND_INS = {glyph: plain for plain, glyphs in _LOOK_ALIKES.items() for glyph in glyphs}


@cache
def stand_in(character: str) -> str:
    """ASCII of the same width: a look-alike, a letter without its accent, or question marks."""
    if character.isascii():
        return character
    if character in _STAND_INS:
        return _STAND_INS[character]
    if unicodedata.name(character, "").startswith("BOX DRAWINGS"):
        return "+"
    letter, width = unicodedata.normalize("NFKD", character)[0], cell_len(character)
    return letter.ljust(width)[:width] if letter.isascii() else "?" * width


def to_ascii(text: str) -> str:
    """Text in ASCII alone, as wide as before."""
    if text.isascii():
        return text
    width = cell_len(text)  # joined emoji are narrower than the sum of their parts
    *cut, rest = ("".join(map(stand_in, part)) for part in text.replace(" →", ": ").split("…"))
    # One dot would read as a full stop, so an ellipsis takes the cell before it too.
    ends = (f"{part[:-1]}.." if part else "." for part in cut)
    return "".join([*ends, rest]).ljust(width)[:width]


class AsciiFilter(LineFilter):
    """Replaces all that is not ASCII. It starts switched off."""

    def __init__(self) -> None:
        super().__init__(enabled=False)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]
