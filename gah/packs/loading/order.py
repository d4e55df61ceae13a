"""Which packs a choice switches on, and the order in which they apply."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from gah.engine.model.errors import SetupError
from gah.packs.reading.faults import Fault, FaultyPack
from gah.packs.reading.manifest import BASE
from gah.packs.reading.pack import Pack
from gah.text import msg
from gah.text.quoting import nearest


def with_requirements(ids: Iterable[str], known: Mapping[str, Pack]) -> set[str]:
    """These packs, the base game and all that they require, whether it is there or not."""
    found, waiting = set(), [BASE, *ids]
    while waiting:
        if (id := waiting.pop()) not in found:
            found.add(id)
            waiting += known[id].manifest.requires if id in known else ()
    return found


def ordered(ids: Iterable[str], known: Mapping[str, Pack]) -> tuple[Pack, ...]:
    """The packs of a game: the base game, then by `requires` and `after`, then by id."""
    packs = {id: known[id] for id in sorted(with_requirements(ids, known)) if id in known}
    if missing := [fault for pack in packs.values() for fault in _missing(pack, known)]:
        raise FaultyPack([*missing, *(fault for pack in packs.values() for fault in pack.faults)])
    for id, pack in packs.items():
        for other in pack.manifest.conflicts:
            if other in packs:
                problem = msg("The pack {pack} conflicts with {other}. Switch one off.")
                raise SetupError(problem.fill(pack=repr(id), other=repr(other)))
    sorter = TopologicalSorter({id: _before(pack, packs) for id, pack in packs.items()})
    try:
        sorter.prepare()
    except CycleError as error:
        raise FaultyPack([_cycle(error.args[1][::-1], packs)]) from None
    order: list[Pack] = []
    ready: list[str] = []
    while sorter.is_active():
        for id in sorter.get_ready():
            heapq.heappush(ready, id)
        order.append(packs[heapq.heappop(ready)])
        sorter.done(order[-1].id)
    return tuple(order)


def _before(pack: Pack, packs: Mapping[str, Pack]) -> list[str]:
    manifest = pack.manifest
    return [
        id for id in (BASE, *manifest.requires, *manifest.after) if id in packs and id != pack.id
    ]


def _missing(pack: Pack, known: Mapping[str, Pack]) -> Iterable[Fault]:
    for number, id in enumerate(pack.manifest.requires, 1):
        if id not in known:
            close = nearest(id, (other for other in known if other != pack.id))
            advice = f"did you mean {close!r}?" if close else "install it first"
            yield pack.fault(f"requires[{number}]", f"the pack {id!r} is missing; {advice}")


def _cycle(ids: list[str], packs: Mapping[str, Pack]) -> Fault:
    pack = packs[ids[0]]
    field = "requires" if ids[1] in pack.manifest.requires else "after"
    return pack.fault(field, f"these packs form a cycle: {' after '.join(ids)}; break it")
