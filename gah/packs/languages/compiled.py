"""`.po` files in a form that is quick to load: a line of JSON for each sound translation.

Those of gah's own packs come compiled. A mod's are compiled once, into a cache that may be missing,
stale, damaged or unwritable.
"""

from __future__ import annotations

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from gah.folders import cache_folder
from gah.packs.languages.catalogues import Translations
from gah.packs.languages.codes import language_of_file
from gah.toml_files import UnreadableFile, read_bytes

SUFFIX = ".jsonl"
VERSION = b"1"
"""Raise it when a `.po` file would compile to something else."""
MAX_BYTES = 32 * 2**20


def bundled(path: Path) -> Translations | None:
    """One of gah's own files. A test sees to it that the compiled one is up to date."""
    try:
        return _loaded(path.with_suffix(SUFFIX).read_bytes())
    except (OSError, ValueError):
        return cached(path, language_of_file(path.name), path.read_bytes())


def cached(path: Path, language: str, data: bytes) -> Translations | None:
    """Any other file, given its bytes. None if they cannot be read as one."""
    kept = cache_folder() / f"{sha256(os.fsencode(path)).hexdigest()[:16]}{SUFFIX}"
    with suppress(UnreadableFile):
        stamp, _, lines = read_bytes(kept, MAX_BYTES).partition(b"\n")
        if stamp == _stamp(data, lines):
            return _loaded(lines)
    try:
        lines = compile_po(data, language)
    except UnreadableFile:
        return None
    with suppress(OSError):  # a file that is half written fails its stamp
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.unlink(missing_ok=True)
        kept.write_bytes(b"\n".join([_stamp(data, lines), lines]))
    return _loaded(lines)


def compile_po(data: bytes, language: str) -> bytes:
    """The plural rule, and then each entry that is done and has no fault."""
    from gah.packs.languages.entry_faults import faults_in
    from gah.packs.languages.po_files import parse_po

    file = parse_po(data, language)
    sound = (e for e in file.entries if e.is_done and not any(faults_in(e, file.forms)))
    rows = [file.rule, *([e.key, e.texts if e.english.many else e.texts[0]] for e in sound)]
    return "".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows).encode()


def _loaded(lines: bytes) -> Translations:
    rule, *entries = json.loads(b"[%s]" % lines.strip().replace(b"\n", b","))
    return Translations(rule, dict(entries))


def _stamp(data: bytes, lines: bytes) -> bytes:
    return sha256(VERSION + data + lines).hexdigest().encode()
