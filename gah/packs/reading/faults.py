"""What is wrong with a pack, and where."""

from collections.abc import Sequence

from gah.engine.model.errors import Lacking, PackError
from gah.frozen_classes import frozen_class
from gah.text import joined
from gah.text.finishing import escaped
from gah.text.quoting import shortened
from gah.windows import shown_path

MAX_FAULTS = 100
"""Checking stops here, so that a file that is wrong throughout is refused quickly."""


@frozen_class
class Fault:
    """One problem. Its text is safe to print."""

    file: str
    entry: str
    field: str
    problem: str
    line: int = 0

    def __str__(self) -> str:
        return str(self.message)

    @property
    def message(self) -> str:
        """For a player, who reads the problem in their language if it is a message."""
        line = f":{self.line}" if self.line else ""
        entry = f"[{shortened(self.entry, 120)}] " if self.entry else ""
        field = f"{shortened(self.field, 120)}: " if self.field else ""
        place = f"{shown_path(self.file)}{line}: {entry}{field}"
        return escaped(joined([place, message_of(self.problem)], ""))


def message_of(problem: str) -> str:
    """A problem as the message that it was made from, if any."""
    return problem.text if isinstance(problem, Lacking) else problem


class FaultyPack(PackError):
    """Every fault that was found, a line each."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        unique = dict.fromkeys(faults)
        self.faults = tuple(sorted(unique, key=lambda f: (f.file, f.line)))[:MAX_FAULTS]
        super().__init__(self.faults)

    def __str__(self) -> str:
        lines = [str(fault) for fault in self.faults]
        if len(lines) == MAX_FAULTS:
            lines.append(f"Checking stopped at {MAX_FAULTS} faults.")
        return "\n".join(lines)
