"""`hosting.toml`: this computer's host key, and each hosted game's passwords, address and port.

There is one key for all games, since ssh remembers a key by address and port, and raises the alarm
when it meets another there.
"""

from __future__ import annotations

import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

import tomli_w

from gah.engine.model.errors import SaveError
from gah.folders import HOSTING, home
from gah.hosting import passwords
from gah.storage.files import disk
from gah.storage.files.faults import Damage
from gah.storage.format import versions
from gah.storage.format.values import SavedValue
from gah.storage.profile.recovery import read_if_there, shared_lock
from gah.text import Message, msg
from gah.text.finishing import closed, escaped
from gah.toml_files import decode_text, parse_toml
from gah.windows import is_windows, shown_path

FORMAT = 1
MAX_BYTES = 1_000_000
MOST_GAMES = 200
"""The games that were hosted longest ago give way."""
MAX_PORT = 65535
_TITLE = """\
# The host key and the seats' passwords of gah. Keep this file to yourself.
# Delete a password's line, and a new one is drawn when its game is next hosted.
"""


@dataclass
class HostedGame:
    """What has to stay the same when a game is hosted again."""

    name: str = ""
    """Only for whoever reads the file."""
    address: str = ""
    port: int = 0
    passwords: dict[str, str] = field(default_factory=dict)
    """By user."""


@dataclass
class Keyring:
    """What the file holds."""

    key: str = ""
    """The private key, in OpenSSH's format."""
    games: dict[str, HostedGame] = field(default_factory=dict)
    """By their ids, with the latest last."""

    def game(self, id: str) -> HostedGame:
        """A game's entry, new if need be, which is now the latest."""
        self.games[id] = self.games.pop(id, HostedGame())
        self.games = dict(list(self.games.items())[-MOST_GAMES:])
        return self.games[id]


def keyring_path() -> Path:
    """Where it is kept."""
    return home() / HOSTING


def read_keyring() -> Keyring:
    """The file, an empty keyring if there is none, or `SaveError`."""
    try:
        return read_if_there(keyring_path(), MAX_BYTES, _decode) or Keyring()
    except Damage as error:
        raise damaged(error.message) from error


@contextmanager
def changing_keyring(warn: Callable[[Message], None]) -> Iterator[Keyring]:
    """Read the file, and write any change back for its owner alone. Another host waits."""
    path = disk.real(keyring_path())
    with shared_lock(path):
        before = _encode(keyring := read_keyring())
        yield keyring
        was_open = _is_open_to_others(path)
        if was_open or _encode(keyring) != before:
            disk.write_whole(path, _encode(keyring), secret=True)
    if _is_open_to_others(path):
        warning = msg("Others can read the passwords in {path}: its drive keeps no permissions.")
        warn(warning.fill(path=escaped(shown_path(path))))
    elif was_open:
        warning = msg(
            "Others could read {path} until now. Delete it for a new key and new passwords."
        )
        warn(warning.fill(path=escaped(shown_path(path))))


def damaged(problem: str) -> SaveError:
    """It is not set aside as settings are: new passwords would lock every friend out unawares."""
    text = msg(
        "{path} is damaged: {problem} Mend it, or delete it for a new key and new passwords."
    )
    return SaveError(escaped(text.fill(path=shown_path(keyring_path()), problem=closed(problem))))


def _is_open_to_others(path: Path) -> bool:
    """On Windows it is the user's folder that keeps others out."""
    others = stat.S_IRWXG | stat.S_IRWXO
    return not is_windows() and path.exists() and bool(path.stat().st_mode & others)


def _encode(keyring: Keyring) -> bytes:
    text = tomli_w.dumps({"format": FORMAT, **asdict(keyring)}, multiline_strings=True)
    return (_TITLE + text).encode()


def _decode(data: bytes) -> Keyring:
    versions.format_of(document := parse_toml(decode_text(data)), FORMAT)
    file = SavedValue(document)
    games = {id: _game(saved) for id, saved in file.get("games", {}).items()}
    return Keyring(file.get("key", "").of(str), games)


def _game(saved: SavedValue) -> HostedGame:
    return HostedGame(
        name=saved.get("name", "").text(),
        address=saved.get("address", "").text(),
        port=saved.get("port", 0).number(0, MAX_PORT),
        passwords={user: _password(each) for user, each in saved.get("passwords", {}).items()},
    )


def _password(saved: SavedValue) -> str:
    if not (isinstance(saved.raw, str) and passwords.FORM.fullmatch(saved.raw)):
        raise saved.fault(msg("{field} is no password that gah has drawn; delete its line"))
    return saved.raw
