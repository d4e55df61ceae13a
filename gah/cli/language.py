"""What a command says to a player, as opposed to a script or a modder."""

import argparse
import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps

from gah.packs.languages.choice import language_for
from gah.storage.profile.settings import settings_as_found
from gah.text import say, speaking

Command = Callable[[argparse.Namespace], int]


def players_language() -> AbstractContextManager[None]:
    """Speak that of the app, where there is none yet."""
    return speaking(language_for(os.environ, settings_as_found().language).catalogue)


def in_players_language(run: Command) -> Command:
    """A command all of whose words are for the player."""

    @wraps(run)
    def speak(args: argparse.Namespace) -> int:
        with players_language():
            return run(args)

    return speak


def for_the_player(text: str) -> str:
    """A message in that language."""
    with players_language():
        return say(text)
