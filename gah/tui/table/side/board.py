"""A board that a plugin draws."""

from collections.abc import Iterator

from gah.kit.lines import Cell, Line, Rows
from gah.kit.tracks import place
from gah.text import msg, readable
from gah.tui.table.choosing import spots
from gah.tui.table.display import Display
from gah.tui.table.panels.panel import Sign
from gah.tui.table.side.side_panel import SidePanel


class BoardPanel(SidePanel):
    """Its rows are the plugin's, for the width there is."""

    def __init__(self, shown: Display, board: str) -> None:
        super().__init__(shown, spots.board(board))
        self._board = board

    def signs(self) -> Iterator[Sign]:
        yield place(None), msg("a free place on a board")
        yield place(self.shown.table.seat), msg("a place with a seat's piece on it")

    def height_at(self, width: int) -> int:
        return 1 + len(self.shown.table.board(self._board, width))

    @property
    def label(self) -> Line:
        board = self.shown.table.boards.get(self._board)
        return [Cell(readable(board.title))] if board else []

    def lay_out(self, width: int, height: int) -> Rows:
        table = self.shown.table
        if self._board not in table.boards:
            return []
        head = [self.heading(table.boards[self._board].title)] if self.has_heading else []
        return [*head, *self.linked(table.board(self._board, width), 0, len(head))]
