"""What packs can count of the dancers."""

from dataclasses import dataclass
from typing import Literal

from gah.plugin import Count, Position, Ruleset, listed, msg
from gah_ballrooms import floor
from gah_ballrooms.entries import Ballroom
from gah_ballrooms.scoring import forecast
from gah_ballrooms.topics import ROW_NAMES

Which = Literal["any", "next", "open", "scored"]


def _ballrooms(position: Position, which: Which) -> list[Ballroom]:
    every, to_come = floor.ballrooms(position), floor.open_ballrooms(position)
    rounds = {"any": [*every], "next": [*to_come][:1], "open": [*to_come]}
    return [every[round] for round in rounds.get(which, every.keys() - to_come.keys())]


@dataclass(frozen=True, kw_only=True)
class Dancers(Count):
    """Your dancers in the ballrooms, scored or not, and on the balcony."""

    ballroom: Which = "any"
    """Only those in the ballroom that is scored next, in the open ones, or in the scored ones."""
    rows: tuple[Literal["bottom", "middle", "top", "balcony"], ...] = ()
    """Only those in these."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        dancers = msg("placed dancers") if plural else msg("placed dancer")
        if self.rows:
            rows = listed((ROW_NAMES[row] for row in self.rows), "or")
            dancers = msg("{dancers} in a {rows} row", dancers=dancers, rows=rows)
        if self.ballroom == "any":
            return dancers
        return {
            "next": msg("{dancers} in the next ballroom"),
            "open": msg("{dancers} in ballrooms still to be scored"),
            "scored": msg("{dancers} in scored ballrooms"),
        }[self.ballroom].fill(dancers=dancers)

    def value(self, position: Position) -> int:
        if self.ballroom == "any" and not self.rows:
            return floor.placed(position)
        return sum(
            floor.dancers_at(position, place).count(position.seat)
            for ballroom in _ballrooms(position, self.ballroom)
            for place in floor.places_in(position, ballroom)
            if not self.rows or place.row in self.rows
        )


@dataclass(frozen=True, kw_only=True)
class WaitingDancers(Count):
    """The dancers left in your rehearsal room."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return msg("dancers still rehearsing") if plural else msg("dancer still rehearsing")

    def value(self, position: Position) -> int:
        return sum(floor.waiting(position))


@dataclass(frozen=True, kw_only=True)
class Ballrooms(Count):
    """The ballrooms in which you have a dancer, scored or not."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return (
            msg("ballrooms with a dancer of yours")
            if plural
            else msg("ballroom with a dancer of yours")
        )

    def value(self, position: Position) -> int:
        crowds = (floor.crowd(position, ballroom) for ballroom in _ballrooms(position, "any"))
        return sum(any(crowd[position.seat]) for crowd in crowds)


@dataclass(frozen=True, kw_only=True)
class BallroomVP(Count):
    """The VP that the next ballroom would bring you if it were scored now; 0 without a dancer."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return msg("VP that the next ballroom would bring you now")

    def value(self, position: Position) -> int:
        ballrooms = _ballrooms(position, "next")
        return sum(max(0, forecast(position, ballroom)[position.seat]) for ballroom in ballrooms)
