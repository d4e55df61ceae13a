"""Spells the TOML of a save.

A general writer puts each value of a list on a line of its own, which makes a position hard to
read, and it cannot reuse the text of what has not changed since the last move.
"""

import json
import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any

WIDTH = 100
_INDENT = "    "
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def table(heading: str, fields: Mapping[str, Any]) -> str:
    """A heading such as `[game]`, and a line for each field."""
    return f"\n{heading}\n{assignments(fields)}"


def assignments(fields: Mapping[str, Any]) -> str:
    """`key = value` lines."""
    return "".join([_assignment(key, value) for key, value in fields.items()])


def column(key: str, values: Iterable[str]) -> str:
    """A list of values that are spelt already, one to a line."""
    lines = f",\n{_INDENT}".join(values)
    return f"{_key(key)} = [\n{_INDENT}{lines},\n]\n" if lines else f"{_key(key)} = []\n"


def spell(value: Any) -> str:
    """One value on one line."""
    if isinstance(value, str):
        return _string(value)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(spell, value))}]"
    if isinstance(value, dict):
        fields = ", ".join([f"{_key(key)} = {spell(item)}" for key, item in value.items()])
        return f"{{ {fields} }}" if fields else "{}"
    if isinstance(value, datetime):
        has_odd_zone = (value.utcoffset() or timedelta()) % timedelta(minutes=1)
        return (value.astimezone(UTC) if has_odd_zone else value).isoformat()
    return str(value).lower()


def verbatim(text: str) -> str:
    """Text in single quotes where they can hold it, which is read many times faster."""
    if not text.isprintable() or "''" in text or text.endswith("'"):
        return _string(text)
    quotes = "'''" if "'" in text else "'"
    return f"{quotes}{text}{quotes}"


def _assignment(key: str, value: Any) -> str:
    if not isinstance(value, list | tuple):
        return f"{_key(key)} = {spell(value)}\n"
    values = [spell(item) for item in value]
    if len(line := f"{_key(key)} = [{', '.join(values)}]\n") <= WIDTH or not values:
        return line
    if isinstance(value[0], list | tuple | dict):
        return column(key, values)
    rows = values[:1]
    for text in values[1:]:
        if len(_INDENT + rows[-1] + text) + len(", ,") <= WIDTH:
            rows[-1] += f", {text}"
        else:
            rows.append(text)
    return column(key, rows)


@lru_cache(maxsize=1024)
def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _string(key)


@lru_cache(maxsize=4096)
def _string(text: str) -> str:
    """TOML's strings are JSON's, but for the one control character that JSON leaves bare."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
