"""What a pack says about celebrities and the lounge."""

from dataclasses import dataclass, field
from typing import Annotated

from gah.plugin import (
    Amount,
    Effect,
    Entry,
    Gain,
    Goods,
    Holding,
    Ref,
    Ruleset,
    counted,
    describe_all,
)


@dataclass(frozen=True, kw_only=True)
class Celebrity(Holding):
    """A tile that helps for one round."""

    kind = "celebrity"
    line = "Celebrities"
    lasts = "round"
    short: str = ""
    """Its name beside a die, if not the last word of `name`."""
    vp: Amount = 0
    """For whoever takes it, on top of any chits."""

    @property
    def surname(self) -> str:
        """Its name for narrow places."""
        return self.short or self.name.rpartition(" ")[2]

    def describe(self, rules: Ruleset) -> list[str]:
        worth = f", {self.vp} VP" if self.vp else ""
        return [f"Celebrity{worth}, until the end of the round", *self.powers(rules)]

    def powers(self, rules: Ruleset) -> list[str]:
        """What it does, a line for each thing."""
        return super().describe(rules)


@dataclass(frozen=True, kw_only=True)
class Lounge(Entry):
    """The numbers of the module, as the entry `lounge.rules`."""

    kind = "lounge"
    chit_vp: Amount
    """What a celebrity gains for each round in which nobody takes it."""
    max_chits: Amount
    """With this many chits, it leaves instead."""

    def describe(self, rules: Ruleset) -> list[str]:
        return [
            f"A celebrity that nobody took gets a {self.chit_vp} VP chit",
            f"One that has {counted(self.max_chits, 'chit')} already leaves instead",
        ]


@dataclass(frozen=True, kw_only=True)
class DieBonus(Entry):
    """What a coloured die gives a solo opponent, in place of its celebrity's help."""

    kind = "die_bonus"
    die: Annotated[str, Ref("die")]
    """The die that it comes with."""
    opponent: str = ""
    """The only kind of opponent that gets it, if any."""
    gain: Goods = field(default_factory=dict)
    """What the opponent gains."""
    then: tuple[Effect, ...] = ()
    """Effects that ask nothing."""

    def describe(self, rules: Ruleset) -> list[str]:
        gain = [Gain(goods=self.gain)] if self.gain else []
        return [f"With the die's celebrity: {describe_all([*gain, *self.then], rules)}"]
