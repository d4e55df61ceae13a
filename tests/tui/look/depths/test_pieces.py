"""What the pieces look like with fewer colours."""

from itertools import groupby, pairwise

import pytest
from rich.style import Style
from textual.color import Color

import gah
from gah.kit.building import Building, room
from gah.kit.cards import body
from gah.kit.counters import item, marker
from gah.kit.lines import Cell
from gah.tui.look.depths.colourless import Colourless
from gah.tui.look.depths.grounds import Grounds
from gah.tui.look.depths.indexed import IndexedColours
from gah.tui.look.depths.recolouring import chroma, hue
from gah.tui.look.depths.roles import Roles
from gah.tui.look.depths.sixteen import SixteenColours
from gah.tui.look.ink import Ink
from gah.tui.look.themes import GUEST_COLOURS, PALETTES, theme_of
from tests.session.evening import question_of
from tests.tui.look.terminals import MODULES, Seen

TABLE = question_of(gah.new_game(seats=["human", "automa:easy"], packs=MODULES, seed=5)).table
ROOMS = list(TABLE.me.rooms.values())
HUES = {"red": 0, "yellow": 50, "green": 130, "blue": 220}
FILTERS = {
    "256": lambda roles, theme: IndexedColours(roles),
    "16": lambda roles, theme: Grounds(roles, SixteenColours(theme)),
    "none": lambda roles, theme: Grounds(roles, Colourless()),
}


def painter(depth, theme="dark"):
    """Gives what a terminal shows of a line, cell by cell."""
    chosen = theme_of(theme, PALETTES[theme])
    variables = {**chosen.to_color_system().generate(), **chosen.variables}
    ink, paper = Ink(variables, TABLE.rules), Color.parse(PALETTES[theme].background)
    recolour = FILTERS[depth](Roles(PALETTES[theme]), theme)

    def paint(*line):
        strip = ink.strip(line, sum(len(cell.text) for cell in line), paper)
        once = recolour.apply(list(strip), paper)
        assert recolour.apply(once, paper) == once  # as around the command palette
        return [Seen(glyph, style or Style()) for text, style, _ in once for glyph in text]

    return paint


def blank(paint, paper):
    """The character and the colour that fill a background."""
    (cell,) = paint(Cell(" ", f"on:{paper}"))
    pen, behind = cell.colours()
    return cell.text, behind if cell.text == " " else pen


@pytest.mark.parametrize("depth", ["256", "16"])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_guests_and_rooms_keep_their_hue(theme, depth):
    paint = painter(depth, theme)
    for name, angle in HUES.items():
        word = max(paint(Cell("x", name))[0].colours(), key=chroma)
        for colour in (blank(paint, name)[1], blank(paint, f"{name}/shade")[1], word):
            assert chroma(colour) >= 40, name
            assert abs((hue(colour) - angle + 180) % 360 - 180) <= 25, name


@pytest.mark.parametrize("depth", ["256", "16"])
@pytest.mark.parametrize("theme", PALETTES)
def test_things_of_a_kind_stay_apart(theme, depth):
    paint, rules = painter(depth, theme), TABLE.rules
    for papers in (
        GUEST_COLOURS,
        [f"{colour}/shade" for colour in GUEST_COLOURS],
        ["good/shade", "bad/shade", "muted/shade"],
        ["card", "chosen"],
        ["surface", "cursor"],
        ["surface", "wall"],
        ["card", "die"],
    ):
        assert len({blank(paint, paper) for paper in papers}) == len(papers), papers
    for cells in (
        [Cell(" x ", item(rules, id).style) for id in rules.items],
        [Cell("x", marker(seat).style) for seat in range(4)],
        [Cell("x", "good"), Cell("x", "bad"), Cell("x")],
    ):
        looks = {tuple((seen.text, seen.colours()) for seen in paint(cell)) for cell in cells}
        assert len(looks) == len(cells), cells


def sketch(cells):
    """Reversed blanks as `█`."""
    return "".join("█" if style.reverse and text == " " else text for text, style in cells)


def test_without_colours_a_room_tells_its_state():
    paint, space = painter("none"), ROOMS[0]
    states = [paint(*room(TABLE.rules, space, s)) for s in ("empty", "vacant", "occupied")]
    assert list(map(sketch, states)) == [" b ", "▌B▐", "█B█"]


def test_without_colours_a_wall_stands_between_groups():
    paint, rooms = painter("none"), ROOMS
    building = Building(rooms, 41, 14)
    rows = [sketch(paint(*row)) for row in building.draw(TABLE.rules, {})]
    for _, floor in groupby(rooms, key=lambda room: room.floor):
        for left, right in pairwise(floor):
            x, y = building.corner(right)
            assert rows[y + 1][x - 1] == (" " if left.group == right.group else "▒")


@pytest.mark.parametrize("depth", ["16", "none"])
def test_a_card_that_has_no_colour_has_edges(depth):
    (row,) = body([[Cell("Extra action")]], 15)
    assert sketch(painter(depth)(Cell(" "), *row, Cell(" "))) == "│ Extra action  │"
    assert sketch(painter(depth)(*row)) == "│Extra action │"


def test_without_colours_the_emperors_zones_and_the_cursor_are_told_apart():
    paint = painter("none")
    for papers in (["bad/shade", "muted/shade", "good/shade"], ["card", "chosen"]):
        styles = [paint(Cell("7", f"on:{paper}"))[0].style for paper in papers]
        assert len({(bool(s.reverse), bool(s.underline)) for s in styles}) == len(papers)
