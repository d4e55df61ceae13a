"""What else packs and opponents can say about dancers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from gah.plugin import (
    Choice,
    Effect,
    Move,
    Position,
    Ruleset,
    Table,
    Times,
    move,
    msg,
    plural,
)
from gah_ballrooms import floor
from gah_ballrooms.dancing import announce
from gah_ballrooms.entries import NUMBERS, Dancing, dancing
from gah_ballrooms.places import DancePlace


@dataclass(frozen=True, kw_only=True)
class RemoveDancer(Choice):
    """Remove dancers of yours from a ballroom for good. The balcony belongs to the last one."""

    optional = False
    round: int
    """The round after which that ballroom is scored."""
    times: Times = 1
    """How many."""

    def describe(self, rules: Ruleset) -> str:
        if self.round == dancing(rules).rounds[-1]:
            text = msg(
                "remove {dancers} of your dancers from the round-{round} ballroom or the balcony"
            )
        else:
            text = msg("remove {dancers} of your dancers from the round-{round} ballroom")
        return text.fill(dancers=self.times, round=self.round)

    def brief(self, rules: Ruleset) -> str:
        return plural("lose {n} dancer", "lose {n} dancers", self.times)

    def _dancers(self, position: Position) -> list[DancePlace]:
        places = floor.places_in(position, floor.ballrooms(position)[self.round])
        return [
            p for p in places for seat in floor.dancers_at(position, p) if seat == position.seat
        ]

    def possible(self, position: Position) -> bool:
        return len(self._dancers(position)) >= self.times

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("withdraw", *place.args) for place in dict.fromkeys(self._dancers(position))]

    def play(self, table: Table, move: Move) -> None:
        place = DancePlace.from_args(move.args)
        floor.take_dancer(table, place)
        table.emit("remove_dancer", {"ballroom": place.ballroom, "row": place.row})
        if self.times > 1:
            table.later(replace(self, times=self.times - 1))

    def label(self, position: Position, move: Move) -> str:
        from_place = DancePlace.from_args(move.args).describe(position.rules, "from")
        return msg("Remove a dancer {from_place}", from_place=from_place)

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb not in ("withdraw", "send"):
            return None
        ballroom = floor.ballrooms(position)[self.round]
        reason = msg(
            "choose one of your own dancers in {ballroom} to remove", ballroom=ballroom.name
        )
        return reason.named("not-your-dancer")

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if NUMBERS not in rules.all(Dancing):
            yield "round", "needs the entry dancing.rules, which a pack has removed"
        elif self.round not in dancing(rules).rounds:
            yield "round", f"must be one of: {', '.join(map(str, dancing(rules).rounds))}"


@dataclass(frozen=True, kw_only=True)
class OpponentDancer(Effect):
    """A solo opponent places a dancer in the lowest free space, for no price and no bonus."""

    mark: Literal["next", "after_next"] = "next"
    """The ballroom that is scored next, or the one after. A full one sends it on to the right."""

    def describe(self, rules: Ruleset) -> str:
        if self.mark == "next":
            return msg("place a dancer in the next ballroom")
        return msg("place a dancer in the ballroom after next")

    def brief(self, rules: Ruleset) -> str:
        return msg("dancer, next") if self.mark == "next" else msg("dancer, after next")

    def possible(self, position: Position) -> bool:
        return (
            position.is_opponent and any(floor.waiting(position)) and bool(self._places(position))
        )

    def _places(self, position: Position) -> list[DancePlace]:
        ballrooms = list(floor.open_ballrooms(position).values())
        if self.mark == "after_next":
            ballrooms = ballrooms[1:] or ballrooms
        return [place for ballroom in ballrooms for place in floor.free_places(position, ballroom)]

    def resolve(self, table: Table) -> None:
        if self.possible(table):
            place = self._places(table)[0]
            floor.leave_area(table, 0)
            floor.put_dancer(table, place)
            announce(table, place)
