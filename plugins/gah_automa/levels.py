"""Levels that packs add to the Automa's three."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from gah.plugin import Amount, Holding, Position, Range, Ruleset, msg, plural, term

LEVELS = ("easy", "normal", "hard")
_LIKE = {
    "easy": msg("Plays as on Easy"),
    "normal": msg("Plays as on Normal"),
    "hard": msg("Plays as on Hard"),
}


@dataclass(frozen=True, kw_only=True)
class AutomaLevel(Holding):
    """A level, seated as `automa:ID` once `seats` in `pack.toml` lists it. The Automa holds it."""

    kind = "automa_level"
    line = term("score line", "Level").named("level")

    like: Literal["easy", "normal", "hard"] = "hard"
    """The level whose icons count."""
    private_staff: Amount | None = None
    """How many game-end Staff cards lie face down for it, if not as many as usual."""
    guests: Annotated[int, Range(0, 5)] = 1
    """How many guests it takes with each card, as far as they fit."""

    @property
    def level(self) -> str:
        """What its seat calls it: its id, without its pack's."""
        return self.id.rpartition(":")[2]

    def describe(self, rules: Ruleset) -> list[str]:
        lines: list[str] = [_LIKE[self.like]]
        if self.guests != 1:
            lines.append(plural("Takes {n} guest a turn", "Takes {n} guests a turn", self.guests))
        if self.private_staff is not None:
            lines.append(msg("Game-end Staff cards set aside: {cards}", cards=self.private_staff))
        return lines + super().describe(rules)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if self.level in LEVELS:
            yield "", f"the Automa has a level called {self.level} already; give it another id"
        if self.activations:
            yield "activations", "the Automa uses no cards; make it a trigger on `turn`"


def added_level(automa: Position) -> AutomaLevel | None:
    """The pack's level that the Automa plays at, if it is none of its own."""
    name = automa.seats[automa.seat].level
    return next(
        (each for each in automa.rules.all(AutomaLevel).values() if each.level == name), None
    )


def plays_like(automa: Position) -> str:
    """Which of its own levels says what icons count."""
    added = added_level(automa)
    return added.like if added else automa.seats[automa.seat].level
