"""Bytecode for the methods that `dataclasses` writes.

Python keeps a module's bytecode on disk, but compiles the `__init__`, `__eq__` and so on of every
dataclass at every start: with Textual's, that is about a sixth of the time to the first frame.
This keeps those too. The file lies with gah's own bytecode, so whoever can write to it could change
gah anyway. Each method is looked up by its whole source, so none is ever stale.
"""

import dataclasses
import marshal
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from types import CodeType
from typing import Any
from zlib import crc32

_HEADER_SIZE = len(MAGIC_NUMBER) + 4


def cache_path() -> Path:
    """As for a module, it differs by Python's release and follows `PYTHONPYCACHEPREFIX`."""
    return Path(cache_from_source(str(Path(__file__).with_name("dataclass_methods.py"))))


@contextmanager
def cached_methods() -> Iterator[None]:
    """Have `dataclasses` compile only what the file lacks, and add that to it at the end."""
    path = cache_path()
    methods = _read(path)
    known = len(methods)

    @cache  # many classes have a method in common
    def code_of(source: str) -> CodeType:
        if source not in methods:
            methods[source] = marshal.dumps(compile(source, "<string>", "exec", dont_inherit=True))
        code: CodeType = marshal.loads(methods[source])
        return code

    def execute(source: str, *namespaces: Any) -> None:
        exec(code_of(source), *namespaces)

    # It hides the built-in from that one module. A Python that does without `exec` just gains none.
    vars(dataclasses)["exec"] = execute
    try:
        yield
    finally:
        vars(dataclasses).pop("exec", None)
        if len(methods) > known and not sys.dont_write_bytecode:
            _write(path, methods)


def _header(body: bytes) -> bytes:
    return MAGIC_NUMBER + crc32(body).to_bytes(4)


def _read(path: Path) -> dict[str, bytes]:
    """Nothing, if the file is missing, damaged or another Python's."""
    try:
        data = path.read_bytes()
    except OSError:
        return {}
    header, body = data[:_HEADER_SIZE], data[_HEADER_SIZE:]
    return dict(marshal.loads(body)) if body and header == _header(body) else {}


def _write(path: Path, methods: dict[str, bytes]) -> None:
    """Where gah is installed read-only, it starts without the file."""
    body, temporary = marshal.dumps(methods), path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        try:
            temporary.write_bytes(_header(body) + body)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
