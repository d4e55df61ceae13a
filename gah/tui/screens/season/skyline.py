"""Vienna at night: a landmark for each chapter, lit by its stars, and a tram line past them."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from operator import and_
from random import Random

from textual.color import Color

from gah.kit import signs
from gah.kit.canvas import Canvas
from gah.kit.lines import Cell, Line, centred, length, shortened, styled, widest, words
from gah.session.career import Chapter, Listed
from gah.text import width_of
from gah.tui.screens.parts.bitmap import Bitmap
from gah.tui.screens.season.challenge_list import opening, tally
from gah.tui.screens.title import facade, night

COLOURS = {
    "#": facade.WALL,
    "=": facade.CORNICE,
    "+": facade.PLINTH,
    "^": facade.ROOF,
    "c": facade.COPPER,
    "g": facade.GILT,
    "r": facade.CARPET,
    "w": "#d8cbb4",
    "y": "#b98f3e",
    "t": "#24483a",
    "a": "#b5682c",
    "o": facade.UNLIT,
}
"""By a picture's signs."""
WINDOW, LAMPLIGHT, MIST = "o", "#ffe9a8", Color.parse("#2c2648")
IN_THE_MIST = {sign: MIST.blend(Color.parse(ink), 0.2).hex for sign, ink in COLOURS.items()}
TOWNHOUSE = (
    ".....g.....",
    "...ccccc...",
    ".^^^^^^^^^.",
    "===========",
    "#o#o#o#o#o#",
    "#o#o#o#o#o#",
    "###########",
    "#o#o#r#o#o#",
    "#o#o#r#o#o#",
)
"""For a chapter that brings no picture which fits."""
TRAM = ("....=....", ".rrrrrrr.", ".rororor.", ".rrrrrrr.", "..=...=..")
STREET, STREET_FROM = 4, 26
"""The dots of the street, and the least of a picture that has room for it and its tram."""
NARROWEST_PLOT = 16
ROWS_BELOW = 2
"""The tram line and the chapters' names."""
STOP_WIDTH = 3


class Skyline:
    """As many chapters as fit the width, among them that of the chosen challenge."""

    def __init__(self, chapters: Sequence[Chapter], chosen: Listed, width: int) -> None:
        self._chosen, self._width = chosen, width
        self._numbers = {
            each.id: n for n, each in enumerate((e for c in chapters for e in c.challenges), 1)
        }
        own = next(n for n, chapter in enumerate(chapters) if chosen in chapter.challenges)
        across = max(1, min(len(chapters), width // NARROWEST_PLOT, 5))
        first = max(0, min(own - across + 1, len(chapters) - across))
        self._shown, self._plot = chapters[first : first + across], width // across
        self._left = (width - across * self._plot) // 2
        self._goes_on = first > 0, first + across < len(chapters)

    def challenge_at(self, x: int) -> Listed:
        """The one whose stop is nearest to a column."""
        return min(self._stops(), key=lambda stop: abs(stop[0] - x))[1]

    def draw(self, height: int, *, coarse: bool = False) -> list[Line]:
        """Its rows."""
        sky = max(0, height - ROWS_BELOW)
        canvas, city = Canvas(self._width, sky + ROWS_BELOW, night.ROAD), self._city(sky)
        rows = city.rows(coarse=coarse)
        canvas.put(0, 0, rows)
        for number, chapter in enumerate(self._shown):
            left = self._left + number * self._plot
            self._constellation(canvas, rows, chapter, left)
            canvas.line(left, sky + 1, self._label(chapter))
        self._tram_line(canvas, sky)
        return canvas.rows()

    def _stops(self) -> list[tuple[int, Listed]]:
        return [
            (self._left + plot * self._plot + self._plot * (2 * n + 1) // (2 * count), each)
            for plot, chapter in enumerate(self._shown)
            for count in [len(chapter.challenges)]
            for n, each in enumerate(chapter.challenges)
        ]

    def _city(self, rows: int) -> Bitmap:
        city, chance = Bitmap(self._width, 2 * rows), Random(night.SEED)
        ground = city.height - STREET if city.height >= STREET_FROM else city.height
        for y in range(0, ground, 2):
            city.fill(0, y, city.width, 2, night.SKY[y * len(night.SKY) // ground])
        for x in range(0, city.width, 4):
            high = round(ground * chance.uniform(0.08, 0.22))
            city.fill(x, ground - high, 4, high, night.CITY)
        for number, chapter in enumerate(self._shown):
            middle = self._left + number * self._plot + self._plot // 2
            _landmark(city, chapter, middle, ground, self._plot)
        if ground < city.height:
            city.fill(0, ground, city.width, STREET, night.ROAD)
            city.fill(0, ground, city.width, 1, night.PAVEMENT)
            x = next(x for x, each in self._stops() if each == self._chosen)
            x = max(len(TRAM[0]) // 2, min(x, city.width - 1 - len(TRAM[0]) // 2))
            _stamp(city, TRAM, x, city.height, COLOURS | {WINDOW: LAMPLIGHT})
        return city

    def _constellation(self, canvas: Canvas, city: list[Line], chapter: Chapter, left: int) -> None:
        """Each star that is earned shines above its chapter, as far as there is sky."""
        papers = {f"on:{colour}" for colour in night.SKY}
        free, is_sky = [], [True] * self._width
        for y, row in enumerate(city):
            cells = (cell.style in papers for cell in row for _ in cell.text)
            is_sky = list(map(and_, is_sky, cells))
            free += [(x, y) for x in range(left + y % 2, left + self._plot, 2) if is_sky[x]]
        chance = Random(chapter.id)
        free.sort(key=lambda place: chance.random() + place[1] / len(city) / 3)
        for x, y in free[: chapter.stars]:
            canvas.text(x, y, signs.BONUS, f"{night.GOLD[1]}/full")

    def _tram_line(self, canvas: Canvas, y: int) -> None:
        canvas.text(0, y, "─" * self._width, f"{night.STARS[1]}/full")
        stops = self._stops()
        crowded = {
            each.id
            for chapter in self._shown
            for each in chapter.challenges
            if len(chapter.challenges) * STOP_WIDTH > self._plot
        }
        for x, each in sorted(stops, key=lambda stop: stop[1] == self._chosen):
            number = str(self._numbers[each.id])
            if each == self._chosen:
                stop = Cell(f"{signs.CURSOR}{number}", "bold on:accent")
            else:
                ink = night.GOLD[1] if each.stars else night.STARS[3 if each.is_open else 2]
                sign = signs.PIP if each.id in crowded else number
                stop = Cell(sign, f"{ink}/full bold" if each.is_open else f"{ink}/full")
            canvas.line(max(0, x + 1 - length([stop])), y, [stop])
        ends = zip((0, self._width - 1), "«»", self._goes_on, strict=True)
        for x, sign, goes_on in ends:
            if goes_on:
                canvas.text(x, y, sign, f"{night.GOLD[1]}/full bold")

    def _label(self, chapter: Chapter) -> Line:
        if _is_open(chapter):
            state = words(tally(chapter), f"{night.GOLD[1]}/full")
        else:
            least = min(each.opens_at for each in chapter.challenges)
            state = styled(
                opening(least, self._plot - width_of(chapter.name) - 2), f"{night.STARS[2]}/full"
            )
        ink = night.STARS[3 if _is_open(chapter) else 2]
        style = f"{ink}/full bold{' underline' if self._chosen in chapter.challenges else ''}"
        name = words(shortened(chapter.name, self._plot), style)
        return centred(widest(self._plot - 1, [*name, Cell(" "), *state]) or name, self._plot)


def _is_open(chapter: Chapter) -> bool:
    return any(challenge.is_open for challenge in chapter.challenges)


def _landmark(city: Bitmap, chapter: Chapter, middle: int, ground: int, width: int) -> None:
    """In the mist while it is locked. Then each star lights its share of the windows."""
    pictures = filter(None, (picture.split() for picture in chapter.pictures))
    fitting = (p for p in pictures if len(p) <= ground and max(map(len, p)) <= width)
    picture: Sequence[str] = max(fitting, key=len, default=TOWNHOUSE)
    left, top = _stamp(city, picture, middle, ground, COLOURS if _is_open(chapter) else IN_THE_MIST)
    windows = _windows(picture)
    Random(night.SEED).shuffle(windows)
    for window in windows[: ceil(len(windows) * chapter.stars / max(1, chapter.most))]:
        for x, y in window:
            city.fill(left + x, top + y, 1, 1, LAMPLIGHT)


def _stamp(
    city: Bitmap, picture: Sequence[str], middle: int, ground: int, colours: dict[str, str]
) -> tuple[int, int]:
    """Stand a picture on the ground, and return its top left corner."""
    left, top = middle - max(map(len, picture)) // 2, ground - len(picture)
    for y, row in enumerate(picture, top):
        for x, sign in enumerate(row, left):
            if sign in colours:
                city.fill(x, y, 1, 1, colours[sign])
    return left, top


def _windows(picture: Sequence[str]) -> list[set[tuple[int, int]]]:
    """The dots of each window: those that touch belong together."""
    windows: list[set[tuple[int, int]]] = []
    for y, row in enumerate(picture):
        for x in (x for x, sign in enumerate(row) if sign == WINDOW):
            touching = [window for window in windows if window & {(x - 1, y), (x, y - 1)}]
            windows = [window for window in windows if window not in touching]
            windows.append({(x, y)}.union(*touching))
    return windows
