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
    describe_all,
    joined,
    listed,
    msg,
    plural,
    term,
)

NOTES = "entrances"
Side = Literal["column", "floor"]


def _slashed(values: Iterable[object]) -> str:
    return joined(map(str, values), "/")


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
            msg("The opener names an entrance and bids {krones} or more", krones=rules.krones(0)),
            msg(
                "Clockwise, the others raise by {least} or more, or drop out",
                least=self.least_raise,
            ),
            msg("The last one in pays and takes it, and the last entrance is free"),
            msg(
                "Solo: pick one of {entrances}, and start with {krones}",
                krones=rules.krones(self.solo_krones),
                entrances=self.solo_choice,
            ),
            msg("The procedure of the bidding is reconstructed"),
        ]


@dataclass(frozen=True, kw_only=True)
class EntranceToken(Entry):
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
            msg("Spent for a column: {bonus}", bonus=describe_all(self.column, rules)),
            msg("Spent for a floor: {bonus}", bonus=describe_all(self.floor, rules)),
        ]

    def in_one_line(self, rules: Ruleset) -> str:
        """Its name and both bonuses, for the text of its entrance."""
        return msg(
            "{token}: {column} (column) or {floor} (floor)",
            token=self.name,
            column=describe_all(self.column, rules),
            floor=describe_all(self.floor, rules),
        )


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
        yield plural(
            "{n} private Politics card, which is scored, not claimed",
            "{n} private Politics cards, which are scored, not claimed",
            len(self.slots),
        )
        yield msg(
            "On your turn: score one that you meet, for {vp} VP in rounds {rounds}",
            vp=prizes,
            rounds=when,
        )
        if counts := tuple(count for count, vp in enumerate(self.final_vp, 1) if vp):
            vp, met = _slashed(map(self.vp_for, counts)), _slashed(counts)
            yield msg(
                "At the end of the game: {vp} VP for {cards} Politics cards met in all",
                vp=vp,
                cards=met,
            )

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
        yield plural(
            "{n} private Emperor tile, {each} each of {letters}",
            "{n} private Emperor tiles, {each} each of {letters}",
            self.each * len(self.steps),
            each=self.each,
            letters=listed(self.steps),
        )
        times = plural("{n} time a turn", "{n} times a turn", self.per_turn)
        yield msg(
            "{how_often}: step back {steps} on the Emperor track for the bonus of a private "
            "{letters} tile, which then leaves the game",
            how_often=msg("Once a turn") if self.per_turn == 1 else times,
            steps=_slashed(self.steps.values()),
            letters=_slashed(self.steps),
        )

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        slots = [scoring.slot for scoring in rules.numbers.emperor_scorings]
        if not self.steps.keys() <= set(slots):
            yield "steps", f"its keys must be among: {', '.join(slots)}"


@dataclass(frozen=True, kw_only=True)
class Entrance(Holding):
    """A hotel entrance: starting supplies and a power for the whole game."""

    kind = "entrance"
    line = term("score line", "Entrance").named("entrance")
    summary: str = ""
    """What it is good at, in a few words and without numbers, for choosing among several."""
    supplies: Goods = field(default_factory=dict)
    """What its owner starts with. These are not gained, so nothing reacts to them."""
    tokens: tuple[Annotated[str, Ref(EntranceToken.kind)], ...] = ()
    """What the effect `spend_token` chooses from."""
    politics: PrivatePolitics | None = None
    """Its private Politics cards."""
    tiles: PrivateTiles | None = None
    """Its private Emperor tiles."""
    die_reach: Annotated[int, Range(0, 5)] = 0
    """From how many spaces away a die may be turned onto the space about to be used."""

    def describe(self, rules: Ruleset) -> list[str]:
        if supplies := rules.describe_goods(self.supplies):
            return [msg("Start with {supplies}", supplies=supplies), *self.powers(rules)]
        return [msg("Start with an empty kitchen"), *self.powers(rules)]

    def brief(self, rules: Ruleset) -> str:
        return self.summary or joined(self.powers(rules), "; ")

    def powers(self, rules: Ruleset) -> list[str]:
        """Its text without the supplies."""
        lines = super().describe(rules)
        for token in self.tokens:
            lines.append(rules.all(EntranceToken)[token].in_one_line(rules))
        if self.politics:
            lines += self.politics.describe(rules)
        if self.tiles:
            lines += self.tiles.describe(rules)
        if self.die_reach:
            near = self.die_reach == 1
            where = msg("a neighbouring space") if near else msg("up to {n} away", n=self.die_reach)
            turn = msg("Before you use an Action space, you may turn a die from {where} onto it")
            lines.append(turn.fill(where=where))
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
