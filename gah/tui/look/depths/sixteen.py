"""16 colours, of which only the eight dark ones are sure to work as backgrounds."""

from functools import cache

from rich.color import Color as RichColor
from rich.style import Style
from textual.color import Color

from gah.tui.look.contrast import LEGIBLE, contrast
from gah.tui.look.depths.grounds import Ground
from gah.tui.look.depths.roles import Role

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
BRIGHT = 8
TERMINALS = {
    "xterm": "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff",
    "linux": "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa "
    "555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff",
}
"""The palettes in which all text has to be legible."""

_DARK = {
    **dict.fromkeys(("surface", "card", "night"), BLACK),
    **dict.fromkeys(("red", "bad"), RED),
    **dict.fromkeys(("green", "good"), GREEN),
    **dict.fromkeys(("yellow", "accent", "seat0", "roof", "floor"), YELLOW),
    "blue": BLUE,
    **dict.fromkeys(("magenta", "seat2"), MAGENTA),
    **dict.fromkeys(("cyan", "seat1", "cursor", "chosen"), CYAN),
    **dict.fromkeys(("text", "muted", "frame", "seat3", "die", "wall", "step"), WHITE),
}
_THEMES = {
    "dark": _DARK,
    "light": _DARK
    | dict.fromkeys(("surface", "card"), WHITE)
    | dict.fromkeys(("text", "muted", "frame", "seat3", "die", "wall", "step"), BLACK)
    | {"accent": BLUE, "roof": RED},
    "colour-blind": _DARK
    | {"green": WHITE, "good": CYAN, "bad": YELLOW, "accent": WHITE, "roof": WHITE},
}
_STIPPLE = "░"
_FAINT = ("muted", "frame")


class SixteenColours:
    """The scheme of a theme in the terminal's own colours."""

    def __init__(self, theme: str) -> None:
        self._colours = _THEMES[theme]
        self._paper = self._colours["surface"]

    def ground(self, paper: Role) -> Ground:
        """A background."""
        if paper.wash:
            return Ground(self._paper, "" if paper.name == "muted" else _STIPPLE)
        if paper.name == "muted" and self._paper == WHITE:  # or it would be as black as night
            return Ground(WHITE, _STIPPLE)
        return Ground(self._colours[paper.name])

    def writing(self, pen: Role, paper: Role, *, is_bold: bool) -> Style:
        """Text keeps its hue if that is legible, or can be made its background."""
        back, colour = self.ground(paper).colour, self._colours[pen.name]
        if paper.wash and colour == back:
            colour = self._colours[paper.name]
        shades = [colour] if pen.name in _FAINT else [colour + BRIGHT, colour]
        if colour == BLACK:
            shades = [BLACK]
        has_hue = colour not in (BLACK, WHITE)
        if has_hue and back == self._paper and not any(_is_legible(c, back) for c in shades):
            back, shades = colour, []
        front = next(c for c in (*shades, BLACK, WHITE + BRIGHT) if _is_legible(c, back))
        # Many terminals take bold to mean bright, which would turn black into grey.
        return self.patches(front, back) + Style(bold=is_bold and front >= BRIGHT)

    def pattern(self, paper: Role) -> Style:
        """The style of a background's pattern."""
        colour = self._colours[paper.name]
        is_bright = self._paper == BLACK and (paper.wash in ("pale", "glow") or colour == BLUE)
        return self.patches(colour + BRIGHT if is_bright else colour, self._paper)

    def patches(self, front: int, back: int) -> Style:
        """The style of a block character."""
        return Style.from_color(RichColor.from_ansi(front), RichColor.from_ansi(back))


@cache
def _is_legible(front: int, back: int) -> bool:
    return all(
        contrast(*(Color.parse(f"#{palette.split()[n]}") for n in (front, back))) >= LEGIBLE
        for palette in TERMINALS.values()
    )
