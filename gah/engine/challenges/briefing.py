"""What the player of a challenge has to know before the first move."""

from __future__ import annotations

from gah.engine.challenges.entries import challenge_of
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary.effects.tokens import HouseRule
from gah.frozen_classes import frozen_class
from gah.text import joined, msg


@frozen_class
class Briefing:
    """A challenge in words, a sentence each."""

    name: str
    story: str
    goals: tuple[str, ...]
    house_rules: tuple[str, ...]
    length: tuple[str, ...]


def briefing_of(rules: Ruleset) -> Briefing:
    """That of a game's challenge."""
    challenge = challenge_of(rules)
    return Briefing(
        challenge.name,
        challenge.story,
        tuple(goal.describe(rules) for goal in challenge.goals),
        tuple(
            msg("{name}: {text}", name=rule.name, text=joined(rule.describe(rules), "; "))
            for rule in rules.all(HouseRule).values()
        ),
        tuple(challenge.length()),
    )
