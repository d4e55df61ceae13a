"""Where the user's files are, and paths as typed. Nothing here creates a folder. Private."""

import os
import re
from pathlib import Path

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)


def typed_path(text: str | os.PathLike[str]) -> Path:
    """A path with `~` spelt out. `Path.expanduser` would raise for a name such as `~mine.zip`."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def is_device(name: str) -> bool:
    """Whether Windows keeps a file's name for a device, as it does `CON` and `nul.toml`."""
    return bool(_DEVICE.fullmatch(name.partition(".")[0].rstrip()))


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
