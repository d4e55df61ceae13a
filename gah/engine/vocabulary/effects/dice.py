"""Choosing an Action space, with a die or without one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from gah.engine.model.entries import KRONES
from gah.engine.model.events import Deed
from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Choice, Effect
from gah.engine.vocabulary.refusals import SPELLING, as_typed
from gah.frozen_classes import frozen_class
from gah.text import Message, msg

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


class SpaceMove(NamedTuple):
    """The parts of `die 6 as 3 red boost`, of `die 6 idle`, or of `action 6 as 3`."""

    space: int
    action: int
    """0 for a die that is taken for no effect."""
    marked: str
    boost: bool


@lru_cache(maxsize=512)
def read_space_move(move: Move) -> SpaceMove | None:
    """Take a move apart, or return None if it does not name a space."""
    words = list(move.args)
    if not words or not words[0].isdecimal():
        return None
    space = action = int(words.pop(0))
    if words[:1] == ["as"] and words[1:] and words[1].isdecimal():
        action, words = int(words[1]), words[2:]
    marked = next((word for word in words if word not in ("boost", "idle")), "")
    return SpaceMove(space, 0 if "idle" in words else action, marked, "boost" in words)


@lru_cache(maxsize=512)
def _space_moves(
    verb: str, space: int, copies: tuple[int, ...], dice: tuple[str, ...], boost: bool
) -> tuple[Move, ...]:
    actions: list[tuple[str, ...]] = [("as", str(copy)) for copy in copies]
    return tuple(
        move(verb, space, *action, *filter(None, (marked, boosted)))
        for action in actions or [()]
        for marked in dice
        for boosted in (("", "boost") if boost else ("",))
    )


@lru_cache(maxsize=4096)
def _die_moves(
    copyable: tuple[int, ...],
    marked: tuple[tuple[str, int], ...],
    plain: frozenset[int],
    costs: tuple[int, ...],
    boost_cost: int,
    krones: int,
    only: int,
) -> tuple[Move, ...]:
    """Every way to take a die. It is the longest list of a turn, and the same few recur."""
    moves: list[Move] = []
    for space, cost in enumerate(costs, 1):
        if cost <= krones and only in (0, space):
            dice = tuple([name for name, face in marked if face == space]) if marked else ()
            if space in plain:
                dice += ("",)
            copies = () if space in copyable else copyable
            moves += _space_moves("die", space, copies, dice, cost + boost_cost <= krones)
    return tuple(moves)


def _copies(rules: Ruleset, space: int) -> tuple[int, ...]:
    return () if rules.actions[space].effect else rules.copyable


def _why_not_space(position: Position, move: Move, only: int, *, with_die: bool) -> str:
    rules, parts = position.rules, read_space_move(move)
    if parts is None or parts.space not in rules.actions:
        examples = {"plain": f"{move.verb} 3", "copying": f"{move.verb} 6 as 3"}
        return msg("name a space, as in '{plain}' or '{copying}'", **examples).named(SPELLING)
    space, typed = parts.space, f"{move.verb} {parts.space}"
    if only and space != only:
        return msg("it has to be space {space}", space=only).named("wrong-space")
    if not (dice := position.dice_on(space)):
        return msg("no dice left on space {space}", space=space).named("no-dice")
    if not parts.action:
        reason = msg("a die is taken for no effect only when the turn could not go on otherwise")
        return reason.named("not-stuck")
    if parts.boost and not with_die:
        return msg("there is no boost without a die").named("no-boost")
    cost = position.space_cost(space, with_die=with_die)
    if parts.boost:
        cost += position.boost_cost
    if cost > position.krones:
        return position.too_dear(cost)
    if with_die and parts.marked not in dice:
        return _no_such_die(parts.marked).fill(space=space).named("no-such-die")
    if copies := _copies(rules, space):
        example = f"{typed} as {copies[0]}"
        return msg("say which action it copies, as in '{move}'", move=example).named(SPELLING)
    return msg("write it as '{move}', with any 'boost' last", move=typed).named(SPELLING)


def _no_such_die(marked: str) -> Message:
    if not marked:
        return msg("there is no plain die on space {space}")
    return msg("there is no {marked} die on space {space}", marked=as_typed("die", marked))


def _label(position: Position, move: Move, *, with_die: bool) -> str:
    parts = read_space_move(move)
    assert parts is not None
    if not parts.action:
        return msg("Take a {die} for no effect", die=parts.space)
    strength = position.strength(parts.space, with_die=with_die)
    name = position.rules.actions[parts.action].name
    if parts.boost:
        return msg("{action} at strength {strength}, boosted", action=name, strength=strength + 1)
    return msg("{action} at strength {strength}", action=name, strength=strength)


def _deeds(position: Position, move: Move, *, with_die: bool) -> Iterable[Deed]:
    """A die that is taken for no effect does nothing, so it can always be."""
    parts = read_space_move(move)
    assert parts is not None
    space, action, marked, boost = parts
    if not action:
        return
    facts = {"action": action, "strength": position.strength(space, with_die=with_die) + boost}
    if with_die:
        yield "die", {**facts, "die": space, "marked": marked, "dice": len(position.dice_on(space))}
    yield "action", facts
    if boost:
        yield "boost", facts


@frozen_class
class TakeDie(Choice):
    """Take the turn's die and perform its action."""

    optional = False
    space: int = 0
    """The only space allowed, if not 0."""

    def describe(self, rules: Ruleset) -> str:
        if self.space:
            return msg("take a die from space {space}", space=self.space)
        return msg("take a die")

    def moves(self, position: Position) -> Sequence[Move]:
        rules, me, dice = position.rules, position._me, position._state.dice
        costs, boost_cost = rules.fees, rules.numbers.boost_cost
        if me.powers.modifiers or rules.registry.adjusters:
            boost_cost = position.boost_cost
            if position._is_changed("action_fee") or position._is_changed("space_cost"):
                costs = tuple(map(position.space_cost, rules.actions))
        marked: tuple[tuple[str, int], ...] = ()
        if rules.marked_dice:
            marked = tuple(zip(rules.marked_dice, dice, strict=False))
            dice = dice[len(marked) :]
        plain, krones = frozenset(dice), me.stock[KRONES]
        return _die_moves(rules.copyable, marked, plain, costs, boost_cost, krones, self.space)

    def idle_moves(self, position: Position) -> list[Move]:
        """The dice that can be taken for no effect, so that a turn that has begun can end."""
        return [
            move("die", space, *filter(None, [marked]), "idle")
            for space in position.rules.actions
            for marked in dict.fromkeys(position.dice_on(space))
        ]

    def play(self, table: Table, move: Move) -> None:
        parts = read_space_move(move)
        assert parts is not None
        space, action, marked, boost = parts
        if action:
            cost = table.space_cost(space) + (table.boost_cost if boost else 0)
        else:
            toll = table.quantity("space_cost", 0, {"space": space, "die": space})
            cost = toll if toll <= table.krones else 0
        table.pay_krones(cost)
        table.take_die(space, marked, action, boost)

    def label(self, position: Position, move: Move) -> str:
        return _label(position, move, with_die=True)

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return _deeds(position, move, with_die=True)

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "die":
            return None
        return _why_not_space(position, move, self.space, with_die=True)


@frozen_class
class ExtraAction(Effect):
    """After everything else, perform the action of a space with dice, without taking one."""

    def describe(self, rules: Ruleset) -> str:
        return msg("perform an extra action without taking a die")

    def brief(self, rules: Ruleset) -> str:
        return msg("extra action")

    def resolve(self, table: Table) -> None:
        table.later(ChooseAction())


@frozen_class
class ChooseAction(Choice):
    """Choose the space for an extra action."""

    space: int = 0
    """The only space allowed, if not 0."""

    def describe(self, rules: Ruleset) -> str:
        return msg("perform an extra action, without taking a die")

    def _others(self, position: Position) -> Sequence[Choice]:
        return () if self.space else position.rules.registry.offers["extra_action"]

    def _other_for(self, position: Position, move: Move) -> Choice | None:
        return next((c for c in self._others(position) if move in c.moves(position)), None)

    def moves(self, position: Position) -> Sequence[Move]:
        rules = position.rules
        moves = [
            move
            for space in rules.actions
            if self.space in (0, space)
            and position.dice_on(space)
            and position.space_cost(space, with_die=False) <= position.krones
            for move in _space_moves("action", space, _copies(rules, space), ("",), False)
        ]
        return moves + [move for other in self._others(position) for move in other.moves(position)]

    def play(self, table: Table, move: Move) -> None:
        if other := self._other_for(table, move):
            other.play(table, move)
        elif parts := read_space_move(move):
            table.pay_krones(table.space_cost(parts.space, with_die=False))
            table.perform_action(parts.action, table.strength(parts.space, with_die=False))
            table._signal("space", {"space": parts.space, "die": 0})

    def label(self, position: Position, move: Move) -> str:
        if other := self._other_for(position, move):
            return other.label(position, move)
        return _label(position, move, with_die=False)

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        if other := self._other_for(position, move):
            return other.deeds(position, move)
        return _deeds(position, move, with_die=False)

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb == "action":
            return _why_not_space(position, move, self.space, with_die=False)
        reasons = (other.refusal(position, move) for other in self._others(position))
        return next(filter(None, reasons), None)


@frozen_class
class Reroll(Choice):
    """Put a die in the dustbin, a plain one if there is one, and roll the others again."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return msg("choose the die that goes to the dustbin")

    def moves(self, position: Position) -> Sequence[Move]:
        marked, dice = position.rules.marked_dice, position._state.dice
        if any(dice[len(marked) :]):
            return (move("bin"),)
        return [move("bin", name) for name, face in zip(marked, dice, strict=False) if face]

    def play(self, table: Table, move: Move) -> None:
        state, marked = table._state, "".join(move.args)
        table.turn_die(max(state.dice[len(table.rules.marked_dice) :], default=0), 0, marked)
        table.emit("dustbin", {"marked": marked})
        state.waiting = ()
        if any(state.dice):
            table.roll()

    def label(self, position: Position, move: Move) -> str:
        if not move.args:
            return msg("Put the die in the dustbin")
        return msg("Put the {marked} die in the dustbin", marked=as_typed("die", move.args[0]))
