"""Finds installed plugins, and lets those of one ruleset register."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import EntryPoint, entry_points

import pluggy

from gah import plugin
from gah.engine.base import base_registry
from gah.engine.errors import PackError
from gah.engine.registry import Register, Registry

GROUP = "gah.plugins"


@cache
def installed() -> dict[str, EntryPoint]:
    """The plugins that could be loaded, by name. None is imported."""
    return {point.name: point for point in entry_points(group=GROUP)}


def package_of(name: str) -> str:
    """The package that provides a plugin, if it is installed."""
    point = installed().get(name)
    return point.dist.name if point and point.dist else ""


def registry_with(plugins: Iterable[tuple[str, str]]) -> Registry:
    """The base game and these plugins, each given with the package that it came from."""
    registry = base_registry()
    manager = pluggy.PluginManager("gah")
    manager.add_hookspecs(plugin.Hooks)
    for name, package in plugins:
        if name not in installed():
            source = f"the package {package!r}" if package else "the package that provides it"
            raise PackError(f"The plugin {name!r} is not installed. Install {source}.")
        try:
            others = manager.get_plugins()
            manager.register(installed()[name].load(), name)
            manager.check_pending()
            # One at a time, so that they run in order and a failure has a name.
            manager.subset_hook_caller("gah_register", others)(register=Register(registry))
        except Exception as error:
            raise PackError(f"The plugin {name!r} failed to load: {error!r}") from error
    return registry
