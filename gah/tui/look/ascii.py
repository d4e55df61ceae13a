"""Terminals that lack characters: ASCII, East Asian locales and the Linux console.

Words are respelt before they are measured. Signs and lines are swapped cell for cell by a filter,
which also catches any word that was drawn without `gah.text.readable`.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from gah.kit import signs

_SIGNS = {
    signs.CURSOR: ">",
    signs.CURSOR_END: "<",
    signs.CHOOSABLE: "~",
    signs.TICK: "v",
    signs.CROWN: "^",
    signs.BONUS: "*",
    signs.NO_STAR: "_",
    signs.PIP: "o",
    signs.TIMES: "x",
    signs.ELLIPSIS: ".",
    **dict(zip(signs.SEATS, "@&%V", strict=True)),  # the last is a menu's arrow too
}
_LOOK_ALIKES = {
    "-": "─╌┄╴╶╸╺–—−‐▔·",
    "=": "━═╍▅▆",
    "|": "│╎┆╵╷╹╻▏▕▎▍▊▌▐",
    "#": "┃║╏▉▋▇▒▓",
    "_": "▁▂▃▄",
    "/": "▟▛▞",
    "\\": "▙▜▚",
    ">": "▶►›»❯→",
    "<": "◀◄‹«←",
    "^": "↑▴",
    "v": "↓▾✔",
    "*": "▪",
    ".": "○◦□◇▖▗",
    " ": "░",
    "'": "▘▝",
}
_PLAIN = {glyph: plain for plain, glyphs in _LOOK_ALIKES.items() for glyph in glyphs} | _SIGNS
_NEGATIVES = {"█": " ", "▀": " ", "▌": "▐"}
"""Blocks that another character can stand for, with its two colours swapped."""
_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "„": '"', "‚": "'"}
"""As German spells them. anyascii would drop the dots, and make commas of the quotation marks."""
_AMONG_CAPITALS = re.compile("[ÄÖÜ](?=[A-Z])|(?<=[A-Z])[ÄÖÜ]")
_SPARE_SPACE = re.compile(r" (?= +\S)(?<=\S )| (?= *$)")


class Repertoire(LineFilter):
    """The characters that a terminal has, and stand-ins for all others."""

    def __init__(self, has: Callable[[str], bool], near: Mapping[str, str]) -> None:
        """`near` holds stand-ins that are better than those in ASCII."""
        super().__init__()
        self._has = cache(has)
        self._drawn = {glyph: plain for glyph, plain in _PLAIN.items() if not has(glyph)} | {**near}
        self._negatives = {a: b for a, b in _NEGATIVES.items() if has(b) and not has(a)}
        self._replaced = lru_cache(maxsize=4096)(self._replace)

    def spell(self, text: str) -> str:
        """Words in letters that the terminal has, at whatever width that takes."""
        text = _AMONG_CAPITALS.sub(lambda found: self._letters(found[0]).upper(), text)
        return "".join(map(self._letters, text))

    def fit(self, text: str) -> str:
        """Text in characters that the terminal has, as wide as before."""
        width = cell_len(text)
        if not self._has(signs.ELLIPSIS):  # one dot would read as a full stop
            text = re.sub(f"[!-~]{signs.ELLIPSIS}", "..", text)
        spelt = "".join(map(self._sign, self.spell(text)))
        if (grown := cell_len(spelt) - width) > 0:
            spelt = _SPARE_SPACE.sub("", spelt, count=grown)
        return set_cell_size(spelt, width)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        line: list[Segment] = []
        for segment in segments:
            line += [segment] if segment.text.isascii() else self._replaced(segment)
        return line

    def _replace(self, segment: Segment) -> list[Segment]:
        style = segment.style or Style()
        negative = style + Style(reverse=not style.reverse)
        return [
            Segment(other * len(list(run)), negative)
            if other
            else Segment(self.fit("".join(run)), segment.style)
            for other, run in groupby(segment.text, self._negatives.get)
        ]

    def _letters(self, character: str) -> str:
        if self._has(character) or character in self._drawn or _is_drawing(character):
            return character
        if character in _UMLAUTS:
            return _UMLAUTS[character]
        from anyascii import anyascii  # most frames have no letter to respell

        return anyascii(character) or "?" * cell_len(character)

    def _sign(self, character: str) -> str:
        return self._drawn.get(character, character if self._has(character) else "+")


def _is_drawing(character: str) -> bool:
    return "─" <= character <= "▟"


def _has_one_width(character: str) -> bool:
    return unicodedata.east_asian_width(character) != "A"


def _is_in_the_console_font(character: str) -> bool:
    return bool(character.encode("cp437", "ignore")) or character in "►◄▲▼♦•○←↑→↓"


REPERTOIRES = {
    "ascii": Repertoire(str.isascii, {}),
    "narrow": Repertoire(
        _has_one_width, dict(zip("▲◆■▼●•★☆○·─━│┃▒", "▴♦▪▾◉∙✦✧◦⋅╌╍╎╏░", strict=True))
    ),
    "console": Repertoire(
        _is_in_the_console_font,
        dict(zip("▸◂●•◆✓╭╮╰╯╌╎━┃┏┓┗┛▟▙", "►◄•»♦√┌┐└┘─│═║╔╗╚╝▄▄", strict=True)),
    ),
}
