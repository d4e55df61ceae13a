"""The additional actions that only these opponents have."""

from collections.abc import Iterator
from dataclasses import dataclass

from gah.plugin import Effect, Event, Fact, Opponent, Position, Ruleset, Table, Topic, msg
from gah_official_solo.cards import NOTES, PRIVATE_DECK, Mark, card_in_play, character, dancer

ANY = "any"
NUMERALS = ("I", "II", "III", "IV", "V")


def steps_on(position: Position, card: str) -> int:
    """How far the opponent has counted down on a Politics card."""
    return int(position.notes(NOTES).get(f"steps.{card}", 0))


def numeral(rules: Ruleset, steps: int) -> str:
    """Where the marker lies after one or more steps."""
    return NUMERALS[character(rules).countdown - steps]


def _tell_step(rules: Ruleset, event: Event) -> str:
    if not (steps := event.facts["steps"]):
        return msg("{who} had no Politics card left to count down on")
    return msg("{who} counted down to {numeral} on {politics}", numeral=numeral(rules, steps))


POLITICS_STEP = Topic(
    "politics_step",
    {
        "you": msg("you make a Politics step"),
        "others": msg("another player makes a Politics step"),
        "anyone": msg("any player makes a Politics step"),
    },
    {"politics": Fact("politics", msg("{phrase} ({politics})"))},
    _tell_step,
)


@dataclass(frozen=True, kw_only=True)
class PoliticsStep(Effect):
    """A solo opponent counts down on a Politics card, and claims it with the last step."""

    card: str = ANY
    """The card's letter, or `any` for the one with the fewest steps."""

    def describe(self, rules: Ruleset) -> str:
        if self.card == ANY:
            return msg("count down on the Politics card with the fewest steps")
        return msg("count down on Politics card {letter}", letter=self.card)

    def brief(self, rules: Ruleset) -> str:
        if self.card == ANY:
            return msg("any Politics")
        return msg("Politics {letter}", letter=self.card)

    def possible(self, position: Position) -> bool:
        return position.is_opponent

    def resolve(self, table: Table) -> None:
        if not self.possible(table):
            return
        if (card := self._target(table)) is None:
            table.emit(POLITICS_STEP.name, {"politics": "", "steps": 0})
            return
        steps = steps_on(table, card) + 1
        table.note(NOTES, f"steps.{card}", steps)
        table.emit(POLITICS_STEP.name, {"politics": card, "steps": steps})
        if steps == character(table.rules).countdown:
            table.claim(card)

    def _target(self, position: Position) -> str | None:
        unclaimed = [card for card in position.politics if position.may_claim(card)]
        shown = [card for card in unclaimed if position.rules.politics[card].slot == self.card]
        in_play = card_in_play(position)
        hand = in_play.hand if in_play else "right"
        return Opponent.best(shown or unclaimed, lambda card: -steps_on(position, card), hand)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if self.card not in (known := (*rules.numbers.politics_slots, ANY)):
            yield "card", f"must be one of: {', '.join(known)}"


@dataclass(frozen=True, kw_only=True)
class PrivateStaff(Effect):
    """Turn up the top card of the opponent's private deck."""

    def describe(self, rules: Ruleset) -> str:
        return msg("turn up a Staff card of the private deck")

    def brief(self, rules: Ruleset) -> str:
        return msg("Staff card")

    def resolve(self, table: Table) -> None:
        for card in table.draw(PRIVATE_DECK):
            table.hire(card)


@dataclass(frozen=True, kw_only=True)
class ExtraDancer(Effect):
    """Place one of the opponent's dancers without a guest, if ballrooms are in play."""

    mark: Mark
    """The ballroom that it goes to."""

    def describe(self, rules: Ruleset) -> str:
        if self.mark == "next":
            return msg("place a dancer in the next ballroom")
        return msg("place a dancer in the ballroom after next")

    def brief(self, rules: Ruleset) -> str:
        return msg("dancer") if dancer(rules, self.mark) else ""

    def possible(self, position: Position) -> bool:
        place = dancer(position.rules, self.mark)
        return place is not None and place.possible(position)

    def resolve(self, table: Table) -> None:
        if (place := dancer(table.rules, self.mark)) and place.possible(table):
            place.resolve(table)
