"""The loss that empties a purse, a kitchen or the café's tables."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from gah.engine.model.entries import KRONES
from gah.engine.model.pieces import Effect
from gah.engine.vocabulary.effects.goods import TagId
from gah.frozen_classes import frozen_class
from gah.text import listed, msg

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


@frozen_class(kw_only=True)
class LoseAll(Effect):
    """Lose all your krones, kitchen items, or the items on your guests."""

    of: tuple[Literal["krones", "kitchen", "cafe"], ...]
    """Which of the three."""
    only: TagId | None = None
    """The items that it takes. Without a tag, it takes every item."""

    def describe(self, rules: Ruleset) -> str:
        words = {
            "krones": msg("all your {krones}", krones=rules.tracks[KRONES].many),
            "kitchen": msg("everything in your kitchen"),
            "cafe": msg("all items on your guests"),
        }
        text = msg("lose {goods}", goods=listed(words[what] for what in self.of))
        return self._with_exceptions(text, rules)

    def brief(self, rules: Ruleset) -> str:
        if set(self.of) == {"kitchen", "cafe"}:
            return self._with_exceptions(msg("lose all items, served too"), rules)
        krones = rules.tracks[KRONES]
        words = {
            "krones": msg("all {krones}", krones=krones.short or krones.many),
            "kitchen": msg("kitchen items"),
            "cafe": msg("guests' items"),
        }
        text = msg("lose {goods}", goods=listed(words[what] for what in self.of))
        return self._with_exceptions(text, rules)

    def _with_exceptions(self, loss: str, rules: Ruleset) -> str:
        spared = [item.many for id, item in rules.items.items() if self._spares(id, rules)]
        return msg("{loss}, except {items}", loss=loss, items=listed(spared)) if spared else loss

    def _spares(self, item: str, rules: Ruleset) -> bool:
        return self.only is not None and item not in rules.tagged[self.only]

    def from_kitchen(self, position: Position) -> dict[str, int]:
        """What it would take from the kitchen now."""
        kitchen = position.kitchen if "kitchen" in self.of else {}
        return {item: n for item, n in kitchen.items() if not self._spares(item, position.rules)}

    def resolve(self, table: Table) -> None:
        if "krones" in self.of:
            table.lose({KRONES: table.krones})
        table.lose(self.from_kitchen(table))
        if "cafe" in self.of and table.cafe:
            self._clear_cafe(table)

    def _clear_cafe(self, table: Table) -> None:
        kept: dict[str, int] = {}
        for guest, lacked in table.cafe.items():
            lacking = {}
            for item, ordered in table.rules.guests[guest].order.items():
                missing = lacked.get(item, 0) if self._spares(item, table.rules) else ordered
                if missing:
                    lacking[item] = missing
                if missing < ordered:
                    kept[item] = kept.get(item, 0) + ordered - missing
            table._me.cafe[guest] = lacking
        table.emit("clear_cafe", {"kept": kept})
