"""A hotel as a building. A group is one stretch of wall; a door is vacant, a window occupied."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from gah.engine.model.components import letter_of
from gah.engine.model.hotel import Room
from gah.engine.runtime.panels import Cell
from gah.engine.runtime.ruleset import Ruleset
from gah.kit import signs
from gah.kit.canvas import Canvas
from gah.kit.lines import Line, length, shortened, widest
from gah.kit.memory import remembered
from gah.text import say, tr


class Scale(NamedTuple):
    """The size of one room, and of the wall beside it."""

    width: int
    height: int
    wall: int = 1

    @property
    def holds_bonus(self) -> bool:
        """Whether a room has a row for its group's bonus. If not, it only has the star."""
        return self.height > 1 and self.width > 3


SCALES = (
    Scale(11, 5, 2),
    Scale(9, 4, 2),
    Scale(9, 4),
    Scale(7, 3),
    Scale(5, 3),
    Scale(5, 2),
    Scale(3, 2),
    Scale(3, 2, 0),
    Scale(3, 1),
    Scale(3, 1, 0),
    Scale(2, 1, 0),
    Scale(1, 1, 0),
)
MINIATURE = Scale(3, 1, 0)
SIGN_MARGIN = 4
"""So much of the roof is not for the name."""
TURRETED = 21
"""A narrower roof has no turrets."""


class RoomLook(NamedTuple):
    """How one room stands."""

    state: str = "empty"
    """`empty`, `vacant` or `occupied`."""
    bonus: Sequence[Line] = ()
    """What filling it would pay, in ever shorter words."""
    mark: Cell | None = None
    is_lit: bool = False
    has_cursor: bool = False
    is_yours: bool = False
    """Then even the smallest room shows its printed VP."""


class Building:
    """A hotel at the largest scale that fits a box. Spare rows go to its base and roof."""

    def __init__(
        self, rooms: Sequence[Room], width: int, height: int, *, has_base: bool = True
    ) -> None:
        self._plan = rooms, width, height, has_base
        self._at = {(room.floor, room.column): room for room in rooms}
        self.floors, self.columns = max(self._at)[0], max(column for _, column in self._at)
        fits = (
            scale
            for scale in SCALES
            if self._width_at(scale) <= width
            and self.floors * scale.height + (2 if scale.height > 1 else 0) <= height
        )
        self.scale = next(fits, SCALES[-1])
        spare = max(0, height - self.floors * self.scale.height)
        self.base = min(spare, 1) if has_base else 0
        self.roof = min(spare - self.base, max(1, self.scale.height - 1))
        self.width = self._width_at(self.scale)
        self.height = self.roof + self.floors * self.scale.height + self.base

    def _width_at(self, scale: Scale) -> int:
        return self.columns * (scale.width + scale.wall) - scale.wall + 2 * max(1, scale.wall)

    def corner(self, room: Room) -> tuple[int, int]:
        """Where a room's top left cell lies."""
        return self._x(room.column), self.roof + (self.floors - room.floor) * self.scale.height

    def _x(self, column: int) -> int:
        return max(1, self.scale.wall) + (column - 1) * (self.scale.width + self.scale.wall)

    def _span(self, first: Room, last: Room) -> tuple[int, int]:
        """The left edge and the width of some rooms of a floor, with their outer walls."""
        wall = max(1, self.scale.wall)
        left = self._x(first.column) - wall
        return left, self._x(last.column) + self.scale.width + wall - left

    def _floor(self, number: int) -> list[Room]:
        return [room for room in self._at.values() if room.floor == number]

    def draw(
        self, rules: Ruleset, looks: Mapping[str, RoomLook], name: str = "", colour: str = "accent"
    ) -> list[Line]:
        """The building, with a name in a colour over its door."""
        return _drawn(self._plan, rules, dict(looks), name, colour)

    def _draw(
        self, rules: Ruleset, looks: Mapping[str, RoomLook], name: str, colour: str
    ) -> list[Line]:
        canvas = Canvas(self.width, self.height)
        for room in self._at.values():
            x, width = self._span(room, room)
            canvas.paint(x, self.corner(room)[1], width, self.scale.height, "wall")
        for floor in (
            range(1, min(self.floors, 9) + 1) if self.base and self.scale.holds_bonus else ()
        ):
            last = self._floor(floor)[-1]
            y = self.corner(last)[1] + self.scale.height // 2
            canvas.text(sum(self._span(last, last)) - 1, y, str(floor), "dim")
        for room in self._at.values():
            self._wall(canvas, room, looks.get(room.name, RoomLook()))
        for room in self._at.values():
            look = looks.get(room.name, RoomLook())
            x, y = self.corner(room)
            shows_vp = bool(self.scale.wall) or look.is_yours
            _Front(canvas, x, y, self.scale, room, self._has_ceiling(room), shows_vp).draw(
                rules, look
            )
        self._top(canvas, name, colour)
        if self.base:
            canvas.paint(0, self.height - 1, self.width, 1, "step")
            for column, letter in enumerate(ascii_lowercase[: self.columns], 1):
                canvas.text(self._x(column) + self.scale.width // 2, self.height - 1, letter, "dim")
        return canvas.rows()

    def _joins(self, room: Room, up: int, right: int) -> bool:
        other = self._at.get((room.floor + up, room.column + right))
        return other is not None and other.group == room.group

    def _has_ceiling(self, room: Room) -> bool:
        return self.scale.height > 1 and not self._joins(room, 1, 0)

    def _wall(self, canvas: Canvas, room: Room, look: RoomLook) -> None:
        """A room's stretch of colour, which runs on into its group's next room."""
        (x, y), (width, height, wall) = self.corner(room), self.scale
        canvas.paint(x, y, width, height, f"{room.colour}/{'glow' if look.is_lit else 'shade'}")
        if self._has_ceiling(room):
            is_top = (room.floor + 1, room.column) not in self._at
            is_eaves = is_top and (room.floor < self.floors or not self.roof)
            canvas.text(x, y, "▀" * width, "roof" if is_eaves else "wall")
        if self._joins(room, 0, 1):
            canvas.paint(x + width, y, wall, height, f"{room.colour}/shade")
            if height > 1 and not (self._joins(room, 1, 0) and self._joins(room, 1, 1)):
                canvas.text(x + width, y, "▀" * wall, "wall")

    def _top(self, canvas: Canvas, name: str, colour: str) -> None:
        if not self.roof:
            return
        top, y = self._floor(self.floors), self.roof - 1
        left, width = self._span(top[0], top[-1])
        middle, right = left + width // 2, left + width
        canvas.paint(left + 1, y, width - 2, 1, "roof")
        for x in (left, right - 1):
            canvas.text(x, y, "▄", "roof")
        domes = [dome for dome in _DOMES[min(y, len(_DOMES) - 1)] if len(dome) <= width]
        for level, dome in enumerate(reversed(domes), 1):
            canvas.text(middle - len(dome) // 2, y - level, dome, "roof")
        for x in (left + 4, right - 7) if y and width >= TURRETED else ():
            canvas.text(x, y - 1, "▄█▄", "roof")
        if name:
            sign = [Cell(f" {shortened(name, self.width - SIGN_MARGIN)} ", f"bold on:{colour}")]
            x = left + (width - length(sign)) // 2
            canvas.line(max(0, min(x, self.width - length(sign))), y, sign)


@remembered
def _drawn(
    plan: tuple[Sequence[Room], int, int, bool],
    rules: Ruleset,
    looks: Mapping[str, RoomLook],
    name: str,
    colour: str,
) -> list[Line]:
    rooms, width, height, has_base = plan
    return Building(rooms, width, height, has_base=has_base)._draw(rules, looks, name, colour)


_DOMES = (
    (),
    ("▄▄▄███████▄▄▄",),
    ("▄▄█▄▄", "▄▄▄███████████▄▄▄"),
    ("╻", "▄▄█████▄▄", "▄▄▄███████████████▄▄▄"),
)


class _Front(NamedTuple):
    """Draws what is seen of one room."""

    canvas: Canvas
    x: int
    y: int
    scale: Scale
    room: Room
    has_ceiling: bool
    shows_vp: bool = False

    def draw(self, rules: Ruleset, look: RoomLook) -> None:
        letter = say(letter_of(rules.colours, self.room.colour))
        if look.state == "occupied":
            self._window(letter.upper())
        elif look.state == "vacant":
            self._door(letter.upper())
        else:
            self._space(letter, has_bonus=bool(look.bonus))
        width, height, wall = self.scale
        if self.scale.holds_bonus and (bonus := widest(width + min(wall, 1), *look.bonus)):
            self._centre(bonus, height - 1 if height > 2 else 0)
        elif look.bonus and width > 1:
            self.canvas.text(self.x + width - 1, self.y + height - 1, signs.BONUS, "accent bold")
        if look.mark:
            self.canvas.line(self.x + width - 1, self.y + height - 1, [look.mark])
        self._pointers(look)

    @property
    def _opening(self) -> tuple[int, int]:
        """The left edge and the width of a door or window."""
        margin = max(0, (self.scale.width - 3) // 4)
        return self.x + margin, self.scale.width - 2 * margin

    @property
    def _rows(self) -> range:
        """The rows under the lintel."""
        return range(self.y + min(1, self.scale.height - 1), self.y + self.scale.height)

    def _centre(self, line: Line, row: int) -> None:
        self.canvas.line(self.x + max(0, self.scale.width - length(line)) // 2, self.y + row, line)

    def _lintel(self) -> None:
        if self.scale.height > 1:
            x, width = self._opening
            above = "wall" if self.has_ceiling else f"{self.room.colour}/shade"
            self.canvas.text(x, self.y, "▄" * width, f"{self.room.colour}/full on:{above}")

    def _space(self, letter: str, *, has_bonus: bool) -> None:
        """Its printed VP stand under its letter, unless that row is the bonus's or is missing."""
        room, width, rows = self.room, self.scale.width, self._rows
        row = rows[max(0, len(rows) - 2) // 2] - self.y
        name = [Cell(letter, room.colour)]
        if room.vp and self.shows_vp:
            texts = (tr("{vp:+} VP", vp=room.vp), f"+{room.vp}")
            if len(rows) > (2 if has_bonus else 1):
                self._centre(widest(width, *([Cell(text)] for text in texts)), row + 1)
            else:
                vp = Cell(raised(room.vp))
                name = widest(
                    width,
                    [*name, Cell(f" {texts[-1]}")],
                    [*name, vp, Cell(" ")] if has_bonus else [Cell(" "), *name, vp],
                    [*name, vp],
                    name,
                )
        self._centre(name, row)

    def _door(self, letter: str) -> None:
        (x, width), colour = self._opening, self.room.colour
        self._lintel()
        for y in self._rows:
            self.canvas.paint(x, y, width, 1, "night")
            if width > 1:
                self.canvas.text(x, y, f"▌{' ' * (width - 2)}▐", f"{colour}/full")
        self.canvas.text(x + width // 2, self._rows[0], letter, f"{colour} bold")

    def _window(self, letter: str) -> None:
        (x, width), rows = self._opening, self._rows
        self._lintel()
        self.canvas.paint(x, rows[0], width, len(rows), self.room.colour)
        if len(rows) == 1:
            text = f"{letter} {signs.PIP}" if width > 3 else letter
            self.canvas.text(x + (width - len(text)) // 2, rows[0], text, "bold")
            return
        self.canvas.text(x + width // 2, rows[-2], signs.PIP, "night")
        self.canvas.text(x + width // 2 - 1, rows[-1], "▟ ▙", "night")
        self.canvas.text(x + width // 2, rows[-1], letter, f"{self.room.colour}/full bold on:night")

    def _pointers(self, look: RoomLook) -> None:
        """In the walls on either side, so that they hide nothing of the room."""
        left, right = self.x - 1, self.x + self.scale.width
        if not self.scale.wall:
            left, right = self.x, right - 1
        middle = self._rows[(len(self._rows) - 1) // 2]
        if look.has_cursor:
            for x, sign in ((left, signs.CURSOR), (right, signs.CURSOR_END)):
                self.canvas.paint(x, self._rows[0], 1, len(self._rows), "accent")
                self.canvas.text(x, middle, sign, "bold")
        elif look.is_lit and not self.canvas.is_written(left, middle):
            self.canvas.text(left, middle, signs.CHOOSABLE, "accent bold")


def raised(vp: int) -> str:
    """Printed VP in the smallest rooms, where `+2` would run into the next room's letter."""
    return str(vp).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


def room(rules: Ruleset, space: Room, state: str = "empty") -> Line:
    """One room in three cells: `empty`, `vacant` or `occupied`."""
    canvas = Canvas(MINIATURE.width, 1, f"{space.colour}/shade")
    _Front(canvas, 0, 0, MINIATURE, space, has_ceiling=False).draw(rules, RoomLook(state))
    return canvas.rows()[0]


def miniature(
    rules: Ruleset, rooms: Sequence[Room], states: Mapping[str, str], width: int
) -> list[Line]:
    """A hotel with one row for each floor, by the state of each room."""
    floors, columns = rooms[-1].floor, max(room.column for room in rooms)
    building = Building(rooms, min(width, columns * MINIATURE.width + 2), floors)
    return building.draw(rules, {name: RoomLook(state) for name, state in states.items()})
