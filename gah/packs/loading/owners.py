"""Finds the pack that an unknown word belongs to. It runs only once there is a fault."""

from collections.abc import Collection, Iterable, Mapping

from gah.engine.model.errors import Lacking, PackError
from gah.packs.loading.plugins import registry_with
from gah.packs.reading.pack import Pack
from gah.text.quoting import quoted


def with_owner(problem: Lacking, packs: Iterable[Pack]) -> str:
    """The problem, or what to do about it if one of these packs, which are off, has the word."""
    for pack in packs:
        kinds = pack.kinds_with(problem.id.removeprefix(f"{pack.id}:"))
        kinds |= {kind for kind, words in _words_of(pack).items() if problem.id in words}
        if kinds.intersection(problem.kinds or kinds):
            return (
                f"{quoted(problem.id)} belongs to the pack {pack.id!r}; add "
                f'requires = ["{pack.id}"] to pack.toml, or needs = ["{pack.id}"] to this entry'
            )
    return problem


def _words_of(pack: Pack) -> Mapping[str, Collection[str]]:
    """What a bundled pack's plugin adds. No other plugin is run for a game that does not ask."""
    if not pack.manifest.plugin or pack.source != "bundled":
        return {}
    try:
        own, base = registry_with([(pack.manifest.plugin, "")]), registry_with([])
    except PackError:
        return {}
    return {
        "kind": own.kinds.keys() - base.kinds.keys(),
        "field": {name for fields in own.fields.values() for name in fields},
        "effect": set(own.effects) - set(base.effects),
        "count": set(own.counts) - set(base.counts),
        "event": {name for name, topic in own.events.items() if topic.phrase} - base.events.keys(),
        "quantity": own.quantities.keys() - base.quantities.keys(),
        "deed": own.deeds.keys() - base.deeds.keys(),
    }
