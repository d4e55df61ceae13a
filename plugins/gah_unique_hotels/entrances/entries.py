"""Entrances, their tokens and the auction, as packs write them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Annotated, Literal

from gah.plugin import (
    VP,
    Amount,
    Effect,
    Entry,
    Goods,
    Holding,
    Piece,
    Position,
    Range,
    Ref,
    Ruleset,
    counted,
    describe_all,
    listed,
)

NOTES = "entrances"
Side = Literal["column", "floor"]


def _slashed(values: Iterable[object]) -> str:
    return "/".join(map(str, values))


@dataclass(frozen=True, kw_only=True)
class Auction(Entry):
    """How entrances are handed out."""

    kind = "auction"
    least_raise: Annotated[int, Range(1, 20)]
    """The krones by which a bid has to beat the last."""
    solo_choice: Annotated[int, Range(1, 9)]
    """How many entrances the player of a solo game picks from."""
    solo_krones: Amount
    """What that player starts with, in place of bidding."""

    def describe(self, rules: Ruleset) -> list[str]:
        return [
            "The opener names an entrance and bids 0 or more krones",
            f"Clockwise, the others raise by {self.least_raise} or more, or drop out",
            "The last one in pays and takes it, and the last entrance is free",
            f"Solo: pick one of {self.solo_choice}, and start with "
            + counted(self.solo_krones, "krone"),
            "The procedure of the bidding is reconstructed",
        ]


@dataclass(frozen=True, kw_only=True)
class Token(Entry):
    """A one-off bonus in two sizes."""

    kind = "entrance_token"
    column: tuple[Effect, ...]
    """What it gives for a full column."""
    floor: tuple[Effect, ...]
    """What it gives for a full floor."""

    def bonus(self, side: Side) -> tuple[Effect, ...]:
        """What it gives when spent for a column or for a floor."""
        return self.column if side == "column" else self.floor

    def describe(self, rules: Ruleset) -> list[str]:
        return [
            f"Spent for a column: {describe_all(self.column, rules)}",
            f"Spent for a floor: {describe_all(self.floor, rules)}",
        ]


@dataclass(frozen=True, kw_only=True)
class PrivatePolitics(Piece):
    """Politics cards that only the entrance's owner can meet."""

    slots: tuple[str, ...]
    """The letter of each card."""
    vp_by_round: tuple[Amount, ...]
    """What meeting one scores, from round 1. The last value holds from there on."""
    final_vp: tuple[Amount, ...]
    """By the cards met in all, public ones too, from 1. The last value holds from there on."""

    def vp_in(self, round: int) -> int:
        """What a card met in a round scores."""
        return self.vp_by_round[min(round, len(self.vp_by_round)) - 1]

    def vp_for(self, cards: int) -> int:
        """What so many cards met score at the end."""
        return (0, *self.final_vp)[min(cards, len(self.final_vp))]

    def describe(self, rules: Ruleset) -> Iterator[str]:
        """The card text."""
        rounds = range(1, rules.numbers.rounds + 1)
        spans = [(vp, list(span)) for vp, span in groupby(rounds, self.vp_in)]
        prizes = _slashed(vp for vp, _ in spans)
        when = _slashed(f"{span[0]}-{span[-1]}" if span[1:] else span[0] for _, span in spans)
        yield f"{counted(len(self.slots), 'private Politics card')}, which take no disk"
        yield f"On your turn: score one that you meet, for {prizes} VP in rounds {when}"
        if counts := tuple(count for count, vp in enumerate(self.final_vp, 1) if vp):
            vp, met = _slashed(map(self.vp_for, counts)), _slashed(counts)
            yield f"At the end of the game: {vp} VP for {met} Politics cards met in all"

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not set(self.slots) <= set(rules.numbers.politics_slots):
            yield "slots", f"must be among: {', '.join(rules.numbers.politics_slots)}"
        if not self.vp_by_round:
            yield "vp_by_round", "needs at least one value"


@dataclass(frozen=True, kw_only=True)
class PrivateTiles(Piece):
    """Emperor tiles whose bonus the entrance's owner can buy with Emperor steps."""

    steps: Mapping[str, Amount]
    """The price of a tile, by its letter."""
    each: Annotated[int, Range(1, 9)]
    """How many tiles of each letter."""
    per_turn: Annotated[int, Range(1, 9)]
    """How many may be used in one turn."""

    def describe(self, rules: Ruleset) -> Iterator[str]:
        """The card text."""
        tiles = counted(self.each * len(self.steps), "private Emperor tile")
        often = "Once" if self.per_turn == 1 else f"{self.per_turn} times"
        yield f"{tiles}, {self.each} each of {listed(self.steps)}"
        yield (
            f"{often} a turn: step back {_slashed(self.steps.values())} on the Emperor track for "
            f"the bonus of a private {_slashed(self.steps)} tile, which then leaves the game"
        )

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        slots = [scoring.slot for scoring in rules.numbers.emperor_scorings]
        if not self.steps.keys() <= set(slots):
            yield "steps", f"its keys must be among: {', '.join(slots)}"


@dataclass(frozen=True, kw_only=True)
class Entrance(Holding):
    """A hotel entrance: starting supplies and a power for the whole game."""

    kind = "entrance"
    line = "Entrance"
    summary: str = ""
    """What it is good at, in a few words and without numbers, for choosing among several."""
    supplies: Goods = field(default_factory=dict)
    """What its owner starts with. These are not gained, so nothing reacts to them."""
    tokens: tuple[Annotated[str, Ref(Token.kind)], ...] = ()
    """What the effect `spend_token` chooses from."""
    politics: PrivatePolitics | None = None
    """Its private Politics cards."""
    tiles: PrivateTiles | None = None
    """Its private Emperor tiles."""
    die_reach: Annotated[int, Range(0, 5)] = 0
    """From how many spaces away a die may be turned onto the space about to be used."""

    def describe(self, rules: Ruleset) -> list[str]:
        supplies = rules.describe_goods(self.supplies) or "an empty kitchen"
        return [f"Start with {supplies}", *self.powers(rules)]

    def brief(self, rules: Ruleset) -> str:
        return self.summary or "; ".join(self.powers(rules))

    def powers(self, rules: Ruleset) -> list[str]:
        """Its text without the supplies."""
        lines = super().describe(rules)
        for token in self.tokens:
            card = rules.all(Token)[token]
            column, floor = (describe_all(bonus, rules) for bonus in (card.column, card.floor))
            lines.append(f"{card.name}: {column} (column) or {floor} (floor)")
        if self.politics:
            lines += self.politics.describe(rules)
        if self.tiles:
            lines += self.tiles.describe(rules)
        if self.die_reach:
            near = "a neighbouring space" if self.die_reach == 1 else f"up to {self.die_reach} away"
            lines.append(f"Before you use an Action space, you may turn a die from {near} onto it")
        return lines

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if VP in self.supplies:
            yield "supplies", "cannot hold VP; gain those with `at_once`"


def entrance_of(position: Position) -> Entrance | None:
    """Your entrance, once you have one."""
    held = position.held(Entrance.kind)
    return position.rules.all(Entrance)[held[0]] if held else None


def auction_of(rules: Ruleset) -> Auction:
    """The auction in play: a mod's, if one adds its own."""
    return list(rules.all(Auction).values())[-1]
