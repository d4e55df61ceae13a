"""Your hotel."""

from collections.abc import Iterator, Mapping

from textual.geometry import Region

from gah.engine.model.entries import KRONES
from gah.kit import signs
from gah.kit.building import SIGN_MARGIN, Building, RoomLook, raised, room
from gah.kit.counters import amount, price
from gah.kit.lines import Cell, Line, Rows, flow, length, padded, styled, widest, words, wrap
from gah.session import GroupView, SeatView, TableView
from gah.text import msg, readable, say, width_of
from gah.tui.table.choosing import spots
from gah.tui.table.panels.panel import Sign, TablePanel, key

ROOMY = 40
"""From this width on, the prices of the floors have room for a space."""


def hotel_name(player: SeatView, width: int) -> str:
    """What stands over the door of a building of some width."""
    name = readable(msg("Your hotel") if player.is_you else msg("Hotel {who}", who=player.name))
    return (name if width_of(name) <= width - SIGN_MARGIN else readable(player.name)).upper()


def room_looks(table: TableView, player: SeatView) -> dict[str, RoomLook]:
    """How each room of a hotel stands, with what plugins put on it."""
    looks = {}
    for name, space in player.rooms.items():
        marker = next(iter(table.markers("room", name, player.seat)), None)
        mark = Cell(say(marker.text)[:1], f"{marker.style or 'accent'} bold") if marker else None
        looks[name] = RoomLook(space.state, mark=mark)
    return looks


class HotelPanel(TablePanel):
    """The building, with the price of each floor beside it."""

    NAME = spots.HOTEL
    KEYS = (key("h", "bring('hotel')", msg("hotel"), msg("Go to your hotel"), "hotel"),)

    _dark = ""

    def keep_dark(self, name: str) -> None:
        """Leave an occupied room's light off while its guest is on the way."""
        self._dark = name
        self.repaint()

    def signs(self) -> Iterator[Sign]:
        table = self.shown.table
        first = next(iter(table.rules.rooms(table.me.hotel).values()))
        colour = table.rules.colours[first.colour].name
        yield room(table.rules, first), msg("a {colour} space, not prepared yet", colour=colour)
        yield room(table.rules, first, "vacant"), msg("an open door: a vacant room")
        yield room(table.rules, first, "occupied"), msg("a lit window: an occupied room")
        yield [Cell(first.name)], msg("a room's name: the letter of its column, and its floor")
        yield words(msg("+2 or {raised}", raised=raised(2))), msg("VP for preparing this space")
        yield (
            [Cell(signs.BONUS, "accent")],
            msg("the bonus for occupying this room, the last of its group of one colour"),
        )
        yield (
            [Cell(f"{signs.BONUS}2", "accent"), Cell(f" {first.name}", "muted")],
            msg("over a small hotel: such a bonus, and the rooms that would pay it"),
        )

    def lay_out(self, width: int, height: int) -> Rows:
        table, me = self.shown.table, self.shown.table.me
        rooms = table.rules.rooms(me.hotel)
        margin = 5 if width >= ROOMY else 3
        building = Building(list(rooms.values()), width - margin, height)
        left = margin + (width - margin - building.width) // 2
        top = max(0, height - building.height)
        looks, name = self._looks(), hotel_name(me, building.width)
        bonuses = [] if building.scale.holds_bonus else self._bonuses(looks, width)[:top]
        labels: list[Line] = [[]] * building.height
        for space in rooms.values():
            x, y = building.corner(space)
            self.spots[spots.room(space.name)] = Region(left + x, top + y, *building.scale[:2])
            if not labels[row := y + building.scale.height // 2]:
                label = self._floor_price(space.floor, margin - 1 if margin > 3 else margin)
                labels[row] = [Cell(" " * (left - margin)), *label]
        front = building.draw(table.rules, looks, name, f"seat{me.seat}")
        return [
            *[[]] * (top - len(bonuses)),
            *bonuses,
            *([*padded(label, left), *row] for label, row in zip(labels, front, strict=True)),
        ]

    def _floor_price(self, number: int, width: int) -> Line:
        table = self.shown.table
        floor = table.me.floors[number - 1]
        short = table.rules.describe_goods({KRONES: floor.price}, brief=True)
        line = widest(
            width,
            price(table.rules, floor.price),
            words(short),
            [Cell(readable(short).replace(" ", ""))],
            [Cell(str(floor.price))],
        )
        style = "good bold" if floor.price < floor.printed_price else "muted"
        return [Cell(" " * (width - length(line))), *styled(line, style)]

    def _looks(self) -> dict[str, RoomLook]:
        table, looks = self.shown.table, {}
        for name, look in room_looks(table, table.me).items():
            spot, group = spots.room(name), table.me.groups[table.me.rooms[name].group]
            is_last = look.state != "occupied" and group.occupied == group.size - 1
            looks[name] = look._replace(
                state="vacant" if name == self._dark else look.state,
                bonus=self._bonus(group) if is_last else (),
                is_lit=spot in self.shown.lit,
                has_cursor=self.is_chosen(spot),
                is_yours=True,
            )
        return looks

    def _bonuses(self, looks: Mapping[str, RoomLook], width: int) -> list[Line]:
        """What the starred rooms pay, the vacant ones first, for a building too small to say."""
        rooms: dict[tuple[Cell, ...], list[str]] = {}
        for name, look in sorted(looks.items(), key=lambda each: each[1].state != "vacant"):
            if look.bonus:
                rooms.setdefault(tuple(look.bonus[1]), []).append(name)
        parts = ([*pays, Cell(f" {' '.join(names)}", "muted")] for pays, names in rooms.items())
        return [row for line in flow(parts, width) for row in wrap(line, width)]

    def _bonus(self, group: GroupView) -> list[Line]:
        rules = self.shown.table.rules
        texts = []
        for what, n in group.bonus.items():
            text = "".join(cell.text for cell in amount(rules, what, n, brevity=2)) if n else ""
            tight = text.replace(" ", "")
            texts += [signs.BONUS + text, signs.BONUS + tight, f"{signs.BONUS}{n}"] if n else []
        return [[Cell(text, "accent bold")] for text in texts]
