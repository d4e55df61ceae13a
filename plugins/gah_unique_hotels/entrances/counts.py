"""What packs can ask about the entrances."""

from dataclasses import dataclass
from typing import Annotated

from gah.plugin import KRONES, Count, Position, Ref, Ruleset, msg
from gah_unique_hotels.entrances.auction import PRICE
from gah_unique_hotels.entrances.entries import Entrance


@dataclass(frozen=True, kw_only=True)
class HasEntrance(Count):
    """1 if you have a certain entrance, and else 0."""

    entrance: Annotated[str, Ref(Entrance.kind)]
    """Which one."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        name = rules.all(Entrance)[self.entrance].name
        text = msg("entrances called {name}") if plural else msg("entrance called {name}")
        return text.fill(name=name)

    def value(self, position: Position) -> int:
        return int(self.entrance in position.held(Entrance.kind))


@dataclass(frozen=True)
class WinningBid(Count):
    """The krones that you paid for your entrance."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        krones = rules.resource(KRONES)
        return msg("{krones} paid for your entrance", krones=krones.many if plural else krones.name)

    def value(self, position: Position) -> int:
        return position.tally(PRICE)
