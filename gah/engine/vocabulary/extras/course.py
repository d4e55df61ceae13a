"""Effects on the course of the game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from gah.engine.model.events import Deed
from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Choice, CountableAmount, Effect
from gah.engine.model.state import STARTS_NEXT
from gah.engine.vocabulary.topics.deeds import claiming
from gah.frozen_classes import frozen_class
from gah.text import msg

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


@frozen_class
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


@frozen_class(kw_only=True)
class ClaimAnyway(Choice):
    """Claim a Politics card that has a place for you, though you do not meet it."""

    short: CountableAmount | None = None
    """The most by which you may fall short of it, in all. Without it, any card will do."""

    def describe(self, rules: Ruleset) -> str:
        if self.short is None:
            return msg("claim a Politics card, whatever it asks for")
        return msg("claim a Politics card of which you are at most {n} short", n=self.short)

    def moves(self, position: Position) -> Sequence[Move]:
        cards = filter(position.may_claim, position.politics)
        ways = ((card, *position.rules.politics[card].progress(position)) for card in cards)
        return [
            move("claim", card)
            for card, reached, needed in ways
            if self.short is None or needed - reached <= self.short
        ]

    def play(self, table: Table, move: Move) -> None:
        table.claim(move.args[0])

    def label(self, position: Position, move: Move) -> str:
        return msg("Claim {politics}", politics=position.rules.politics[move.args[0]].name)

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return [claiming(position, move.args[0])]


@frozen_class(kw_only=True)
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
