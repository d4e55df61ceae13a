"""A run of moves in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Sequence
from itertools import groupby

from gah.engine.model.moves import Move
from gah.engine.model.state import State
from gah.engine.runtime.flow import Flow
from gah.engine.views import labels
from gah.text import msg


def in_words(start: State, moves: Sequence[Move], but: Container[Move] = ()) -> tuple[str, ...]:
    """The moves of the seat that begins, as they read when their time comes.

    The items for one guest are one step, and so is a move that is repeated.
    """
    state, steps = start.copy(), []
    for move in moves:
        if state.to_move == start.to_move and move not in but:
            steps.append((move, _as_step(move, labels.label(state, move))))
        Flow(state).play(move)
    words: list[str] = []
    for guest, run in groupby(
        steps, lambda step: step[0].args[-1] if step[0].verb == "give" else ""
    ):
        if guest in start.rules.guests:
            items = start.rules.describe_goods(Counter(move.args[0] for move, _ in run))
            name = start.rules.guests[guest].name
            words.append(msg("Give {items} to {guest}", items=items, guest=name))
        else:
            words += [_repeated([text for _, text in same]) for _, same in groupby(run)]
    return tuple(words)


def _as_step(move: Move, label: str) -> str:
    """A label leaves out what its question says."""
    if move.verb == "die":
        return msg("Take a {die}: {action}", die="".join(move.args[:1]), action=label)
    return msg("Gain {goods}", goods=label) if move.verb == "gain" else label


def _repeated(texts: Sequence[str]) -> str:
    return msg("{step} ({n} times)", step=texts[0], n=len(texts)) if texts[1:] else texts[0]
