"""Spending an entrance's tokens."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gah.plugin import (
    Choice,
    Event,
    Fact,
    Move,
    Position,
    Ruleset,
    Table,
    Topic,
    describe_all,
    listed,
    move,
    msg,
)
from gah_unique_hotels.entrances.entries import EntranceToken, Side, entrance_of


def _tell_spent(rules: Ruleset, event: Event) -> str:
    if event.facts["side"] == "column":
        return msg("{who} spent the {token} for a column")
    return msg("{who} spent the {token} for a floor")


SPENT = Topic("spend_token", "", {"token": Fact(EntranceToken.kind)}, _tell_spent)
WORTH = {"column": 2, "floor": 4}
"""What a bot hopes for from a token, in VP. It is no rule."""


def tokens_left(position: Position) -> list[str]:
    """Your entrance's tokens that are not spent."""
    entrance = entrance_of(position)
    tokens = dict.fromkeys(entrance.tokens if entrance else ())
    return [token for token in tokens if not position.tally(f"entrance.spent.{token}")]


def token_move(token: str, side: Side) -> Move:
    """It names the side, because one room can complete a column and a floor."""
    return move("spend", token, side)


def outlook(position: Position) -> float:
    """Part of a token for each column and floor that is under way, the nearest first."""
    if not (left := tokens_left(position)) or position.phase == "final":
        return 0
    hopes = []
    for side, worth in WORTH.items():
        sizes = Counter(getattr(room, side) for room in position.rooms.values())
        filled = Counter(getattr(room, side) for room in position.occupied_rooms())
        hopes += [worth * (n / sizes[line]) ** 2 for line, n in filled.items() if n < sizes[line]]
    return sum(sorted(hopes, reverse=True)[: len(left)])


@dataclass(frozen=True, kw_only=True)
class SpendToken(Choice):
    """Spend one of your entrance's tokens for one of its two bonuses."""

    optional = False
    side: Side
    """Which bonus."""

    def describe(self, rules: Ruleset) -> str:
        if self.side == "column":
            return msg("spend a token for its column bonus")
        return msg("spend a token for its floor bonus")

    def brief(self, rules: Ruleset) -> str:
        return msg("column token") if self.side == "column" else msg("floor token")

    def possible(self, position: Position) -> bool:
        return bool(tokens_left(position))

    def moves(self, position: Position) -> Sequence[Move]:
        return [token_move(token, self.side) for token in tokens_left(position)]

    def play(self, table: Table, move: Move) -> None:
        token = table.rules.all(EntranceToken)[move.args[0]]
        table.add_tally(f"entrance.spent.{token.id}")
        table.emit(SPENT.name, {"token": token.id, "side": self.side})
        table.offer(*token.bonus(self.side))

    def label(self, position: Position, move: Move) -> str:
        token = position.rules.all(EntranceToken)[move.args[0]]
        bonus = describe_all(token.bonus(self.side), position.rules)
        return msg("Spend the {token} to {bonus}", token=token.name, bonus=bonus)

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "spend":
            return None
        if move.args[:1] not in [(token,) for token in tokens_left(position)]:
            ids = listed(tokens_left(position))
            return msg("the tokens that you have left are {ids}", ids=ids).named("choose-from")
        if self.side == "column":
            reason = msg("you filled a column, so it is the column bonus that you get")
        else:
            reason = msg("you filled a floor, so it is the floor bonus that you get")
        return reason.named("other-side-of-token")
