"""The versions of the save format, and the way from each to the next.

A release may add a step, a pile, a tally, a note, or a field of the position that is empty by
default, and still read every save as it is. Anything else (a renamed step, pile, move or effect,
a field that changes its meaning) raises `FORMAT` and adds a migration here.
"""

from collections.abc import Callable
from typing import Any

from gah.engine.model.errors import SaveError
from gah.storage.files.faults import Damage
from gah.storage.format.values import SavedValue
from gah.text import msg

Document = dict[str, Any]

END = "complete = true"
CUT_SHORT = msg("it is cut short, or not a saved game")
EMPTY = msg("it is empty")

FORMAT = 1
MIGRATIONS: dict[int, Callable[[Document], Document]] = {}
"""What turns a parsed save of each older format into one of the next."""


class NewerFormat(SaveError):
    """A file that this release must neither read nor write."""

    def __init__(self, found: int, known: int) -> None:
        self.brief = msg(
            "from a newer release of gah (format {found}; this one reads up to {known}). "
            "Upgrade gah to open it",
            found=found,
            known=known,
        )
        """For a list of files."""
        super().__init__(
            msg(
                "it is from a newer release of gah (format {found}; this one reads up to {known}). "
                "Upgrade gah to open it",
                found=found,
                known=known,
            )
        )


def format_of(document: Document, known: int) -> int:
    """The format of a save, or of another of gah's files, which has to be a known one."""
    if (found := SavedValue(document)["format"].number(1)) > known:
        raise NewerFormat(found, known)
    return found


def check_whole(document: Document) -> None:
    """Refuse what is no save, a newer one, or only the start of one."""
    if "format" not in document:
        raise Damage(CUT_SHORT if document else EMPTY)
    format_of(document, FORMAT)
    end = document.get("end")
    if not isinstance(end, dict) or end.get("complete") is not True:
        raise Damage(CUT_SHORT)


def migrated(document: Document) -> Document:
    """A save in today's format."""
    for version in range(format_of(document, FORMAT), FORMAT):
        document = MIGRATIONS[version](document)
    return document
