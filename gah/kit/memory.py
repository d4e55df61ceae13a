"""Pieces are drawn once. A move changes few of them, and a move of the cursor hardly any."""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from types import MappingProxyType
from typing import NamedTuple, ParamSpec

from gah.engine.runtime.panels import Cell
from gah.text.spelling import voice

P = ParamSpec("P")
KEPT = 4000
"""So many cells are kept of each kind of piece."""
_BY_VALUE = frozenset({int, bool, str, type(None), Cell})


class _Drawing(NamedTuple):
    rows: list[list[Cell]]
    cells: int
    held: list[object]
    """What counts by identity is kept alive, or something else could come to have that identity."""


def remembered(draw: Callable[P, list[list[Cell]]]) -> Callable[P, list[list[Cell]]]:
    """For a function whose rows depend only on its arguments and the reader's language.

    Numbers, texts, cells and collections of them count by value. Anything else, such as a card
    or a ruleset, counts by identity, and so must never change.
    """
    drawn: dict[Hashable, _Drawing] = {}
    cells, lock = 0, Lock()

    @wraps(draw)
    def recall(*args: P.args, **keywords: P.kwargs) -> list[list[Cell]]:
        nonlocal cells
        held: list[object] = []
        key = voice(), _key((args, keywords), held)
        if (found := drawn.get(key)) is None:
            rows = draw(*args, **keywords)
            found = _Drawing(rows, 1 + sum(map(len, rows)), held)
        with lock:  # a rehearsal draws boards too
            if drawn.pop(key, None) is None:
                cells += found.cells
                while cells > KEPT and drawn:
                    cells -= drawn.pop(next(iter(drawn))).cells
            drawn[key] = found
        return list(map(list, found.rows))

    return recall


def _key(value: object, held: list[object]) -> Hashable:
    if isinstance(value, dict | MappingProxyType):
        value = tuple(value.items())
    if isinstance(value, tuple | list):
        return tuple([part if type(part) in _BY_VALUE else _key(part, held) for part in value])
    held.append(value)
    return id, id(value)
