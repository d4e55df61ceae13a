"""The hotels of the rivals whose panels are behind tabs."""

from collections.abc import Sequence

from textual.geometry import Region

from gah.kit import signs
from gah.kit.building import MINIATURE, Building
from gah.kit.lines import Rows, beside
from gah.text import readable
from gah.tui.table.choosing import spots
from gah.tui.table.panels.hotel import room_looks
from gah.tui.table.panels.panel import TablePanel


class NeighboursPanel(TablePanel, can_focus=False):
    """They stand in a row. A click on one brings its panel forward."""

    NAME = "neighbours"

    seats: Sequence[int] = ()

    @property
    def is_shown(self) -> bool:
        return bool(self.seats) and super().is_shown

    @property
    def height(self) -> int:
        """The rows that it takes."""
        return 1 + max(len(player.floors) for player in self.shown.table.players)

    def inputs(self) -> object:
        return self.shown.table, self.seats

    def lay_out(self, width: int, height: int) -> Rows:
        table, hotels, x = self.shown.table, [], 0
        for seat in self.seats:
            player = table.players[seat]
            rooms = list(table.rules.rooms(player.hotel).values())
            room = min(width // len(self.seats), player.columns * MINIATURE.width + 2)
            building = Building(rooms, room, len(player.floors) + 1, has_base=False)
            name = f"{signs.SEATS[seat]} {readable(player.name)}"
            hotels.append(
                building.draw(table.rules, room_looks(table, player), name, f"seat{seat}")
            )
            spot = spots.command(f"bring({spots.rival(seat)!r})")
            self.spots[spot] = Region(x, 0, building.width, building.height)
            x += building.width
        return beside(*hotels, gap=0)
