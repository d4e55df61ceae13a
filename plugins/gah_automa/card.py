"""What a pack says about the Automa."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, TypeVar

from gah.plugin import Amount, Entry, Inline, Range, Ref, Ruleset, joined, listed, msg, plural, term
from gah_automa.top_half import TopHalf, in_words

T = TypeVar("T")
Mark = Literal["", "next", "after_next"]

_ICONS = ("emperor", "politics", "staff")
KEY = msg("MAX is the fullest space and MIN the emptiest. The hand points the way in a tie")


@dataclass(frozen=True, kw_only=True)
class Icons:
    """The bottom half of a card."""

    emperor: tuple[Amount, ...] = ()
    """Steps, by round."""
    politics: tuple[str, ...] = ()
    """The letter of the card that it claims, by round; "" for none."""
    staff: Literal["", "any", "game-end"] = ""
    """The deck that it gains a Staff card from: the common one, or its private one."""
    dancer: Mark = ""
    """With Vienna Ballrooms: where it places one more dancer."""

    def describe(self) -> Iterator[str]:
        """A line of card text for each icon."""
        if self.emperor:
            steps = joined(map(str, self.emperor))
            yield msg("Emperor steps, from round 1 on: {steps}", steps=steps)
        for slot in dict.fromkeys(filter(None, self.politics)):
            rounds = [str(round) for round, each in enumerate(self.politics, 1) if each == slot]
            yield plural(
                "Claims Politics card {slot} in round {rounds}",
                "Claims Politics card {slot} in rounds {rounds}",
                len(rounds),
                slot=slot,
                rounds=listed(rounds),
            )
        if self.staff == "game-end":
            yield term("Automa card", "Game-end Staff card")
        elif self.staff:
            yield term("Automa card", "Staff card")
        if self.dancer == "next":
            yield msg("Dancer, with ballrooms (the next ballroom)")
        elif self.dancer:
            yield msg("Dancer, with ballrooms (the ballroom after the next)")


class ActiveIcons(NamedTuple):
    """What the bottom half comes to in one round at one level."""

    emperor: int
    politics: str
    staff: str
    dancer: str


@dataclass(frozen=True, kw_only=True)
class AutomaCard(Entry):
    """A card of the Automa's deck."""

    kind = "automa"
    # What My box asks an owner for. The other fields are our extension for the modules.
    _printed = ("guest", "dice", "pick", "hand", *_ICONS, *(f"bracketed.{i}" for i in _ICONS))
    guest: Annotated[str, Ref("colour")] | None = None
    """The colour of guest that it takes. Without one, the icon is gray: any colour."""
    dice: tuple[Annotated[int, Range(1, 6)], ...] = (1, 2, 3, 4, 5, 6)
    """The spaces that it takes a die from."""
    pick: Literal["max", "min"] = "max"
    """Whether it wants the fullest of those spaces, or the emptiest that has a die."""
    hand: Literal["left", "right"]
    """The way that the hand points, which settles ties."""
    guest_dances: Mark = ""
    """With Vienna Ballrooms: where the guest goes dancing instead of taking a room."""
    seeks_celebrity: bool = False
    """With Celebrities: it takes the best coloured die, whatever `dice` says."""
    icons: Annotated[Icons, Inline]
    bracketed: Icons = field(default_factory=Icons)
    """The icons that work on Hard only."""

    def active_icons(self, round: int, level: str) -> ActiveIcons:
        """The icons that work. Past a card's last round, that round's icons hold."""
        plain, hard = self.icons, self.bracketed if level == "hard" else Icons()
        return ActiveIcons(
            emperor=_in_round(plain.emperor, round, 0) + _in_round(hard.emperor, round, 0),
            politics=_in_round(plain.politics, round, "") or _in_round(hard.politics, round, ""),
            staff="" if level == "easy" else plain.staff or hard.staff,
            dancer=plain.dancer or hard.dancer,
        )

    def top_half(self, rules: Ruleset) -> str:
        """The guest, die and hand icons in words, as they count with the modules in play."""
        icons = TopHalf(
            colour=rules.colours[self.guest].name if self.guest else "",
            dances=bool(self.guest_dances) and has_dancers(rules),
            seeks_celebrity=self.seeks_celebrity and bool(rules.marked_dice),
            spaces=() if len(self.dice) == len(rules.actions) else self.dice,
            pick=self.pick,
            hand=self.hand,
        )
        return in_words(icons)

    def describe(self, rules: Ruleset) -> list[str]:
        lines = [msg("Takes: {icons}", icons=self.top_half(rules)), *self.icons.describe()]
        lines += [msg("On Hard also: {icon}", icon=icon) for icon in self.bracketed.describe()]
        if self.guest_dances == "next":
            lines.append(msg("With ballrooms its guest dances (the next ballroom)"))
        elif self.guest_dances:
            lines.append(msg("With ballrooms its guest dances (the ballroom after the next)"))
        if self.seeks_celebrity:
            lines.append(msg("With celebrities it takes the best coloured die instead"))
        return [*lines, KEY]

    def brief(self, rules: Ruleset) -> str:
        return self.top_half(rules)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not self.dice:
            yield "dice", msg("needs at least one space; leave it out for all six")
        slots = rules.numbers.politics_slots
        for name, icons in (("politics", self.icons), ("bracketed.politics", self.bracketed)):
            if not set(icons.politics) <= {"", *slots}:
                yield name, msg('each value is "" or one of: {letters}', letters=", ".join(slots))


@dataclass(frozen=True, kw_only=True)
class AutomaSetup(Entry):
    """The Automa's numbers, as the entry `automa_setup.rules`."""

    kind = "automa_setup"
    only_id = "rules"
    private_staff: Amount
    """How many game-end Staff cards lie face down for it on Normal and Hard."""

    def describe(self, rules: Ruleset) -> list[str]:
        return [
            msg(
                "Game-end Staff cards set aside on Normal and Hard: {cards}",
                cards=self.private_staff,
            )
        ]


def has_dancers(rules: Ruleset) -> bool:
    """Whether a module in play lets an opponent place dancers."""
    return rules.effect("opponent_dancer") is not None


def _in_round(values: tuple[T, ...], round: int, nothing: T) -> T:
    return values[min(round, len(values)) - 1] if values else nothing
