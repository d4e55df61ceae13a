"""All that the records' pages are drawn from, and whose games they show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gah.engine.model.seating import HUMAN, YOU
from gah.engine.model.stored_names import player_name
from gah.kit.lines import Rows, paragraph
from gah.packs.loading.catalog import available_packs
from gah.session.career import load_career
from gah.session.records import PlayerRecord, next_opponent, player_records
from gah.storage.profile.records import GameResult, load_records
from gah.storage.profile.settings import LastGame
from gah.text import joined, msg, plural
from gah.tui.screens.parts.names import is_module
from gah.tui.screens.records.breakdown import by_module, by_opponent, draw_groups
from gah.tui.screens.records.ladders import draw_next
from gah.tui.screens.records.overview import draw_form, draw_tiles
from gah.tui.screens.records.sources import draw_sources
from gah.tui.screens.records.stars import draw_stars
from gah.tui.screens.records.trends import draw_trends
from gah.tui.widgets.picture import Painter

NO_GAMES = msg(
    "No finished games yet. Each ordinary game is counted here. "
    "Lessons, challenges and daily games count for your stars and streak instead."
)
ONLY_ASSISTED = msg("All of these games were assisted. They are counted only when you ask for it.")
FEW = 3
"""So few games make a poor chart, which leaves room for the ladders."""
AIRY = 26
"""From this height on, the first page's cards have a blank row above and below."""


class RecordBook:
    """It opens at a player's name, or else at whoever played last."""

    def __init__(self, name: str = "") -> None:
        self.records, self.career, self.packs = load_records(), load_career(), available_packs()
        self.notices = [*self.records.notices, *self.career.progress.notices]
        self.players = player_records(self.records.results) or [PlayerRecord(YOU)]
        self._player = next((n for n, p in enumerate(self.players) if p.name == name), 0)
        self.with_assisted = False

    def replace_results(self, results: Sequence[GameResult]) -> None:
        """With the same ones, in more detail."""
        self.records = replace(self.records, results=list(results))
        self.players = player_records(results) or self.players

    def turn_to_next_player(self) -> None:
        """After the last comes the first."""
        self._player = (self._player + 1) % len(self.players)

    @property
    def _whole(self) -> PlayerRecord:
        return self.players[self._player]

    @property
    def assisted(self) -> int:
        """How many of the player's games were."""
        return len(self._whole.outings) - len(self._whole.unassisted().outings)

    @property
    def record(self) -> PlayerRecord:
        """The games that are shown."""
        return self._whole if self.with_assisted else self._whole.unassisted()

    @property
    def caption(self) -> str:
        """Whose games these are, and which."""
        name = player_name(self._whole.name)
        if not self.assisted:
            return name
        if self.with_assisted:
            note = plural("with {n} assisted game", "with {n} assisted games", self.assisted)
        else:
            note = plural("without {n} assisted game", "without {n} assisted games", self.assisted)
        return joined([name, note])

    def next_game(self) -> LastGame:
        """Against the opponent to try, and otherwise like the player's latest."""
        advice, games = next_opponent(self._whole), self._whole.outings
        if not games:
            return LastGame((HUMAN, advice.seat))
        result, seat = games[-1]
        modules = (id for id in result.packs if id in self.packs and is_module(self.packs[id]))
        return LastGame((result.seats[seat], advice.seat), tuple(modules), result.options)

    def painter(self, page: str) -> Painter:
        """What draws one of the pages."""
        record, packs = self.record, self.packs
        if page == "overview":
            return self._draw_overview
        if page == "sources":
            return partial(draw_sources, record, packs)
        if page == "stars":
            return partial(draw_stars, self.career)
        if not record.outings:
            return lambda width, height: paragraph(self._why_empty, width, "muted")
        if page == "trends":
            return partial(draw_trends, record)
        if page == "opponents":
            return self._draw_opponents
        return partial(draw_groups, list(by_module(record, packs)))

    def _draw_opponents(self, width: int, height: int) -> Rows:
        return [
            *draw_groups(list(by_opponent(self.record, self.packs)), width, height),
            [],
            *draw_next(next_opponent(self.record), self.packs, width, with_ladders=True),
        ]

    @property
    def _why_empty(self) -> str:
        return ONLY_ASSISTED if self.assisted else NO_GAMES

    def _draw_overview(self, width: int, height: int) -> Rows:
        record = self.record
        rows = draw_tiles(record, self.career, width, air=int(height >= AIRY))
        has_room = height >= AIRY or len(record.outings) < FEW
        rows += [*draw_next(next_opponent(record), self.packs, width, with_ladders=has_room), []]
        if not record.outings:
            return [*rows, *paragraph(self._why_empty, width, "muted")]
        return [*rows, *draw_form(record, width, height - len(rows))]
