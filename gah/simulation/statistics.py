"""Sums up simulated games in constant memory, with 95% confidence intervals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import Any

from gah.engine.runtime.ruleset import Ruleset
from gah.simulation.games import Card, SeatResult

Z = NormalDist().inv_cdf(0.975)
DIGITS = 4


class ScoreSample:
    """Scores and wins, kept as whole-number sums so that their order cannot matter."""

    def __init__(self) -> None:
        self.count = self.wins = self._total = self._squares = 0

    def add(self, outcome: SeatResult) -> None:
        """Count one game."""
        self.wins += outcome.has_won
        self.add_vp(outcome.vp)

    def add_vp(self, vp: int) -> None:
        """Count a number of VP alone."""
        self.count += 1
        self._total += vp
        self._squares += vp**2

    def mean(self, divisor: int = 1) -> tuple[float | None, list[float] | None]:
        """The mean and its interval, both divided. Too few games give None."""
        mean = round(self._total / self.count / divisor, DIGITS) if self.count else None
        return mean, _rounded(self._mean_interval(divisor)) if self.count > 1 else None

    def figures(self) -> dict[str, Any]:
        """The mean and the win rate with their intervals. Too few games give None."""
        count, (mean, interval) = self.count, self.mean()
        return {
            "mean": mean,
            "mean_interval": interval,
            "wins": self.wins,
            "win_rate": round(self.wins / count, DIGITS) if count else None,
            "win_rate_interval": _rounded(self._wilson_interval()) if count else None,
        }

    def _mean_interval(self, divisor: int) -> tuple[float, float]:
        count, mean = self.count, self._total / self.count
        variance = (count * self._squares - self._total**2) / (count * (count - 1))
        margin = _student(count - 1) * sqrt(variance / count)
        return (mean - margin) / divisor, (mean + margin) / divisor

    def _wilson_interval(self) -> tuple[float, float]:
        count, wins = self.count, self.wins
        middle = (wins + Z**2 / 2) / (count + Z**2)
        margin = Z * sqrt(wins * (count - wins) / count + Z**2 / 4) / (count + Z**2)
        return max(0.0, middle - margin), min(1.0, middle + margin)


def _student(freedom: int) -> float:
    """Student's t for 95%: a series in 1 / freedom, or the table where that is poor."""
    table = (12.706, 4.303, 3.182, 2.776, 2.571)
    if freedom <= len(table):
        return table[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.5895 / freedom**4


def _rounded(interval: tuple[float, float]) -> list[float]:
    return [round(bound, DIGITS) for bound in interval]


class MatchStatistics:
    """The results so far."""

    def __init__(self, seats: Sequence[str], rules: Ruleset, *, swap: bool = False) -> None:
        """With `swap`, as many games in a row share a seed as there are seats."""
        self.games = 0
        self._leads = [ScoreSample() for _ in seats] if swap else []
        self._seed_vp = [0] * len(seats)
        self._seats, self._rules = seats, rules
        self._samples = [ScoreSample() for _ in seats]
        self._sources = [Counter[str]() for _ in seats]
        self._cards: dict[Card, ScoreSample] = {}
        self._labels: dict[str, str] = {}

    def add(self, outcomes: Sequence[SeatResult]) -> None:
        """Count one game."""
        self.games += 1
        for seat, outcome in enumerate(outcomes):
            self._samples[seat].add(outcome)
            self._sources[seat].update(outcome.sources)
            self._labels.update(outcome.labels)
            # An opponent ignores what a card does, so its games say nothing about the card.
            if self._seats[seat].partition(":")[0] not in self._rules.opponents:
                for card in outcome.cards:
                    self._cards.setdefault(card, ScoreSample()).add(outcome)
        if self._leads:
            self._add_to_seed(outcomes)

    def _add_to_seed(self, outcomes: Sequence[SeatResult]) -> None:
        """A seed's games share their luck, so together they are one sample of each seat's lead."""
        seats = len(outcomes)
        vps = [vp + outcome.vp for vp, outcome in zip(self._seed_vp, outcomes, strict=True)]
        self._seed_vp = vps if self.games % seats else [0] * seats
        if not self.games % seats:
            for lead, vp in zip(self._leads, vps, strict=True):
                lead.add_vp(seats * vp - sum(vps))

    def _difference(self, seat: int) -> dict[str, Any]:
        if not (seats := len(self._leads)):
            return {}
        mean, interval = self._leads[seat].mean(seats * (seats - 1))
        return {"difference": mean, "difference_interval": interval}

    def seats(self) -> list[dict[str, Any]]:
        """Each seat's figures, with its mean VP by source, largest first."""
        totals = {line: sum(s[line] for s in self._sources) for s in self._sources for line in s}
        lines = sorted(totals, key=lambda line: (-totals[line], self._labels[line]))
        return [
            {
                "seat": self._seats[number],
                **self._samples[number].figures(),
                **self._difference(number),
                "sources": {
                    self._labels[line]: round(sources[line] / self.games, DIGITS) for line in lines
                },
            }
            for number, sources in enumerate(self._sources)
        ]

    def cards(self) -> list[dict[str, Any]]:
        """Each card's uses by bots and its owners' figures. Cards never used are listed too."""
        kinds = {"guest", "staff", "politics"} | {kind for kind, _ in self._cards}
        return [
            {"kind": kind, "id": id, "name": entry.name, "uses": sample.count, **sample.figures()}
            for kind in sorted(kinds)
            for id, entry in sorted(self._rules.entries(kind).items())
            for sample in [self._cards.get((kind, id), ScoreSample())]
        ]
