"""Where the user's files are, and paths as typed. Nothing here creates a folder. Private."""

import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path

from gah.windows import is_windows

HOME_VARIABLE = "GAH_HOME"
SAVES, MODS, RECORDS, SETTINGS = "saves", "mods", "records.toml", "settings.toml"
PROGRESS, HOSTING = "progress.toml", "hosting.toml"
_MACOS_FOLDER = "~/Library/Application Support/gah"
_TILDE_IN_A_NAME = re.compile(r"~[^/\\]")
_QUOTED = re.compile(r"""(?:& )?(".+"|'.+'|\u201c.+\u201d)""")  # PowerShell adds the &
_SHELL_WORD = re.compile(r"""'.*'\\''|/.*\\[ ()&']""")  # as in 'Ada'\''s' and /My\ games


def typed_path(text: str | os.PathLike[str]) -> Path:
    """A path with `~` spelt out. In a name such as `~mine.zip` it is only a letter."""
    text = _unquoted(os.fspath(text))
    if is_windows() and _TILDE_IN_A_NAME.match(text):
        return Path(text)  # Windows would take any name for a user's, without looking
    return Path(os.path.expanduser(text))  # noqa: PTH111 - `Path`'s own raises for an unknown user


def _unquoted(text: str) -> str:
    """Without what a terminal or a file manager puts around a path that is dragged or copied."""
    if os.path.lexists(text):
        return text
    text = text.strip()
    if os.sep == "/" and _SHELL_WORD.match(text):
        with suppress(ValueError):
            (word,) = shlex.split(text)
            return word
    quoted = _QUOTED.fullmatch(text)
    return quoted[1][1:-1] if quoted else text


def home() -> Path:
    """The folder for everything but the settings: `GAH_HOME`, or the platform's own."""
    return _in_use(_homes(), SAVES, MODS, RECORDS, PROGRESS)


def settings_folder() -> Path:
    """The folder of the settings file."""
    if os.environ.get(HOME_VARIABLE):
        return home()
    from platformdirs import user_config_path

    return _in_use(_with_former_place(user_config_path("gah", appauthor=False)), SETTINGS)


def saves_folder() -> Path:
    """The folder that new games are saved in."""
    return home() / SAVES


def saves_folders() -> list[Path]:
    """Every folder that may hold saved games: that one, and on macOS perhaps a second."""
    return [folder / SAVES for folder in _homes()]


def mods_folder() -> Path:
    """The folder of the user's packs."""
    return home() / MODS


def cache_folder() -> Path:
    """The folder for what can be made again, and so may be deleted at any time."""
    if os.environ.get(HOME_VARIABLE):
        return home() / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("gah", appauthor=False)


def _homes() -> list[Path]:
    if override := os.environ.get(HOME_VARIABLE):
        return [typed_path(override)]
    from platformdirs import user_data_path

    return _with_former_place(user_data_path("gah", appauthor=False))


def _with_former_place(folder: Path) -> list[Path]:
    """On macOS, platformdirs once ignored the XDG variables, and an upgrade must hide no file."""
    if sys.platform == "darwin":
        former = typed_path(_MACOS_FOLDER)
        if os.path.realpath(former) != os.path.realpath(folder):
            return [folder, former]
    return [folder]


def _in_use(folders: list[Path], *names: str) -> Path:
    """The first of the folders that holds one of these names, or else the very first."""
    used = (folder for folder in folders if any(os.path.lexists(folder / name) for name in names))
    return next(used, folders[0])
