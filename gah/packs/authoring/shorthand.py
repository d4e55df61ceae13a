"""A field's value in a few keys: `y` for yellow, `wwc` for an order, `432` for three numbers.

It goes by the field's type, so it knows no card. What has no short form is written as TOML.
"""

from __future__ import annotations

import dataclasses
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, Union

from gah.engine.model.errors import GahError
from gah.engine.model.pieces import Effect
from gah.engine.runtime.ruleset import Ruleset
from gah.packs.authoring.toml_items import inline
from gah.packs.reading.pack_fields import Shape, fields_of, shape_of
from gah.text import joined, listed, msg, say
from gah.text.quoting import quoted
from gah.toml_files import UnreadableFile, parse_toml

BLANK = "-"
"""An empty place in a list of letters."""
_GOODS = ("track", "item")
_FLAGS = {"yes": True, "no": False}
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Shorthand:
    """For a value of one type, under some rules. None stands for a field that is left out."""

    def __init__(self, hint: Any, rules: Ruleset) -> None:
        self._shape, self._rules = _plainest(hint), rules
        shape = self._shape
        self._each = _plainest(shape.args[0]) if shape.origin in (tuple, Mapping) else shape

    def read(self, text: str) -> Any:
        """The value as a pack holds it, or `GahError` with what is wrong."""
        text, shape, each = text.strip(), self._shape, self._each
        if text.startswith(("[", "{")) and shape.origin is not str:
            return _toml(text)
        if not text and shape.origin in (int, Mapping):
            raise GahError(msg("It needs a value."))
        if shape.origin is Mapping:
            return self._amounts(text, each.kinds)
        if shape.origin is not tuple:
            return self._one(text, shape) if text or shape.origin is Literal else None
        if each.origin is Effect:
            return [self._effect(part) for part in _parts(text, ",")]
        if _is_table(each):
            return [self._table(part, each.origin) for part in _parts(text, ";")]
        words = text.replace(",", " ").split()
        words = list(text) if len(words) == 1 and not each.kinds and text == words[0] else words
        if each.origin is str and not each.kinds:
            return ["" if word == BLANK else word.upper() for word in words]
        return [self._one(word, each) for word in words]

    def spell(self, value: Any) -> str:
        """Text that `read` turns into the value."""
        if value is None:
            return ""
        with suppress(GahError, AttributeError, KeyError, TypeError):  # for a form that it lacks
            if self.read(short := self._short(value)) == value:
                return short
        return inline(value).as_string()

    def advice(self) -> str:
        """How to type it."""
        shape, each = self._shape, self._each
        choices = joined(self._choices(each.kinds) or filter(None, map(str, each.args)))
        if shape.origin is Mapping and all(self._symbols(each.kinds).values()):
            symbols = self._symbols(each.kinds).items()
            letters = joined(joined([symbol.lower(), id], "=") for id, symbol in symbols)
            return msg("Type a letter for each: {letters}.", letters=letters)
        if shape.origin is Mapping:
            return msg("Type a number before each of: {choices}.", choices=choices)
        if each.origin is Effect:
            return msg('Type goods or effects, as in "3 krones 1 vp, hire discount 2".')
        if _is_table(each):
            names = joined(fields_of(each.origin), ": ")
            return msg('Type "{names}" for each, with ";" between them.', names=names)
        if choices:
            return msg("Type the first letters of: {choices}.", choices=choices)
        if shape.origin is tuple and each.origin is int:
            return msg("Type the numbers in a row. Single digits need no spaces.")
        if shape.origin is tuple:
            return msg("Type the letters in a row, with {blank} for an empty place.", blank=BLANK)
        return {bool: msg("Type yes or no."), int: msg("Type the number.")}.get(shape.origin, "")

    # Reading

    def _choices(self, kinds: Sequence[str]) -> list[str]:
        return [id for kind in kinds for id in self._rules.entries(kind)]

    def _symbols(self, kinds: Sequence[str]) -> dict[str, str]:
        entries = (entry for kind in kinds for entry in self._rules.entries(kind).values())
        return {entry.id: say(getattr(entry, "symbol", "")) for entry in entries}

    def _one(self, word: str, shape: Shape) -> Any:
        if shape.origin is int:
            if not _NUMBER.fullmatch(word):
                raise GahError(msg("{text} is not a whole number.", text=quoted(word)))
            return int(word)
        if shape.origin is bool:
            return _FLAGS[_among(word, list(_FLAGS))]
        if shape.origin is Literal:
            return word if word in shape.args else _among(word, list(filter(None, shape.args)))
        if shape.origin is not str:
            return _toml(word)
        return _among(word, self._choices(shape.kinds)) if shape.kinds else word

    def _amounts(self, text: str, kinds: Sequence[str]) -> dict[str, int]:
        amounts, number = Counter[str](), None
        for word in re.findall(r"[0-9]{1,9}|[^\s,0-9]+", text.lower()):
            if not _NUMBER.fullmatch(word):
                first, *others = self._things(word, kinds)
                amounts.update([first] * (number is None) + others)
                amounts[first] += number or 0
            elif number is not None:
                break
            number = int(word) if _NUMBER.fullmatch(word) else None
        if number is not None:
            raise GahError(msg("Say what there are {n} of.", n=number))
        return dict(amounts)

    def _things(self, word: str, kinds: Sequence[str]) -> list[str]:
        """A whole name, or else a run of letters, or else the start of a name."""
        symbols = self._symbols(kinds)
        letters = {symbol.lower(): id for id, symbol in symbols.items() if symbol}
        if word not in symbols and kinds != _GOODS and set(word) <= letters.keys():
            return [letters[letter] for letter in word]
        return [_among(word, list(symbols))]

    def _effect(self, text: str) -> dict[str, Any]:
        name, *words = text.lower().split()
        if name not in self._rules.registry.effects:
            return {"do": "gain", **self._amounts(text, _GOODS)}
        effect: dict[str, Any] = {"do": name}
        for word in words:
            if _NUMBER.fullmatch(word):
                effect["amount" if len(effect) == 1 else list(effect)[-1]] = int(word)
            else:
                effect[word] = True
        return effect

    def _table(self, text: str, cls: Any) -> dict[str, Any]:
        fields = fields_of(cls)
        texts = zip(fields, text.split(":", len(fields) - 1), strict=False)
        values = {name: Shorthand(fields[name].type, self._rules).read(t) for name, t in texts}
        return {name: value for name, value in values.items() if value is not None}

    # Spelling

    def _short(self, value: Any) -> str:
        each = self._each
        if self._shape.origin is Mapping:
            return _spelt_amounts(value)
        if self._shape.origin is not tuple:
            return next((word for word, flag in _FLAGS.items() if flag is value), str(value))
        if each.origin is Effect:
            return ", ".join(" ".join(_spelt_effect(effect)) for effect in value)
        if _is_table(each):
            fields = fields_of(each.origin)
            return "; ".join(
                ": ".join(Shorthand(fields[key].type, self._rules).spell(row[key]) for key in row)
                for row in value
            )
        return " ".join(str(word) or BLANK for word in value)


def _spelt_amounts(amounts: Mapping[str, int]) -> str:
    return " ".join(f"{n} {what}" for what, n in amounts.items())


def _spelt_effect(effect: Mapping[str, Any]) -> Iterator[str]:
    rest = {key: value for key, value in effect.items() if key != "do"}
    if effect["do"] == "gain":
        yield _spelt_amounts(rest)
    else:
        yield effect["do"]
        yield from (key if value is True else f"{key} {value}" for key, value in rest.items())


def _is_table(shape: Shape) -> bool:
    return dataclasses.is_dataclass(shape.origin)


def _plainest(hint: Any) -> Shape:
    """Of several forms, such as a number or a count, the first has the shorthand."""
    shape = shape_of(hint)
    return shape_of(shape.args[0]) if shape.origin is Union else shape


def _parts(text: str, gap: str) -> list[str]:
    return [part for part in text.split(gap) if part.strip()]


def _among(word: str, choices: Sequence[str]) -> str:
    """The one that it names, or that it alone begins."""
    fitting = [choice for choice in choices if word and choice.startswith(word.lower())]
    if len(fitting) == 1 or word.lower() in fitting:
        return min(fitting, key=len)
    raise GahError(msg("Type one of {choices}.", choices=listed(fitting or choices, "or")))


def _toml(text: str) -> Any:
    try:
        return parse_toml(f"value = {text}")["value"]
    except UnreadableFile as error:
        raise GahError(msg("This {problem}.", problem=error.problem)) from error
