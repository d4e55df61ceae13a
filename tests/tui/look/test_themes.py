from itertools import combinations
from math import dist

import pytest
from textual.color import Color

from gah.tui.look.contrast import contrast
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


def ratio(one, other):
    return contrast(Color.parse(one), Color.parse(other))


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_every_colour_is_legible_on_every_background(palette):
    inks = [palette.text, palette.muted, palette.accent, palette.good, palette.bad]
    for ink in [*inks, *palette.guests, *palette.seats]:
        assert ratio(ink, palette.background) >= 4.5, ink
        assert ratio(ink, palette.surface) >= 4.5, ink
        assert ratio(ink, palette.cursor) >= 3, ink
    assert ratio(palette.accent, palette.frame) >= 2.5


@pytest.mark.parametrize("deficiency", DEFICIENCIES)
def test_the_colour_blind_theme_keeps_guests_apart(deficiency):
    def seen(colour):
        return [max(0, weighted(row, colour)) ** (1 / 2.2) for row in deficiency]

    palette = PALETTES["colour-blind"]
    for one, other in [*combinations(palette.guests, 2), (palette.good, palette.bad)]:
        assert dist(seen(one), seen(other)) > 0.3, (one, other)


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_the_pieces_stand_out_from_the_table(palette):
    pieces = palette.materials
    for table in (palette.background, palette.surface, pieces.card):
        assert ratio(pieces.die, table) >= 4.5
        assert ratio(pieces.wall, table) >= 2
    assert ratio(pieces.card, palette.background) >= 1.2
