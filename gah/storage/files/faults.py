"""The ways in which a file cannot be used."""

from pathlib import Path

from gah.engine.model.errors import SaveError
from gah.text.finishing import closed, escaped


class Damage(SaveError):
    """What is wrong inside a file. Whoever knows the file's name reports it."""


class DamagedSave(SaveError):
    """A file that is empty, cut short, impossible, or no save at all."""

    def __init__(self, path: Path, problem: str, backup: Path | None = None) -> None:
        offer = f" Its backup, {backup.name}, is sound." if backup else ""
        super().__init__(escaped(f"{path} is damaged: {closed(problem)}{offer}"))
        self.backup = backup


class InUse(SaveError):
    """A file whose lock another window holds."""

    def __init__(self, path: Path) -> None:
        super().__init__(escaped(f"{path} is open in another gah. Close it there first."))


def cannot(verb: str, path: Path, error: OSError) -> SaveError:
    """The operating system's refusal, for the player."""
    return SaveError(escaped(f"Cannot {verb} {path}: {error.strerror or error}."))
