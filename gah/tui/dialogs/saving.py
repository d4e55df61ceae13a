"""What the app asks to save the open game under a name, or in another place."""

from collections.abc import Callable
from pathlib import Path

from gah.engine.model.errors import SaveError
from gah.session import Session
from gah.text import joined, msg
from gah.tui.dialogs.questions import AskName


def ask_for_name(session: Session) -> AskName:
    """The name that the list of saves shows."""
    text = msg("The game goes on under this name, and is still saved after every move.")
    return _ask(msg("Save under a name"), text, session.name, session.save_as)


def ask_for_place(session: Session) -> AskName:
    """A folder or a file."""
    text = msg("Give a folder or a new file. The game is saved there from now on.")
    text = joined(filter(None, [session.problem, text]), "\n\n")
    return _ask(msg("Save to another place"), text, "~", lambda to: session.save_to(Path(to)))


def _ask(title: str, text: str, value: str, save: Callable[[str], None]) -> AskName:
    def accept(answer: str) -> str | None:
        try:
            save(answer)
        except SaveError as error:
            return error.message
        return None

    return AskName(title, text, value=value, accept=accept)
