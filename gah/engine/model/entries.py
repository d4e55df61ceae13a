"""What every entry has, and the cards and tiles of the base game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from gah.engine.model.abilities import (
    Activation,
    Goal,
    Modifier,
    Restriction,
    Scoring,
    Trigger,
    describe_goals,
)
from gah.engine.model.abilities.conditions import (
    Conditions,
    all_hold,
    describe_conditions,
    each_of,
)
from gah.engine.model.abilities.variables import explained, meanings, printed
from gah.engine.model.abilities.wishes import BY_ROOM, Lie, ways_out, wishes
from gah.engine.model.errors import NotAmong
from gah.engine.model.events import OTHER_LINE, Filter
from gah.engine.model.pieces import (
    Amount,
    ColourId,
    CountableAmount,
    Effect,
    Internal,
    ItemId,
    Number,
    Piece,
    Range,
    Times,
    describe_all,
    describe_last,
    make_translatable,
)
from gah.frozen import Frozen
from gah.frozen_classes import frozen_class
from gah.text import (
    joined,
    msg,
    sentence,
    term,
)

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset

KRONES = "krones"
EMPEROR = "emperor"
VP = "vp"
CHALLENGE, CHALLENGE_SET = "challenge", "challenge_set"
"""Kinds that no ordinary game holds."""


@frozen_class(kw_only=True)
class Entry(Piece):
    """Anything with an id in a pack. Subclass it as a frozen, keyword-only dataclass."""

    kind: ClassVar[str]
    """The name of its TOML table."""
    only_id: ClassVar[str] = ""
    """For a kind of which only one entry counts, such as a module's numbers: that one's id."""
    id: Annotated[str, Internal]
    name: str
    """What players see."""
    number: Annotated[int, Range(0, 999_999)] = 0
    """The number printed on it."""
    needs: tuple[str, ...] = ()
    """Packs without which it stays in the box."""
    reconstructed: tuple[str, ...] = ()
    """The fields whose values are not known from the printed game."""
    own_design: bool = False
    """Whether this edition made it up in place of a printed one."""
    extra: Annotated[Mapping[str, Any], Internal] = field(default_factory=dict)
    """The fields that plugins added to its kind."""

    def __post_init__(self) -> None:
        make_translatable(self, getattr(self, "kind", "entry"))

    def doubts(self, rules: Ruleset) -> Iterable[tuple[str, str]]:
        if self.only_id not in ("", self.id):
            yield (
                "",
                f"is never used; to alter the numbers, write [change.{self.kind}.{self.only_id}]",
            )

    def describe(self, rules: Ruleset) -> list[str]:
        """Its full text, a line for each thing that it does."""
        return []

    def brief(self, rules: Ruleset) -> str:
        """Its text for one narrow line."""
        return joined(self.describe(rules), "; ")


@frozen_class(kw_only=True)
class Holding(Entry):
    """Anything that a player holds for its abilities."""

    line: ClassVar[str] = OTHER_LINE
    """The line of the score sheet for its VP: `Other`, unless its class names one."""
    lasts: ClassVar[Literal["round", "game"]] = "game"
    """How long its owner keeps it, which tells bots what it is worth."""
    at_once: tuple[Effect, ...] = ()
    """What happens when it comes into play."""
    triggers: tuple[Trigger, ...] = ()
    """What it does when something happens."""
    modifiers: tuple[Modifier, ...] = ()
    """The numbers that it changes."""
    activations: tuple[Activation, ...] = ()
    """What its owner may do with it in a turn."""
    restrictions: tuple[Restriction, ...] = ()
    """The moves that it forbids."""
    final: Scoring | None = None
    """What it scores at the end of the game."""

    @cached_property
    def _abilities(self) -> tuple[Activation | Modifier | Restriction, ...]:
        """All that works for as long as it is held."""
        return self.activations + self.modifiers + self.triggers + self.restrictions

    def describe(self, rules: Ruleset) -> list[str]:
        return [sentence(text) for text in self._texts(rules, brief=False)]

    def brief(self, rules: Ruleset) -> str:
        return joined(self._texts(rules, brief=True), "; ")

    def _texts(self, rules: Ruleset, *, brief: bool) -> Iterator[str]:
        if self.at_once:
            effects = describe_last(self.at_once, rules, brief=brief)
            yield msg("at once: {effects}", effects=effects)
        yield from self._lasting_texts(rules, brief=brief)

    def _lasting_texts(self, rules: Ruleset, *, brief: bool) -> Iterator[str]:
        for ability in self._abilities:
            yield ability.describe(rules, brief=brief)
        if self.final:
            yield self.final.describe(rules, brief=brief)


@frozen_class(kw_only=True)
class Guest(Holding):
    """A Guest card. Any abilities work while it sits in your café."""

    kind = "guest"
    line = term("score line", "Guests").named("guests")
    lasts = "round"

    colour: ColourId
    """The colour of the room that it needs."""
    order: Mapping[ItemId, Times]
    """How many of each item. With `{}`, it is complete as soon as it is seated."""
    vp: Number = 0
    """What accommodating it scores."""
    reward: tuple[Effect, ...] = ()
    """What accommodating it brings."""
    stays: Filter = field(default_factory=dict)
    """Facts that its rooms must have, as for `prepare`. A `colour` here replaces its own."""
    rooms: Annotated[int, Range(0, 6)] = 1
    """How many vacant rooms it occupies."""
    lie: Lie = "anywhere"
    """How several rooms have to lie."""
    leaves_by: tuple[str, ...] = ()
    """Its only ways out of the café: `room`, or a module's deed. Without any, all ways."""
    penalty: CountableAmount | None = None
    """The VP lost if it is still in the café at the end, in place of the usual penalty."""

    @cached_property
    def size(self) -> int:
        """The number of items in the printed order."""
        return sum(self.order.values())

    @cached_property
    def facts(self) -> Mapping[str, Any]:
        """What triggers and modifiers can filter it by."""
        facts = {"size": self.size, "vp": printed(self.vp), "orders": tuple(self.order)}
        return Frozen(guest=self.id, colour=self.colour, **facts)

    def may_leave_by(self, way: str) -> bool:
        """Whether `leaves_by` allows a way out of the café, which is named by its deed."""
        return not self.leaves_by or way in self.leaves_by

    @cached_property
    def _takes_rooms(self) -> bool:
        return self.rooms > 0 and self.may_leave_by(BY_ROOM)

    @cached_property
    def _is_choosy(self) -> bool:
        return bool(self.stays) or not self._takes_rooms

    def describe(self, rules: Ruleset) -> list[str]:
        colour, reward = rules.colours[self.colour].name, describe_last(self.reward, rules)
        heading = msg("{colour} guest, {vp} VP", colour=colour, vp=self.vp)
        order = rules.describe_goods(self.order)
        return [
            sentence(explained(heading, [self.vp], rules)),
            msg("Order: {goods}", goods=order) if order else msg("Order: none"),
            msg("Reward: {effects}", effects=reward) if reward else msg("Reward: none"),
            *map(sentence, self._quirks(rules, brief=False)),
        ]

    def brief(self, rules: Ruleset) -> str:
        reward = describe_all(self.reward, rules, brief=True)
        quirks = list(self._quirks(rules, brief=True))
        return joined(filter(None, [reward, *quirks]), "; ") if quirks else reward

    def _quirks(self, rules: Ruleset, *, brief: bool) -> Iterator[str]:
        """All that sets it apart from a printed guest."""
        if brief and (meaning := meanings([self.vp], rules)):
            yield meaning
        yield from wishes(self.stays, self.rooms, self.lie, self.leaves_by, rules)
        if self.penalty:
            loss = msg("-{vp} VP if left waiting", vp=self.penalty)
            yield explained(loss, [self.penalty], rules)
        elif self.penalty is not None:
            yield msg("no penalty if left waiting")
        if self.at_once:
            effects = describe_all(self.at_once, rules, brief=brief)
            yield msg("when taken: {effects}", effects=effects)
        for text in self._lasting_texts(rules, brief=brief):
            yield msg("in your café, {ability}", ability=text)

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        yield from rules.registry.deeds["prepare"].filter_faults(self.stays, rules, "stays")
        if self.leaves_by and not set(self.leaves_by) <= set(ways := ways_out(rules)):
            yield "leaves_by", NotAmong(ways)
        if self.rooms < 2 and self.lie != "anywhere":
            yield "lie", "is for a guest with rooms = 2 or more"
        if not self.rooms and self.stays:
            yield "stays", "is not for a guest with rooms = 0"


@frozen_class(kw_only=True)
class Staff(Holding):
    """A Staff card."""

    kind = "staff"
    line = term("score line", "Staff").named("staff")
    cost: CountableAmount
    """In krones."""
    first_game_set: Literal["", "A", "B", "C", "D"] = ""
    """The fixed hand that it belongs to in a first game."""

    @cached_property
    def _facts(self) -> Mapping[str, Any]:
        """What cards can filter it by."""
        parts = {
            "at_once": self.at_once,
            "activated": self.activations,
            "lasting": self.triggers or self.modifiers or self.restrictions,
            "game_end": self.final,
        }
        return Frozen(staff=self.id, cost=printed(self.cost), type=tuple(filter(parts.get, parts)))

    def describe(self, rules: Ruleset) -> list[str]:
        price = msg("Staff, {price}", price=rules.krones(self.cost))
        return [explained(price, [self.cost], rules), *super().describe(rules)]


@frozen_class(kw_only=True)
class Politics(Entry):
    """A Politics card."""

    kind = "politics"
    slot: str
    """Its letter. One card of each letter is laid out."""
    goals: tuple[Goal, ...]
    """All of these have to be met."""
    only_if: Conditions = ()
    """Whatever else has to hold, such as an upper bound."""

    def is_met(self, position: Position) -> bool:
        """Whether a seat meets its condition now."""
        for goal in self.goals:  # it runs for each move, and all() takes twice as long
            if goal.count.value(position) < goal.at_least:
                return False
        return not self.only_if or all_hold(self.only_if, position)

    def progress(self, position: Position) -> tuple[int, int]:
        """How far a seat has come, and how far it has to go in all."""
        reached = sum(min(goal.count.value(position), goal.at_least) for goal in self.goals)
        held = [condition.holds(position) for condition in each_of(self.only_if)]
        return reached + sum(held), sum(goal.at_least for goal in self.goals) + len(held)

    def describe(self, rules: Ruleset) -> list[str]:
        text = self.brief(rules)
        return [msg("Have {goals}", goals=text) if self.goals else sentence(text)]

    def brief(self, rules: Ruleset) -> str:
        goals, more = describe_goals(self.goals, rules), describe_conditions(self.only_if, rules)
        if goals and more:
            return msg("{goals}, while {condition}", goals=goals, condition=more)
        return goals or (more and term("on its own", "{condition}", condition=more))

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if self.slot not in rules.numbers.politics_slots:
            yield "slot", NotAmong(rules.numbers.politics_slots)


@frozen_class(kw_only=True)
class EmperorTile(Entry):
    """An Emperor tile."""

    kind = "emperor"
    slot: str
    """The letter of the scoring that it is for."""
    bonus: tuple[Effect, ...]
    """For those who end high on the track."""
    penalty: tuple[Effect, ...]
    """For those who drop to 0."""
    fallback_vp: Amount = 0
    """The VP lost instead when the penalty cannot be met in full."""

    def describe_penalty(self, rules: Ruleset, *, brief: bool = False) -> str:
        """The penalty with its fallback."""
        text = describe_all(self.penalty, rules, brief=brief)
        if not self.fallback_vp:
            return text
        if brief:
            return msg("{penalty}, else -{vp} VP", penalty=text, vp=self.fallback_vp)
        return msg(
            "{penalty}; if you cannot, lose {vp} VP instead", penalty=text, vp=self.fallback_vp
        )

    def describe(self, rules: Ruleset) -> list[str]:
        return [
            msg("Bonus: {effects}", effects=describe_last(self.bonus, rules)),
            msg("Penalty: {effects}", effects=self.describe_penalty(rules)),
        ]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        slots = [scoring.slot for scoring in rules.numbers.emperor_scorings]
        if self.slot not in slots:
            yield "slot", NotAmong(slots)
