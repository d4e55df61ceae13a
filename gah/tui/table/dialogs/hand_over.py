"""The screen that hides the table until the next player has the keyboard."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from gah.kit.building import miniature
from gah.kit.counters import seat_name
from gah.kit.lines import Rows, columns, paragraph, words
from gah.session import Account, SeatView, TableView
from gah.text import msg
from gah.tui.dialogs.dialog import Answer
from gah.tui.table.dialogs.over_the_table import TableDialog, passed_on
from gah.tui.table.telling.news import news_rows
from gah.tui.widgets.picture import Picture

HOTEL_WIDTH = 17
NEWS_ROWS = 8


class HandOver(TableDialog):
    """It gives the scores and what has happened. The last player can still undo."""

    BINDINGS: ClassVar[list[BindingType]] = [*passed_on("undo", "redo", "leave")]

    def __init__(
        self, table: TableView, seat: int, news: Sequence[Account], then: Callable[[], None]
    ) -> None:
        name = table.seats[seat].name
        super().__init__(msg("Next player"), Answer(msg("I am {who}", who=name), then))
        self.add_class("-covering", "-reading")
        self._table, self._name_next, self._news = table, name, news

    def action_cancel(self) -> None:
        """Only the next player's own Enter shows their cards."""

    def compose_body(self) -> ComposeResult:
        yield Picture(self._draw, self._table.rules)

    def _draw(self, width: int, height: int) -> Rows:
        table = self._table
        request = msg(
            "Hand the keyboard to {who}. The table will show their cards.", who=self._name_next
        )
        hotels = columns(
            [partial(self._hotel, player) for player in table.players], width, HOTEL_WIDTH
        )
        news = news_rows(table, self._news, width, NEWS_ROWS)
        return [*paragraph(request, width, "bold"), [], *hotels, *([[], *news] if news else [])]

    def _hotel(self, player: SeatView, width: int) -> Rows:
        table = self._table
        rooms = list(table.rules.rooms(player.hotel).values())
        states = {name: room.state for name, room in player.rooms.items()}
        score = words(msg("{vp} VP", vp=player.vp), "bold")
        return [
            seat_name(table.seats, player.seat, width),
            *miniature(table.rules, rooms, states, width),
            score,
        ]
