"""Where the user's files are. Nothing here creates a folder. Private."""

import os
from pathlib import Path

from gah.files import typed_path


def home() -> Path:
    """The folder for everything but the settings: `GAH_HOME`, or the platform's own."""
    if override := os.environ.get("GAH_HOME"):
        return typed_path(override)
    from platformdirs import user_data_path

    return user_data_path("gah", appauthor=False)


def settings_folder() -> Path:
    """The folder of the settings file."""
    if os.environ.get("GAH_HOME"):
        return home()
    from platformdirs import user_config_path

    return user_config_path("gah", appauthor=False)


def saves_folder() -> Path:
    """The folder of the saved games."""
    return home() / "saves"


def mods_folder() -> Path:
    """The folder of the user's packs."""
    return home() / "mods"
