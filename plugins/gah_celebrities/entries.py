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
    describe_all,
    msg,
    plural,
    say,
    term,
)


@dataclass(frozen=True, kw_only=True)
class Celebrity(Holding):
    """A tile that helps for one round."""

    kind = "celebrity"
    line = term("score line", "Celebrities").named("celebrities")
    lasts = "round"
    short: str = ""
    """Its name beside a die, if not the last word of `name`."""
    vp: Amount = 0
    """For whoever takes it, on top of any chits."""

    @property
    def surname(self) -> str:
        """Its name for narrow places, in the reader's language."""
        return say(self.short) or say(self.name).rpartition(" ")[2]

    def describe(self, rules: Ruleset) -> list[str]:
        if self.vp:
            heading = msg("Celebrity, {vp} VP, until the end of the round", vp=self.vp)
        else:
            heading = msg("Celebrity, until the end of the round")
        return [heading, *self.powers(rules)]

    def powers(self, rules: Ruleset) -> list[str]:
        """What it does, a line for each thing."""
        return super().describe(rules)


@dataclass(frozen=True, kw_only=True)
class Lounge(Entry):
    """The numbers of the module, as the entry `lounge.rules`."""

    kind = "lounge"
    only_id = "rules"
    chit_vp: Amount
    """What a celebrity gains for each round in which nobody takes it."""
    max_chits: Amount
    """With this many chits, it leaves instead."""

    def describe(self, rules: Ruleset) -> list[str]:
        return [
            msg("A celebrity that nobody took gets a {vp} VP chit", vp=self.chit_vp),
            plural(
                "One that has {n} chit already leaves instead",
                "One that has {n} chits already leaves instead",
                self.max_chits,
            ),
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
        bonus = describe_all([*gain, *self.then], rules)
        return [msg("With the die's celebrity: {bonus}", bonus=bonus)]
