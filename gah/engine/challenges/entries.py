"""A challenge and a set of them, as packs write them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import Annotated, Literal, cast

from gah.engine.challenges.conditions import Margin, StarGoal, Won
from gah.engine.challenges.lessons import LessonStep
from gah.engine.challenges.starting_position import MoveText, StartingPosition, moves_in
from gah.engine.model.entries import CHALLENGE, CHALLENGE_SET, Entry
from gah.engine.model.errors import NotAmong
from gah.engine.model.pieces import Amount, Piece, Prose, Range, Times
from gah.engine.model.seating import HUMAN, MAX_SEED
from gah.engine.model.stored_names import challenge_name
from gah.engine.runtime.ruleset import Ruleset
from gah.frozen_classes import frozen_class
from gah.text import data_term, msg, plural

PLAYER = 0
"""The seat that the goals are for."""
MAX_GOALS = 3
Section = Literal["campaign", "puzzles", "school", "daily"]


@frozen_class(kw_only=True)
class _Told(Entry):
    story: Annotated[str, Prose] = ""
    """A line or two that set the scene."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if story := self.story.strip():
            object.__setattr__(self, "story", data_term(f"{self.kind} story", story))


@frozen_class(kw_only=True)
class ChallengeSet(_Told):
    """Challenges that are listed together: a chapter, some puzzles, or a course of lessons."""

    kind = CHALLENGE_SET
    section: Section = "campaign"
    """Where the app lists it. `daily` is for gah's own packs."""
    pictures: tuple[Annotated[str, Prose], ...] = ()
    """Its landmark on the [map](../career.md#landmarks), in one or more sizes."""


@frozen_class(kw_only=True)
class StopAfter(Piece):
    """When a challenge stops short, with no final scoring. The first to come counts."""

    turns: Times | None = None
    """After so many turns of the player. A pass counts as one."""
    round: Times | None = None
    """After this round, with any Emperor scoring."""
    goals: bool = False
    """After the turn in which every goal is met."""

    def describe(self) -> Iterator[str]:
        """A sentence for each."""
        if self.turns:
            yield plural("You have {n} turn.", "You have {n} turns.", self.turns)
        if self.round:
            yield msg("Play stops after round {round}.", round=self.round)
        if self.goals:
            yield msg("Play stops once you end a turn with every goal met.")

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not (self.turns or self.round or self.goals):
            yield "", "needs `turns`, `round` or `goals`, as in { turns = 1 }"
        if self.round and self.round > rules.numbers.rounds:
            yield "round", f"is past the last round, which is {rules.numbers.rounds}"


@frozen_class(kw_only=True)
class Billing(_Told):
    """The part of a challenge that a list needs, and that can be read without its packs."""

    kind = CHALLENGE
    set: str = ""
    """The id of a `challenge_set` of the same pack. Within it, `number` gives the order."""
    opens_at: Amount = 0
    """The stars that open it, counted in its pack's sets of the same section."""
    seats: tuple[str, ...] = (HUMAN,)
    """The player, and then any bots or a solo opponent."""
    packs: tuple[str, ...] = ()
    """Those that are on, beside its own and any that its seats need."""
    options: Mapping[str, str | Mapping[str, str]] = field(default_factory=dict)
    """Values by `PACK.KEY`."""
    seed: Annotated[int, Range(0, MAX_SEED)] = 0
    """It fixes the dice and the cards."""

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "name", challenge_name(self.id, self.name))

    @property
    def choices(self) -> dict[str, str]:
        """The options by `pack.key`, whether that was written in quotes or not."""
        choices = {}
        for name, value in self.options.items():
            if isinstance(value, str):
                choices[name] = value
            else:
                choices |= {f"{name}.{key}": choice for key, choice in value.items()}
        return choices


@frozen_class(kw_only=True)
class Challenge(Billing):
    """A game with a set-up of its own, and up to three goals that are each worth a star."""

    goals: tuple[StarGoal, ...] = ()
    """Up to three."""
    position: StartingPosition | None = None
    """Where it begins, if not with the setup."""
    deal_first: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Entries by kind, with their full ids, that the setup finds on top of their piles."""
    last_round: Times | None = None
    """The final scoring follows this round."""
    stop_after: StopAfter | None = None
    """When it stops short, with no final scoring."""
    solution: MoveText = ""
    """Moves that meet every goal, with any bots' moves, parted by semicolons or lines."""
    steps: tuple[LessonStep, ...] = ()
    """They make it a lesson. Their moves are its solution."""
    may_stray: bool = False
    """Whether a player who leaves the steps gets a bot's advice, and is not led back."""
    recap: str = ""
    """What to remember of it. The screen at its end shows this."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if recap := self.recap.strip():
            object.__setattr__(self, "recap", data_term("challenge recap", recap))

    @property
    def solution_moves(self) -> list[str]:
        """The solution, a move at a time."""
        return moves_in(self.solution) or [move for step in self.steps for move in step.moves]

    def length(self) -> list[str]:
        """Where it ends, if not where a game does."""
        lines: list[str] = []
        if self.last_round:
            lines.append(msg("The final scoring follows round {round}.", round=self.last_round))
        if self.stop_after:
            lines = [*self.stop_after.describe(), msg("There is no final scoring.")]
        return lines

    def describe(self, rules: Ruleset) -> list[str]:
        return [*(goal.describe(rules) for goal in self.goals), *self.length()]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        kinds = [seat.partition(":")[0] for seat in self.seats]
        if kinds[:1] != [HUMAN] or kinds.count(HUMAN) > 1:
            yield "seats", f'must begin with "{HUMAN}", the player, and have no other human'
        if len(self.goals) > MAX_GOALS:
            yield "goals", f"has at most {MAX_GOALS}; `also` joins several conditions in one"
        for number, goal in enumerate(self.goals, 1):
            if len(kinds) == 1 and any(isinstance(c.count, Won | Margin) for c in goal.conditions):
                yield f"goals[{number}]", "needs a rival; add one to `seats`"
        piled = sorted({pile.kind for pile in rules.registry.piles.values()})
        for kind, ids in self.deal_first.items():
            if kind not in piled:
                yield f"deal_first.{kind}", NotAmong(piled)
            elif not set(ids) <= rules.entries(kind).keys():
                yield f"deal_first.{kind}", NotAmong(rules.entries(kind))
        if self.position:
            yield from self._position_faults(self.position, rules)

    def _position_faults(
        self, position: StartingPosition, rules: Ruleset
    ) -> Iterator[tuple[str, str]]:
        seats = len(self.seats)
        no_seat = f"names a seat that there is not; they are 0 to {seats - 1}"
        if len(position.others) >= seats:
            yield "position.others", f"has more seats than the {seats - 1} beside the player's"
        if (position.start_player or 0) >= seats:
            yield "position.start_player", no_seat
        for card, claims in (position.politics or {}).items():
            if max(claims, default=0) >= seats:
                yield f"position.politics.{card}", no_seat
        if len(position.dice_taken or ()) >= (turns := seats * rules.numbers.turns_per_round):
            yield "position.dice_taken", f"leaves none of the round's {turns} turns"
        if sum(position.dice or ()) > (dice := rules.dice_for(seats)):
            yield "position.dice", f"has more than the game's {dice} dice"
        if self.stop_after and (self.stop_after.round or 99) < (position.round or 1):
            yield "stop_after.round", f"is before the position's round, {position.round}"


def challenge_of(rules: Ruleset) -> Challenge:
    """The challenge of a ruleset that is known to hold one."""
    return cast("Challenge", rules.challenge)
