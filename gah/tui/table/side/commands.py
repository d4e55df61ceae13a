"""Lets the command palette find each hotel and board by its name."""

from functools import partial
from typing import TYPE_CHECKING, cast

from textual.command import Hit, Hits, Provider

from gah.text import tr
from gah.tui.widgets.text import plain

if TYPE_CHECKING:
    from gah.tui.table.screen import TableScreen


class BoardCommands(Provider):
    """Only the table screen has them."""

    async def search(self, query: str) -> Hits:
        screen, matcher = cast("TableScreen", self.screen), self.matcher(query)
        for panel, name in screen.chooser.side_panels.items():
            if score := matcher.match(title := tr("Show {panel}", panel=name)):
                yield Hit(score, plain(title), partial(screen.action_bring, panel), title)
