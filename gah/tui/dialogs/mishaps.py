"""What the app asks when a game cannot be opened or saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from gah.engine.model.errors import GahError
from gah.session import DamagedSave
from gah.text import joined, msg
from gah.tui.dialogs.dialog import Answer, Dialog
from gah.tui.dialogs.questions import Confirm, Notice


def not_opened(error: GahError, open_save: Callable[[Path], None]) -> Dialog:
    """The reason, and for a damaged game the offer of its backup."""
    if not isinstance(error, DamagedSave):
        return Notice(msg("This game cannot be opened"), error.message)
    title = msg("This game is damaged")
    if not error.backup:
        return Notice(title, error.message)
    offer = msg("The backup goes on in a new file. The damaged one stays as it is.")
    yes = Answer(msg("Open the backup"), partial(open_save, error.backup))
    return Confirm(title, joined([error.message, offer], "\n\n"), yes, Answer(msg("Cancel")))


def not_saved(problem: str, leave: Callable[[], None]) -> Dialog:
    """Whether to leave all the same."""
    text = joined([problem, msg("The moves since it was last saved would be lost.")], "\n\n")
    answers = Answer(msg("Leave"), leave), Answer(msg("Stay"))
    return Confirm(msg("This game is not saved"), text, *answers, default=False)
