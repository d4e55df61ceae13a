"""Effects on the course of the game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gah.engine.model.pieces import Effect
from gah.engine.model.state import STARTS_NEXT
from gah.text import msg

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


@dataclass(frozen=True)
class StartNextRound(Effect):
    """Be the start player of the next round, unless another does this after you."""

    def describe(self, rules: Ruleset) -> str:
        return msg("start the next round")

    def possible(self, position: Position) -> bool:
        return position.round < position.rules.numbers.rounds

    def resolve(self, table: Table) -> None:
        if self.possible(table):
            latest = max(seat.tally(STARTS_NEXT, "round") for seat in table.everyone())
            table.add_tally(STARTS_NEXT, latest + 1 - table.tally(STARTS_NEXT, "round"), "round")
            table.emit("starts_next")


@dataclass(frozen=True, kw_only=True)
class EndGame(Effect):
    """End the game at once, with the final scoring. It does nothing outside the rounds."""

    win: bool = False
    """Whether you win, whatever the scores."""

    def describe(self, rules: Ruleset) -> str:
        return msg("win the game at once") if self.win else msg("end the game at once")

    def possible(self, position: Position) -> bool:
        return position.phase == "round"

    def resolve(self, table: Table) -> None:
        table.end_game([table.seat] if self.win else [])
