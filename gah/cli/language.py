"""What a command says to a player, as opposed to a script or a modder."""

import os

from gah.packs.languages.choice import language_for
from gah.storage.profile.settings import settings_as_found
from gah.text import say, speaking


def for_the_player(text: str) -> str:
    """A message in the language of the app."""
    with speaking(language_for(os.environ, settings_as_found().language).catalogue):
        return say(text)
