"""The order in which a search tries each opening with each die, and when it has tried enough."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable
from math import inf
from typing import Generic, TypeVar

from gah.engine.model.moves import Move
from gah.engine.model.state import State
from gah.engine.runtime.position import Position
from gah.engine.vocabulary.effects.dice import read_space_move

Opening = TypeVar("Opening")
STRENGTH_VP, KRONE_VP = 2.0, 2.0
"""What a point of strength usually brings, and a krone costs."""
OTHER_DIE_VP = 3.0
"""What a marked die, or one that a card waits for, may bring beyond another for its action."""
UNTRIED = 1e6
PLUGINS = -1
"""Stands for the action where a plugin has a way of its own to take a die."""
Kind = tuple[int, str, int]
"""An action, the die's mark, and its face if a card cares."""


class DieQueue(Generic[Opening]):
    """An action brings much the same after any opening, so each try says how good the rest are.

    Every action gets one try. After that the pair that promises most is next.
    """

    def __init__(self) -> None:
        self._pairs: dict[Kind, list[tuple[float, int, Opening, Move]]] = {}
        self._gains: dict[Kind, float] = {}
        """The most that each kind of pair has brought beyond what it promised."""
        self._by_action: dict[int, float] = {}
        self.best, self._count = -inf, 0
        self._tried: tuple[Kind, float] = ((0, "", 0), 0.0)

    def add(self, opening: Opening, state: State, value: float, dice: Iterable[Move]) -> None:
        """Queue the dice that can follow an opening."""
        me = Position(state, state.to_move)
        has_triggers = "die" in state.players[me.seat].powers.triggers
        spaces: dict[int, float] = {}
        for move in dice:
            if move.verb != "die" or not (parts := read_space_move(move)):
                self._add((PLUGINS, str(move), 0), value, opening, move)
                continue
            space, action, marked, boost = parts
            if space not in spaces:
                spaces[space] = STRENGTH_VP * me.strength(space) - KRONE_VP * me.space_cost(space)
            hope = value + spaces[space] + boost * (STRENGTH_VP - KRONE_VP * me.boost_cost)
            self._add((action, marked, space if has_triggers else 0), hope, opening, move)

    def _add(self, kind: Kind, hope: float, opening: Opening, move: Move) -> None:
        self._count += 1
        insort(self._pairs.setdefault(kind, []), (hope, -self._count, opening, move))

    @property
    def has_tried_each_action(self) -> bool:
        """Whether all that is left is another way to an action that has been tried."""
        return all(kind[0] in self._by_action or not pairs for kind, pairs in self._pairs.items())

    def pop(self, slack: float) -> tuple[Opening, Move] | None:
        """The next pair, unless none promises to come within `slack` VP of the best so far."""
        most, kind = -inf, None
        for each, pairs in self._pairs.items():
            if pairs and (hope := pairs[-1][0] + self._gain(each)) > most:
                most, kind = hope, each
        if kind is None or most + slack < self.best:
            return None
        hope, _, opening, move = self._pairs[kind].pop()
        self._tried = kind, hope
        return opening, move

    def _gain(self, kind: Kind) -> float:
        if kind in self._gains:
            return self._gains[kind]
        if kind[0] == PLUGINS:  # nothing says what it does, so each is tried while there is time
            return UNTRIED / 2
        return self._by_action.get(kind[0], UNTRIED) + OTHER_DIE_VP

    def report(self, value: float | None) -> None:
        """What the last pair came to, if to anything new."""
        kind, hope = self._tried
        if value is not None:
            self._gains[kind] = max(value - hope, self._gains.get(kind, -inf))
            self._by_action[kind[0]] = max(value - hope, self._by_action.get(kind[0], -inf))
            self.best = max(self.best, value)
