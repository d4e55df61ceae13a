"""A costly turn on the table: as it was played, and as Master would have played it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.widgets import Label, Tabs

from gah.kit.lines import Rows
from gah.session import TableView
from gah.session.finished import FinishedGame, Review, ReviewedTurn, ReviewedWay
from gah.text import msg
from gah.tui.screens.parts.page import Reader
from gah.tui.screens.parts.tabs import PageTabs
from gah.tui.screens.review.onlooker import OnlookerScreen
from gah.tui.screens.review.play_on import offer_to_play_on
from gah.tui.screens.review.ways import draw_bands, draw_ways, turn_name
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.routes import places_of
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.display import Display
from gah.tui.widgets.picture import Picture
from gah.tui.widgets.text import plain

MOMENTS = {"before": msg("Before the turn"), "after": msg("After it")}
ROOMY = 6
"""With fewer rows than these, the table before the turn has the steps over the merits."""


class TurnScreen(OnlookerScreen):
    """The two ways to play it lie in the place of the prompt. The table marks the chosen one's."""

    KEPT = ("_shows_better", "_front")
    DEFAULT_CSS = """
    TurnScreen {
        TableTop #foot { display: none; }
        #ways { height: 6; background: $surface; }
        #bands { padding: 0 1; overflow: hidden; }
        #cost { width: 1fr; height: 1; padding: 0 1; color: $accent; text-style: bold; }
        #ways PageTabs { width: 36%; margin: 0; }
        #ways PageTabs #tabs-list { align-horizontal: right; }
        &.-tall #ways { height: 27%; max-height: 13; }
    }
    """
    CSS = """
    TurnScreen TableTop.-wide { GuestsPanel { height: 20vh; } #home { height: 28vh; } }
    TurnScreen TableTop.-wide.-large { GuestsPanel { height: 18vh; } #home { height: 30vh; } }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,left", "other_way", msg("yours or Master's"), priority=True),
        Binding("tab,shift+tab,enter,space", "moment", msg("before or after"), priority=True),
        Binding("down", "scroll(1)", show=False, priority=True),
        Binding("up", "scroll(-1)", show=False, priority=True),
        Binding("pagedown", "other_turn(1)", msg("next"), priority=True),
        Binding("pageup", "other_turn(-1)", show=False, priority=True),
        Binding("p", "play_on", msg("retry"), tooltip=msg("In a new, assisted game")),
        Binding("escape,q", "back", msg("close")),
    ]

    def __init__(self, game: FinishedGame, review: Review, turn: ReviewedTurn) -> None:
        assert turn.costly
        super().__init__(Display(turn.costly.before))
        self._game, self._review, self._turn, self._costly = game, review, turn, turn.costly
        self._shows_better = False
        self._tabs = PageTabs(MOMENTS)
        self._bands = Picture(self._draw_bands, id="bands")
        self._reader = Reader(self._draw_ways, turn.costly.before.rules)

    def compose_body(self) -> ComposeResult:
        with Vertical(id="ways"):
            with HorizontalGroup():
                yield Label(id="cost")
                yield self._tabs
            yield self._bands
            yield self._reader

    @property
    def _is_after(self) -> bool:
        return self._tabs.active == "after"

    def _draw_bands(self, width: int, height: int) -> Rows:
        return draw_bands(self._costly, width, chosen=int(self._shows_better))

    def _draw_ways(self, width: int, height: int) -> Rows:
        return draw_ways(self._costly, width, merits_first=self._is_after or height >= ROOMY)

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        if event.tabs is self._tabs:
            self._show()
            self._reader.show(self._draw_ways)

    def on_click(self, event: events.Click) -> None:
        if self._bands.region.union(self._reader.region).contains_point(event.screen_offset):
            self._shows_better = event.screen_x >= self.size.width // 2
            self._show()

    def _show(self) -> None:
        costly = self._costly
        title = msg(
            "{turn} cost about {vp} VP by the end", turn=turn_name(self._turn), vp=costly.cost
        )
        self.query_one("#cost", Label).update(plain(title))
        way = costly.better if self._shows_better else costly.played
        table = way.after if self._is_after else costly.before
        self.lay(Display(table, picked=tuple(_choices(way, costly.before))))
        self._bands.repaint()

    def action_other_way(self) -> None:
        """Show Master's turn in the place of the player's, or the reverse."""
        self._shows_better = not self._shows_better
        self._show()

    def action_moment(self) -> None:
        """Show the table after the turn, or before it."""
        self._tabs.turn(1)

    def action_scroll(self, rows: int) -> None:
        """Scroll the two cards."""
        self._reader.action_scroll_by(rows)

    def action_other_turn(self, step: int) -> None:
        """Go to the next costly turn, or to the one before."""
        turns = [(turn, turn.costly) for turn in self._review.turns if turn.costly]
        place = [turn.moves for turn, _ in turns].index(self._turn.moves)
        self._turn, self._costly = turns[(place + step) % len(turns)]
        self._show()
        self._reader.show(self._draw_ways)

    def action_play_on(self) -> None:
        """Play the turn once more."""
        if self.is_active:
            offer_to_play_on(self.app, self._game.replay, self._turn.moves)


def _choices(way: ReviewedWay, before: TableView) -> Iterator[Spot]:
    """Where its moves were made, and where its guests went."""
    for move in way.moves:
        for table in (before, way.after):
            yield from next(places_of(table, move), ())
        if move.verb == "take" and move.args:
            yield spots.cafe(move.args[0])
        elif move.verb == "checkin" and move.args:
            yield spots.room(move.args[-1])
