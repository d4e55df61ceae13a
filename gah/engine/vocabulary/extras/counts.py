"""More counts: of the other players, the dice, and what a seat holds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from gah.engine.model.abilities.conditions import Conditions, all_hold, describe_conditions, reading
from gah.engine.model.pieces import Count, Range, Ref
from gah.engine.vocabulary.counts.kinds import AcrossSeats, Figure, Worded
from gah.engine.vocabulary.effects.control import OWNER, on_behalf_of
from gah.frozen_classes import frozen_class
from gah.text import listed, msg, plural

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset


def _others(position: Position) -> list[Position]:
    return [seat for seat in position.everyone() if seat.seat != position.seat]


@frozen_class(kw_only=True)
class Players(AcrossSeats):
    """The seats at the table, with any solo opponent."""

    who: Literal["anyone", "others"] = "anyone"
    """Whether you count too."""
    where: Conditions = ()
    """Only those for whom this holds, in which "you" is that player."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        players = plural("player", "players", n)
        if self.who == "others":
            players = plural("other player", "other players", n)
        if not self.where:
            return players
        condition = describe_conditions(self.where, rules)
        return msg('{players} for whom "{condition}" holds', players=players, condition=condition)

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        return msg("the game has {amount}", amount=self._bounded(rules, low, high))

    def value(self, position: Position) -> int:
        seats = _others(position) if self.who == "others" else position.everyone()
        with reading(on_behalf_of(position).facts, position):
            return sum(all_hold(self.where, seat) for seat in seats)


@frozen_class(kw_only=True)
class Owner(Figure):
    """Another count as the card's owner has it, within `for_others`, `for_one` or `players`."""

    of: Count
    """The count."""

    def _as_number(self, rules: Ruleset) -> str:
        return msg("the {things} of this card's owner", things=self.of._noun(rules, 2))

    def value(self, position: Position) -> int:
        return self.of.value(position.at(position.source.facts.get(OWNER, position.seat)))


@frozen_class(kw_only=True)
class Kitchen(Worded):
    """All the items in your kitchen, a module's too."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return plural("item in your kitchen", "items in your kitchen", n)

    def value(self, position: Position) -> int:
        return sum(position.kitchen.values())


@frozen_class(kw_only=True)
class Others(AcrossSeats, Figure):
    """Another count, as the other seats have it."""

    of: Count
    """The count."""
    take: Literal["most", "fewest", "total", "next", "previous"] = "most"
    """Which of their numbers: `next` and `previous` are your neighbours', clockwise and back."""

    def _as_number(self, rules: Ruleset) -> str:
        return {
            "most": msg("the most {things} of any other player"),
            "fewest": msg("the fewest {things} of any other player"),
            "total": msg("all the other players' {things}"),
            "next": msg("the next player's {things}"),
            "previous": msg("the previous player's {things}"),
        }[self.take].fill(things=self.of._noun(rules, 2))

    def value(self, position: Position) -> int:
        seats = len(position.seats)
        values = [self.of.value(position.at((position.seat + n) % seats)) for n in range(1, seats)]
        if self.take == "total" or not values:
            return sum(values)
        ends = {"most": max(values), "fewest": min(values), "next": values[0]}
        return ends.get(self.take, values[-1])


@frozen_class(kw_only=True)
class Ahead(AcrossSeats):
    """How far you lead every other seat in another count; 0 if any has as much."""

    of: Count
    """The count."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        return msg("{things} ahead of all others", things=self.of._noun(rules, n))

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        if (low, high) != (1, None):
            return super()._as_condition(rules, low, high)
        return msg("you alone have the most {things}", things=self.of._noun(rules, 2))

    def value(self, position: Position) -> int:
        best = max(map(self.of.value, _others(position)), default=0)
        return max(0, self.of.value(position) - best)


@frozen_class(kw_only=True)
class Dice(Worded):
    """Dice on the Action board, or those that you have taken this round."""

    of: Literal["board", "taken", "dustbin"] = "board"
    """Which of these. Those in the dustbin show no face, and can only be counted."""
    faces: tuple[Annotated[int, Range(1, 6)], ...] = ()
    """Only those that show one of these."""
    measure: Literal["dice", "pips", "faces", "most_alike"] = "dice"
    """Their number, their sum, how many different faces they show, or the most that show one."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        dice = plural("die", "dice", n if self.measure == "dice" else 2)
        if self.of == "dustbin":
            return msg("{dice} in the dustbin", dice=dice)
        if self.faces:
            dice = msg(
                "{dice} showing {faces}", dice=dice, faces=listed(map(str, self.faces), "or")
            )
        where = msg("{dice} on the board") if self.of == "board" else msg("{dice} taken this round")
        dice = where.fill(dice=dice)
        return {
            "dice": dice,
            "pips": plural("pip on the {dice}", "pips on the {dice}", n, dice=dice),
            "faces": plural(
                "different face among the {dice}", "different faces among the {dice}", n, dice=dice
            ),
            "most_alike": plural("alike among the {dice}", "alike among the {dice}", n, dice=dice),
        }[self.measure]

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        return msg("the game has {amount}", amount=self._bounded(rules, low, high))

    def value(self, position: Position) -> int:
        if self.of == "dustbin":
            state = position._state
            return max(0, state.dice.count(0) - sum(face > 0 for face in state.covered))
        dice = position._state.dice if self.of == "board" else position.faces_taken
        faces = [face for face in dice if face and (not self.faces or face in self.faces)]
        if self.measure == "most_alike":
            return max(map(faces.count, faces), default=0)
        return {"dice": len(faces), "pips": sum(faces), "faces": len(set(faces))}[self.measure]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if self.of == "dustbin" and (self.faces or self.measure != "dice"):
            yield "of", "dice in the dustbin show no face; use `roll_die` within `repeat`"


@frozen_class(kw_only=True)
class TurnOrder(Figure):
    """Your place in this round's order: 1 for the start player."""

    def _as_number(self, rules: Ruleset) -> str:
        return msg("your place in the turn order")

    def value(self, position: Position) -> int:
        return position.clockwise().index(position.seat) + 1


@frozen_class(kw_only=True)
class Held(Worded):
    """The tokens that you hold."""

    token: Annotated[str, Ref("token")] | None = None
    """Only this one, so 1 or 0."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        if self.token:
            return msg("{token} held", token=rules.entries("token")[self.token].name)
        return plural("token held", "tokens held", n)

    def _as_condition(self, rules: Ruleset, low: int | None, high: int | None) -> str:
        if not self.token:
            return super()._as_condition(rules, low, high)
        text = msg("you do not hold {token}") if high == 0 else msg("you hold {token}")
        return text.fill(token=rules.entries("token")[self.token].name)

    def value(self, position: Position) -> int:
        return sum(self.token in (None, token) for token in position.held("token"))


@frozen_class(kw_only=True)
class Served(Worded):
    """The items that lie on the guests in your café."""

    of: Annotated[str, Ref("item", "tag")] | None = None
    """Only these."""
    lacking: bool = False
    """Whether to count those that their orders still lack instead."""

    def _noun(self, rules: Ruleset, n: int) -> str:
        items = rules.resource(self.of).noun(n) if self.of else plural("item", "items", n)
        text = (
            msg("{items} that your guests lack") if self.lacking else msg("{items} on your guests")
        )
        return text.fill(items=items)

    def value(self, position: Position) -> int:
        rules = position.rules
        items = rules.tagged.get(self.of, (self.of,)) if self.of else rules.items
        lacking = sum(lacks.get(item, 0) for lacks in position.cafe.values() for item in items)
        if self.lacking:
            return lacking
        orders = [rules.guests[guest].order for guest in position.cafe]
        return sum(order.get(item, 0) for order in orders for item in items) - lacking
