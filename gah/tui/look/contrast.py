"""How well one colour reads on another."""

from functools import lru_cache

from textual.color import BLACK, WHITE, Color

LEGIBLE = 3.0
"""The least contrast of any text, faint text included."""


@lru_cache(maxsize=1024)
def luminance(colour: Color) -> float:
    """From 0 for black to 1 for white."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.normalized
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Color, other: Color) -> float:
    """The ratio of the Web Content Accessibility Guidelines: from 1 to 21."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def ever_clearer(pen: Color, paper: Color) -> list[Color]:
    """A colour, and then its steps towards black or white, whichever stands out from the paper."""
    end = max(BLACK, WHITE, key=lambda colour: contrast(colour, paper))
    return [pen.blend(end, step / 10) for step in range(11)]
