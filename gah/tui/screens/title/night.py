"""The grand hotel at night, under the game's name, for a terminal of any size."""

from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from gah.kit.canvas import Canvas
from gah.kit.lines import Line, length, widest, words
from gah.tui.screens.parts.bitmap import Bitmap
from gah.tui.screens.parts.lettering import LARGE, SMALL, Font, pattern
from gah.tui.screens.title.facade import Facade

NAME = ("GRAND AUSTRIA", "HOTEL")
"""A logo, and so the same in every language."""
SKY = ("#0d0b1e", "#100d24", "#14102a", "#191331", "#1f1738", "#271b3e", "#312044", "#3d2547")
GOLD = ("#fff0c0", "#f8dc92", "#eec66c", "#dfab4e", "#c88f3c")
STARS = ("#3c3860", "#57527e", "#8f89b5", "#d9d3f0")
SHADOW, CITY, FAR_LIGHT, MOON = "#07060f", "#1a1428", "#7a6238", "#f3ead0"
PAVEMENT, ROAD = "#4b4140", "#17141b"
CABINS = 12
WHEEL_FROM = 56
"""With fewer dots of sky than these, the menu would hide the wheel."""
SEED = 1900
"""The same stars and windows each time."""
SHARE_OF_NAME = 0.37
"""The most of the height that the name may take."""


class Logo(NamedTuple):
    """One way to set the name."""

    font: Font
    zoom: int
    lines: tuple[str, ...]

    @property
    def pitch(self) -> int:
        """From the top of one line to that of the next."""
        return (len(self.font[" "]) + 2) * self.zoom

    def fits(self, width: int, height: float) -> bool:
        """Whether a box of dots holds it."""
        wide = len(pattern(self.lines[0], self.font)[0]) * self.zoom
        return wide + 2 <= width and self.pitch * len(self.lines) <= height


LOGOS = [
    Logo(font, zoom, lines)
    for font, zoom in ((LARGE, 2), (LARGE, 1), (SMALL, 1))
    for lines in ((" ".join(NAME),), NAME)
]


def night(width: int, height: int, clear: int, *, coarse: bool = False) -> list[Line]:
    """The hotel stays clear of so many columns on the right."""
    picture, chance = Bitmap(width, 2 * height), Random(SEED)
    fitting = (logo for logo in LOGOS if logo.fits(width, 2 * height * SHARE_OF_NAME + 1))
    logo = None if coarse else next(fitting, None)
    top = 2 * max(1, height // 14)
    below_name = top + (logo.pitch * len(logo.lines) if logo else 4)
    ground = picture.height - 2 * max(1, height // 16)
    room = width - clear
    _sky(picture, below_name, chance)
    _moon(picture, room // 4, below_name, (ground - below_name) // 20 + 1)
    _city(picture, ground, ground - below_name, chance)
    picture.fill(0, ground, width, picture.height, ROAD)
    picture.fill(0, ground, width, 1, PAVEMENT)
    Facade(picture, room // 2, ground, room, ground - below_name).draw(chance)
    if logo:
        _name(picture, logo, top)
        return picture.rows()
    return _with_plain_name(picture.rows(coarse=coarse), width, top // 2)


def _sky(picture: Bitmap, below_name: int, chance: Random) -> None:
    for y in range(0, picture.height, 2):
        picture.fill(0, y, picture.width, 2, SKY[y * len(SKY) // picture.height])
    for _ in range(picture.width * picture.height // 130):
        x, y = chance.randrange(picture.width), chance.randrange(picture.height * 2 // 3 + 1)
        picture.fill(x, y, 1, 1, chance.choice(STARS[:1] if y < below_name else STARS))


def _moon(picture: Bitmap, middle: int, top: int, radius: int) -> None:
    span = range(-radius, radius + 1) if radius > 2 else range(0)
    for x, y in ((x, y) for x in span for y in span):
        is_lit = (x - radius * 0.6) ** 2 + (y + radius * 0.3) ** 2 > radius**2 * 0.8
        if x * x + y * y <= radius * (radius + 0.8) and is_lit:
            picture.fill(middle + x, top + radius + y, 1, 1, MOON)


def _city(picture: Bitmap, ground: int, room: int, chance: Random) -> None:
    """Vienna far off: its roofs, and the giant wheel."""
    x = 0
    while x < picture.width:
        wide, high = chance.randint(5, 11), round(room * chance.uniform(0.16, 0.34))
        picture.fill(x, ground - high, wide, high, CITY)
        picture.fill(x + 1, ground - high - 1, wide - 2, 1, CITY)
        for _ in range(high // 4):
            y = ground - 2 - chance.randrange(high - 2)
            picture.fill(x + chance.randrange(1, wide - 1), y, 1, 1, FAR_LIGHT)
        x += wide
    if room >= WHEEL_FROM:
        radius = room // 4
        _wheel(picture, picture.width - radius - 6, ground - room * 2 // 3, radius)


def _wheel(picture: Bitmap, hub_x: int, hub_y: int, radius: int) -> None:
    for step in range(steps := CABINS * radius):
        across, down = cos(tau * step / steps), sin(tau * step / steps)
        is_spoke = step % radius == 0
        for out in range(0 if is_spoke else radius, radius + 1):
            picture.fill(hub_x + round(across * out), hub_y + round(down * out), 1, 1, STARS[0])
        if is_spoke:
            x, y = hub_x + round(across * radius), hub_y + round(down * radius)
            picture.fill(x, y + 1, 2, 1, GOLD[-1])


def _name(picture: Bitmap, logo: Logo, top: int) -> None:
    for number, line in enumerate(logo.lines):
        dots, y = pattern(line, logo.font), top + number * logo.pitch
        wide = len(dots[0]) * logo.zoom
        x = (picture.width - wide) // 2
        if logo.font is LARGE:  # a shadow would blur thin strokes
            picture.stamp(x + 1, y + 1, dots, [SHADOW], logo.zoom)
        picture.stamp(x, y, dots, GOLD, logo.zoom)
        if number:  # rules on either side bring the short line to the width of the long one
            rule, middle = wide // 2, y + len(dots) * logo.zoom // 2
            for left in (x - rule - 4, x + wide + 4):
                picture.fill(left, middle, rule, 1, GOLD[-1])


def _with_plain_name(rows: list[Line], width: int, y: int) -> list[Line]:
    canvas, name = Canvas(width, len(rows)), " ".join(NAME)
    canvas.put(0, 0, rows)
    line = widest(width, *(words(text, f"{GOLD[1]}/full bold") for text in (" ".join(name), name)))
    canvas.line((width - length(line)) // 2, y, line)
    return canvas.rows()
