"""What the other seats have done since your last choice."""

from textual.geometry import Region

from gah.kit.lines import Rows
from gah.text import msg
from gah.tui.table.choosing import spots
from gah.tui.table.panels.panel import TablePanel, key
from gah.tui.table.telling.news import news_rows

SNUG = 15
"""Unless it has the class `-roomy`, it keeps to one row in so many where it can, or to two."""


class NewsPanel(TablePanel, can_focus=False):
    """As fully as the style sheet's `max-height` allows. A click opens the whole log."""

    NAME = spots.NEWS
    KEYS = (key("l", "log", msg("log"), msg("All that has happened"), show=True),)

    def inputs(self) -> object:
        return self.shown.news

    def lay_out(self, width: int, height: int) -> Rows:
        limit = self.styles.max_height
        most = int(limit.value) if limit else len(self.shown.news)
        snug = 0 if self.has_class("-roomy") else max(2, self.app.size.height // SNUG)
        rows = news_rows(self.shown.table, self.shown.news, width, most, snug)
        self.spots[spots.command("log")] = Region(0, 0, width, len(rows))
        return rows
