"""Commands for the player to type, which work in the shell that started gah. Private."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from gah.windows import is_windows

NAME = "gah"
_MAIN_MODULE = Path(__file__).with_name("__main__.py")
_SET_BY_UV = "UV_RUN_RECURSION_DEPTH"
_PLAIN_ON_WINDOWS = re.compile(r"[\w.:~+-]*")


def command(*arguments: str) -> str:
    """The line that runs this same gah with some arguments, from any folder."""
    program, *flags = _launcher()
    return _line(program, [*flags, *arguments])


def pip_command(*arguments: str) -> str:
    """The line that runs pip for the Python that runs this gah."""
    return _line(_shortest(Path(sys.executable)), ["-m", "pip", *arguments])


def _line(program: str, arguments: list[str]) -> str:
    if not is_windows():
        return shlex.join([program, *arguments])
    # PowerShell takes a line that starts with a quote for text, so only folders' names get them.
    program = "\\".join(map(_quoted_for_windows, program.split("\\")))
    return " ".join([program, *map(_quoted_for_windows, arguments)])


def _launcher() -> list[str]:
    started = Path(sys.argv[0]).absolute()
    if started == _MAIN_MODULE:
        return [_shortest(Path(sys.executable)), "-m", NAME]
    if started.stem.lower() == NAME:
        return [_shortest(started)]
    return [NAME]  # another program has called `main`


def _shortest(program: Path) -> str:
    """Its name alone, if the player's own PATH leads to it. `uv run` lends gah a longer one."""
    found = None if _SET_BY_UV in os.environ else shutil.which(program.name)
    if found and Path(found).is_absolute() and _is_same_program(Path(found), program):
        return program.stem if program.suffix.lower() == ".exe" else program.name
    return str(program)


def _is_same_program(one: Path, other: Path) -> bool:
    """By their folders: the Python of an environment is a link to one that has no gah."""
    return one.parent.resolve() == other.parent.resolve()


def _quoted_for_windows(word: str) -> str:
    """Double quotes are the only kind that both cmd and PowerShell know."""
    return word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"'
