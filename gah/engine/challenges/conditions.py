"""What a challenge asks for, and the two counts that only a challenge has."""

from __future__ import annotations

from collections.abc import Iterator

from gah.engine.model.abilities import Condition
from gah.engine.model.entries import EMPEROR, VP
from gah.engine.model.pieces import Count, Times, amount_of
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary.counts import Stock
from gah.frozen_classes import frozen_class
from gah.text import data_term, joined, listed, msg, plural, sentence, term


@frozen_class(kw_only=True)
class Won(Count):
    """1 once you have won the game, and else 0. Only in a challenge."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return msg("games won") if plural else msg("game won")

    def value(self, position: Position) -> int:
        return int(position.seat in position._state.winners)


@frozen_class(kw_only=True)
class Margin(Count):
    """Your VP less those of the best other seat; below 0 if you trail. Only in a challenge."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return msg("VP of lead")

    def value(self, position: Position) -> int:
        others = (seat.stock(VP) for seat in position.everyone() if seat.seat != position.seat)
        return position.stock(VP) - max(others, default=0)


@frozen_class(kw_only=True)
class Requirement(Condition):
    """A condition of a challenge."""

    at_least: int | None = None
    """The least that will do."""
    at_most: int | None = None
    """The most that will do."""
    gained: bool = False
    """Whether only the change since the first turn counts."""

    def allows(self, value: int) -> bool:
        """Whether a value lies within its bounds."""
        least, most = self.least, self.at_most
        return (least is None or value >= least) and (most is None or value <= most)

    def clause(self, rules: Ruleset) -> str:
        """What to do, starting in lower case."""
        count, least, most = self.count, self.least, self.at_most
        if isinstance(count, Won) and least == 1:
            return msg("win the game")
        if isinstance(count, Margin) and least is not None and most is None and not self.gained:
            return _lead(least)
        things = count._noun(rules, least or 0 if most is None else most)
        if not self.gained:
            return msg("have {amount}", amount=_bounded(least, most, things))
        if isinstance(count, Stock) and count.of in rules.tracks and count.of != EMPEROR:
            return msg("gain {amount}", amount=_bounded(least, most, things))
        if least is None and most == 0:
            return msg("have no more {things} than at the start", things=things)
        more = msg("more {things}", things=things)
        return msg("have {amount}", amount=_bounded(least, most, more))

    def subject(self, rules: Ruleset) -> str:
        """What is counted, with any bound that its progress does not show."""
        if isinstance(self.count, Won):
            return term("goal", "win")
        if isinstance(self.count, Margin):
            return term("goal", "lead by {vp}", vp=self.least or 0)
        things = self.count._noun(rules, 2)
        return things if self.at_most is None else _bounded(self.least, self.at_most, things)


def _lead(vp: int) -> str:
    if vp > 0:
        return plural("finish {n} VP ahead", "finish {n} VP ahead", vp)
    if vp == 0:
        return msg("finish tied or ahead")
    return plural("finish at most {n} VP behind", "finish at most {n} VP behind", -vp)


def _bounded(least: int | None, most: int | None, things: str) -> str:
    if most is None:
        return amount_of(least or 0, things)
    if most == 0 and not least:
        return msg("no {things}", things=things)
    if least is None:
        return msg("at most {n} {things}", n=most, things=things)
    if least == most:
        return msg("exactly {n} {things}", n=most, things=things)
    return msg("{least} to {n} {things}", least=least, n=most, things=things)


@frozen_class(kw_only=True)
class StarGoal(Requirement):
    """What earns one star. It is judged when the game ends, unless it has `by_round`."""

    also: tuple[Requirement, ...] = ()
    """Further conditions, which have to hold at the same moment."""
    by_round: Times | None = None
    """It is met for good once it holds between two turns, up to the end of this round."""
    text: str = ""
    """What the player reads in place of the generated words, as for a tally."""

    @property
    def conditions(self) -> tuple[Requirement, ...]:
        """All that has to hold."""
        return (self, *self.also)

    def describe(self, rules: Ruleset) -> str:
        """Its text."""
        if self.text.strip():
            return data_term("goal", self.text)
        text = listed(condition.clause(rules) for condition in self.conditions)
        if self.by_round is None:
            return sentence(text)
        if self.by_round >= rules.numbers.rounds:
            return sentence(msg("at any time, {goal}", goal=text))
        return sentence(msg("{goal} by the end of round {round}", goal=text, round=self.by_round))

    def brief(self, rules: Ruleset) -> str:
        """What it counts, to stand before its progress in a narrow place."""
        if self.text.strip():
            return self.describe(rules)
        text = joined(condition.subject(rules) for condition in self.conditions)
        if self.by_round is None or self.by_round >= rules.numbers.rounds:
            return sentence(text)
        return sentence(msg("{goal} by round {round}", goal=text, round=self.by_round))

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        yield from super().faults(rules)
        if self.by_round and self.by_round > rules.numbers.rounds:
            yield "by_round", f"is past the last round, which is {rules.numbers.rounds}"
