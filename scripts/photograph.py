"""Draws the app's screen cell by cell, as a terminal does. It needs the font DejaVu Sans Mono."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.screen import ModalScreen

WIDTH, HEIGHT = 10, 20
"""Of one cell, in pixels."""
BLOCKS = {
    "▀": [(0, 0, 10, 10)],
    "▄": [(0, 10, 10, 20)],
    "█": [(0, 0, 10, 20)],
    "▌": [(0, 0, 5, 20)],
    "▐": [(5, 0, 10, 20)],
    "▟": [(5, 0, 10, 20), (0, 10, 10, 20)],
    "▙": [(0, 0, 5, 20), (0, 10, 10, 20)],
    "━": [(0, 8, 10, 12)],
    "─": [(0, 10, 10, 11)],
    "│": [(4, 0, 5, 20)],
}
"""The characters that a terminal stretches to the edges of their cell, as rectangles."""

Lines = Sequence[Sequence[Segment]]


def lines_of(app: App[Any]) -> Lines:
    """What is on the screen now. It is quick, so that a recording can be drawn afterwards."""
    below = app.screen_stack[-2:-1] if isinstance(app.screen, ModalScreen) else []
    update = app.screen._compositor.render_update(full=True, screen_stack=below, simplify=True)
    return [[segment for strip in line for segment in strip] for line in update.strips]  # type: ignore[union-attr]


@cache
def _font(*, is_bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if is_bold else "DejaVuSansMono.ttf", 16)


@cache
def _cell(character: str, style: Style) -> Image.Image:
    assert style.color and style.bgcolor
    ink, paper = tuple(style.color.get_truecolor()), tuple(style.bgcolor.get_truecolor())
    if style.reverse:
        ink, paper = paper, ink
    cell = Image.new("RGB", (WIDTH * max(1, cell_len(character)), HEIGHT), paper)
    pen = ImageDraw.Draw(cell)
    for box in BLOCKS.get(character, ()):
        cell.paste(ink, box)
    if character not in BLOCKS:
        pen.text((0, 0), character, ink, _font(is_bold=bool(style.bold)))
    if style.underline:
        pen.line((0, HEIGHT - 2, cell.width, HEIGHT - 2), ink)
    return cell


def picture(lines: Lines) -> Image.Image:
    """The lines of a screen."""
    plain = Style(color="white", bgcolor="black")
    image = Image.new("RGB", (WIDTH * Segment.get_line_length([*lines[0]]), HEIGHT * len(lines)))
    for y, line in enumerate(lines):
        x = 0
        for text, style, _ in line:
            for character in text:
                image.paste(cell := _cell(character, plain + style), (x, y * HEIGHT))
                x += cell.width
    return image
