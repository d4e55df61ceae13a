"""Standard output and error, so that no letter is lost on the way to a terminal or a program."""

import errno
import io
import os
import sys
from pathlib import Path
from typing import TextIO

from gah.storage.files.names import as_typed
from gah.text.finishing import UNPRINTABLE, escaped
from gah.windows import is_windows, shown_path


def prepare_streams() -> None:
    """Escape what a locale lacks. Windows would give files and pipes a code page of 256 letters."""
    is_chosen = bool(os.environ.get("PYTHONIOENCODING"))
    for stream in (sys.stdout, sys.stderr):
        _reconfigure(stream, None, "backslashreplace")
        if is_windows() and not is_chosen and _is_piped(stream):
            _reconfigure(stream, "utf-8", "backslashreplace")


def print_data(text: str) -> None:
    """Print a command's last output, for a program to read: in a pipe it is always UTF-8."""
    if _is_piped(sys.stdout):
        _reconfigure(sys.stdout, "utf-8", "backslashreplace")
    print(text)


def print_path(path: Path) -> None:
    """Print a command's last line: in a pipe, as the very bytes that name the file."""
    text = shown_path(path)
    if _is_piped(sys.stdout) and not UNPRINTABLE.search(as_typed(text)):
        _reconfigure(sys.stdout, sys.getfilesystemencoding(), sys.getfilesystemencodeerrors())
        print(text)
    else:
        print(escaped(as_typed(text)))


def is_reader_gone(error: OSError) -> bool:
    """Whether an error only means that whoever was reading the output has read enough."""
    if is_windows() and error.errno == errno.EINVAL:
        return error.filename is None and _is_piped(sys.stdout)
    return isinstance(error, BrokenPipeError)


def drop_output() -> None:
    """Python flushes again as it exits, and would then print the error after all."""
    if (output := sys.__stdout__) and output is sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), output.fileno())


def _is_piped(stream: TextIO | None) -> bool:
    return stream is not None and not stream.isatty()


def _reconfigure(stream: TextIO | None, encoding: str | None, errors: str) -> None:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=encoding, errors=errors)
