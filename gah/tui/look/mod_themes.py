"""The themes on offer: the app's own, and those of any pack."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textual.color import BLACK, WHITE, Color

from gah.packs.reading.sources import packs_by_id
from gah.packs.reading.themes import ColourTheme
from gah.text import term
from gah.tui.look.contrast import LEGIBLE, contrast, ever_clearer
from gah.tui.look.themes import GUEST_COLOURS, PALETTES, Materials, ThemeColours

PLAIN_TO_READ = 4.5
"""The least contrast of words on the table."""
INKS = ("text", "muted", "accent", "good", "bad")
THEME_NAMES = {
    "dark": term("theme", "dark"),
    "light": term("theme", "light"),
    "colour-blind": term("theme", "colour-blind"),
}


class OfferedTheme(NamedTuple):
    """A theme with the name that players see."""

    name: str
    palette: ThemeColours


def offered_themes() -> dict[str, OfferedTheme]:
    """By the id that the settings hold. It reads the mods folder."""
    offered = {id: OfferedTheme(THEME_NAMES[id], own) for id, own in PALETTES.items()}
    for pack in packs_by_id().values():
        for id, theme in () if pack.faults else pack.manifest.themes.items():
            offered.setdefault(pack.full_id(id), OfferedTheme(theme.name, palette_of(theme)))
    return offered


def palette_of(theme: ColourTheme) -> ThemeColours:
    """Whatever a theme says, its words stay legible, so that the player can choose another."""
    given = {name: Color.parse(colour) for name, colour in theme.colours.items()}
    paper = given.get("background") or Color.parse(PALETTES["dark"].background)
    is_dark = contrast(WHITE, paper) >= contrast(BLACK, paper)
    base = PALETTES["dark" if is_dark else "light"]

    def of(name: str, usual: str) -> Color:
        return given.get(name) or Color.parse(usual)

    def ground(name: str, usual: str) -> Color:
        """One that is left out keeps its distance from the table."""
        wanted = given.get(name) or _moved(Color.parse(usual), Color.parse(base.background), paper)
        steps = (wanted.blend(paper, step / 10) for step in range(11))
        pen = WHITE if is_dark else BLACK
        return next((step for step in steps if contrast(pen, step) >= PLAIN_TO_READ), paper)

    surface, cursor = ground("surface", base.surface), ground("cursor", base.cursor)

    def legible(inks: Iterable[Color]) -> tuple[str, ...]:
        needs = ((paper, PLAIN_TO_READ), (surface, PLAIN_TO_READ), (cursor, LEGIBLE))
        return tuple(_clear_on(ink, paper, needs).hex for ink in inks)

    pieces = {name: of(name, usual) for name, usual in base.materials._asdict().items()}
    for name in ("card", "chosen"):
        pieces[name] = ground(name, getattr(base.materials, name))
    seats = (*theme.seats, *base.seats[len(theme.seats) :])
    return ThemeColours(
        dark=is_dark,
        background=paper.hex,
        surface=surface.hex,
        cursor=cursor.hex,
        frame=of("frame", base.frame).hex,
        guests=legible(map(of, GUEST_COLOURS, base.guests)),
        paints=tuple(colour.hex for colour in map(of, GUEST_COLOURS, base.paints)),
        seats=legible(map(Color.parse, seats)),
        materials=Materials(**{name: colour.hex for name, colour in pieces.items()}),
        **dict(zip(INKS, legible(of(name, getattr(base, name)) for name in INKS), strict=True)),
    )


def _moved(colour: Color, start: Color, end: Color) -> Color:
    red, green, blue = (c + e - s for c, s, e in zip(colour.rgb, start.rgb, end.rgb, strict=True))
    return Color(red, green, blue).clamped


def _clear_on(ink: Color, paper: Color, needs: Sequence[tuple[Color, float]]) -> Color:
    steps = ever_clearer(ink, paper)
    return next((s for s in steps if all(contrast(s, on) >= n for on, n in needs)), steps[-1])
