"""The one reader of the TOML files that people edit: packs, saves, settings. Private.

It takes a file as any editor saves it, and refuses one that would cost too much to parse.
"""

import codecs
import re
import stat
import tomllib
from itertools import accumulate
from pathlib import Path
from typing import Any

from gah.engine.model.errors import GahError
from gah.text import joined, msg, term
from gah.text.quoting import grouped

MAX_NESTING = 32
MAX_TABLES = 100_000
"""Opened by headings and dotted keys. Each takes tomllib a kilobyte."""
MAX_INTEGER = 2**63 - 1

# UTF-32 comes first, because its mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_KEY = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
# tomllib needs quadratic time and memory for a long dotted key, so one is caught beforehand.
_DEEP_KEY = re.compile(rf"[\n\[{{,](?:[ \t]*+{_KEY}[ \t]*+\.){{{MAX_NESTING}}}")
_TABLE_PATH = re.compile(rf"\n[ \t]*+(?:\[++|(?={_KEY}[ \t]*+\.))(?:[ \t]*+{_KEY}[ \t]*+\.)*+")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_TOO_DEEP = msg("is nested more than {levels} levels deep", levels=MAX_NESTING)
_TOO_LARGE = msg("holds a number that is too large")
_SLIPS = (
    (r"^\s*```", msg("remove the ``` lines, which only mark the code on a page")),
    (r"[\u201c\u201d\u201e\u2018\u2019]", msg('use straight quotes ("), not curly ones')),
    (r"[\u00a0\u2009\u200b\u202f\u3000\ufeff]", msg("retype the line: it has an unusual space")),
    (r"[\x00-\x08\x0b-\x1f\x7f]", msg("remove the control character")),
    (r"=\s*[\u2212\u2013]\d", msg("write a minus as a plain hyphen, as in -3")),
    (r"=\s*(?:True|TRUE|False|FALSE)\b", msg("write true and false in lower case")),
    (r"=\s*\[?\s*(?!true\b|false\b)[^\W\d]", msg('put text in quotes, as in "blue"')),
    (r"^\s*\[[^\"'#=]*[^\w\s.\[\]-]", msg('quote an id with a colon, as in [a."b:c"]')),
    (r"^[^\"'#=]*[^\x00-\x7f]", msg('quote a key with such letters, as in [a."café"]')),
    (r"^\s*\[[^\"'#=]*\w +\w", msg("join the words of an id with hyphens")),
    (r"^\s*[\w-]+\s*:", msg("write key = value, with = and not a colon")),
    (r"\{[^}]*$", msg("a {table} has to close on the line where it opens", table="{ table }")),
    (r",\s*\}", msg("remove the comma before {brace}", brace="}")),
)


class UnreadableFile(GahError):
    """A file that is not sound TOML. `problem` lacks its subject, the file or the line."""

    def __init__(self, problem: str, line: int = 0) -> None:
        super().__init__(f"line {line}: {problem}" if line else problem)
        self.problem = problem
        self.line = line


def read_bytes(path: Path, limit: int) -> bytes:
    """The bytes of an ordinary file, if there are at most `limit`."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # reading a pipe or a device may never end
            raise UnreadableFile(msg("is not an ordinary file"))
        if status.st_size > limit:
            problem = msg("is larger than the limit of {limit} bytes", limit=grouped(limit))
            raise UnreadableFile(problem)
        with path.open("rb") as file:
            return file.read(status.st_size)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise UnreadableFile(msg("cannot be read: {reason}", reason=reason)) from error


def decode_text(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a mark, and make every line end in LF."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UnreadableFile(msg("is not Unicode text; save the file as UTF-8"), line) from None
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def check_cost(text: str) -> None:
    """Raise `UnreadableFile` for TOML that would take too much time or memory to parse."""
    if deep := _DEEP_KEY.search("\n" + text):
        raise UnreadableFile(_TOO_DEEP, text.count("\n", 0, deep.start()) + 1)
    counts = accumulate(path[0].count(".") + 1 for path in _TABLE_PATH.finditer(text))
    if any(count > MAX_TABLES for count in counts):
        problem = msg("has more than the limit of {limit} tables", limit=grouped(MAX_TABLES))
        raise UnreadableFile(problem)


def parse_toml(text: str) -> dict[str, Any]:
    """Parse TOML within the limits on nesting and numbers, or raise `UnreadableFile`."""
    check_cost(text)
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), text) from None
    except RecursionError:
        raise UnreadableFile(_TOO_DEEP) from None
    except ValueError:
        raise UnreadableFile(_TOO_LARGE) from None
    check_limits(tables)
    return tables


def check_limits(value: object) -> None:
    """Raise `UnreadableFile` for data that is nested too deeply or has too large a number."""
    level = [value]
    for _ in range(MAX_NESTING + 1):
        below: list[object] = []
        for item in level:
            if isinstance(item, dict):
                below += item.values()
            elif isinstance(item, list):
                below += item
            elif isinstance(item, int) and abs(item) > MAX_INTEGER:
                raise UnreadableFile(_TOO_LARGE)
        if not (level := below):
            return
    raise UnreadableFile(_TOO_DEEP)


def _syntax_error(message: str, text: str) -> UnreadableFile:
    lines = text.rstrip("\n").split("\n")
    place = _PLACE.search(message)
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    line, message = lines[number - 1][:300], _PLACE.sub("", message)[:120]
    if message.startswith(("Cannot", "Duplicate")):
        key = line.partition("=")[0].strip()
        problem = msg("defines {key} a second time; remove or rename one", key=repr(key))
        return UnreadableFile(problem, number)
    problem = msg("is not valid TOML ({detail})", detail=_reason(message))
    advice = next(([fix] for slip, fix in _SLIPS if re.search(slip, line)), [])
    return UnreadableFile(joined([problem, *advice], "; "), number)


def _reason(message: str) -> str:
    """tomllib's own words as a message. Those that a later Python adds stay English."""
    english = message[:1].lower() + message[1:]
    character = english.partition(" character " if " character " in english else " ")[2]
    reasons = (
        term("TOML", "escaped character is not a Unicode scalar value"),
        term("TOML", "expected '=' after a key in a key/value pair"),
        term("TOML", "expected ']' at the end of a table declaration"),
        term("TOML", "expected ']]' at the end of an array declaration"),
        term("TOML", "expected newline or end of document after a statement"),
        term("TOML", "invalid date or datetime"),
        term("TOML", "invalid hex value"),
        term("TOML", "invalid initial character for a key part"),
        term("TOML", "invalid statement"),
        term("TOML", "invalid value"),
        term("TOML", "unclosed array"),
        term("TOML", "unclosed inline table"),
        term("TOML", "unescaped '\\' in a string"),
        term("TOML", "unterminated string"),
        term("TOML", "expected {character}", character=character),
        term("TOML", "found invalid character {character}", character=character),
        term("TOML", "illegal character {character}", character=character),
    )
    return next((reason for reason in reasons if reason == english), english)
