"""The moves that a card forbids."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import field
from typing import TYPE_CHECKING

from gah.engine.model.abilities.conditions import Conditions, Who, on_condition, topic_faults
from gah.engine.model.events import Facts, Filter, matches
from gah.engine.model.pieces import Piece
from gah.frozen_classes import frozen_class
from gah.text import msg

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset

_MAY_NOT = {
    "you": msg("you may not {deed}"),
    "others": msg("the other players may not {deed}"),
    "anyone": msg("no player may {deed}"),
}
_MAY_ONLY = {
    "you": msg("you may only {deed}"),
    "others": msg("the other players may only {deed}"),
    "anyone": msg("players may only {deed}"),
}


@frozen_class(kw_only=True)
class Restriction(Piece):
    """Forbids every move that would do a deed. A solo opponent is not bound."""

    forbid: str
    """The deed."""
    where: Filter = field(default_factory=dict)
    """Forbids it only with these facts, written as for a trigger."""
    unless: Filter = field(default_factory=dict)
    """Allows it all the same with these facts."""
    who: Who = "you"
    """Whom it binds."""
    only_if: Conditions = ()
    """What has to hold for the card's owner."""

    def covers(self, facts: Facts, rules: Ruleset) -> bool:
        """Whether it is about a deed with these facts. An item also counts as each of its tags."""
        item = rules.items.get(facts.get("what", ""))
        cases = [facts, *({**facts, "what": tag} for tag in item.tags)] if item else [facts]
        if self.unless and any(matches(self.unless, case) for case in cases):
            return False
        return any(matches(self.where, case) for case in cases)

    def describe(self, rules: Ruleset, *, brief: bool = False) -> str:
        """The card text."""
        return on_condition(self.rule(rules, self.who), self.only_if, rules)

    def rule(self, rules: Ruleset, who: Who) -> str:
        """What it forbids, said of `who`."""
        topic = rules.registry.deeds[self.forbid]
        deed = topic.occasion(self.where, rules, "you")
        if not self.unless:
            return _MAY_NOT[who].fill(deed=deed)
        if not self.where:
            return _MAY_ONLY[who].fill(deed=topic.occasion(self.unless, rules, "you"))
        exception = topic.occasion({**self.where, **self.unless}, rules, "you")
        rule = _MAY_NOT[who].fill(deed=deed)
        return msg("{rule}, except to {deed}", rule=rule, deed=exception)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        deeds = rules.registry.deeds
        return topic_faults(
            "forbid", self.forbid, deeds, rules, where=self.where, unless=self.unless
        )
