"""What the player has chosen, kept in `settings.toml`."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Self

from gah.folders import SETTINGS, settings_folder
from gah.storage.files import disk
from gah.storage.files.faults import Damage
from gah.storage.format import versions
from gah.storage.format.values import SavedValue
from gah.storage.profile import recovery
from gah.text import msg
from gah.text.quoting import suggestion

FORMAT = 1
MAX_SETTINGS_BYTES = 100_000
SPEEDS = ("slow", "normal", "fast", "instant")
_TITLE = "# The settings of gah. It writes this file anew, without comments, when one changes.\n"


def settings_path() -> Path:
    """Where the settings are kept."""
    return settings_folder() / SETTINGS


@dataclass(frozen=True)
class LastGame:
    """The last choice on the new-game screen."""

    seats: tuple[str, ...] = ()
    packs: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)


@dataclass
class Settings:
    """Change the fields, then `save`."""

    theme: str = "dark"
    ascii: bool = False
    speed: str = "normal"
    """How fast an opponent's turn is told: one of `SPEEDS`."""
    hand_over: bool = True
    keys: dict[str, str] = field(default_factory=dict)
    """The keys of each binding that the player has changed, by its id."""
    last_game: LastGame = field(default_factory=LastGame)
    lessons: bool = True
    """Whether a guided game shows its lessons."""
    safe_characters: bool = True
    """Whether to avoid what an East Asian locale or the Linux console may draw wrongly."""

    def __post_init__(self) -> None:
        self.notices: list[str] = []
        """What the player should be told about the file."""
        self._on_disk: dict[str, Any] | None = None

    @classmethod
    def load(cls) -> Self:
        """The saved settings, or the defaults and a notice if the file cannot be used."""
        path, notices = settings_path(), list[str]()
        settings = recovery.read_or_recover(path, partial(cls._read, path), notices) or cls()
        settings.notices += notices
        settings._on_disk = asdict(settings)
        return settings

    def save(self) -> None:
        """Write the fields that were changed here, so that another window's changes stay."""
        import tomli_w  # few runs change a setting

        path, mine = settings_path(), asdict(self)
        known = self._on_disk or {}
        changed = {key: value for key, value in mine.items() if value != known.get(key)}
        with recovery.shared_lock(disk.real(path)):
            others = recovery.recover(path, partial(self._read, path), self.notices)
            document = {"format": FORMAT, **(asdict(others) if others else mine), **changed}
            text = _TITLE + tomli_w.dumps(document)
            disk.write_whole(disk.real(path), text.encode(errors="replace"))
        self._on_disk = mine

    @classmethod
    def _read(cls, path: Path) -> Self | None:
        return recovery.read_if_there(path, MAX_SETTINGS_BYTES, cls._decode)

    @classmethod
    def _decode(cls, document: versions.Document) -> Self:
        if not document:
            raise Damage(versions.EMPTY)
        versions.format_of({"format": FORMAT, **document}, FORMAT)  # one typed by hand has none
        saved, defaults = SavedValue(document), cls()
        last, speed = saved.get("last_game", {}), saved.get("speed", defaults.speed)
        if speed.text().lower() not in SPEEDS:
            raise speed.fault(msg("{field} must be one of: {words}"), words=", ".join(SPEEDS))
        settings = cls(
            theme=saved.get("theme", defaults.theme).text().lower(),
            ascii=saved.get("ascii", defaults.ascii).flag(),
            speed=speed.text().lower(),
            hand_over=saved.get("hand_over", defaults.hand_over).flag(),
            lessons=saved.get("lessons", defaults.lessons).flag(),
            safe_characters=saved.get("safe_characters", defaults.safe_characters).flag(),
            keys=_texts_by_key(saved.get("keys", {})),
            last_game=LastGame(
                seats=last.get("seats", []).texts(),
                packs=last.get("packs", []).texts(),
                options=_texts_by_key(last.get("options", {})),
            ),
        )
        known = ["format", *asdict(defaults)]
        unknown = msg("settings.toml has no setting {key}; {advice}")
        settings.notices += [
            unknown.fill(key=repr(key), advice=suggestion(key, known))
            for key in document
            if key not in known
        ]
        return settings


def _texts_by_key(table: SavedValue, prefix: str = "") -> dict[str, str]:
    """An id with a dot is the same with or without quotes, and several keys may be a list."""
    texts: dict[str, str] = {}
    for key, value in table.items():
        if isinstance(value.raw, dict):
            texts |= _texts_by_key(value, f"{prefix}{key}.")
        else:
            is_list = isinstance(value.raw, list)
            texts[prefix + key] = ",".join(value.texts()) if is_list else value.text()
    return texts
