"""The abilities that bear on a seat, indexed so that a move need not search for them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from gah.engine.model.abilities import Activation, Modifier, Restriction, Trigger
from gah.engine.model.entries import Holding
from gah.text import msg

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset


class Usable(NamedTuple):
    """An activation or trigger, with the card that it is on."""

    ability: Activation
    holding: Holding
    owner: int
    key: str
    """The tally that says whether it is spent."""
    words: tuple[str, ...]
    """What follows `use` in its move."""

    def is_spent(self, owner: Position) -> bool:
        """Whether it has been used as often as its limit allows."""
        limit = self.ability.limit
        return limit is not None and owner.tally(self.key, limit) >= self.ability.uses


class Ban(NamedTuple):
    """A restriction, with the card that it is on."""

    restriction: Restriction
    holding: Holding
    owner: int

    def reason(self, rules: Ruleset) -> str:
        """The refusal of a move that it forbids."""
        rule = self.restriction.rule(rules, "you")
        return msg("{rule} ({card})", rule=rule, card=self.holding.name).named("forbidden")


class Powers:
    """Built anew whenever a card comes or goes, and shared by copies of the game."""

    __slots__ = ("activations", "bans", "modifiers", "triggers")

    def __init__(self, seat: int = 0, holdings: Iterable[tuple[int, Holding]] = ()) -> None:
        self.activations: list[Usable] = []
        self.triggers: dict[str, list[tuple[Trigger, Usable]]] = {}
        self.modifiers: dict[str, list[tuple[Modifier, int]]] = {}
        self.bans: dict[str, list[Ban]] = {}
        for owner, holding in holdings:
            excluded = "others" if owner == seat else "you"
            for usable in usables(holding, owner):
                if not isinstance(ability := usable.ability, Trigger):
                    if owner == seat:
                        self.activations.append(usable)
                elif ability.who != excluded:
                    self.triggers.setdefault(ability.when, []).append((ability, usable))
            for modifier in holding.modifiers:
                if modifier.who != excluded:
                    self.modifiers.setdefault(modifier.of, []).append((modifier, owner))
            for restriction in holding.restrictions:
                if restriction.who != excluded:
                    ban = Ban(restriction, holding, owner)
                    self.bans.setdefault(restriction.forbid, []).append(ban)


def usables(holding: Holding, owner: int) -> list[Usable]:
    """A card's activations and triggers. Each after the first is numbered in its move."""
    return [
        Usable(
            ability,
            holding,
            owner,
            f"used.{holding.kind}.{holding.id}.{number}",
            (holding.id,) if number == 1 else (holding.id, f"#{number}"),
        )
        for number, ability in enumerate(holding.activations + holding.triggers, 1)
    ]


NO_POWERS = Powers()
