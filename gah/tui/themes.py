"""The three themes. Each defines the same variables, for styles such as `$good` or `$guest-red`."""

from typing import NamedTuple

from textual.theme import Theme


class Palette(NamedTuple):
    """The colours of one theme."""

    dark: bool
    background: str
    surface: str
    """Behind dialogs and bars."""
    cursor: str
    """Behind the highlighted choice. Every other colour stays legible on it."""
    frame: str
    """The border of a panel that does not have the focus."""
    text: str
    muted: str
    accent: str
    good: str
    bad: str
    guests: tuple[str, str, str, str]
    """In the order of `GUEST_COLOURS`."""
    seats: tuple[str, str, str, str]


GUEST_COLOURS = ("blue", "red", "yellow", "green")

PALETTES = {
    "dark": Palette(
        dark=True,
        background="#17141b",
        surface="#241f2b",
        cursor="#4a3c28",
        frame="#5b5266",
        text="#ece4d6",
        muted="#a79db0",
        accent="#e6bb62",
        good="#86d391",
        bad="#ff8f85",
        guests=("#7ab4ff", "#ff8073", "#f5d554", "#74d486"),
        seats=("#ffa95e", "#7fd8ee", "#cfa2ff", "#c4c4c4"),
    ),
    "light": Palette(
        dark=False,
        background="#faf5ea",
        surface="#eee5d2",
        cursor="#f0d48f",
        frame="#a99c86",
        text="#2b2420",
        muted="#695f55",
        accent="#8a2b3d",
        good="#1c6b34",
        bad="#b3261e",
        guests=("#1659b8", "#b92a22", "#806000", "#1d7038"),
        seats=("#a34a00", "#0b6a82", "#7038b5", "#575757"),
    ),
    # After Okabe and Ito: the hues differ in lightness too, and good and bad are blue and orange.
    "colour-blind": Palette(
        dark=True,
        background="#101215",
        surface="#1e2228",
        cursor="#343c4a",
        frame="#5a6370",
        text="#f2f2f2",
        muted="#a5adb8",
        accent="#ffffff",
        good="#6cc4f5",
        bad="#ff9d3c",
        guests=("#56a4f5", "#f5762b", "#f7ee6a", "#b5f0dd"),
        seats=("#e69f00", "#56b4e9", "#e08fbd", "#dedede"),
    ),
}


def _theme(name: str, palette: Palette) -> Theme:
    guests = zip(GUEST_COLOURS, palette.guests, strict=True)
    return Theme(
        name=name,
        dark=palette.dark,
        primary=palette.accent,
        accent=palette.accent,
        success=palette.good,
        warning=palette.accent,
        error=palette.bad,
        foreground=palette.text,
        background=palette.background,
        surface=palette.surface,
        panel=palette.surface,
        variables={
            "good": palette.good,
            "bad": palette.bad,
            "muted": palette.muted,
            "frame": palette.frame,
            "cursor": palette.cursor,
            **{f"guest-{colour}": value for colour, value in guests},
            **{f"seat{seat}": value for seat, value in enumerate(palette.seats)},
            "border": palette.accent,
            "border-blurred": palette.frame,
            "block-cursor-background": palette.cursor,
            "block-cursor-foreground": palette.text,
            "block-cursor-text-style": "bold",
            "block-cursor-blurred-background": palette.cursor,
            "scrollbar": palette.frame,
            "scrollbar-hover": palette.muted,
            "scrollbar-active": palette.accent,
            "scrollbar-background": palette.background,
            "scrollbar-background-hover": palette.background,
            "scrollbar-background-active": palette.background,
        },
    )


THEMES = {name: _theme(name, palette) for name, palette in PALETTES.items()}


def colour_style(colour: str) -> str:
    """The style of a guest or room colour. One that a mod adds is drawn as plain text."""
    return f"$guest-{colour}" if colour in GUEST_COLOURS else "$foreground"
