"""Grand Austria Hotel, an unofficial fan edition.

The names here and in `gah.plugin` are public. Every other module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gah.engine.game import Game, View
    from gah.engine.model.errors import GahError, IllegalMove, PackError, SaveError, SetupError
    from gah.engine.model.events import Event
    from gah.engine.model.moves import Move
    from gah.packs.loading.new_game import new_game
    from gah.storage.api import load, save

__all__ = [
    "Event",
    "GahError",
    "Game",
    "IllegalMove",
    "Move",
    "PackError",
    "SaveError",
    "SetupError",
    "View",
    "load",
    "new_game",
    "save",
]

_HOMES = {
    "Event": "gah.engine.model.events",
    "GahError": "gah.engine.model.errors",
    "Game": "gah.engine.game",
    "IllegalMove": "gah.engine.model.errors",
    "Move": "gah.engine.model.moves",
    "PackError": "gah.engine.model.errors",
    "SaveError": "gah.engine.model.errors",
    "SetupError": "gah.engine.model.errors",
    "View": "gah.engine.game",
    "load": "gah.storage.api",
    "new_game": "gah.packs.loading.new_game",
    "save": "gah.storage.api",
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        """Each is imported when it is first used, so that the command can prepare for that."""
        if name == "plugin":
            return import_module("gah.plugin")
        if name not in _HOMES:
            raise AttributeError(f"module 'gah' has no attribute {name!r}")
        globals()[name] = found = getattr(import_module(_HOMES[name]), name)
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
