"""Finds listeners and adjusters that wait for a name which nothing registers.

Such a name may belong to a plugin that is not installed here, so it is never a fault.
"""

import warnings
from collections.abc import Iterator

from gah.engine.runtime.registry import Awaited, Registry
from gah.packs.loading.plugins import each_installed
from gah.packs.reading.pack import Pack
from gah.text.quoting import nearest, quoted


class MisspeltName(UserWarning):
    """A plugin waits for a name that is close to a known one."""


def unknown_names(pack: Pack, registry: Registry) -> Iterator[str]:
    """What a pack's plugin waits for, and neither this game nor any installed plugin has."""
    return _unknown(_absent(pack, registry), registry)


def warn_of_misspellings(pack: Pack, registry: Registry) -> None:
    """Other plugins are imported only to clear a name that is close to one of this game's."""
    absent = _absent(pack, registry)
    suspects = [wait for wait in absent if nearest(wait.name, _names(wait, registry))]
    for problem in _unknown(suspects, registry):
        warnings.warn(str(pack.fault("plugin", problem)), MisspeltName, stacklevel=1)


def _absent(pack: Pack, registry: Registry) -> list[Awaited]:
    waits = (wait for wait in registry.awaited if wait.plugin == pack.manifest.plugin)
    return [wait for wait in dict.fromkeys(waits) if wait.name not in _names(wait, registry)]


def _unknown(waits: list[Awaited], registry: Registry) -> Iterator[str]:
    registries = [registry, *each_installed()] if waits else []
    for wait in waits:
        known = list(dict.fromkeys(name for other in registries for name in _names(wait, other)))
        if wait.name not in known:
            code = "a listener" if wait.kind == "event" else "an adjuster"
            close = nearest(wait.name, known)
            advice = f"did you mean {close!r}?" if close else "is another plugin missing?"
            yield f"{code} waits for the unknown {wait.kind} {quoted(wait.name)}; {advice}"


def _names(wait: Awaited, registry: Registry) -> list[str]:
    return list(registry.events if wait.kind == "event" else registry.quantities)
