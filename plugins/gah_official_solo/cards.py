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
    joined,
    listed,
    msg,
    plural,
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
TIES = {
    "left": msg("The hand points left: a tie goes to the first from the right"),
    "right": msg("The hand points right: a tie goes to the first from the left"),
}


@dataclass(frozen=True, kw_only=True)
class Character(Entry):
    """Leopold or Elisabeth."""

    kind = "official_opponent"
    plays_with: tuple[str, ...] = ()
    """Packs of which any one brings this opponent. One without any plays all other games.
    A mod's comes before Leopold and Elisabeth."""
    private_staff: Amount
    """How many game-end Staff cards lie face down for it."""
    extra_staff: Amount
    """How many more Staff cards the player draws, and then puts back."""
    countdown: Annotated[int, Range(1, 5)]
    """The Politics steps that it takes to claim a card."""

    def cards(self, rules: Ruleset) -> list[str]:
        """Its deck."""
        return [card.id for card in rules.all(OfficialCard).values() if card.deck == self.id]

    def describe(self, rules: Ruleset) -> list[str]:
        return [
            plural(
                "Plays from a deck of {n} card",
                "Plays from a deck of {n} cards",
                len(self.cards(rules)),
            ),
            plural(
                "Has a private deck of {n} game-end Staff card",
                "Has a private deck of {n} game-end Staff cards",
                self.private_staff,
            ),
            plural(
                "Claims a Politics card after {n} step",
                "Claims a Politics card after {n} steps",
                self.countdown,
            ),
            plural(
                "You draw {n} more Staff card and put as many back",
                "You draw {n} more Staff cards and put as many back",
                self.extra_staff,
            ),
        ]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not self.cards(rules):
            yield "name", f'needs at least one {OfficialCard.kind} with deck = "{self.id}"'

    def doubts(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not self.plays_with and (other := character(rules)) is not self and not other.plays_with:
            yield "", f"never plays, as {other.id} does; remove that one, or give it plays_with"


def character(rules: Ruleset) -> Character:
    """The opponent that goes with the packs in play: a mod's, if one has any that does."""

    def claim(each: Character) -> tuple[bool, ...]:
        is_brought = any(pack in rules.packs for pack in each.plays_with)
        return is_brought or not each.plays_with, ":" in each.id, is_brought

    return max(rules.all(Character).values(), key=claim)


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
        match self.level:
            case "easy":
                return sentence(text)
            case "medium":
                return msg("{icon} (from Medium up)", icon=sentence(text))
            case "hard":
                return msg("{icon} (on Hard)", icon=sentence(text))


@dataclass(frozen=True, kw_only=True)
class GuestIcon(Icon):
    """Take the best guest from the queue."""

    colour: Annotated[str, Ref("colour")] | None = None
    """The colour that it looks for first."""
    ballroom: Mark | None = None
    """The ballroom that the guest goes to instead of a room."""

    def describe(self, rules: Ruleset) -> str:
        """The card text."""
        if self.colour is None:
            return {
                None: msg("take the best guest of any colour"),
                "next": msg("take the best guest of any colour, who dances in the next ballroom"),
                "after_next": msg(
                    "take the best guest of any colour, who dances in the ballroom after next"
                ),
            }[self.ballroom]
        return {
            None: msg("take the best {colour} guest"),
            "next": msg("take the best {colour} guest, who dances in the next ballroom"),
            "after_next": msg(
                "take the best {colour} guest, who dances in the ballroom after next"
            ),
        }[self.ballroom].fill(colour=rules.colours[self.colour].name)

    def brief(self, rules: Ruleset) -> str:
        """The text for narrow places."""
        dances = self.ballroom and dancer(rules, self.ballroom)
        if self.colour is None:
            return msg("any guest to dance") if dances else msg("any guest")
        text = (
            msg("{colour} guest to dance")
            if dances
            else plural("{colour} guest", "{colour} guests", 1)
        )
        return text.fill(colour=rules.colours[self.colour].name)


@dataclass(frozen=True, kw_only=True)
class ActionIcon(Icon):
    """An additional action."""

    effect: Annotated[Effect, Inline]
    """What the opponent does."""


@dataclass(frozen=True, kw_only=True)
class OfficialCard(Entry):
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
        return [
            *(icon.with_level(icon.describe(rules)) for icon in self.guests),
            self._describe_die(),
            *(icon.with_level(icon.effect.describe(rules)) for icon in self.actions),
            TIES[self.hand],
        ]

    def _describe_die(self) -> str:
        faces = listed(map(str, self.die), "or")
        if self.celebrity and self.die:
            return msg("Take the die of the best celebrity, or else a {faces}", faces=faces)
        if self.celebrity:
            return msg("Take the die of the best celebrity, or else from the fullest space")
        if self.die:
            return msg("Take a {faces}", faces=faces)
        return msg("Take a die from the fullest space")

    def brief(self, rules: Ruleset) -> str:
        guests = [icon.brief(rules) for icon in self.guests]
        actions = [icon.effect.brief(rules) for icon in self.actions]
        return joined([*guests, self.brief_die(rules), *filter(None, actions)])

    def brief_die(self, rules: Ruleset) -> str:
        """The die icon, for narrow places."""
        if self.celebrity and rules.marked_dice:
            return msg("celebrity's die")
        if self.die:
            return msg("die {faces}", faces=listed(map(str, self.die), "or"))
        return msg("fullest space")


def dancer(rules: Ruleset, mark: Mark) -> Effect | None:
    """What places one of the opponent's dancers, or None in a game without ballrooms."""
    return rules.effect("opponent_dancer", mark=mark)


def card_in_play(position: Position) -> OfficialCard | None:
    """The card that the opponent drew last."""
    played = position.pile(PLAYED)
    return position.rules.all(OfficialCard)[played[-1]] if played else None
