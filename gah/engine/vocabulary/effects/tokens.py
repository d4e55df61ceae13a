"""Holdings that are no Staff cards: tokens that effects hand out, and house rules for everyone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from gah.engine.model.entries import Holding
from gah.engine.model.pieces import Effect, Ref
from gah.frozen_classes import frozen_class
from gah.text import (
    msg,
    term,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

TokenId = Annotated[str, Ref("token")]


@frozen_class(kw_only=True)
class Token(Holding):
    """A lasting boon or burden, which the effect `grant` hands out. Any player can hold one."""

    kind = "token"
    line = term("score line", "Tokens").named("tokens")


@frozen_class(kw_only=True)
class HouseRule(Holding):
    """Abilities that every player has from the setup on. A solo opponent does not."""

    kind = "house_rule"
    line = term("score line", "House rules").named("house-rules")


def hand_out_house_rules(table: Table) -> None:
    """Every player gets each house rule."""
    for rule in table.rules.all(HouseRule).values():
        for player in table.players():
            player.grant(rule)


@frozen_class(kw_only=True)
class Grant(Effect):
    """Receive a token, unless you hold it already."""

    token: TokenId
    """Which one."""

    def describe(self, rules: Ruleset) -> str:
        token = rules.all(Token)[self.token]
        # Only the brief text, which names tokens without describing them: one may grant itself.
        if text := token.brief(rules):
            return msg("receive {token} ({abilities})", token=token.name, abilities=text)
        return msg("receive {token}", token=token.name)

    def brief(self, rules: Ruleset) -> str:
        return msg("get {token}", token=rules.all(Token)[self.token].name)

    def possible(self, position: Position) -> bool:
        return self.token not in position.held(Token.kind)

    def resolve(self, table: Table) -> None:
        if self.possible(table):
            table.emit("grant", {"token": self.token})
            table.grant(table.rules.all(Token)[self.token])


@frozen_class(kw_only=True)
class Revoke(Effect):
    """Give up a token, if you hold it."""

    token: TokenId
    """Which one."""

    def describe(self, rules: Ruleset) -> str:
        return msg("give up {token}", token=rules.all(Token)[self.token].name)

    def possible(self, position: Position) -> bool:
        return self.token in position.held(Token.kind)

    def resolve(self, table: Table) -> None:
        if self.possible(table):
            table.revoke(table.rules.all(Token)[self.token])
            table.emit("revoke", {"token": self.token})
