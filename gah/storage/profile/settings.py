"""What the player has chosen, kept in `settings.toml`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from gah.engine.model.errors import SaveError
from gah.folders import SETTINGS, settings_folder
from gah.frozen_classes import frozen_class
from gah.storage.files import disk
from gah.storage.files.faults import CANNOT_WRITE, Damage, refused
from gah.storage.format import versions
from gah.storage.format.values import SavedValue
from gah.storage.profile import recovery
from gah.storage.profile.settings_text import Place, SettingsText, leaves
from gah.text import msg
from gah.text.finishing import closed, escaped
from gah.text.quoting import grouped, quoted, suggestion

T = TypeVar("T")

FORMAT = 1
MAX_SETTINGS_BYTES = 100_000
SPEEDS = ("slow", "normal", "fast", "instant")
_TITLE = "# The settings of gah."
_FORMER_TITLE = f"{_TITLE} It writes this file anew, without comments, when one changes."
_NO_FILE = SettingsText("", {})


def settings_path() -> Path:
    """Where the settings are kept."""
    return settings_folder() / SETTINGS


@frozen_class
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
    all_challenges_open: bool = False
    """Whether a challenge can be chosen without the stars that open it."""
    kept_mods: tuple[str, ...] = ()
    """The ids of the mods that are on in every game that they fit."""
    language: str = ""
    """A code such as `de`. Without one, the locale decides."""

    def __post_init__(self) -> None:
        self.notices: list[str] = []
        """What the player should be told about the file."""
        self._on_disk: dict[Place, object] | None = None

    @classmethod
    def load(cls) -> Self:
        """The saved settings. Whatever cannot be used keeps its default, and gets a notice."""
        path, notices = settings_path(), list[str]()
        file = recovery.read_or_recover(path, partial(_read, path), notices) or _NO_FILE
        reader = _SettingsReader(file)
        settings = cls(**reader.fields())
        settings.notices = notices + reader.notices
        settings._on_disk = settings._values()
        return settings

    def save(self) -> None:
        """Write the values that were changed here. The rest of the file stays as it is."""
        path, mine = settings_path(), self._values()
        with recovery.shared_lock(disk.real(path)):
            if file := recovery.recover(path, partial(_read, path), self.notices):
                known = self._on_disk or Settings(**_SettingsReader(file).fields())._values()
                changes = {at: mine.get(at) for at in mine | known if mine.get(at) != known.get(at)}
            else:
                file, changes = self._as_new_file(), {}
            disk.write_whole(disk.real(path), _changed(file, changes, path))
        self._on_disk = mine

    def _as_new_file(self) -> SettingsText:
        import tomli_w  # few runs change a setting

        document = {"format": FORMAT, **asdict(self)}
        return SettingsText(f"{_TITLE}\n{tomli_w.dumps(document)}", document)

    def _values(self) -> dict[Place, object]:
        return dict(leaves(asdict(self)))


def kept_mods() -> tuple[str, ...]:
    """That one setting."""
    return settings_as_found().kept_mods


def settings_as_found() -> Settings:
    """For a command. A damaged file is left for `Settings.load` to mend, and to tell of."""
    try:
        file = _read(settings_path()) or _NO_FILE
    except (Damage, SaveError):
        return Settings()
    return Settings(**_SettingsReader(file).fields())


def _read(path: Path) -> SettingsText | None:
    return recovery.read_if_there(path, MAX_SETTINGS_BYTES, _decode)


def _decode(data: bytes) -> SettingsText:
    file = SettingsText.read(data)
    if not file.text.strip():
        raise Damage(versions.EMPTY)
    if type(found := file.document.get("format")) is int and found > FORMAT:
        raise versions.NewerFormat(found, FORMAT)
    return file


def _changed(file: SettingsText, changes: Mapping[Place, object], path: Path) -> bytes:
    """The new file, or `SaveError` for one that could not be read."""
    try:
        data = file.changed(changes).replace(_FORMER_TITLE.encode(), _TITLE.encode())
    except ValueError as error:
        reason = msg("Its layout is too unusual; edit it by hand")
        raise refused(CANNOT_WRITE, path, reason) from error
    if len(data) > MAX_SETTINGS_BYTES:
        reason = msg("It would pass the limit of {limit} bytes", limit=grouped(MAX_SETTINGS_BYTES))
        raise refused(CANNOT_WRITE, path, reason)
    return data


class _SettingsReader:
    """Reads each value by itself, so that a wrong one costs no other."""

    def __init__(self, file: SettingsText) -> None:
        self._root = SavedValue(file.document)
        ignored = msg("Line {line} of settings.toml is ignored: it {problem}")
        self.notices: list[str] = [
            escaped(ignored.fill(line=slip.line, problem=closed(slip.problem)))
            for slip in file.slips
        ]

    def fields(self) -> dict[str, Any]:
        """Those of `Settings` that the file gives."""
        readers = {
            "format": lambda value: value.number(1),
            "language": lambda value: value.text().strip(),
            "theme": lambda value: value.text().strip().lower(),
            "ascii": SavedValue.flag,
            "speed": _speed,
            "hand_over": SavedValue.flag,
            "keys": self._texts_by_key,
            "last_game": self._last_game,
            "lessons": SavedValue.flag,
            "safe_characters": SavedValue.flag,
            "all_challenges_open": SavedValue.flag,
            "kept_mods": SavedValue.texts,
        }
        fields = self._table(self._root, readers)
        fields.pop("format", None)
        return fields

    def _last_game(self, table: SavedValue) -> LastGame:
        texts = SavedValue.texts
        readers = {"seats": texts, "packs": texts, "options": self._texts_by_key}
        return LastGame(**self._table(table, readers))

    def _table(
        self, table: SavedValue, readers: Mapping[str, Callable[[SavedValue], object]]
    ) -> dict[str, Any]:
        fields = {}
        for key in table.of(dict):
            if key not in readers:
                notice = msg("settings.toml has no setting {key}; {advice}")
                advice = suggestion(key, readers)
                self.notices.append(notice.fill(key=quoted(table[key].path), advice=advice))
            elif (value := self._attempt(readers[key], table[key])) is not None:
                fields[key] = value
        return fields

    def _texts_by_key(self, table: SavedValue) -> dict[str, str]:
        """An id with a dot is the same with or without quotes."""
        texts = {}
        for place, raw in leaves(table.of(dict)):
            id = ".".join(place)
            is_sound = self._attempt(SavedValue.text, SavedValue(id, table.path)) is not None
            value = SavedValue(raw, f"{table.path}.{id}")
            if is_sound and (text := self._attempt(_one_or_several, value)) is not None:
                texts[id] = text
        return texts

    def _attempt(self, read: Callable[[SavedValue], T], value: SavedValue) -> T | None:
        try:
            return read(value)
        except Damage as error:
            notice = msg("A value in settings.toml is ignored: {problem}")
            self.notices.append(escaped(notice.fill(problem=closed(error.message))))
            return None


def _speed(value: SavedValue) -> str:
    if (speed := value.text().strip().lower()) not in SPEEDS:
        raise value.fault(msg("{field} must be one of: {words}"), words=", ".join(SPEEDS))
    return speed


def _one_or_several(value: SavedValue) -> str:
    return ",".join(value.texts()) if isinstance(value.raw, list) else value.text()
