"""A colour theme, as a pack's manifest gives it. It belongs to the app, and to no game."""

from collections.abc import Iterator
from dataclasses import fields

from gah.engine.model.components import RGB
from gah.engine.model.pieces import make_translatable
from gah.frozen_classes import frozen_class
from gah.text.quoting import quoted

SEATS = 4


@frozen_class(kw_only=True)
class ColourTheme:
    """Each colour is `#rrggbb`. One that is left out comes from the dark or the light theme."""

    name: str
    """What players see in the settings."""
    background: str = ""
    """The table."""
    surface: str = ""
    """Behind dialogs and bars."""
    cursor: str = ""
    """Behind the highlighted line of a list."""
    frame: str = ""
    """Borders and scroll bars."""
    text: str = ""
    """Most words."""
    muted: str = ""
    """Lesser words."""
    accent: str = ""
    """Headings, keys and the table's cursor."""
    good: str = ""
    """Gains and bonuses."""
    bad: str = ""
    """Losses and refusals."""
    blue: str = ""
    """Blue guests and rooms."""
    red: str = ""
    """Red guests and rooms."""
    yellow: str = ""
    """Yellow guests and rooms."""
    green: str = ""
    """Green guests."""
    seats: tuple[str, ...] = ()
    """Up to four, from the first seat."""
    card: str = ""
    """The paper of cards."""
    chosen: str = ""
    """That of the card under the cursor."""
    die: str = ""
    """Plain dice."""
    wall: str = ""
    """A hotel's walls."""
    roof: str = ""
    """Its roof."""
    step: str = ""
    """The pavement before it."""
    night: str = ""
    """What is seen through an open door."""
    floor: str = ""
    """The places on a module's board."""

    def __post_init__(self) -> None:
        make_translatable(self, "theme")

    @property
    def colours(self) -> dict[str, str]:
        """Those that it sets, apart from the seats'."""
        names = (field.name for field in fields(self) if field.name not in ("name", "seats"))
        return {name: colour for name in names if (colour := getattr(self, name))}

    def problems(self) -> Iterator[tuple[str, str]]:
        """As (field, problem)."""
        seats = {f"seats[{number}]": colour for number, colour in enumerate(self.seats, 1)}
        for name, colour in (self.colours | seats).items():
            if not RGB.fullmatch(colour):
                yield name, f'{quoted(colour)} is not a colour; write it as "#rrggbb"'
        if len(self.seats) > SEATS:
            yield "seats", f"has more colours than the {SEATS} seats"
