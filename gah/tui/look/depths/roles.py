"""What a colour on the screen stands for. With few colours that matters more than its look."""

from functools import lru_cache
from math import dist
from typing import NamedTuple

from textual.color import Color

from gah.tui.look.depths.recolouring import chroma, hue
from gah.tui.look.themes import GUEST_COLOURS, WASHES, ThemeColours

HUES = {18: "red", 70: "yellow", 165: "green", 200: "cyan", 255: "blue", 348: "magenta", 361: "red"}
"""Each by the angle at which it ends."""
GREY = 45
"""With less chroma than this a colour has no hue."""
ROUNDING = 2
"""A theme's colour may come out of a style sheet so far from how it went in."""


class Role(NamedTuple):
    """A colour by its name in the theme, or else by its hue or as `text`, `muted` or `surface`."""

    name: str
    wash: str = ""
    """A wash of the colour, `shade` or `glow`, or a `dark` or `pale` piece in it."""


class Roles:
    """The roles of the colours in one theme."""

    def __init__(self, palette: ThemeColours) -> None:
        self._paper, self._text = Color.parse(palette.background), Color.parse(palette.text)
        washed = [
            *zip(GUEST_COLOURS, palette.paints, strict=True),
            *((name, getattr(palette, name)) for name in ("good", "bad", "accent", "muted")),
            *((f"seat{seat}", colour) for seat, colour in enumerate(palette.seats)),
        ]
        whole = [
            *washed,
            *zip(GUEST_COLOURS, palette.guests, strict=True),
            *palette.materials._asdict().items(),
            *((name, getattr(palette, name)) for name in ("cursor", "frame", "surface", "text")),
            ("surface", palette.background),
        ]
        self._known = {
            self._paper.blend(Color.parse(colour), strength).rgb: Role(name, wash)
            for name, colour in washed
            for wash, strength in WASHES.items()
        } | {Color.parse(colour).rgb: Role(name) for name, colour in whole}
        self.of = lru_cache(maxsize=1024)(self._find)
        """The role of any colour, such as an item's or a blend."""

    def _find(self, colour: Color) -> Role:
        nearest = min(self._known, key=lambda known: dist(known, colour.rgb))
        if dist(nearest, colour.rgb) < ROUNDING:
            return self._known[nearest]
        span = self._text.brightness - self._paper.brightness
        strength = (colour.brightness - self._paper.brightness) / span
        if chroma(colour) < GREY:
            return Role("surface" if strength < 0.17 else "muted" if strength < 0.75 else "text")
        name = next(name for end, name in HUES.items() if hue(colour) < end)
        if max(colour.rgb) < 128:
            return Role(name, "shade" if max(colour.rgb) < 104 else "dark")
        return Role(name, "pale" if min(colour.rgb) > 150 else "")
