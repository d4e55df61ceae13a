"""Another seat: its hotel, and all else that it has in the open."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from gah.engine.model.entries import KRONES
from gah.engine.runtime.ruleset import Ruleset
from gah.kit import signs
from gah.kit.building import MINIATURE, Building
from gah.kit.counters import goods, order, seat_name
from gah.kit.lines import (
    PAPER,
    Cell,
    Line,
    Rows,
    beside,
    fitting,
    flow,
    in_a_row,
    length,
    linked,
    shortened,
    spread,
    words,
    wrap,
)
from gah.session import SeatView, TableView
from gah.text import msg, plural, readable
from gah.text.spelling import voice
from gah.tui.table.choosing import spots
from gah.tui.table.display import Display
from gah.tui.table.panels.cafe import kitchen
from gah.tui.table.panels.hotel import room_looks
from gah.tui.table.side.side_panel import SidePanel

BESIDE = 19
"""The least that is left beside the hotel."""
TAB_WIDTH = 14
NAME_ROWS = 3
"""A guest's name that needs more beside its order, or would be broken there, stands over it."""


class RivalPanel(SidePanel):
    """Beside the hotel lies a player's café, or a solo opponent's last card."""

    storeys = 1
    """How many rows each floor may have."""

    def __init__(self, shown: Display, seat: int) -> None:
        super().__init__(shown, spots.rival(seat))
        self.seat = seat
        self._drawn = WeakKeyDictionary[TableView, dict[object, list[Line]]]()
        """Its rows on each table. The kit's memory would keep dozens of old tables alive."""

    def inputs(self) -> object:
        return super().inputs(), self.storeys

    @property
    def label(self) -> Line:
        table = self.shown.table
        return [] if self.seat == table.seat else seat_name(table.seats, self.seat, TAB_WIDTH)

    def height_at(self, width: int) -> int:
        return len(self._rows(width))

    def lay_out(self, width: int, height: int) -> Rows:
        return self.linked(self._rows(width), 0, 0)

    def _rows(self, width: int) -> list[Line]:
        is_chosen = self.shown.cursor == spots.Spot(self.panel)
        sign = signs.CURSOR if is_chosen else signs.SEATS[self.seat]
        drawn = self._drawn.setdefault(self.shown.table, {})
        if (key := (sign, width, self.storeys, voice())) not in drawn:
            drawn[key] = _rival(self.shown.table, self.seat, sign, width, self.storeys)
        return drawn[key]


def _rival(table: TableView, seat: int, sign: str, width: int, storeys: int) -> list[Line]:
    player = table.players[seat]
    hotel = _hotel(table, player, sign, width - BESIDE - 1, storeys)
    room = width - max(map(length, hotel)) - 1
    board = next((b.id for b in table.boards.values() if b.seat == seat), None)
    rows = table.board(board, width) if board else list(_cafe(table.rules, player, room))
    narrow = next(
        (y for y, row in enumerate(rows) if length(row) > room or _is_text(row, board)),
        len(rows),
    )
    return [*beside(hotel, rows[:narrow]), *_cards(player, width), *rows[narrow:]]


def _hotel(table: TableView, player: SeatView, sign: str, width: int, storeys: int) -> list[Line]:
    rooms = list(table.rules.rooms(player.hotel).values())
    floors, small = len(player.floors), player.columns * MINIATURE.width + 2
    building = Building(rooms, min(width, small), floors + 1, has_base=False)
    if storeys > 1:
        larger = Building(rooms, width, floors * storeys + 3)
        building = larger if larger.scale.height > 1 else building
    name = f"{sign} {readable(player.name)}"
    return building.draw(table.rules, room_looks(table, player), name, f"seat{player.seat}")


def _cafe(rules: Ruleset, player: SeatView, width: int) -> Iterator[Line]:
    hand = plural("{n} card", "{n} cards", player.hand_size)
    purse = goods(rules, {KRONES: player.krones, **player.tracks})
    yield from wrap(in_a_row([purse, words(hand)], ", "), width)
    for guest in player.cafe.values():
        tiles = order(rules, guest.card.order, width // 3, guest.lacks)
        name = [Cell(" "), *words(guest.card.name, guest.card.colour)]
        name, room = linked(name, None, guest.card), width - length(tiles) - 1
        is_beside = fitting([[name]], room - 1, NAME_ROWS) is not None
        *first, last = wrap(name, room, 1) if is_beside else [*wrap(name, width, 1), []]
        yield from (*first, spread(last, tiles, width))
    yield from kitchen(rules, player, width, 1)


def _cards(player: SeatView, width: int) -> list[Line]:
    """Its Staff in play, each game-end card with what it is worth now."""
    names = []
    for card in (*player.staff, *(() if player.is_opponent else player.holdings)):
        name = shortened(card.card.name, width - 12)
        text = name if card.worth is None else msg("{card} ({vp} VP)", card=name, vp=card.worth)
        names.append([Cell(" "), *linked(words(text), None, card.card)])
    return flow([words(msg("Staff:"), "muted"), *names], width, " ") if names else []


def _is_text(row: Line, board: str | None) -> bool:
    """Whether a row of an opponent's board is no longer part of the card that it begins with."""
    return board is not None and not any(PAPER in cell.style for cell in row)
