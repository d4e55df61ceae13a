"""Redraws the table's many backgrounds for a terminal that has eight, or two.

A wash becomes a pattern in the blank cells, and a card gets a line along its edges.
"""

import re
from functools import lru_cache
from typing import NamedTuple, Protocol

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from gah.tui.look.depths.recolouring import BLOCKS, colours_of, uncoloured
from gah.tui.look.depths.roles import Role, Roles
from gah.tui.look.themes import WASHES

EDGE = "│"
_MARGINS = re.compile("(^ +| +$|  +)")
_FRAME, _SURFACE = Role("frame"), Role("surface")


class Ground(NamedTuple):
    """How a background is drawn."""

    colour: int
    pattern: str = ""
    """What fills its blank cells."""


class Scheme(Protocol):
    """What a terminal makes of each role."""

    def ground(self, paper: Role) -> Ground:
        """A background."""

    def writing(self, pen: Role, paper: Role, *, is_bold: bool) -> Style:
        """The style of text."""

    def pattern(self, paper: Role) -> Style:
        """The style of a background's pattern."""

    def patches(self, front: int, back: int) -> Style:
        """The style of a block character, in the colours of two grounds."""


class Grounds(LineFilter):
    """Draws each line in a scheme."""

    def __init__(self, roles: Roles, scheme: Scheme) -> None:
        super().__init__()
        self._roles, self._scheme = roles, scheme
        self._redrawn = lru_cache(maxsize=4096)(self._redraw)
        self._edge = Segment(EDGE, scheme.writing(_FRAME, _SURFACE, is_bold=False))

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        runs = [self._redrawn(segment, background) for segment in segments if segment.text]
        line = [segment for _, pieces in runs for segment in pieces]
        papers = [paper for paper, pieces in runs for _ in pieces]
        return self._with_edges(line, papers) if "card" in papers else line

    def _redraw(self, segment: Segment, background: Color) -> tuple[str, list[Segment]]:
        if not (colours := colours_of(segment.style, background)):
            return "", [segment]
        pen, paper = map(self._roles.of, colours)
        if not any(map(str.isalnum, segment.text)):  # only a tile needs a pattern to tell it apart
            pen, paper = (role if role.wash in WASHES else Role(role.name) for role in (pen, paper))
        base, pieces = uncoloured(segment.style), []
        for text in filter(None, BLOCKS.split(segment.text)):
            if BLOCKS.match(text):
                pieces += self._blocks(text, pen, paper)
            else:
                pieces += self._text(text, pen, paper, is_bold=bool(base.bold))
        plain = base + Style(bold=False)
        return paper.name, [Segment(text, plain + style) for text, style, _ in pieces]

    def _text(self, text: str, pen: Role, paper: Role, *, is_bold: bool = False) -> list[Segment]:
        style = self._scheme.writing(pen, paper, is_bold=is_bold)
        if not (pattern := self._scheme.ground(paper).pattern):
            return [Segment(text, style)]
        return [
            Segment(pattern * len(part), self._scheme.pattern(paper))
            if part.isspace()
            else Segment(part, style)
            for part in filter(None, _MARGINS.split(text))
        ]

    def _blocks(self, text: str, pen: Role, paper: Role) -> list[Segment]:
        front, back = self._scheme.ground(pen), self._scheme.ground(paper)
        if front.colour != back.colour:
            return [Segment(text, self._scheme.patches(front.colour, back.colour))]
        return self._text(" " * len(text), pen, pen if front.pattern else paper)

    def _with_edges(self, line: list[Segment], papers: list[str]) -> list[Segment]:
        """An edge stands in the gap beside a card, or at the line's end in the card's margin."""
        ends = ["", *papers, ""]
        edged: list[Segment] = []
        for n, (text, style, _) in enumerate(line):
            before, paper, after = ends[n : n + 3]
            beside = {"surface": "card", "card": ""}.get(paper)
            head, tail = [], []
            if before == beside and text.startswith(" "):
                head, text = [self._edge], text[1:]
            if after == beside and text.endswith(" "):
                tail, text = [self._edge], text[:-1]
            edged += [*head, Segment(text, style), *tail] if text else [*head, *tail]
        return edged
