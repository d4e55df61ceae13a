"""Your hotel, and those of the other seats."""

from functools import partial
from string import ascii_lowercase
from typing import NamedTuple

from gah.engine.model.entries import EMPEROR, VP
from gah.session import RoomSpace, SeatView
from gah.tui import paint
from gah.tui.paint import ROOM_WIDTH, Line, Run, Spot, clip, fit, joined, length, restyled
from gah.tui.panels import spots
from gah.tui.panels.guests import kitchen
from gah.tui.panels.scene import Drawing, Scene, Tableau

COST_WIDTH = 3
NARROW_ROOM = 3
SIDE_WIDTH = 20
"""What a rival's guests and Staff need beside the hotel."""


class Style(NamedTuple):
    """How large a hotel is drawn."""

    walls: bool
    air: int = 0

    @property
    def pitch(self) -> tuple[int, int]:
        """From one room to the next, across and down."""
        return ROOM_WIDTH + 4 * self.air + self.walls, 1 + 2 * self.air + self.walls


FLAT, WALLED, GRAND = Style(False), Style(True), Style(True, 1)


def size(tableau: Tableau, seat: int, style: Style) -> tuple[int, int]:
    """The width and height of a seat's hotel with the prices and numbers of its floors."""
    player, (across, down) = tableau.table.players[seat], style.pitch
    floors, wall = len(player.floors), 1 if style.walls else 0
    return COST_WIDTH + player.columns * across + wall + len(str(floors)), floors * down + wall


def _largest(tableau: Tableau, seat: int, width: int, height: int) -> Style:
    sizes = {style: size(tableau, seat, style) for style in (GRAND, WALLED)}
    return next((style for style, (x, y) in sizes.items() if x <= width and y <= height), FLAT)


def _face(
    scene: Scene, player: SeatView, panel: str, width: int, style: Style, room: RoomSpace
) -> Line:
    """A room between its pointer and, on the right, a marker or the edge of its group."""
    tableau, spot = scene.tableau, spots.room(room.name, panel)
    columns = player.columns
    index = (room.floor - 1) * columns + room.column - 1
    face = paint.room_face(room, room.state, tableau.rules)
    body, mark = (
        face.text[1:-1],
        "".join(m.text for m in tableau.table.markers("room", room.name, player.seat))[:1],
    )
    if width < ROOM_WIDTH:
        letter = body.strip(" ([")[0]
        ends = "«»" if spot in scene.changed else body[::2] if body[0] in "([" else "  "
        return fit([Run(f"{ends[0]}{letter}{ends[1]}", face.style), Run(mark, "accent")], width)
    emphasis = scene.emphasis(spot) or ("bold" if spot in scene.lit else "")
    ink = f"{room.colour} bold cursor" if emphasis == "cursor" else f"{face.style} {emphasis}"
    end = Run(mark or ("◂" if spot == scene.cursor else " "), ink, spot)
    is_edge = room.column == columns or [*player.rooms.values()][index + 1].group != room.group
    if is_edge and not style.walls and end.text == " ":
        end = Run("│", "frame", spot)
    return fit([Run(scene.pointer(spot).text + body, ink, spot), end], width)


def _grid(scene: Scene, player: SeatView, panel: str, width: int, style: Style) -> list[Line]:
    rooms = player.rooms.values()
    face = partial(_face, scene, player, panel, width, style)
    return paint.hotel_grid(rooms, face, walls=style.walls, air=style.air)


def standing(tableau: Tableau, player: SeatView) -> Line:
    """`24 VP  7 kr`, and any track that a mod adds. A solo opponent has no money."""
    line = [Run(str(player.vp), "bold"), Run(" VP", "muted")]
    if tableau.table.seats[player.seat].is_opponent:
        return line
    for id, track in tableau.rules.tracks.items():
        if id not in (VP, EMPEROR):
            amount = player.stock(id)
            line += [Run(f"  {amount}", "bold"), Run(f" {track.short or track.many}", "muted")]
    return line


def draw_hotel(scene: Scene, width: int, height: int) -> Drawing:
    """Your rooms, with the price of each floor."""
    tableau, me = scene.tableau, scene.tableau.me
    style = _largest(tableau, me.seat, width, height)
    (across, down), top = style.pitch, [*me.rooms.values()][-1]
    margin = (width - size(tableau, me.seat, style)[0]) // 2
    rows = []
    for y, row in enumerate(_grid(scene, me, spots.HOTEL, ROOM_WIDTH, style)):
        above, is_between = divmod(y - style.walls - style.air, down)
        floor = 0 if is_between else top.floor - above
        cost = f"{me.floors[floor - 1].printed_price}kr" if floor else ""
        label = [Run(" " * margin), *paint.column(cost, COST_WIDTH, "muted")]
        rows.append([*label, *row, Run(str(floor or ""), "muted")])
    letters, gap = [], margin + COST_WIDTH + style.walls + 2 * style.air + 1
    for letter in ascii_lowercase[: top.column]:
        letters += [Run("─" * gap), Run(f" {letter} ", "muted")]
        gap = across - 3
    name = "Your hotel" if me.is_you else f"{me.name}'s hotel"
    return Drawing(scene.title(name, "hotel"), rows, letters)


def _belongings(scene: Scene, player: SeatView, panel: str, width: int) -> list[Line]:
    """A rival's guests, kitchen and cards."""
    tableau, rules = scene.tableau, scene.tableau.rules
    rows = []
    for guest in player.cafe.values():
        card, spot = rules.guests[guest.id], Spot(panel, guest.id, ("guest", guest.id))
        order = paint.order(card, rules, guest.lacks)
        name = [Run(rules.colours[card.colour].symbol.upper(), f"{card.colour} bold"), Run(" ")]
        line = paint.spread([*name, Run(card.name)], [Run(" "), *order], min(width - 1, 28))
        rows.append(scene.row(spot, line, width))
    if not tableau.table.seats[player.seat].is_opponent:
        rows.append([Run(" "), *joined(kitchen(tableau, player))])
    cards = []
    for held in player.holdings + player.staff:
        spot = Spot(panel, held.id, (held.card.kind, held.id))
        name = [scene.pointer(spot), Run(held.card.name, "muted")]
        cards.append(restyled(name, scene.emphasis(spot), spot))
    return rows + paint.flow(cards, width, "")


def draw_rival(seat: int, scene: Scene, width: int, height: int) -> Drawing:
    """Another seat's hotel, with what else it has in the open."""
    tableau, panel = scene.tableau, spots.rival(seat)
    player, who = tableau.table.players[seat], tableau.table.seats[seat]
    style = _largest(tableau, seat, width - SIDE_WIDTH + COST_WIDTH, height)
    is_marked = any(tableau.table.markers("room", name, seat) for name in player.rooms)
    is_narrow = size(tableau, seat, FLAT)[0] - COST_WIDTH + SIDE_WIDTH > width
    grid = _grid(scene, player, panel, NARROW_ROOM + is_marked if is_narrow else ROOM_WIDTH, style)
    grid = [[Run(" "), *(run._replace(spot=None) for run in row)] for row in grid]
    left = length(grid[0]) + 1
    side = _belongings(scene, player, panel, max(8, width - left))
    rows = [
        fit(grid[y] if y < len(grid) else [], left) + (side[y] if y < len(side) else [])
        for y in range(max(len(grid), len(side)))
    ]
    level = f" ({who.level})" if who.is_opponent else ""
    name = clip([tableau.name(seat, "bold"), Run(level, "muted")], max(8, width - 20))
    foot = f"Emperor {player.emperor}, Staff {len(player.staff)}"
    foot += "" if who.is_opponent else f", hand {player.hand_size}"
    return Drawing([*name, Run("  "), *standing(tableau, player)], rows, [Run(foot, "muted")])
