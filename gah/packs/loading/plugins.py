"""Finds installed plugins, and lets those of one ruleset register."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import EntryPoint, entry_points

import pluggy

from gah import plugin
from gah.engine.model.errors import PackError
from gah.engine.runtime.base_game import base_registry
from gah.engine.runtime.registry import Register, Registry
from gah.text.finishing import escaped
from gah.text.quoting import quoted, shortened

GROUP = "gah.plugins"


class FaultyPlugin(PackError):
    """A plugin that is not installed, or that failed while it registered."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(name, problem)
        self.name = name
        self.problem = problem

    def __str__(self) -> str:
        return escaped(f"The plugin {quoted(self.name)} {self.problem}.")


@cache
def installed() -> dict[str, EntryPoint]:
    """The plugins that could be loaded, by name. None is imported."""
    return {point.name: point for point in entry_points(group=GROUP)}


@cache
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
            source = f"the package {quoted(package)}" if package else "the package that has it"
            raise FaultyPlugin(name, f"is not installed. Install {source}")
        try:
            others = manager.get_plugins()
            manager.register(installed()[name].load(), name)
            manager.check_pending()
            # One at a time, so that they run in order and a failure has a name.
            hook = manager.subset_hook_caller("gah_register", others)
            hook(register=Register(registry))
        except (Exception, SystemExit) as error:
            raise FaultyPlugin(name, f"failed to load: {failure(error)}") from error
        if not hook.get_hookimpls():
            raise FaultyPlugin(name, "has no function gah_register marked with @hookimpl")
    return registry


def failure(error: BaseException) -> str:
    """An error of a plugin's code in one line, with the place that raised it."""
    if isinstance(error, PackError):
        return str(error).rstrip(".")
    place, trace = "", error.__traceback__
    while trace:
        module = trace.tb_frame.f_globals.get("__name__", "")
        if not place or module.partition(".")[0] not in ("gah", "importlib", "pluggy"):
            place = f" in {module}, line {trace.tb_lineno}"
        trace = trace.tb_next
    return f"{type(error).__name__}{place}: {shortened(' '.join(str(error).split()), 200)}"
