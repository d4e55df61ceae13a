"""The three themes. Each defines the same variables, for styles such as `$good` or `$guest-red`."""

from typing import NamedTuple

from textual.theme import Theme


class Materials(NamedTuple):
    """The colours of the pieces, which are never adjusted for reading."""

    card: str
    chosen: str
    """The paper of the card under the cursor."""
    die: str
    wall: str
    roof: str
    step: str
    night: str
    """What is seen through an open door."""
    floor: str


class ThemeColours(NamedTuple):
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
    guests: tuple[str, ...]
    """In the order of `GUEST_COLOURS`."""
    paints: tuple[str, ...]
    """The same colours on cards and windows, where they need not be legible as text."""
    seats: tuple[str, ...]
    materials: Materials


GUEST_COLOURS = ("blue", "red", "yellow", "green")
WASHES = {"shade": 0.26, "glow": 0.46}
"""How much of a colour is mixed into the background."""

USUAL_THEME = "dark"
PALETTES = {
    "dark": ThemeColours(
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
        paints=("#6fa8f5", "#f0756a", "#f2cf4e", "#7ccf8e"),
        seats=("#ffa95e", "#7fd8ee", "#cfa2ff", "#c4c4c4"),
        materials=Materials(
            card="#332b38",
            chosen="#594833",
            die="#f0e7d6",
            wall="#6e605b",
            roof="#8f7138",
            step="#4b4140",
            night="#100d13",
            floor="#463723",
        ),
    ),
    "light": ThemeColours(
        dark=False,
        background="#faf5ea",
        surface="#f1e9d8",
        cursor="#f0d48f",
        frame="#a99c86",
        text="#2b2420",
        muted="#695f55",
        accent="#7a4510",
        good="#1c6b34",
        bad="#b3261e",
        guests=("#1659b8", "#b92a22", "#806000", "#1d7038"),
        paints=("#6aa3ee", "#ee7b70", "#efc63f", "#6fc583"),
        seats=("#ad4700", "#0b6a82", "#7038b5", "#575757"),
        materials=Materials(
            card="#e8dbbf",
            chosen="#f5d88f",
            die="#54463f",
            wall="#a8937c",
            roof="#8a5a34",
            step="#c2b09a",
            night="#3a302e",
            floor="#dcc296",
        ),
    ),
    # After Okabe and Ito: the hues differ in lightness too, and good and bad are blue and orange.
    "colour-blind": ThemeColours(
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
        paints=("#3f8fe6", "#e8681c", "#f7ee6a", "#b5f0dd"),
        seats=("#e69f00", "#56b4e9", "#e08fbd", "#dedede"),
        materials=Materials(
            card="#292e36",
            chosen="#46536a",
            die="#eeeeee",
            wall="#5f6670",
            roof="#838a94",
            step="#41464e",
            night="#08090b",
            floor="#3a3f47",
        ),
    ),
}


def theme_of(name: str, palette: ThemeColours) -> Theme:
    """A palette as Textual takes it."""
    guests = zip(GUEST_COLOURS, palette.guests, strict=True)
    paints = zip(GUEST_COLOURS, palette.paints, strict=True)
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
            **{f"paint-{colour}": value for colour, value in paints},
            **{f"piece-{name}": value for name, value in palette.materials._asdict().items()},
            **{f"seat{seat}": value for seat, value in enumerate(palette.seats)},
            "border": palette.accent,
            "border-blurred": palette.frame,
            "block-cursor-background": palette.cursor,
            "block-cursor-foreground": palette.text,
            "block-cursor-text-style": "bold",
            "block-cursor-blurred-background": palette.cursor,
            "block-cursor-blurred-text-style": "bold",
            "footer-background": palette.surface,
            "footer-key-foreground": palette.accent,
            "footer-description-foreground": palette.muted,
            "scrollbar": palette.frame,
            "scrollbar-hover": palette.muted,
            "scrollbar-active": palette.accent,
            "scrollbar-background": palette.background,
            "scrollbar-background-hover": palette.background,
            "scrollbar-background-active": palette.background,
        },
    )
