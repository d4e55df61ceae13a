"""Turns the style words of cells into the colours of a theme.

A style is any of `bold`, `dim` and `underline`, a colour for the text, and `on:` with a colour for
the background. A colour is one of the theme's, a guest colour, an item, a marked die or `#rrggbb`.
After it, `/shade` and `/glow` give a faint and a stronger wash of it, and `/full` keeps it from
being adjusted for legibility.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.app import App
from textual.color import Color, ColorParseError
from textual.content import Content
from textual.strip import Strip
from textual.style import Style

from gah.engine.model.components import Die
from gah.engine.runtime.ruleset import Ruleset
from gah.kit.lines import PAPER, Cell
from gah.text import printable
from gah.tui.look.contrast import LEGIBLE, contrast
from gah.tui.look.themes import GUEST_COLOURS, WASHES, ThemeColours, theme_of

THEMED = ("good", "bad", "accent", "muted", "surface", "cursor", "seat0", "seat1", "seat2", "seat3")
MANNERS = ("bold", "dim", "underline")
CONTRAST = 0.36
"""The least difference in brightness between text and what is behind it."""
SEEN = 1.12
"""The least contrast between a tile and the table."""
DARK, LIGHT = Color(24, 18, 26), Color(255, 250, 240)


class Ink:
    """The styles of one theme, for the colours, items and dice of one ruleset."""

    def __init__(self, theme: Mapping[str, str], rules: Ruleset | None) -> None:
        self._theme = theme
        self._paper = Color.parse(theme["background"])
        self._text = Color.parse(theme["foreground"])
        dice, items = (rules.all(Die), rules.items) if rules else ({}, {})
        self._from_packs = {id: die.style or "muted" for id, die in dice.items()}
        self._from_packs |= {id: item.style or "muted" for id, item in items.items()}
        for id, colour in rules.colours.items() if rules else ():
            if colour.style or id not in GUEST_COLOURS:
                self._from_packs[id] = colour.style or id.rpartition(":")[2]
        self._colour = cache(self._find_colour)
        self._rich_style = cache(self._make_rich_style)

    @staticmethod
    def of(app: App[Any], rules: Ruleset | None) -> Ink:
        """The ink of an app's present theme."""
        return _ink(app.palette, rules)  # type: ignore[attr-defined]

    def strip(
        self, line: Iterable[Cell], width: int, paper: Color, left: int = 0, right: int = 0
    ) -> Strip:
        """A line between margins, for a widget that draws its own, over its background."""
        blank = self._rich_style("", paper)
        segments = [Segment(" " * left, blank)] if left else []
        segments += [Segment(printable(c.text), self._rich_style(c.style, paper)) for c in line]
        strip = Strip(segments).adjust_cell_length(left + width, blank)
        return strip.extend_cell_length(left + width + right, blank)

    def content(self, rows: Iterable[Sequence[Cell]]) -> Content:
        """Lines for any of Textual's own widgets."""
        return Content("\n").join(
            Content.assemble(*((printable(cell.text), self._style(cell.style)) for cell in row))
            for row in rows
        )

    def _make_rich_style(self, words: str, paper: Color) -> RichStyle:
        style = self._style(words, paper)
        return RichStyle(
            color=_rich(style.foreground or self._text),
            bgcolor=_rich(style.background or paper),
            bold=style.bold,
            underline=style.underline,
        )

    def _style(self, words: str, behind: Color | None = None) -> Style:
        names = words.split()
        papers = (self._paint(name.removeprefix(PAPER)) for name in names if name.startswith(PAPER))
        paper = next(filter(None, papers), None)
        behind = paper or behind or self._paper
        pens = (self._pen(name, behind) for name in names if not name.startswith(PAPER))
        colour = next(filter(None, pens), None) or self._plain(behind)
        if "dim" in names:
            colour = _dimmed(colour, behind)
        bold, underline = ("bold" in names or None), ("underline" in names or None)
        return Style(paper, colour, bold=bold, underline=underline)

    def _plain(self, behind: Color) -> Color:
        if abs(self._text.brightness - behind.brightness) > 0.5:
            return self._text
        return DARK if behind.brightness > 0.5 else LIGHT

    def _pen(self, word: str, behind: Color) -> Color | None:
        if "/" in word or f"piece-{word}" in self._theme or word == "frame":
            return self._paint(word)
        if word in MANNERS or (colour := self._colour(word, "guest")) is None:
            return None
        # Cream-coloured cake would vanish on a light theme, and black coffee on a dark one.
        lack = CONTRAST - abs(colour.brightness - behind.brightness)
        return colour.blend(self._plain(behind), min(1, 2.2 * lack)) if lack > 0 else colour

    def _paint(self, word: str) -> Color | None:
        name, _, wash = word.partition("/")
        colour = self._colour(name, "paint")
        if colour and wash in WASHES:
            return self._paper.blend(colour, WASHES[wash])
        if colour and name in self._from_packs and contrast(colour, self._paper) < SEEN:
            return colour.blend(self._text, 0.25)  # or cake would have no tile on a light theme
        return colour

    def _find_colour(self, name: str, use: str) -> Color | None:
        name = self._from_packs.get(name, name)
        own = name if name in (*THEMED, "frame") else ""
        for variable in (own, f"{use}-{name}", f"piece-{name}"):
            if variable in self._theme:
                return Color.parse(self._theme[variable])
        try:
            return Color.parse(name).with_alpha(1)
        except ColorParseError:  # such as a mod's colour that has no style
            return Color.parse(self._theme["muted"])


@lru_cache(maxsize=8)
def _ink(palette: ThemeColours, rules: Ruleset | None) -> Ink:
    chosen = theme_of("", palette)
    return Ink({**chosen.to_color_system().generate(), **chosen.variables}, rules)


def _dimmed(colour: Color, behind: Color) -> Color:
    fainter = (colour.blend(behind, share) for share in (0.35, 0.25, 0.15))
    return next((faint for faint in fainter if contrast(faint, behind) >= LEGIBLE), colour)


def _rich(colour: Color) -> RichColor:
    return RichColor.from_rgb(colour.r, colour.g, colour.b)
