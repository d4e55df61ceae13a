"""Effects on the dice of the Action board, and an action without any."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from gah.engine.model.chance import FACES
from gah.engine.model.errors import NotAmong
from gah.engine.model.events import Deed
from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import Choice, Countable, Effect, Range, Times
from gah.engine.model.state import DICE_ADDED
from gah.engine.vocabulary.extras.chance import roll_one
from gah.engine.vocabulary.refusals import choose_from
from gah.frozen_classes import frozen_class
from gah.text import listed, msg, plural

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

Faces = tuple[Annotated[int, Range(1, 6)], ...]
MAX_DICE_ADDED = 12
"""In one round, so that the board can show them."""


def _one_of(faces: Sequence[int]) -> str:
    return listed(map(str, faces), "or")


@frozen_class(kw_only=True)
class RerollAll(Effect):
    """Roll the dice on the Action board again."""

    faces: Faces = ()
    """Only those that show one of these."""

    def describe(self, rules: Ruleset) -> str:
        if self.faces:
            return msg("re-roll all dice that show {faces}", faces=_one_of(self.faces))
        return msg("re-roll all dice")

    def possible(self, position: Position) -> bool:
        return any(map(position.dice_on, self.faces or FACES))

    def resolve(self, table: Table) -> None:
        if self.possible(table):
            state, rolled = table._state, self.faces or FACES
            state.dice = tuple([roll_one(table) if face in rolled else face for face in state.dice])
            table.emit("roll", {"faces": sorted(filter(None, state.dice))}, reveals=True)


@frozen_class(kw_only=True)
class _OnADie(Choice):
    """A choice of dice on the Action board, one after the other."""

    times: Times = 1
    """How many at most."""
    faces: Faces = ()
    """Only dice that show one of these."""

    def _dice(self, position: Position) -> list[tuple[int, tuple[str, ...]]]:
        """Each kind of die on offer: its face, and what a move adds for a marked one."""
        return [
            (face, (marked,) if marked else ())
            for face in FACES
            if not self.faces or face in self.faces
            for marked in dict.fromkeys(position.dice_on(face))
        ]

    def _in_words(self) -> str:
        dice = (
            msg("a die")
            if self.times == 1
            else plural("up to {n} die", "up to {n} dice", self.times)
        )
        if not self.faces:
            return dice
        return msg("{dice} showing {faces}", dice=dice, faces=_one_of(self.faces))

    def _go_on(self, table: Table) -> None:
        if self.times > 1:
            table.later(replace(self, times=self.times - 1))

    def possible(self, position: Position) -> bool:
        return bool(self.moves(position))

    def refusal(self, position: Position, move: Move) -> str | None:
        moves = self.moves(position)
        return choose_from(moves) if moves and move.verb == moves[0].verb else None


def _die(position: Position, face: str, marked: Sequence[str]) -> str:
    if not marked:
        return msg("a {die}", die=face)
    return msg("a {marked} {die}", marked=position.rules.entries("die")[marked[0]].name, die=face)


@frozen_class(kw_only=True)
class RerollDie(_OnADie):
    """Roll dice of your choice again, one by one."""

    def describe(self, rules: Ruleset) -> str:
        return msg("re-roll {dice}", dice=self._in_words())

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("reroll", face, *marked) for face, marked in self._dice(position)]

    def play(self, table: Table, move: Move) -> None:
        start, end = int(move.args[0]), roll_one(table)
        table.turn_die(start, end, "".join(move.args[1:]))
        table.emit("die_rolled", {"start": start, "end": end}, reveals=True)
        self._go_on(table)

    def label(self, position: Position, move: Move) -> str:
        return msg("Re-roll {die}", die=_die(position, move.args[0], move.args[1:]))


@frozen_class(kw_only=True)
class TurnAnyDie(_OnADie):
    """Turn dice of your choice to other faces, which moves them to those spaces."""

    by: Annotated[int, Range(1, 5), Countable] = 5
    """The most pips up or down. A 6 and a 1 are five apart."""
    to: Faces = ()
    """The only faces that they may be turned to."""

    def describe(self, rules: Ruleset) -> str:
        dice = self._in_words()
        if self.to:
            dice = msg("{dice} into a {faces}", dice=dice, faces=_one_of(self.to))
        if self.by != len(FACES) - 1:
            text = plural("turn {dice} by {n} pip", "turn {dice} by up to {n} pips", self.by)
            return text.fill(dice=dice)
        return (
            msg("turn {dice}", dice=dice) if self.to else msg("turn {dice} to any face", dice=dice)
        )

    def moves(self, position: Position) -> Sequence[Move]:
        return [
            move("turn", start, "to", end, *marked)
            for start, marked in self._dice(position)
            for end in FACES
            if 0 < abs(start - end) <= self.by and (not self.to or end in self.to)
        ]

    def play(self, table: Table, move: Move) -> None:
        start, end = int(move.args[0]), int(move.args[2])
        table.turn_die(start, end, "".join(move.args[3:]))
        table.emit("die_turned", {"start": start, "end": end})
        self._go_on(table)

    def label(self, position: Position, move: Move) -> str:
        die = _die(position, move.args[0], move.args[3:])
        return msg("Turn {die} into a {end}", die=die, end=move.args[2])


@frozen_class(kw_only=True)
class RemoveDie(_OnADie):
    """Take dice of your choice off the Action board for this round. The last one stays."""

    def describe(self, rules: Ruleset) -> str:
        return msg("remove {dice} from the board", dice=self._in_words())

    def moves(self, position: Position) -> Sequence[Move]:
        if sum(map(bool, position._state.dice)) < 2:
            return ()
        return [move("discard", face, *marked) for face, marked in self._dice(position)]

    def play(self, table: Table, move: Move) -> None:
        table.turn_die(int(move.args[0]), 0, "".join(move.args[1:]))
        table.emit("die_removed", {"die": int(move.args[0])})
        self._go_on(table)

    def label(self, position: Position, move: Move) -> str:
        return msg("Remove {die}", die=_die(position, move.args[0], move.args[1:]))


@frozen_class(kw_only=True)
class AddDie(Choice):
    """Put one more die on the Action board, for this round."""

    optional = False

    faces: Faces = ()
    """The faces that you may give it. Without any, it is rolled."""

    def describe(self, rules: Ruleset) -> str:
        if not self.faces:
            return msg("roll one more die onto the board")
        if set(self.faces) == set(FACES):
            return msg("add a die to any space")
        return msg("add a die to space {faces}", faces=_one_of(self.faces))

    def possible(self, position: Position) -> bool:
        added = sum(seat.tally(DICE_ADDED, "round") for seat in position.everyone())
        return bool(position._state.dice) and added < MAX_DICE_ADDED

    def moves(self, position: Position) -> Sequence[Move]:
        if not self.possible(position):
            return ()
        return [move("add", face) for face in sorted(set(self.faces))] or [move("add")]

    def play(self, table: Table, move: Move) -> None:
        face = int(move.args[0]) if move.args else roll_one(table)
        table._state.dice += (face,)
        table.add_tally(DICE_ADDED, span="round")
        table.emit("die_added", {"die": face}, reveals=not move.args)

    def label(self, position: Position, move: Move) -> str:
        if not move.args:
            return msg("Roll one more die")
        return msg("Add a die to space {space}", space=move.args[0])


@frozen_class(kw_only=True)
class PerformAction(Choice):
    """Perform an action at a given strength, whatever dice there are, and without a fee."""

    optional = False

    actions: Faces = ()
    """The spaces whose actions you choose from. Without any, all that do not copy another."""
    strength: Times = 1
    """Its strength."""

    def describe(self, rules: Ruleset) -> str:
        if not self.actions:
            return msg("perform any action at strength {strength}", strength=self.strength)
        text = msg("perform action {actions} at strength {strength}")
        return text.fill(actions=_one_of(self.actions), strength=self.strength)

    def possible(self, position: Position) -> bool:
        return bool(position.allowed(self))

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("perform", n) for n in dict.fromkeys(self.actions or position.rules.copyable)]

    def play(self, table: Table, move: Move) -> None:
        table.perform_action(int(move.args[0]), self.strength)

    def label(self, position: Position, move: Move) -> str:
        name = position.rules.actions[int(move.args[0])].name
        return msg("{action} at strength {strength}", action=name, strength=self.strength)

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        return [("action", {"action": int(move.args[0]), "strength": self.strength})]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not set(self.actions) <= set(rules.copyable):
            yield "actions", NotAmong(map(str, rules.copyable))
