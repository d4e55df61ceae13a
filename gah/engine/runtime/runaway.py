"""Stops what a mod has set going for ever: a chain of effects, or a turn."""

from __future__ import annotations

from collections.abc import Iterable

from gah.engine.model.errors import EndlessPlay
from gah.engine.model.events import NO_SOURCE, Event, Source
from gah.engine.model.state import State
from gah.frozen import Frozen
from gah.text import id_of, msg

MAX_CHAIN = 5_000
"""Automatic steps between two questions. The longest real chains are under 100."""
MAX_PENDING = 500
MAX_MOVES_IN_STEP = 500
"""In one turn, or in one step outside the turns. The longest real ones have about 40."""
_EVENTS_BLAMED = 20
_CUT_SHORT = msg(
    "Play has gone on for {moves} moves without a new turn, so what is left of it is dropped"
).named("cut-short")


def endless_chain(state: State) -> EndlessPlay:
    """The error for effects that never come to a question."""
    sources = [*culprits(state.log), state.source]
    return EndlessPlay(
        f"Effects set each other off without end ({names_of(sources)}). "
        'Give one of their triggers a limit, such as limit = "turn".',
        (source.id for source in sources),
    )


def culprits(log: list[Event]) -> list[Source]:
    """What has acted last."""
    return [event.source for event in log[-_EVENTS_BLAMED:]]


def names_of(sources: Iterable[Source]) -> str:
    """Each card once, for a modder."""
    return ", ".join(sorted({source.name for source in sources} - {""})) or "a plugin's steps"


def cut_short(state: State) -> None:
    """Drop every pending effect. An error instead would leave the game with no way on."""
    state.drop_pending_work()
    note = Frozen(text=_CUT_SHORT.fill(moves=state.moves_in_step))
    state.log.append(Event("note", state.to_move, note, NO_SOURCE))


def was_cut_short(events: Iterable[Event]) -> bool:
    """Whether these events tell of `cut_short`."""
    return any(e.kind == "note" and id_of(e.facts["text"]) == _CUT_SHORT.id for e in events)
