"""What a command says to a player, as opposed to a script or a modder."""

import os
from contextlib import AbstractContextManager

from gah.packs.languages.choice import language_for
from gah.storage.profile.settings import settings_as_found
from gah.text import say, speaking


def players_language() -> AbstractContextManager[None]:
    """Speak that of the app, where there is none yet."""
    return speaking(language_for(os.environ, settings_as_found().language).catalogue)


def for_the_player(text: str) -> str:
    """A message in that language."""
    with players_language():
        return say(text)
