from itertools import combinations
from math import dist

import pytest
from textual.color import Color

from gah.tui.look.themes import PALETTES

# Roughly how protanopia and deuteranopia mix linear red, green and blue.
DEFICIENCIES = [
    ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
]


def linear(colour):
    channels = Color.parse(colour).normalized
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def weighted(weights, colour):
    return sum(w * c for w, c in zip(weights, linear(colour), strict=True))


def contrast(one, other):
    dark, light = sorted(weighted((0.2126, 0.7152, 0.0722), c) + 0.05 for c in (one, other))
    return light / dark


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_every_colour_is_legible_on_every_background(palette):
    inks = [palette.text, palette.muted, palette.accent, palette.good, palette.bad]
    for ink in [*inks, *palette.guests, *palette.seats]:
        assert contrast(ink, palette.background) >= 4.5, ink
        assert contrast(ink, palette.surface) >= 4.5, ink
        assert contrast(ink, palette.cursor) >= 3, ink
    assert contrast(palette.accent, palette.frame) >= 2.5


@pytest.mark.parametrize("deficiency", DEFICIENCIES)
def test_the_colour_blind_theme_keeps_guests_apart(deficiency):
    def seen(colour):
        return [max(0, weighted(row, colour)) ** (1 / 2.2) for row in deficiency]

    palette = PALETTES["colour-blind"]
    for one, other in [*combinations(palette.guests, 2), (palette.good, palette.bad)]:
        assert dist(seen(one), seen(other)) > 0.3, (one, other)
