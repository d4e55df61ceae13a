"""One player's games, and their sums."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby, takewhile
from statistics import fmean
from typing import NamedTuple, TypeVar

from gah.frozen_classes import frozen_class
from gah.storage.profile.records import GameResult

Key = TypeVar("Key", bound=Hashable)
RECENT = 10
"""So many of the latest games show a player's present form."""


class Outing(NamedTuple):
    """A finished game, from one human's seat."""

    result: GameResult
    seat: int

    @property
    def score(self) -> int:
        """In VP."""
        return self.result.scores[self.seat]

    @property
    def margin(self) -> int:
        """Over the best other seat."""
        scores = self.result.scores
        return self.score - max(scores[: self.seat] + scores[self.seat + 1 :])

    @property
    def won(self) -> bool:
        """Alone or shared."""
        return self.seat in self.result.winners

    @property
    def opponents(self) -> tuple[str, ...]:
        """As seats."""
        return self.result.opponents_of(self.seat)

    def held(self, *, own: bool) -> list[tuple[str, str]]:
        """The kind and name of what modules gave the player, or else a lone opponent."""
        held, is_duel = self.result.held, len(self.result.seats) == 2
        if not held or not (own or is_duel):
            return []
        kinds = held[self.seat if own else 1 - self.seat]
        return [(kind, name) for kind, names in kinds.items() for name in names]


class Figures(NamedTuple):
    """The sums of one game or more."""

    games: int
    wins: int
    best: int
    mean: float
    margin: float

    @classmethod
    def of(cls, outings: Sequence[Outing]) -> Figures:
        """Add up some games."""
        scores, margins = [game.score for game in outings], [game.margin for game in outings]
        wins = sum(game.won for game in outings)
        return cls(len(outings), wins, max(scores), fmean(scores), fmean(margins))


@frozen_class
class PlayerRecord:
    """The games that were played under one name, oldest first."""

    name: str
    outings: Sequence[Outing] = ()

    def unassisted(self) -> PlayerRecord:
        """Without those that had a hint or an undo."""
        return PlayerRecord(self.name, [game for game in self.outings if not game.result.assisted])

    @property
    def streak(self) -> int:
        """Wins in a row, up to the latest game."""
        return len(list(takewhile(lambda game: game.won, reversed(self.outings))))

    @property
    def longest_streak(self) -> int:
        """The most wins in a row."""
        runs = groupby(game.won for game in self.outings)
        return max((len(list(run)) for won, run in runs if won), default=0)

    @property
    def trend(self) -> float | None:
        """The mean score of the recent games, less that of as many before them."""
        recent, before = self.outings[-RECENT:], self.outings[-2 * RECENT : -RECENT]
        return Figures.of(recent).mean - Figures.of(before).mean if len(before) == RECENT else None

    def by(self, keys: Callable[[Outing], Iterable[Key]]) -> dict[Key, Figures]:
        """The figures for each key, the most played first. A game counts for each of its keys."""
        groups: dict[Key, list[Outing]] = {}
        for game in reversed(self.outings):
            for key in dict.fromkeys(keys(game)):
                groups.setdefault(key, []).append(game)
        ranked = sorted(groups, key=lambda key: -len(groups[key]))
        return {key: Figures.of(groups[key]) for key in ranked}


def player_records(results: Sequence[GameResult]) -> list[PlayerRecord]:
    """One for each human's name, with whoever played last first."""
    games: dict[str, list[Outing]] = {}
    for result in reversed(results):
        for seat in result.humans:
            games.setdefault(result.players[seat], []).append(Outing(result, seat))
    return [PlayerRecord(name, outings[::-1]) for name, outings in games.items()]
