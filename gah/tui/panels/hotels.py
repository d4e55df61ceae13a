"""Your hotel, and those of the other seats."""

from functools import partial
from string import ascii_lowercase
from typing import NamedTuple

from gah.engine.hotel import Room
from gah.engine.sights import PlayerView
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
    """The width and height of a seat's hotel with the prices of its floors."""
    top, (across, down) = tableau.view.players[seat].rooms[-1], style.pitch
    return COST_WIDTH + top.column * across + style.walls, top.floor * down + style.walls


def _largest(tableau: Tableau, seat: int, width: int, height: int) -> Style:
    sizes = {style: size(tableau, seat, style) for style in (GRAND, WALLED)}
    return next((style for style, (x, y) in sizes.items() if x <= width and y <= height), FLAT)


def _face(scene: Scene, player: PlayerView, panel: str, width: int, room: Room) -> Line:
    tableau, spot = scene.tableau, spots.room(room.name, panel)
    state = player.rooms[(room.floor - 1) * player.rooms[-1].column + room.column - 1].state
    face = paint.room_face(room, state, tableau.rules)
    text, style = face.text, face.style
    markers = tableau.markers("room", room.name, player.seat)
    if width == NARROW_ROOM:
        body = text[1:4] if state != "empty" else f" {text[2]} "
        body = f"{body[0]}{markers[0].text[:1]}{body[2]}" if markers else body
        return fit([Run(f"+{body[1]}+" if spot in scene.changed else body, style)], width)
    emphasis = scene.emphasis(spot) or ("wash bold" if spot in scene.lit else "")
    end = fit([Run(markers[0].text[:1], "bold")], 1)[0].text if markers else text[-1]
    end = "◂" if spot == scene.cursor and end == " " else end
    if state == "empty" and markers:
        text = f"{text[:3]}  "
    if emphasis == "cursor":
        style = f"{room.colour} bold"
    return [Run(scene.pointer(spot).text + text[1:-1] + end, f"{style} {emphasis}", spot)]


def _grid(scene: Scene, player: PlayerView, panel: str, width: int, style: Style) -> list[Line]:
    rooms = scene.tableau.position.at(player.seat).rooms.values()
    face = partial(_face, scene, player, panel, width)
    return paint.hotel_grid(rooms, face, walls=style.walls, air=style.air)


def standing(tableau: Tableau, player: PlayerView) -> Line:
    """`24 VP, 7 kr`. A solo opponent has no money."""
    line = [Run(str(player.vp), "bold"), Run(" VP", "muted")]
    if tableau.position.seats[player.seat].is_opponent:
        return line
    return [*line, Run("  "), Run(str(player.krones), "bold"), Run(" kr", "muted")]


def draw_hotel(scene: Scene, width: int, height: int) -> Drawing:
    """Your rooms, with the price of each floor."""
    tableau, me = scene.tableau, scene.tableau.me
    style = _largest(tableau, me.seat, width, height)
    (across, down), top = style.pitch, me.rooms[-1]
    margin = (width - size(tableau, me.seat, style)[0]) // 2
    costs = reversed(tableau.rules.numbers.floor_costs[: top.floor])
    labels = {n * down + style.walls + style.air: f"{cost}kr" for n, cost in enumerate(costs)}
    rows = [
        [Run(" " * margin), *paint.column(labels.get(y, ""), COST_WIDTH, "muted"), *row]
        for y, row in enumerate(_grid(scene, me, spots.HOTEL, ROOM_WIDTH, style))
    ]
    letters, gap = [], margin + COST_WIDTH + style.walls + 2 * style.air + 1
    for letter in ascii_lowercase[: top.column]:
        letters += [Run("─" * gap), Run(f" {letter} ", "muted")]
        gap = across - 3
    name = "Your hotel" if me.name == "You" else f"{me.name}'s hotel"
    return Drawing(scene.title(name, "hotel"), rows, letters)


def _belongings(scene: Scene, player: PlayerView, panel: str, width: int) -> list[Line]:
    """A rival's guests, kitchen and cards."""
    tableau, rules = scene.tableau, scene.tableau.rules
    rows = []
    for guest in player.cafe:
        card, spot = rules.guests[guest.id], Spot(panel, guest.id, ("guest", guest.id))
        order = paint.order(card, rules, guest.lacks)
        name = [Run(rules.colours[card.colour].symbol.upper(), f"{card.colour} bold"), Run(" ")]
        line = paint.spread([*name, Run(card.name)], [Run(" "), *order], min(width - 1, 28))
        rows.append(scene.row(spot, line, width))
    if not tableau.position.seats[player.seat].is_opponent:
        rows.append([Run(" "), *joined(kitchen(tableau, player))])
    cards = []
    for kind, id in (*player.held, *(("staff", id) for id in player.staff)):
        spot = Spot(panel, id, (kind, id))
        name = [scene.pointer(spot), Run(rules.entries(kind)[id].name, "muted")]
        cards.append(restyled(name, scene.emphasis(spot), spot))
    return rows + paint.flow(cards, width, "")


def draw_rival(seat: int, scene: Scene, width: int, height: int) -> Drawing:
    """Another seat's hotel, with what else it has in the open."""
    tableau, panel = scene.tableau, spots.rival(seat)
    player, who = tableau.view.players[seat], tableau.position.seats[seat]
    style = _largest(tableau, seat, width - SIDE_WIDTH + COST_WIDTH, height)
    is_narrow = size(tableau, seat, FLAT)[0] - COST_WIDTH + SIDE_WIDTH > width
    grid = _grid(scene, player, panel, NARROW_ROOM if is_narrow else ROOM_WIDTH, style)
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
