"""Effects with a chance of their own. Each use of it is a reveal, so undo cannot try again."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from typing import TYPE_CHECKING, Annotated

from gah.engine.model.chance import FACES
from gah.engine.model.events import Source
from gah.engine.model.pieces import Effect, Range, describe_all
from gah.engine.vocabulary.effects.control import in_words
from gah.engine.vocabulary.missed import as_fact
from gah.frozen_classes import frozen_class
from gah.text import joined, msg

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

STREAM = "card-chance"
"""Apart from the round's dice, which are then the same whether or not a card is used."""


def roll_one(table: Table) -> int:
    """The face of a die that a card rolls."""
    return FACES[table.random_below(len(FACES), STREAM)]


@frozen_class(kw_only=True)
class Chance(Effect):
    """Resolve one of several lists of effects, picked at random."""

    options: tuple[tuple[Effect, ...], ...]
    """The lists. An empty one does nothing."""
    weights: tuple[Annotated[int, Range(1, 99)], ...] = ()
    """How likely each is against the others. Without them, all are alike."""

    @property
    def odds(self) -> tuple[int, ...]:
        """The weight of each option."""
        return self.weights or (1,) * len(self.options)

    def describe(self, rules: Ruleset) -> str:
        return self._text(rules, brief=False)

    def brief(self, rules: Ruleset) -> str:
        return self._text(rules, brief=True)

    def _text(self, rules: Ruleset, *, brief: bool) -> str:
        texts = [in_words(option, rules, brief=brief) for option in self.options]
        if len(set(self.odds)) > 1:
            texts = [
                msg("{n} in {all}: {effects}", n=n, all=sum(self.odds), effects=text)
                for n, text in zip(self.odds, texts, strict=True)
            ]
        return msg("at random ({outcomes})", outcomes=joined(texts, " / "))

    def resolve(self, table: Table) -> None:
        lot, rules = table.random_below(sum(self.odds), STREAM), table.rules
        option = self.options[sum(bound <= lot for bound in accumulate(self.odds))]
        facts = {
            "effect": as_fact(self.describe(rules)),
            "outcome": as_fact(in_words(option, rules)),
        }
        table.emit("chance", facts, reveals=True, brings=option)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if len(self.options) < 2:
            yield "options", "needs at least two lists of effects; [] is one that does nothing"
        elif len(self.odds) != len(self.options):
            yield "weights", f"needs {len(self.options)} values, one for each option"


@frozen_class(kw_only=True)
class RollDie(Effect):
    """Roll a spare die, and then resolve effects that read its face as the fact `roll`."""

    then: tuple[Effect, ...]
    """The effects."""

    def describe(self, rules: Ruleset) -> str:
        return msg("roll a spare die ({effects})", effects=describe_all(self.then, rules))

    def brief(self, rules: Ruleset) -> str:
        return msg("roll ({effects})", effects=describe_all(self.then, rules, brief=True))

    def resolve(self, table: Table) -> None:
        cause, pips = table.source, roll_one(table)
        source = Source(cause.line, cause.name, cause.id, {**cause.facts, "roll": pips})
        facts = {"effect": as_fact(self.describe(table.rules)), "roll": pips}
        table.emit("spare_die", facts, source=source, reveals=True, brings=self.then)
