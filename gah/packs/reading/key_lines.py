"""Finds the line of each key in a TOML text, which tomllib does not tell."""

import re
import tomllib

_TOKEN = re.compile(
    r'''\#[^\n]*+
    |"""(?:[^"\\]++|\\.|"(?!""))*+"{3,5}
    |\'\'\'(?:[^\']++|\'(?!\'\'))*+\'{3,5}
    |"(?:[^"\\]++|\\.)*+"|\'[^\']*+\'
    |[\n\[\]{}=,.]
    |[^\s\[\]{}=,.\#]++''',
    re.VERBOSE | re.DOTALL,
)
_LAST_STEP = re.compile(r"\.?[^.\[]*$|\[\d+\]$")


def join(path: str, name: str) -> str:
    """The path of a field within another, as in `reward[2].krones`."""
    return f"{path}.{name}" if path and name else path or name


class KeyLines:
    """Where each path of a text that is known to parse first appears."""

    def __init__(self, text: str) -> None:
        self._lines: dict[str, int] = {}
        self._lengths: dict[str, int] = {}
        self._tokens: list[tuple[str, int]] = []
        line = 1
        for token in _TOKEN.findall(text + "\n"):
            if not token.startswith("#"):
                self._tokens.append((token, line))
            line += token.count("\n")
        self._tokens.reverse()
        table = ""
        while self._tokens:
            if self._skip("["):
                table = self._header()
            elif not self._skip("\n"):
                self._value(self._key(table))

    def of(self, path: str) -> int:
        """The line of a path or, if it is missing, of the nearest one that would hold it."""
        while path and path not in self._lines:
            path = _LAST_STEP.sub("", path, count=1) if path[-1] != "[" else path[:-1]
        return self._lines.get(path, 0)

    def _skip(self, *tokens: str) -> bool:
        return self._tokens[-1][0] in tokens and bool(self._tokens.pop())

    def _note(self, path: str) -> str:
        self._lines.setdefault(path, self._tokens[-1][1])
        return path

    def _key(self, path: str) -> str:
        while True:
            name = self._tokens.pop()[0]
            if name[0] in "\"'":
                name = tomllib.loads(f"key = {name}")["key"]
            if path in self._lengths:
                path += f"[{self._lengths[path]}]"
            path = self._note(join(path, name))
            if not self._skip("."):
                self._tokens.pop()  # the = or ] after it
                return path

    def _header(self) -> str:
        is_list = self._skip("[")
        path = self._key("")
        if is_list:
            self._tokens.pop()
            self._lengths[path] = self._lengths.get(path, 0) + 1
            path = self._note(f"{path}[{self._lengths[path]}]")
        return path

    def _value(self, path: str) -> None:
        if self._skip("["):
            number = 0
            while not self._skip("]"):
                if not self._skip(",", "\n"):
                    number += 1
                    self._value(self._note(f"{path}[{number}]"))
        elif self._skip("{"):
            while not self._skip("}"):
                if not self._skip(",", "\n"):
                    self._value(self._key(path))
        else:
            while self._tokens[-1][0] not in ("\n", ",", "]", "}"):
                self._tokens.pop()
