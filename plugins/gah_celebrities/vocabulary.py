"""What packs can do with the lounge, and count of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gah.plugin import Choice, Count, Move, Position, Ruleset, Table, move, msg
from gah_celebrities import lounge
from gah_celebrities.entries import Celebrity
from gah_celebrities.lounge import NOBODY, Armchair


def _dice(position: Position, host: int) -> dict[str, str]:
    """The die of each celebrity whom a seat has, or nobody."""
    chairs = lounge.armchairs(position).items()
    return {chair.celebrity: die for die, chair in chairs if chair.host == host}


def _name(position: Position, id: str) -> str:
    return position.rules.all(Celebrity)[id].name


@dataclass(frozen=True)
class WelcomeCelebrity(Choice):
    """Take a celebrity from the lounge, with its VP. Its die stays, and then brings nobody."""

    def describe(self, rules: Ruleset) -> str:
        return msg("welcome a celebrity without its die")

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("welcome", id) for id in _dice(position, NOBODY)]

    def play(self, table: Table, move: Move) -> None:
        lounge.host(table, _dice(table, NOBODY)[move.args[0]])

    def label(self, position: Position, move: Move) -> str:
        return msg("Welcome {celebrity}", celebrity=_name(position, move.args[0]))


@dataclass(frozen=True, kw_only=True)
class SwapCelebrity(Choice):
    """Swap a celebrity for another."""

    of: Literal["lounge", "yours"] = "lounge"
    """One who waits, for the top of the stack; or one of yours, for one who waits. Chits stay."""

    def describe(self, rules: Ruleset) -> str:
        if self.of == "yours":
            return msg("swap a celebrity of yours for one in the lounge")
        return msg("replace a celebrity in the lounge")

    def moves(self, position: Position) -> Sequence[Move]:
        waiting = _dice(position, NOBODY)
        if self.of == "lounge":
            return [move("replace", id) for id in waiting]
        mine = _dice(position, position.seat)
        return [move("replace", id, "with", other) for id in mine for other in waiting]

    def play(self, table: Table, move: Move) -> None:
        die = _dice(table, NOBODY)[move.args[-1]]
        chair = lounge.armchairs(table)[die]
        if self.of == "yours":
            self._exchange(table, move.args[0], die, chair)
            return
        lounge.seat_celebrity(table, die, None)
        table.put_under(lounge.DISCARDS, chair.celebrity)
        table.emit("celebrity_leaves", {"celebrity": chair.celebrity})
        lounge.refill(table)
        lounge.seat_celebrity(table, die, lounge.armchairs(table)[die]._replace(chits=chair.chits))

    def _exchange(self, table: Table, mine: str, die: str, chair: Armchair) -> None:
        celebrities, own_die = table.rules.all(Celebrity), _dice(table, table.seat)[mine]
        lounge.seat_celebrity(table, own_die, Armchair(chair.celebrity, host=table.seat))
        lounge.seat_celebrity(table, die, chair._replace(celebrity=mine))
        table.revoke(celebrities[mine])
        table.emit("celebrity_arrives", {"celebrity": mine, "marked": die})
        table.emit("celebrity", {"celebrity": chair.celebrity, "marked": own_die})
        table.grant(celebrities[chair.celebrity])

    def label(self, position: Position, move: Move) -> str:
        first, last = (_name(position, move.args[place]) for place in (0, -1))
        if self.of == "yours":
            return msg("Swap {celebrity} for {other}", celebrity=first, other=last)
        return msg("Replace {celebrity}", celebrity=first)


@dataclass(frozen=True, kw_only=True)
class Celebrities(Count):
    """The celebrities whom you have this round, or those who wait in the lounge."""

    of: Literal["lounge", "yours"] = "yours"
    """Which of the two."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        if self.of == "yours":
            return msg("celebrities of yours") if plural else msg("celebrity of yours")
        return msg("celebrities in the lounge") if plural else msg("celebrity in the lounge")

    def value(self, position: Position) -> int:
        return len(position.held(Celebrity.kind) if self.of == "yours" else _dice(position, NOBODY))


@dataclass(frozen=True)
class Chits(Count):
    """The VP chits on all who wait in the lounge."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return msg("chits in the lounge") if plural else msg("chit in the lounge")

    def value(self, position: Position) -> int:
        return sum(chair.chits for chair in lounge.armchairs(position).values())
