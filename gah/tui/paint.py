"""Styled text that is never markup, and the drawing of cards, guests and hotels.

A line is a list of runs. Their styles are the words of a plugin's `Cell`, and a few more, which
an `Ink` turns into the colours of the theme.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from rich.cells import cell_len, set_cell_size
from textual.color import Color, ColorParseError
from textual.content import Content
from textual.style import Style

from gah.engine.model.components import Action, Colour, Die, Hotel, Numbers, Resource
from gah.engine.model.entries import Entry, Guest
from gah.engine.model.hotel import Room
from gah.engine.model.moves import Move
from gah.engine.runtime.ruleset import Ruleset
from gah.session import RoomSpace

if TYPE_CHECKING:
    from textual.app import App

R = TypeVar("R", bound=Room | RoomSpace)
ROOM_WIDTH = 5
LETTERS_IN_ORDER = 6
"""A longer order is written with numbers."""


class Spot(NamedTuple):
    """Something on the table that the cursor can rest on."""

    panel: str
    id: str = ""
    card: tuple[str, str] | None = None
    """The kind and id of the entry that it shows."""
    move: Move | None = None


class Run(NamedTuple):
    """Text in one style."""

    text: str
    style: str = ""
    spot: Spot | None = None


Line = list[Run]


def printable(text: str) -> str:
    """Text without anything that a terminal would obey."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def plain(text: str) -> Content:
    """Text as it stands, whatever brackets it holds."""
    return Content("\n".join(map(printable, text.split("\n"))))


def words(line: Iterable[Run]) -> str:
    """The text of a line."""
    return "".join([run.text for run in line])


def length(line: Iterable[Run]) -> int:
    """The cells that a line takes."""
    return sum([len(run.text) if run.text.isascii() else cell_len(run.text) for run in line])


def clip(line: Line, width: int) -> Line:
    """A line cut to a width, with an ellipsis if anything is lost."""
    if length(line) <= width:
        return line
    kept, room = [], width - 1
    for run in line if width > 0 else ():
        if (size := cell_len(run.text)) > room:
            kept.append(run._replace(text=set_cell_size(run.text, room) + "…"))
            break
        kept.append(run)
        room -= size
    return kept


def fit(line: Line, width: int) -> Line:
    """A line cut or padded to exactly a width."""
    gap = width - length(line)
    return [*line, Run(" " * gap)] if gap > 0 else clip(line, width)


def column(text: str, width: int, style: str = "") -> Line:
    """Text in exactly a width."""
    return fit([Run(text, style)], width)


def spread(left: Line, right: Line, width: int) -> Line:
    """One line at each end of a width. The left one gives way."""
    right = clip(right, width)
    return fit(left, width - length(right)) + right


def joined(lines: Iterable[Line], gap: str = " ") -> Line:
    """Lines one after the other."""
    return [run for line in lines if line for run in (Run(gap), *line)][1:]


def restyled(line: Line, style: str, spot: Spot | None = None) -> Line:
    """A line with more style words, and as part of a spot if it is not one already."""
    return [Run(run.text, f"{run.style} {style}", run.spot or spot) for run in line]


def wrap(line: Line, width: int) -> list[Line]:
    """A line broken between words."""
    if length(line) <= width:
        return [line] if line else []
    pieces: list[Line] = [[]]  # a word may be made of several runs
    for run in line:
        for text in re.findall(r"\S+\s*|\s+", run.text):
            pieces[-1].append(run._replace(text=text))
            pieces += [[]] * text[-1].isspace()
    rows, room = [Line()], width
    for word in filter(None, pieces):
        bare = [*word[:-1], word[-1]._replace(text=word[-1].text.rstrip())]
        if length(bare) > room and rows[-1]:
            rows.append([])
            room = width
        room -= length(word)
        rows[-1] += bare if room < 0 else word
    return [clip(row, width) for row in rows]


def flow(parts: Iterable[Line], width: int, gap: str = " ") -> list[Line]:
    """Parts side by side, in as many rows as they need."""
    rows: list[Line] = []
    for part in parts:
        if rows and length(rows[-1]) + len(gap) + length(part) <= width:
            rows[-1] += [Run(gap), *part]
        else:
            rows.append(list(clip(part, width)))
    return rows


class Ink:
    """The styles of one theme, for the colours, items and dice of one ruleset."""

    NAMED = ("good", "bad", "accent", "muted", "frame", "seat0", "seat1", "seat2", "seat3")
    MANNERS = ("bold", "dim", "underline", "fill", "cursor", "changed", "surface", "tint", "wash")
    WASHES: Mapping[str, float] = {"tint": 0.1, "wash": 0.3}
    """How much of the text's colour each of these words puts behind it."""
    CONTRAST = 0.48
    """The least difference in brightness between a pack's colour and the background."""

    def __init__(self, theme: Mapping[str, str], rules: Ruleset, *, tints: bool = True) -> None:
        """A terminal of 256 colours has no faint ones, so it does better without `tints`."""
        self._tints = tints
        self._theme = theme
        self._paper = Color.parse(theme["background"])
        self._text = Color.parse(theme["foreground"])
        self._from_packs = {id: die.style for id, die in rules.all(Die).items()}
        self._from_packs |= {id: item.style for id, item in rules.items.items()}
        self.rich_style = cache(lambda text: self._style(text).rich_style)
        self._colour = cache(self._find_colour)

    def _style(self, text: str) -> Style:
        names = text.split()
        colour = next(filter(None, map(self._colour, names)), None)
        if "dim" in names and "cursor" not in names:
            colour = colour.blend(self._paper, 0.3) if colour else self._colour("muted")
        colour = colour or self._text
        paper = Color.parse(self._theme["surface"]) if "surface" in names else self._paper
        if "fill" in names:
            colour, paper = paper, colour
        elif "cursor" in names:
            paper = Color.parse(self._theme["cursor"])
        elif "changed" in names:
            paper = paper.blend(Color.parse(self._theme["good"]), 0.13 * self._tints)
        elif self._tints:
            paper = paper.blend(colour, max([0, *(self.WASHES.get(name, 0) for name in names)]))
        return Style(paper, colour, bold="bold" in names, underline="underline" in names)

    def _find_colour(self, name: str) -> Color | None:
        if name in self.NAMED:
            return Color.parse(self._theme[name])
        if name in self.MANNERS:
            return None
        if themed := self._theme.get(f"guest-{self._from_packs.get(name) or name}"):
            return Color.parse(themed)
        try:
            colour = Color.parse(self._from_packs.get(name, name)).with_alpha(1)
        except ColorParseError:
            return None
        # Cream-coloured cake would vanish on a light theme, and black coffee on a dark one.
        lack = self.CONTRAST - abs(colour.brightness - self._paper.brightness)
        return colour.blend(self._text, min(1, 1.5 * lack)) if lack > 0 else colour

    def content(self, rows: Iterable[Line]) -> Content:
        """Lines for any of Textual's widgets."""
        return Content("\n").join(
            Content.assemble(*((printable(run.text), self._over(run.style)) for run in row))
            for row in rows
        )

    def _over(self, text: str) -> Style:
        """A style that keeps the widget's own background, unless it is about the background."""
        style = self._style(text)
        is_plain = style.background == self._paper
        return Style(None, style.foreground, bold=style.bold) if is_plain else style


def colour_mark(colour: str, rules: Ruleset) -> Run:
    """The letter of a guest's colour, on that colour."""
    return Run(f" {rules.colours[colour].symbol.upper()} ", f"{colour} fill bold")


def order(guest: Guest, rules: Ruleset, lacks: Mapping[str, int] | None = None) -> Line:
    """A letter for each item that an order lacks, and a tick for each that is served."""
    lacks, is_short = guest.order if lacks is None else lacks, guest.size <= LETTERS_IN_ORDER
    signs = [(guest.size - sum(lacks.values()), "✓", "good")]
    signs += [(n, rules.items[item].symbol, f"{item} bold") for item, n in lacks.items()]
    return [Run(sign * n if is_short else f"{n}{sign}", style) for n, sign, style in signs if n]


def goods(amounts: Mapping[str, int], rules: Ruleset) -> Line:
    """`2 strudel, 1 cake`, each in its colour."""
    parts = ([Run(rules.describe_goods({what: n}), what)] for what, n in amounts.items() if n)
    return joined(parts, ", ")


def room_face(room: Room | RoomSpace, state: str, rules: Ruleset) -> Run:
    """`b` for an empty space, `(b)` for a prepared room and `[B]` for an occupied one."""
    symbol = rules.colours[room.colour].symbol[:1]
    if state == "occupied":
        return Run(f" [{symbol.upper()}] ", f"{room.colour} fill bold")
    if state == "vacant":
        return Run(f" ({symbol}) ", f"{room.colour} wash bold")
    text = symbol + (f"+{room.vp}" if room.vp < 10 else "++") * bool(room.vp)
    return Run(text.center(ROOM_WIDTH), f"{room.colour} tint")


_JOINTS = " │││─┘┐┤─└┌├─┴┬┼"
"""By the walls that meet: 1 for above, 2 for below, 4 for left and 8 for right."""


def hotel_grid(
    rooms: Iterable[R], face: Callable[[R], Line], *, walls: bool, air: int = 0
) -> list[Line]:
    """A hotel from the top floor down. Walls fence in each group, with `air` rows around a face."""
    at = {(room.floor, room.column): room for room in rooms}
    floors, columns = max(at)
    groups = {place: room.group for place, room in at.items()}

    def parts(one: tuple[int, int], other: tuple[int, int]) -> bool:
        return groups.get(one) != groups.get(other)

    def between(wall: str, is_wall: bool, place: tuple[int, int]) -> Run:
        if is_wall:
            return Run(wall, "frame")
        return Run(" " * len(wall), f"{at[place].colour} tint" if place in at else "")

    if not walls:
        return [
            [run for x in range(1, columns + 1) for run in face(at[y, x])]
            for y in range(floors, 0, -1)
        ]
    rows, room_width = [], ROOM_WIDTH + 4 * air
    for y in range(floors, -1, -1):
        ceiling, floor, bare = Line(), Line(), Line()
        for x in range(1, columns + 2):
            here, left, above, corner = (y, x), (y, x - 1), (y + 1, x), (y + 1, x - 1)
            meeting = parts(corner, above), parts(left, here), parts(corner, left)
            joint = sum(n << i for i, n in enumerate((*meeting, parts(above, here))))
            ceiling.append(between(_JOINTS[joint], bool(joint), here))
            wall = between("│", parts(left, here), here)
            inside = face(at[here]) if here in at else []
            margin = [run._replace(text="  " * air) for run in inside[:air]]
            floor += [wall, *margin, *inside, *margin]
            bare += [wall, *(run._replace(text=" " * room_width) for run in margin)]
            if x <= columns:
                ceiling.append(between("─" * room_width, parts(above, here), here))
        rows += [ceiling, *([bare] * air + [floor] + [bare] * air) * bool(y)]
    return rows


def is_card(entry: Entry) -> bool:
    """Whether an entry is a card or a tile, and not one of the things that they speak of."""
    return not isinstance(entry, Numbers | Resource | Colour | Die | Action)


def card_text(entry: Entry, rules: Ruleset) -> list[Line]:
    """All that a card or tile says, without its name."""
    texts = rules.card_text(entry)
    if isinstance(entry, Hotel):
        rooms = rules.layouts[entry.id].rooms
        grid = hotel_grid(rooms, lambda room: [room_face(room, "empty", rules)], walls=True)
        return grid + [[Run(text)] for text in texts[len(entry.floors) :]]
    own = len(entry.describe(rules))
    lines = [[Run(text, "muted" * (number >= own))] for number, text in enumerate(texts)]
    if isinstance(entry, Guest):
        lines[0] = [colour_mark(entry.colour, rules), Run(" "), *lines[0]]
        lines[1] += [Run("  "), *order(entry, rules)]
    return lines


def card(entry: Entry, rules: Ruleset, app: App[Any]) -> Content:
    """A card or tile in full, in the colours of the app's theme."""
    rows: Sequence[Line] = [[Run(entry.name, "accent bold")], *card_text(entry, rules)]
    return Ink(app.theme_variables, rules).content(rows)
