"""The opponents and their cards, as packs write them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from gah.plugin import (
    Amount,
    Effect,
    Entry,
    Inline,
    Piece,
    Position,
    Range,
    Ref,
    Ruleset,
    counted,
    listed,
    sentence,
)

KIND = "official"
NOTES = "official-solo"
DECK = "official-cards"
PLAYED = "official-cards-played"
PRIVATE_DECK = "official-staff"

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[str, ...] = get_args(Level)
Mark = Literal["next", "after_next"]
BALLROOMS = {"next": "the next ballroom", "after_next": "the ballroom after next"}


@dataclass(frozen=True, kw_only=True)
class Character(Entry):
    """Leopold or Elisabeth."""

    kind = "official_opponent"
    plays_with: tuple[str, ...] = ()
    """Packs of which any one brings this opponent. One without any plays all other games."""
    private_staff: Amount
    """How many game-end Staff cards lie face down for it."""
    extra_staff: Amount
    """How many more Staff cards the player draws, and then puts back."""
    countdown: Annotated[int, Range(1, 5)]
    """The Politics steps that it takes to claim a card."""

    def cards(self, rules: Ruleset) -> list[str]:
        """Its deck."""
        return [card.id for card in rules.all(Card).values() if card.deck == self.id]

    def describe(self, rules: Ruleset) -> list[str]:
        return [
            f"Plays from a deck of {counted(len(self.cards(rules)), 'card')}",
            f"Has a private deck of {counted(self.private_staff, 'game-end Staff card')}",
            f"Claims a Politics card after {counted(self.countdown, 'step')}",
            f"You draw {counted(self.extra_staff, 'more Staff card')} and put as many back",
        ]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not self.cards(rules):
            yield "name", f'needs at least one {Card.kind} with deck = "{self.id}"'


def character(rules: Ruleset) -> Character:
    """The opponent that goes with the packs in play."""
    return max(
        rules.all(Character).values(),
        key=lambda c: (any(pack in rules.packs for pack in c.plays_with), not c.plays_with),
    )


@dataclass(frozen=True, kw_only=True)
class Icon(Piece):
    """A part of a card that may count only at the higher levels."""

    level: Level = "easy"
    """The lowest level at which it counts."""

    def counts_at(self, level: str) -> bool:
        """Whether it is played at a level."""
        return LEVELS.index(self.level) <= LEVELS.index(level)

    def with_level(self, text: str) -> str:
        """A line of card text for it."""
        levels = {"easy": "", "medium": " (from Medium up)", "hard": " (on Hard)"}
        return sentence(text) + levels[self.level]


@dataclass(frozen=True, kw_only=True)
class GuestIcon(Icon):
    """Take the best guest from the queue."""

    colour: Annotated[str, Ref("colour")] | None = None
    """The colour that it looks for first."""
    ballroom: Mark | None = None
    """The ballroom that the guest goes to instead of a room."""

    def describe(self, rules: Ruleset) -> str:
        """The card text."""
        guest = f"{rules.colours[self.colour].name} guest" if self.colour else "guest of any colour"
        dances = f", who dances in {BALLROOMS[self.ballroom]}" if self.ballroom else ""
        return f"take the best {guest}{dances}"

    def brief(self, rules: Ruleset) -> str:
        """The text for narrow places."""
        colour = rules.colours[self.colour].name if self.colour else "any"
        dances = self.ballroom and dancer(rules, self.ballroom)
        return f"{colour} guest" + (" to dance" if dances else "")


@dataclass(frozen=True, kw_only=True)
class ActionIcon(Icon):
    """An additional action."""

    effect: Annotated[Effect, Inline]
    """What the opponent does."""


@dataclass(frozen=True, kw_only=True)
class Card(Entry):
    """One turn of Leopold or Elisabeth."""

    kind = "official_card"
    deck: Annotated[str, Ref(Character.kind)]
    """The opponent that it belongs to."""
    guests: tuple[GuestIcon, ...] = ()
    """The guests that it takes, one after the other."""
    die: tuple[Annotated[int, Range(1, 6)], ...] = ()
    """The faces shown. With none, the die comes from the fullest space."""
    celebrity: bool = False
    """Whether it first looks for the coloured die that is worth most."""
    actions: tuple[ActionIcon, ...] = ()
    """What follows the die, in order."""
    hand: Literal["left", "right"]
    """The way the hand points, which breaks ties."""

    def describe(self, rules: Ruleset) -> list[str]:
        die = f"a {listed(map(str, self.die), 'or')}" if self.die else "from the fullest space"
        if self.celebrity:
            die = f"the die of the best celebrity, or else {die}"
        elif not self.die:
            die = f"a die {die}"
        first = "left" if self.hand == "right" else "right"
        return [
            *(icon.with_level(icon.describe(rules)) for icon in self.guests),
            f"Take {die}",
            *(icon.with_level(icon.effect.describe(rules)) for icon in self.actions),
            f"The hand points {self.hand}: a tie goes to the first from the {first}",
        ]

    def brief(self, rules: Ruleset) -> str:
        guests = [icon.brief(rules) for icon in self.guests]
        actions = [icon.effect.brief(rules) for icon in self.actions]
        return ", ".join([*guests, self.brief_die(rules), *filter(None, actions)])

    def brief_die(self, rules: Ruleset) -> str:
        """The die icon, for narrow places."""
        if self.celebrity and rules.marked_dice:
            return "celebrity's die"
        return f"die {listed(map(str, self.die), 'or')}" if self.die else "fullest space"


def dancer(rules: Ruleset, mark: Mark) -> Effect | None:
    """What places one of the opponent's dancers, or None in a game without ballrooms."""
    return rules.effect("opponent_dancer", mark=mark)


def card_in_play(position: Position) -> Card | None:
    """The card that the opponent drew last."""
    played = position.pile(PLAYED)
    return position.rules.all(Card)[played[-1]] if played else None
