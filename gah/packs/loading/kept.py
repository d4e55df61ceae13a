"""The mods that a player keeps on, in every game that they fit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from gah.engine.model.errors import GahError
from gah.packs.loading.catalog import faults_of, mix_for, setup_for
from gah.packs.reading.faults import Fault
from gah.packs.reading.pack import Pack
from gah.packs.reading.sources import packs_by_id
from gah.text import msg


def with_kept(kept: Sequence[str], seats: Sequence[str], packs: Sequence[str]) -> tuple[str, ...]:
    """These packs, and each kept mod that fits their game.

    One fits if the game can be played with it, it does something there, and it switches no
    other pack on that is not kept too.
    """
    chosen, known = tuple(packs), packs_by_id() if kept else {}
    for id in kept:
        if id in chosen or id not in known:
            continue
        try:
            before = mix_for(chosen, seats, known).rules.packs
            mix = mix_for((*chosen, id), seats, known)
            setup_for(mix.rules, seats, {})
        except GahError:
            continue
        does_something = mix.merger.edits(known[id]) or known[id].manifest.plugin
        if does_something and set(mix.rules.packs) <= {*before, *kept}:
            chosen += (id,)
    return chosen


def broken_among(kept: Sequence[str]) -> list[str]:
    """A notice for each that no game can have."""
    known = packs_by_id() if kept else {}
    text = msg("The mod {mod} is kept on, but is broken and left out. The Mods screen says why.")
    return [text.fill(mod=id) for id in kept if id in known and first_fault(known[id], known)]


def first_fault(mod: Pack, known: Mapping[str, Pack]) -> Fault | None:
    """Of a mod by itself, or with one of the packs that it changes."""
    games = [[], *([other] for other in mod.manifest.after if other in known)]
    return next((fault for others in games for fault in faults_of(mod, known, others)), None)
