"""No colour at all: a piece is reversed, a wall is a pattern, and the rest is bare."""

from rich.style import Style

from gah.tui.look.depths.grounds import Ground
from gah.tui.look.depths.roles import Role
from gah.tui.look.themes import WASHES

BARE, SOLID = range(2)
_GROUNDS = {
    **dict.fromkeys(("surface", "card", "night", "floor"), Ground(BARE)),
    **dict.fromkeys(("wall", "muted"), Ground(BARE, "▒")),
}
_ZONES = {Role("bad", "shade"): Ground(SOLID)}
_UNDERLINED = (Role("good", "shade"), Role("good", "glow"))


class Colourless:
    """The scheme for `NO_COLOR`, which is the same in every theme."""

    def ground(self, paper: Role) -> Ground:
        """A background."""
        if paper.wash in WASHES:
            return _ZONES.get(paper, Ground(BARE))
        return _GROUNDS.get(paper.name, Ground(SOLID))

    def writing(self, pen: Role, paper: Role, *, is_bold: bool) -> Style:
        """The style of text."""
        is_solid = self.ground(paper).colour == SOLID
        return Style(
            reverse=is_solid,
            bold=is_bold,
            dim=pen.name in ("muted", "frame") and not (is_solid or is_bold),
            underline=paper in _UNDERLINED or None,
        )

    def pattern(self, paper: Role) -> Style:
        """The style of a background's pattern."""
        return Style()

    def patches(self, front: int, back: int) -> Style:
        """The style of a block character."""
        return Style(reverse=back == SOLID)
