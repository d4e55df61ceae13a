"""256 colours. The nearest one would turn every faint wash grey, so the hue counts for most."""

from functools import lru_cache

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color, rgb_to_lab
from textual.filter import LineFilter

from gah.tui.look.contrast import LEGIBLE, contrast, ever_clearer
from gah.tui.look.depths.recolouring import BLOCKS, chroma, colours_of, hue, uncoloured
from gah.tui.look.depths.roles import Roles
from gah.tui.look.themes import WASHES

_COLOURS = {Color.from_rich_color(RichColor.from_ansi(n)): n for n in range(16, 256)}
"""The first 16 are left out, since each terminal has its own."""
_GREYS = [colour for colour in _COLOURS if not chroma(colour)]
_HUES = {colour: hue(colour) for colour in _COLOURS if chroma(colour)}
_NEUTRAL = ("surface", "card", "night", "text", "muted", "frame", "die", "wall", "step", "seat3")
_WASH_HUES = {"red": 0, "yellow": 60, "green": 120, "blue": 215}
"""A wash has taken on some of the background's hue, which would make yellow a shade of red."""
SAME_HUE = 31
"""In degrees. The darkest colours lie 60 apart."""
_lab = lru_cache(maxsize=1024)(rgb_to_lab)


class IndexedColours(LineFilter):
    """Gives each colour one of the same hue, and keeps text legible."""

    def __init__(self, roles: Roles) -> None:
        super().__init__()
        self._roles = roles
        self._style = lru_cache(maxsize=2048)(self._make_style)
        self._nearest = lru_cache(maxsize=1024)(self._find_nearest)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, self._style(style, background, is_text=not BLOCKS.search(text)))
            for text, style, _ in segments
        ]

    def _make_style(self, style: Style | None, background: Color, *, is_text: bool) -> Style | None:
        if not (colours := colours_of(style, background)):
            return style
        pen, paper = map(self._nearest, colours)
        if is_text:
            steps = map(self._nearest, ever_clearer(colours[0], paper))
            pen = next(step for step in steps if contrast(step, paper) >= LEGIBLE)
        numbers = (RichColor.from_ansi(_COLOURS[colour]) for colour in (pen, paper))
        return uncoloured(style) + Style.from_color(*numbers)

    def _find_nearest(self, colour: Color) -> Color:
        name, wash = self._roles.of(colour)
        if name in _NEUTRAL or not chroma(colour):
            return min(_GREYS, key=lambda grey: abs(_lab(grey).L - _lab(colour).L))
        angle = _WASH_HUES.get(name, hue(colour)) if wash in WASHES else hue(colour)
        wanted = _lab(colour)
        turns = {other: abs((at - angle + 180) % 360 - 180) for other, at in _HUES.items()}

        def distance(other: Color) -> float:
            found = _lab(other)
            tint = (found.a - wanted.a) ** 2 + (found.b - wanted.b) ** 2
            return (found.L - wanted.L) ** 2 + tint / 8 + turns[other] ** 2 / 4

        return min((other for other, turn in turns.items() if turn < SAME_HUE), key=distance)
