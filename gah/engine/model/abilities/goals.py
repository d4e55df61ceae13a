"""What a card asks for, and what it scores at the end."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from gah.engine.model.pieces import (
    Amount,
    Count,
    Inline,
    Piece,
    amount_of,
)
from gah.frozen_classes import frozen_class
from gah.text import (
    listed,
    msg,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset


@frozen_class(kw_only=True)
class Goal(Piece):
    """A condition: a count that has to reach a number."""

    at_least: Amount
    """The number."""
    count: Annotated[Count, Inline]
    """What is counted."""

    def describe(self, rules: Ruleset) -> str:
        """The card text."""
        return amount_of(self.at_least, self.count._noun(rules, self.at_least))


def describe_goals(goals: Sequence[Goal], rules: Ruleset) -> str:
    """Goals in a list. An ending that they all share is said once: `2 red and 3 blue rooms`."""
    texts = [goal.describe(rules) for goal in goals]
    short = [goal.count._shortened(rules, goal.at_least) for goal in goals]
    if all(short) and len({ending for _, ending in filter(None, short)}) == 1:
        leads = zip(goals[:-1], filter(None, short), strict=False)
        texts[:-1] = [amount_of(goal.at_least, lead) for goal, (lead, _) in leads]
    return listed(texts)


@frozen_class(kw_only=True)
class Scoring(Piece):
    """VP at the end of the game, for each of something."""

    vp: int = 1
    """For each."""
    count: Annotated[Count, Inline]
    """What is counted."""

    def value(self, position: Position) -> int:
        """What it would score now."""
        return self.vp * self.count.value(position)

    def describe(self, rules: Ruleset, *, brief: bool = False) -> str:
        """The card text."""
        text = self.count._as_scoring(self.vp, rules)
        if brief:
            return msg("{scoring} at the end", scoring=text)
        return msg("at the end of the game: {scoring}", scoring=text)
