"""Effects that no printed card has: scoring a ballroom early, and moving a dancer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gah.plugin import Choice, Deed, Effect, Move, Position, Ruleset, Table, move, msg
from gah_ballrooms import floor
from gah_ballrooms.dancing import open_places
from gah_ballrooms.entries import Ballroom
from gah_ballrooms.places import DancePlace
from gah_ballrooms.scoring import forecast, score_next


@dataclass(frozen=True, kw_only=True)
class ScoreBallroom(Choice):
    """Score a ballroom of your choice for yourself alone. It is still scored as usual later."""

    optional = False

    scored_too: bool = False
    """Whether one that has been scored may be chosen."""

    def describe(self, rules: Ruleset) -> str:
        if self.scored_too:
            return msg("score any ballroom now, for you alone")
        return msg("score an open ballroom now, for you alone")

    def _vp(self, position: Position, ballroom: Ballroom) -> int:
        return forecast(position, ballroom)[position.seat]

    def possible(self, position: Position) -> bool:
        return bool(self.moves(position))

    def moves(self, position: Position) -> Sequence[Move]:
        among = floor.ballrooms(position) if self.scored_too else floor.open_ballrooms(position)
        return [move("score", each.id) for each in among.values() if self._vp(position, each) > 0]

    def play(self, table: Table, move: Move) -> None:
        table.score(self._vp(table, table.rules.all(Ballroom)[move.args[0]]), table.source)

    def label(self, position: Position, move: Move) -> str:
        ballroom = position.rules.all(Ballroom)[move.args[0]]
        text = msg("Score {ballroom} for {vp} VP")
        return text.fill(ballroom=ballroom.name, vp=self._vp(position, ballroom))


@dataclass(frozen=True)
class CloseBallroom(Effect):
    """The next ballroom is scored now for every seat, and not again."""

    def describe(self, rules: Ruleset) -> str:
        return msg("have the next ballroom scored and closed now")

    def possible(self, position: Position) -> bool:
        return bool(floor.open_ballrooms(position))

    def resolve(self, table: Table) -> None:
        if self.possible(table):
            score_next(table)


@dataclass(frozen=True)
class MoveDancer(Choice):
    """Move a dancer of yours to a free space of any open ballroom, for no price and no bonus."""

    def describe(self, rules: Ruleset) -> str:
        return msg("move one of your dancers")

    def possible(self, position: Position) -> bool:
        return bool(self.moves(position))

    def moves(self, position: Position) -> Sequence[Move]:
        return [
            move("withdraw", *place.args)
            for place in open_places(position, share=True)
            if position.seat in floor.dancers_at(position, place)
            and position.allowed(_PlaceDancer(place))
        ]

    def play(self, table: Table, move: Move) -> None:
        table.first(_PlaceDancer(DancePlace.from_args(move.args)))

    def label(self, position: Position, move: Move) -> str:
        from_place = DancePlace.from_args(move.args).describe(position.rules, "from")
        return msg("Move a dancer {from_place}", from_place=from_place)


@dataclass(frozen=True)
class _PlaceDancer(Choice):
    optional = False

    start: DancePlace

    def describe(self, rules: Ruleset) -> str:
        return msg("choose where the dancer goes")

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("send", *place.args) for place in open_places(position) if place != self.start]

    def play(self, table: Table, move: Move) -> None:
        place = DancePlace.from_args(move.args)
        floor.take_dancer(table, self.start)
        floor.put_dancer(table, place)
        table.emit("move_dancer", place._asdict())

    def label(self, position: Position, move: Move) -> str:
        to_place = DancePlace.from_args(move.args).describe(position.rules, "to")
        return msg("Move it {to_place}", to_place=to_place)

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return [("dancer", DancePlace.from_args(move.args)._asdict())]
