"""Grand Austria Hotel, an unofficial fan edition.

The names here and in `gah.plugin` are public. Every other module is private.
"""

from gah.bots.api import suggest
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
    "suggest",
]
