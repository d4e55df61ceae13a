"""Finds installed plugins, and lets those of one ruleset register."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, entry_points

import pluggy

from gah import plugin
from gah.engine.model.errors import PackError
from gah.engine.runtime.base_game import base_registry
from gah.engine.runtime.registry import Register, Registry
from gah.text import msg
from gah.text.finishing import escaped
from gah.text.quoting import quoted, shortened

GROUP = "gah.plugins"


class FaultyPlugin(PackError):
    """A plugin that is not installed, or that failed while it registered."""

    def __init__(self, problem: str, name: str) -> None:
        super().__init__(escaped(problem), name)
        self.name = name

    def __str__(self) -> str:
        return str(self.args[0])


@cache
def installed() -> dict[str, EntryPoint]:
    """The plugins that could be loaded, by name. None is imported."""
    return {point.name: point for point in entry_points(group=GROUP)}


@cache
def package_of(name: str) -> str:
    """The package that provides a plugin, if it is installed."""
    point = installed().get(name)
    return point.dist.name if point and point.dist else ""


def registry_with(plugins: Iterable[tuple[str, str]], challenges: bool = False) -> Registry:
    """The base game and these plugins, each given with the package that it came from."""
    registry = base_registry()
    manager = pluggy.PluginManager("gah")
    manager.add_hookspecs(plugin.Hooks)
    for name, package in plugins:
        if name not in installed():
            raise FaultyPlugin(_not_installed(name, package), name)
        try:
            others = manager.get_plugins()
            manager.register(installed()[name].load(), name)
            manager.check_pending()
            # One at a time, so that they run in order and a failure has a name.
            hook = manager.subset_hook_caller("gah_register", others)
            hook(register=Register(registry, name))
        except (Exception, SystemExit) as error:
            problem = msg("The plugin {name} failed to load: {error}.")
            raise FaultyPlugin(
                problem.fill(name=quoted(name), error=failure(error)), name
            ) from error
        if not hook.get_hookimpls():
            problem = msg("The plugin {name} has no function gah_register marked with @hookimpl.")
            raise FaultyPlugin(problem.fill(name=quoted(name)), name)
    if challenges:
        from gah.engine.challenges.course import add_challenges
        from gah.kit.goals import BOARD, draw_board

        add_challenges(registry)
        Register(registry).panel(plugin.Panel(BOARD, msg("Challenge"), draw_board))
    return registry


def each_installed() -> Iterator[Registry]:
    """One by one, since two may clash. One that fails is reported when its own pack loads."""
    for name in installed():
        with suppress(FaultyPlugin):
            yield registry_with([(name, package_of(name))])


def _not_installed(name: str, package: str) -> str:
    if package:
        problem = msg("The plugin {name} is not installed. Install the package {package}.")
    else:
        problem = msg("The plugin {name} is not installed. Install the package that has it.")
    return problem.fill(name=quoted(name), package=quoted(package))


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
