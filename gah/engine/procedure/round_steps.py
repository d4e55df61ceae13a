"""The steps of a round, with the Emperor scoring."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gah.engine.model.entries import EMPEROR, VP, EmperorTile
from gah.engine.model.events import Source
from gah.engine.model.pieces import Effect
from gah.engine.vocabulary.effects.goods import Lose
from gah.engine.vocabulary.sources import (
    EMPEROR_BONUS,
    EMPEROR_LINE,
    EMPEROR_PENALTY,
    EMPEROR_TRACK,
)
from gah.frozen import Frozen
from gah.frozen_classes import frozen_class

if TYPE_CHECKING:
    from gah.engine.runtime.table import Table


def deal_turn_order(table: Table) -> None:
    """There and back again."""
    seats = table.clockwise()
    laps = range(table.rules.numbers.turns_per_round)
    table.set_turn_order(seat for lap in laps for seat in (seats[::-1] if lap % 2 else seats))


def roll_dice(table: Table) -> None:
    """All the dice come back."""
    table._state.dice = (1,) * table.rules.dice_for(len(table.seats))
    table.emit("round_start", Frozen(round=table.round))
    table.roll()
    _signal_all(table, "round")


def end_round(table: Table) -> None:
    """Let cards react to the end of the round."""
    _signal_all(table, "round_end")


def _signal_all(table: Table, event: str) -> None:
    players = table._state.players
    is_listened_to = event in table.rules.registry.listeners
    for seat in table.clockwise():
        if is_listened_to or event in players[seat].powers.triggers:
            table.at(seat)._signal(event, {"round": table.round})


def score_emperor(table: Table) -> None:
    """Every seat scores its space and drops."""
    if (scoring := table.emperor_scoring) is None:
        return
    table.emit("emperor_scoring", Frozen(round=table.round))
    for seat in table.everyone():
        start = seat.stock(EMPEROR)
        seat.score(table.rules.numbers.space_vp(start), Source(EMPEROR_LINE, EMPEROR_TRACK))
        drop = seat.quantity("emperor_drop", scoring.drop, {"round": scoring.round})
        seat.set_stock(EMPEROR, max(0, start - drop))
        seat.emit("emperor_drop", Frozen(start=start, end=seat.stock(EMPEROR)))


def resolve_emperor_tile(table: Table) -> None:
    """Bonuses and penalties, one player at a time. Opponents get neither."""
    if (scoring := table.emperor_scoring) is None or not table._state.emperor_tiles:
        return  # a plugin's step in place of `goals` lays out no tiles
    numbers = table.rules.numbers
    tile = table.rules.tiles[table._state.emperor_tiles[numbers.emperor_scorings.index(scoring)]]
    for player in table.players():
        if player.stock(EMPEROR) >= numbers.emperor_bonus_space:
            player.later(_Verdict(tile, is_bonus=True))
        elif not player.stock(EMPEROR):
            player.later(_Verdict(tile, is_bonus=False))


@frozen_class
class _Verdict(Effect):
    tile: EmperorTile
    is_bonus: bool

    def resolve(self, table: Table) -> None:
        kind, name = ("bonus", EMPEROR_BONUS) if self.is_bonus else ("penalty", EMPEROR_PENALTY)
        source = Source(EMPEROR_LINE, name, "emperor")
        effects = self.tile.bonus if self.is_bonus else (_Penalty(self.tile),)
        table.emit(kind, Frozen(tile=self.tile.id), source=source, brings=effects)


@frozen_class
class _Penalty(Effect):
    tile: EmperorTile

    def resolve(self, table: Table) -> None:
        tile = self.tile
        if tile.fallback_vp and not all(effect.possible(table) for effect in tile.penalty):
            table.offer(Lose(goods={VP: tile.fallback_vp}))
        else:
            table.offer(*tile.penalty)


def pass_start_player(table: Table) -> None:
    """The Turn Order tiles move one seat clockwise."""
    if table.round < table.rules.numbers.rounds:
        table.at((table.start_player + 1) % len(table.seats)).become_start_player()
