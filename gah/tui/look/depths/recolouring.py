"""What the filters for fewer colours share."""

import re

from rich.style import Style
from textual.color import Color

BLOCKS = re.compile("([▀-▐▔-▟]+)")
"""Characters that are two patches of colour, and not text on a background."""


def colours_of(style: Style | None, background: Color) -> tuple[Color, Color] | None:
    """The pen and the paper as they are seen.

    There are none for what has been filtered before, as the screen around a dialog has.
    """
    if style is None or not any(c and c.triplet for c in (style.color, style.bgcolor)):
        return None
    paper = Color.from_rich_color(style.bgcolor) if style.bgcolor else background.with_alpha(1)
    pen = Color.from_rich_color(style.color) if style.color else paper.inverse
    if style.dim:
        pen = pen.blend(paper, 0.35)
    return (paper, pen) if style.reverse else (pen, paper)


def uncoloured(style: Style | None) -> Style:
    """All of a style that `colours_of` does not tell, such as what a click on it does."""
    style = style or Style()
    plain = style.without_color + Style(reverse=False, dim=False)
    return plain + Style.from_meta(meta) if (meta := style.meta) else plain  # Rich drops it


def chroma(colour: Color) -> int:
    """How far a colour is from grey: from 0 to 255."""
    return max(colour.rgb) - min(colour.rgb)


def hue(colour: Color) -> float:
    """In degrees, with red at 0."""
    return colour.hsl.h * 360
