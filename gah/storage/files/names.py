"""A save's name is any text. Its file's name is safe on every system, in every locale."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from gah.engine.model.errors import SaveError
from gah.storage.files.disk import make_folder, real
from gah.storage.files.faults import CANNOT_READ, InUse, refused
from gah.storage.files.locks import Lock
from gah.text import is_printable, is_visible, msg
from gah.text.finishing import escaped
from gah.windows import is_device

SUFFIX = ".toml"
MAX_SAVE_NAME = 60
_GAP = re.compile(r"[^\S\u3000]+")  # a full-width space is part of the name


def checked_name(text: str) -> str:
    """A name as it is kept, or `SaveError` with the reason."""
    tidy = _GAP.sub(" ", text).strip()
    name = unicodedata.normalize("NFC", tidy) if is_visible(tidy) else ""
    if not 1 <= len(name) <= MAX_SAVE_NAME:
        text = msg("A save's name has 1 to {most} characters; this has {length}.")
        raise SaveError(text.fill(most=MAX_SAVE_NAME, length=len(name)))
    if not is_printable(name):
        text = msg("The name {name} has a character that cannot be printed; remove it.")
        raise SaveError(text.fill(name=repr(name)))
    return name


def same_name(one: str, other: str) -> bool:
    """Whether two names differ only in case, in spacing, or in how their accents are composed."""
    one, other = (unicodedata.normalize("NFC", name).casefold() for name in (one, other))
    return one.split() == other.split()


def as_typed(text: str) -> str:
    """An argument or a file's name, with the UTF-8 that an ASCII locale left undecoded."""
    with suppress(UnicodeError):
        return text.encode(errors="surrogateescape").decode()
    return text


def file_stem(name: str) -> str:
    """ASCII letters, digits and hyphens that are no device on Windows."""
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    stem = "-".join(re.findall(r"[A-Za-z0-9]+", "".join(letters)))[:MAX_SAVE_NAME] or "game"
    return f"{stem}-game" if is_device(stem) else stem


def shown_name(path: Path, name: str) -> str:
    """The name inside a save, unless its file has been renamed or copied since."""
    if name and re.fullmatch(rf"{file_stem(name)}(-[0-9]+)?", path.stem):
        return name
    return escaped(as_typed(path.stem))


def claim_file(folder: Path, name: str) -> tuple[Path, Lock]:
    """A file for a new save, locked so that no other window picks it."""
    make_folder(folder)
    unused = _unused(folder, file_stem(name))
    while True:
        try:
            lock = Lock(real(path := next(unused)))
        except InUse:
            continue
        if not os.path.lexists(path):
            return path, lock
        lock.release()


def _unused(folder: Path, stem: str) -> Iterator[Path]:
    """Without regard to case, and clear of any backup that has outlived its save."""
    try:
        taken = {path.name.casefold().partition(SUFFIX)[0] for path in folder.iterdir()}
    except OSError as error:
        raise refused(CANNOT_READ, folder, error) from error
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return (folder / f"{stem}{SUFFIX}" for stem in stems if stem.casefold() not in taken)
